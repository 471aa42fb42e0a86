# Results that wait for a distant strike. Slow bombers leave Far at 1100 and take four hours, to
# 1500. The hold for a raid on Tulagi at 1130 takes them in. Others leave Near at 1245, an hour off.
position:
  edition: 2
  rules: {combat: hold}
  aircraft: {Slow: {speed: 100, strike: 500}}
  sides:
    Blue:
      forces: {TF: {at: [3, 5], ships: [{name: Washington, type: BB, speed: 28}]}}
      bases: {Cactus: {at: [5, 3], aircraft: {SBD: 30}}, Tulagi: {at: [6, 5]}}
    Red:
      bases:
        Near: {at: [5, 5], aircraft: {D3A: 60}}
        Far: {at: [3, 10], aircraft: {Slow: 9}}
        Other: {at: [10, 3], aircraft: {Slow: 9}}
      searches: {West: {from: Near, aircraft: D3A, range: 200, bearings: 260-280}}

damage is added, and a ship keeps her lower speed:
  steps:
    - turn: 1
    - turn: &on_the_ship
        Takagi:
          strikes:
            - {from: Near, target: Tulagi, aircraft: {D3A: 9}, time: "1100"}
            - {from: Far, target: C1, aircraft: {Slow: 9}, time: "1100"}
            - {from: Near, target: C1, aircraft: {D3A: 9}, time: "1245"}
      knows: {umpire: {packs: [{time: "11:30"}, {time: "15:00"}]}}
    - results: {ships: {washington: {damage: 20, speed: 24}}}
    - {turn: 1, knows: {umpire: {waiting: [B3], time: "13:45"}}}
    - results: {ships: {Washington: {damage: 50, speed: 12}}}
      knows: {umpire: {notices: "~The results that wait for 7 May 1500 are changed"}}
    - {turn: 1, knows: {Fletcher: {forces: [{ships: [{damage: 50, speed: 12}]}], notices: "!results that wait"}}}
    - {turn: 1, knows: {Fletcher: {time: "18:00", forces: [{ships: [{damage: 70, speed: 12}]}]}}}

a raid on a force that has been sunk meanwhile does not happen:
  steps:
    - turn: 1
    - turn: *on_the_ship
    - results:
        ships: {Washington: {damage: 20}}
        strikes: {B2: {lost: {Slow: 3}}}
        accounts: {B2: {Blue: {hits: {bombs: 2}}, Red: {sunk: {battleship: 1}}}}
    - {turn: 1, results: {ships: {Washington: sunk}}}
    - turn: 2
      knows:
        Fletcher: {raids: none, notices: "!We were hit"}
        Takagi: {strikes: [{found: no}], notices: "!We claim", bases: {Far: {aircraft: {Slow: 9}}}}
        umpire: {notices: "~no longer fits, and is left out"}

a field stays closed, and loses no more aircraft than it has left:
  steps:
    - turn: 1
    - turn: &on_the_field
        Takagi:
          strikes:
            - {from: Near, target: Tulagi, aircraft: {D3A: 9}, time: "1100"}
            - {from: Other, target: Cactus, aircraft: {Slow: 9}, time: "1100"}
            - {from: Near, target: Cactus, aircraft: {D3A: 9}, time: "1245"}
    - results: {bases: {Cactus: {lost: {SBD: 12}, closed_until: "16:00"}}}
    - {turn: 1, results: {bases: {Cactus: {lost: {SBD: 20}, closed_until: 1942-05-09 12:00}}}}
    - {turn: 2, knows: {Fletcher: {bases: {Cactus: {aircraft: {SBD: 0}, reopens: "1942-05-09T12:00:00"}}}}}

aircraft that were said to be left do not come back:
  steps:
    - turn: 1
    - turn: *on_the_field
    - results: {bases: {Cactus: {aircraft: {SBD: 26}, closed_until: 1942-05-10 06:00}}}
    - {turn: 1, results: {bases: {Cactus: {aircraft: {SBD: 10}, closed_until: "20:00"}}}}
    - {turn: 2, knows: {Fletcher: {bases: {Cactus: {aircraft: {SBD: 6}, reopens: "1942-05-10T06:00:00"}}}}}

damage in two files of one hold is the whole damage, and is not added:
  steps:
    - turn: 1
    - turn: &one_hold
        Takagi:
          strikes:
            - {from: Near, target: Tulagi, aircraft: {D3A: 9}, time: "1100"}
            - {from: Far, target: C1, aircraft: {Slow: 9}, time: "1100"}
    - results: {battles: [B2], ships: {Washington: {damage: 60}}}
    - results: {battles: [B1], ships: {Washington: {damage: 25}}}
    - {turn: 2, knows: {Fletcher: {forces: [{ships: [{damage: 60}]}]}}}

but the later battle of one hold, settled first, is no repair:
  steps:
    - turn: 1
    - turn: *one_hold
    - results: {battles: [B2], ships: {Washington: {damage: 18}}}
    - results: {battles: [B1], ships: {Washington: {damage: 25}}}
    - {turn: 2, knows: {Fletcher: {forces: [{ships: [{damage: 25}]}]}}}

the umpire's correction between turns is not undone:
  steps:
    - turn: 1
    - turn: *one_hold
    - {results: {ships: {Washington: {damage: 0, speed: 28}}}}
    - turn: 1
    - results: {ships: {Washington: {damage: 15, speed: 18}}}
      knows: {umpire: {notices: "~The results that wait for 7 May 1500 are changed"}}
    - {turn: 1, knows: {Fletcher: {forces: [{ships: [{damage: 15, speed: 18}]}]}}}

nor is a mine's damage:
  sides:
    Blue: {forces: {TF: {course: 090, speed: 1}}}
    Red: {minefields: {Barrage: {at: [3.131, 5], radius: 2, odds: 100%}}}
  steps:  # She has 8.5 nm to go to it, and is there at 1430.
    - turn: 1
    - turn: *one_hold
    - {results: {ships: {Washington: {damage: 0, speed: 28}}}}
    - {turn: 2, knows: {Fletcher: {notices: ["~Washington's damage is now", "!damage is now 0%"]}}}

a field's aircraft, left as the form gives them, do not undo its strike's losses:
  steps:
    - turn: 1
    - turn: *one_hold
    - results: {strikes: {B1: {lost: {D3A: 3}}}, bases: {Near: {aircraft: {D3A: 60}}}}
    - {turn: 1, knows: {Takagi: {bases: {Near: {aircraft: {D3A: 57}}}}}}
