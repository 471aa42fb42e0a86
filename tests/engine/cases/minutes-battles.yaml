# Battles in a game by the minute. Unless a case says otherwise A and R start 100 nm apart and close
# at 50 knots. By day they see 21 nm, which is at 0734:48, so they meet in the minute of 0735.
position:
  edition: 2
  rules: {combat: hold}
  sides:
    Blue: {night_range: 4000, forces: {A: {at: [5, 5], course: 090, speed: 25}}}
    Red: {night_range: 12000, forces: {R: {at: [6.25, 5], course: 270, speed: 25}}}
    Green: {players: {Doorman: {}}, forces: {G: {at: [15, 15], course: 090, speed: 20}}}

the turn is held at the minute of the meeting, and a bystander knows nothing of it:
  steps:
    - turn: 1
      knows:
        Fletcher:  # 95 minutes at 25 knots is 39.58 nm, and the range is 20.83 nm.
          {turn: 1, interim: yes, time: "07:35", in_battle: yes, forces: {A: {at: [5.495, 5], speed: 25}}, packs: [{label: "1", kind: meeting, time: "07:35", bearing: 90, range_yd: 41700}]}
        Doorman: {turn: 0, interim: no, time: "06:00", notices: none, packs: none}
        umpire: {waiting: [B1], time: "07:35"}
    - {turn: 1, refused: A battle is waiting}

a pair meets again as the range halves, and packs number on:
  steps:  # 20.83 nm halves to 10.42 at 0747:30; 10 nm to 5 at 0754. That is inside 12,000 yards.
    - {turn: 1, results: {}}
    - {turn: 1, knows: {umpire: {waiting: [B2], time: "07:48"}, Fletcher: {packs: [{label: "1"}, {label: "2"}]}}}
    - results: {}
    - {turn: 1, knows: {umpire: {waiting: [B3], time: "07:54"}}}
    - results: {}
    - {turn: 1, knows: {umpire: {waiting: none}, Fletcher: {interim: no, time: "10:00", packs: none, forces: {A: {at: [6.25, 5], speed: 25}}}}}

a pair that meets at the very same spot is left alone for four hours like any other:
  sides:
    Blue: {forces: {A: {speed: 0, posture: avoid}}}
    Red: {forces: {R: {at: [5, 5], speed: 0, posture: avoid}}}
  steps:
    - turn: 1
    - turn: {Fletcher: {forces: {A: {posture: engage, intercept: C1, speed: 20}}}}
      knows: {umpire: {packs: [{time: "10:00", range_yd: 0}]}}
    - results: {}
    - {turn: 1, knows: {umpire: {waiting: none}, Fletcher: {interim: no, time: "14:00"}}}
    - {turn: 1, knows: {umpire: {packs: [{time: "14:00"}]}}}

minutes keep the forces on the spot, and damage stays with the ship:
  steps:
    - turn: 1
    - results: {minutes: 60, ships: {A flagship: {damage: 40, speed: 20, note: Torpedo aft. No. 2 lift jammed}}, forces: {R: {course: 090}}}
      knows: {Fletcher: {interim: yes, forces: {A: {ships: [{damage: 40, speed: 20}]}}}}
    - turn: 1  # 39.58 nm, an hour on the spot, then 85 minutes at 20 knots: 67.92 nm.
      knows:
        Fletcher: {interim: no, notices: "~A flagship's damage is now 40%", forces: {A: {at: [5.849, 5], ships: [{damage: 40, note: Torpedo aft. No. 2 lift jammed}]}}}
        Takagi: {notices: "!Torpedo aft", contacts: "!40"}

a course in the results ends the order that a force had, and its commander is told so:
  steps:
    - turn: {Fletcher: {forces: {A: {go_to: [9, 5]}}}}
    - results: {forces: {A: {course: 270}, R: {course: 090}}}
      knows: {Fletcher: {notices: "~A will no longer go at 25 knots to [9, 5]"}, Takagi: {notices: "!no longer"}}

damage of 140 is refused:
  steps: [{turn: 1}, {results: {ships: {A flagship: {damage: 140}}}, refused: "100"}]

results for a ship that is not there are refused, and the battle still waits:
  steps: [{turn: 1}, {results: {ships: {Hood: sunk}}, refused: '"Hood" is not a ship afloat', knows: {umpire: {waiting: [B1]}}}]

orders sent during a hold take effect at the turn's end:
  steps:
    - {turn: {Fletcher: {forces: {A: {speed: 25}}}}, results: {ships: {R flagship: sunk}}}
    - check: {Fletcher: {forces: {A: {course: 000, speed: 10}}}}
      receipt: [Anything new takes effect at 7 May 1000, "A at 7 May 1400: [6.25, 5.5]"]
    - turn: {Fletcher: {forces: {A: {course: 000, speed: 10}}}, Doorman: {forces: {G: {speed: 0}}}}
      knows:
        Fletcher: {forces: {A: {at: [6.25, 5], course: 0, ordered_speed: 10}}, notices: "~took effect at 7 May 1000"}
        Doorman: {forces: {G: {at: [16, 15], ordered_speed: 0}}}

two forces that both avoid only sight each other:
  sides: {Blue: {forces: {A: {posture: avoid}}}, Red: {forces: {R: {posture: shadow}}}}
  steps: [{turn: 1, knows: {umpire: {battles: none}, Fletcher: {forces: {A: {at: [6.25, 5]}}, contacts: [{first_seen: "07:35", time: "08:25"}]}}}]

one that avoids and is no slower is brought to battle only at gun range:
  sides: {Red: {forces: {R: {posture: avoid}}}}
  steps: [{turn: 1, knows: {umpire: {time: "07:48"}}}]  # A cruiser's 20,400 yards, at 0747:46.

a slower one is brought to battle on sight:
  sides: {Red: {forces: {R: {posture: avoid, ships: [{name: Slow, type: CA, speed: 29}]}}}}
  steps: [{turn: 1, knows: {umpire: {time: "07:35"}}}]

the blind one is told only that it is engaged:
  start: 1942-05-07 18:00
  steps:  # 6 nm apart after 112.8 minutes
    - turn: 1
      knows:
        Fletcher: {contacts: none, notices: "~An unseen enemy has engaged A at 7 May 1953", packs: [{range_yd: none, parties: [{label: A, sees: none}, {at: none, types: none}]}]}
        umpire: {packs: [{light: night, parties: [{label: R, sees: [A]}, {label: A, sees: none}]}]}

one fight is one battle, with all who are in sight or can come up in half an hour:
  sides:
    Blue:
      forces:  # At 0735 A is at 5.495. Near is 10 nm astern: 20 minutes, and 9.83 nm out of sight.
        Beside: {at: [5, 5.001], course: 090, speed: 25}
        Near: {at: [4.875, 5], course: 090, speed: 25}
        Far: {at: [4.5, 5], course: 090, speed: 25}
        Convoy: {at: [4.9, 5], course: 090, speed: 25, posture: avoid}
  steps:
    - turn: 1
      knows:
        umpire: {waiting: [B1], packs: [{parties: [{label: A}, {label: R}, {label: Beside, joins: none}, {label: Near, joins: "07:55", course: 90, speed: 25}], support: {Far: {side: Blue}}}]}
        Takagi: {packs: [{parties: [{label: R}, {label: C1}, {label: C2}]}]}

a bombardment is one battle with the base and the force there:
  start: 1942-05-07 18:00
  sides:
    Blue: {bases: {Henderson Field: {at: [3, 3], aircraft: {SBD: 20}}}, forces: {A: {at: [3, 3], speed: 0}}}
    Red: {forces: {R: {at: [3.65, 3], speed: 0, ships: [{name: Kongo, type: BB, speed: 30}]}}}
  steps:  # 52 nm to 12, at 30 knots, is 80 minutes.
    - check: {Takagi: {forces: {R: {bombard: Henderson Field}}}}
      receipt: ["R at 7 May 2200: [3.15, 3], stopped", opens fire on Henderson Field about 7 May 1920, "!The route is", "!By then"]
    - check: {Takagi: {forces: {R: {bombard: Henderson Field, later: [{time: "2100", course: 090, speed: 20}]}}}}
      receipt: ["R at 7 May 2200: [3.4, 3], steering 090°", about 7 May 1920, "!before it can"]
    - check: {Takagi: {forces: {R: {bombard: Henderson Field, later: [{time: "1900", course: 090, speed: 10}]}}}}
      receipt: ["R at 7 May 2200: [3.65, 3]", "comes before it can open fire on Henderson Field, about 7 May 1920", "!It opens fire", before it had fired on Henderson Field]
    - turn: {Takagi: {forces: {R: {bombard: Henderson Field}}}}
      knows:
        umpire: {packs: [{kind: bombardment, time: "19:20", range_yd: 24000, parties: [{label: R}, {label: Henderson Field, aircraft: {SBD: 20}}, {label: A}]}]}
        Fletcher: {notices: "~Henderson Field is bombarded from the sea at 7 May 1920", contacts: none}
    - results: {bases: {Henderson Field: {lost: {SBD: 8}, closed_until: "23:30"}}}
    - turn: 1
      knows: {Fletcher: {interim: no, bases: [{aircraft: {SBD: 12}, reopens: "23:30"}]}, Takagi: {forces: [{at: [3.15, 3], speed: 0}]}}

a submarine attacks from torpedo range, and its target is told:
  sides:
    Blue: {forces: {A: {speed: 10}}}
    Red: {forces: none, submarines: {I-1: {at: [5.25, 5], radius: 12}}}
  steps:  # Seen at 12 nm at 0648. They close at 16 knots, and are 2 nm apart after 37.5 minutes.
    - turn: 1
      knows:
        umpire: {packs: [{kind: submarine, time: "07:26", range_yd: 4000}]}
        Fletcher: {notices: ["A is attacked by a submarine at 7 May 0726."], contacts: none, packs: [{parties: [{label: A}, {label: A submarine, at: none}]}]}

a submarine cannot catch a fast force that passes wide:
  sides: {Red: {forces: none, submarines: {I-1: {at: [5.5, 5.3], radius: 30}}}}
  steps: [{turn: 1, knows: {umpire: {battles: none}, Takagi: {contacts: [{by: submarine}]}, Fletcher: {notices: none}}}]

a battle with no action ends no round, and one that changes something does:
  rules: {rounds: ["06:00"]}
  sides:
    Blue: {forces: {A: {speed: 10}}}
    Red: {forces: none, submarines: {I-1: {at: [5.25, 5], radius: 12}}}
  steps:
    - {turn: 1, round: yes, results: {}}
    - {turn: 1, round: yes, knows: {umpire: {turn: 1, interim: no, reported: no}}}
