# Aircraft in a game by the minute. The carriers lie stopped 130 nm apart, which is an hour for an
# SBD, and 49 minutes for a D3A. Each side's search has the other from 0600.
position:
  edition: 2
  rules: {combat: hold}
  aircraft: {F4F: {speed: 140, strike: 175, role: fighter}}
  sides:
    Blue:
      forces: {TF 17: {at: [5, 5], ships: [{name: Yorktown, type: CV, speed: 32, aircraft: {SBD: 36, F4F: 20}}]}}
      bases: {Moresby: {at: [5, 4], aircraft: {PBY: 4}}}
      searches: {Scouts: {from: Moresby, aircraft: PBY, range: 300, bearings: 030-090}}
    Red:
      forces: {R: {at: [6.625, 5], ships: [{name: Shokaku, type: CV, speed: 34, aircraft: {D3A: 30}}]}}
      searches: {West: {from: R, aircraft: D3A, range: 150, bearings: 255-285}}

a strike is made ready, flies, attacks, lands and turns round:
  steps:
    - turn: 1
    - check: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 24, F4F: 6}}]}}
      receipt: ["leaves at 7 May 1045, attacks at about 7 May 1145 and is back at about 7 May 1245", "!night"]
    - turn: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 24, F4F: 6}}], cap: {TF 17: {F4F: 8}}}}
      knows:
        umpire: {waiting: [B1], packs: [{time: "11:45", light: day, strike: {F4F: 6, SBD: 24}, parties: [{label: TF 17, aircraft: {F4F: 6, SBD: 12}, cap: {F4F: 8}}, {label: R}]}]}
        Fletcher: {strikes: [{actual_range: 130, reached: yes, launched: "10:45", time: "11:45"}], forces: [{away: {F4F: 6, SBD: 24}}]}
        Takagi: {raids: [{target: R, time: "11:45"}], packs: "!TF 17"}
    - {results: {strikes: {B1: {lost: {SBD: 25}}}}, refused: 1 SBD too many}
    - results: {strikes: {B1: {lost: {SBD: 4}}}}
    - turn: 1
      knows: {Fletcher: {time: "14:00", flights: [{stage: landed, lands: "12:45", ready: "14:15"}], forces: [{away: none, ships: [{aircraft: {SBD: 32, F4F: 20}}]}]}}

a strike before its aircraft are ready is refused:
  steps:
    - turn: 1
    - {check: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 24}, time: "1030"}]}}, refused: ["it takes 45 minutes", "1942-05-07 10:45"]}
    - {check: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {F4F: 14}}], cap: {TF 17: {F4F: 8}}}}, refused: ["has 12 F4F free, not 14", CAP]}
    - check: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 30}}, {from: TF 17, target: C1, aircraft: {SBD: 30}, time: "1400"}]}}
      refused: will not have them ready until 7 May 1415
    - check: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 30}, time: "1730"}]}}
      receipt: [will attack by night, will land by night]

a strike that leaves just before sunset attacks by night:
  steps:
    - turn: 2
    - turn: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 24}, time: "1747"}]}}
      knows: {Fletcher: {interim: no, strikes: none, flights: [{stage: outward}]}}
    - {turn: 1, knows: {umpire: {packs: [{time: "18:47", light: night}]}}}

a strike that was ordered ahead can be stood down:
  steps:
    - turn: 1
    - turn: {Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 24}, time: "1500"}]}}
    - {turn: {Fletcher: {stand_down: [TF 17]}}, knows: {umpire: {battles: none}, Fletcher: {flights: none}}}

a carrier duel is one stop, and each result comes at its own minute:
  steps:
    - turn: 1
    - turn:
        Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 20}}, {from: TF 17, target: C1, aircraft: {SBD: 10}, time: "1100"}, {from: TF 17, target: C1, aircraft: {SBD: 6}, time: "1200"}]}
        Takagi: {strikes: [{from: R, target: C1, aircraft: {D3A: 20}}]}
      knows:
        umpire: {time: "11:34", waiting: [B1, B2], packs: [{time: "11:34"}, {time: "11:45", strike: {SBD: 30}, waves: [{time: "11:45"}, {time: "12:00"}]}]}
        Fletcher: {time: "11:34", packs: [{label: "1", title: Air raid on TF 17}, {label: "2", title: Your strike on C1}], raids: [{time: "11:34"}], strikes: [{time: "11:45"}, {time: "12:00"}]}
    - results: {ships: {Yorktown: {damage: 50, closed_until: 1942-05-08 06:00}, Shokaku: sunk}}
    - turn: 1  # The wrecked deck launches nothing at 1200. Moresby is 80 nm on: 37 minutes.
      knows:
        Fletcher: {interim: no, notices: ["~did not leave: none of its aircraft could fly", "~will come down at Moresby at 7 May 1322"], bases: [{aircraft: {SBD: 30}}], forces: [{ships: [{aircraft: {SBD: 6}}]}]}
        Takagi: {flights: none, notices: "~20 D3A from R had no deck or field in reach"}

a strike that will arrive after the turn's end waits with the duel all the same:
  steps:
    - turn: 1
    - turn:
        Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 20}, time: "1310"}]}
        Takagi: {strikes: [{from: R, target: C1, aircraft: {D3A: 20}, time: "1300"}]}
      knows: {umpire: {time: "13:49", waiting: [B1, B2], packs: [{time: "13:49"}, {time: "14:10"}]}}
    - {results: {ships: {Yorktown: {damage: 10}, Shokaku: {damage: 30}}, messages: {Blue: Well done}}, knows: {Takagi: {time: "13:49"}}}
    - turn: 1
      knows: {Fletcher: {time: "14:00", messages: none, forces: [{ships: [{damage: 10}]}]}, Takagi: {forces: [{ships: [{damage: 0}]}]}}
    - turn: 1
      knows:
        umpire: {time: "18:00", waiting: none}
        Fletcher: {messages: [{text: Well done}], strikes: [{time: "14:10", reached: yes}]}
        Takagi: {forces: [{ships: [{damage: 30}]}], raids: [{time: "14:10"}]}

each wave loses its share at its own minute, though the first is home before the last arrives:
  sides:
    Blue: {bases: {Darwin: {at: [6.625, 0.125], aircraft: {Heavy: 10}}}}
  aircraft: {Heavy: {speed: 97.5, strike: 500}}
  steps:  # Darwin is 390 nm off, which is four hours. The SBDs are down again at 1300.
    - turn: 1
    - turn:
        Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 20}, time: "1100"}, {from: Darwin, target: C1, aircraft: {Heavy: 10}, time: "1100"}]}
      knows: {umpire: {waiting: [B1], packs: [{waves: [{time: "12:00"}, {time: "15:00"}]}]}}
    - {results: {strikes: {B1: {lost: {SBD: 21}}}}, refused: 1 SBD too many}
    - results: {strikes: {B1: {lost: {sbd: 5, Heavy: 2}}}}
    - turn: 1
      knows: {Fletcher: {time: "14:00", forces: [{ships: [{aircraft: {SBD: 31}}]}], bases: {Darwin: {aircraft: {Heavy: 10}}}}}
    - turn: 1
      knows: {Fletcher: {forces: [{ships: [{aircraft: {SBD: 31}}]}], bases: {Darwin: {aircraft: {Heavy: 8}}}}}

in a hold, only a flight that is still waiting at the turn's end can be stood down:
  steps:
    - turn: 1
    - turn:
        Fletcher: {strikes: [{from: TF 17, target: C1, aircraft: {SBD: 9}, time: "1300"}]}
        Takagi: {strikes: [{from: R, target: C1, aircraft: {D3A: 9}, time: "1100"}, {from: R, target: C1, aircraft: {D3A: 9}, time: "1400"}]}
    - {check: {Fletcher: {stand_down: [TF 17]}}, refused: TF 17 has no flight that will still be waiting at 7 May 1400}
    - {check: {Takagi: {stand_down: [R]}}, receipt: stand down the strike for C1}

doctrine acts when the report comes in, leaves the CAP and keeps one strike out:
  rules: {combat: report}
  sides: {Red: {forces: {R: {at: [7.125, 5], course: 270, speed: 10}}}}
  steps:  # 170 nm, and so 150 at 0800.
    - turn: {Fletcher: {cap: {TF 17: {F4F: 8}}, doctrine: {TF 17: [{on: carrier, within: 150, do: strike}]}}}
      knows: {Fletcher: {strikes: [{launched: "08:45", aircraft: {F4F: 12, SBD: 36}}]}}

doctrine takes no more fighters than bombers:
  rules: {combat: report}
  sides: {Blue: {forces: {TF 17: {ships: [{name: Yorktown, type: CV, speed: 32, aircraft: {SBD: 5, F4F: 20}}]}}}}
  steps: [{turn: {Fletcher: {doctrine: {TF 17: [{on: carrier, do: strike}]}}}, knows: {Fletcher: {strikes: [{launched: "06:45", aircraft: {F4F: 5, SBD: 5}}]}}}]

doctrine turns a force away at the minute of the report:
  sides: {Blue: {forces: {TF 17: {course: 090, speed: 20}}, searches: none}, Red: {forces: {R: {at: [5.5, 5], posture: avoid}}}}
  steps:  # In sight after 19 nm, at 0657. Back at 32 knots for 183 minutes is 97.6 nm.
    - turn: {Fletcher: {doctrine: {TF 17: [{on: any contact, do: withdraw, to: [1, 5]}]}}}
      knows: {Fletcher: {forces: [{at: [4.02, 5]}]}, umpire: {battles: none}}

a ferry moves aircraft, within range and capacity:
  sides: {Blue: {bases: {Moresby: {capacity: 16}, Far: {at: [5, 15]}}}}
  steps:
    - {check: {Fletcher: {ferry: [{from: TF 17, to: Far, aircraft: {F4F: 9}}]}}, refused: "800 nm from TF 17, and the F4F can be ferried 350 nm"}
    - {check: {Fletcher: {ferry: [{from: TF 17, to: Moresby, aircraft: {F4F: 13}}]}}, refused: Moresby has no room for 1 F4F}
    - turn: {Fletcher: {ferry: [{from: TF 17, to: Moresby, aircraft: {F4F: 12}}]}}
      knows: {Fletcher: {notices: "~12 F4F from TF 17 landed at Moresby at 7 May 0720", bases: {Moresby: {aircraft: {F4F: 12}}}, forces: [{ships: [{aircraft: {F4F: 8}}]}]}}

a search flies in sorties from first light, and again if the light allows:
  start: 1942-05-07 02:00
  rules: {detection: realistic, errors: false, best_odds: 1, air_sweep: [9000, 9000, 9000, 9000, 9000]}
  sides: {Blue: {searches: {Scouts: {from: TF 17, aircraft: SBD, range: 260, bearings: 060-120}}}}
  steps:  # Two hours out, two back and 90 minutes on deck: 0600 and 1130, but not 1700.
    - {turn: 1, knows: {Fletcher: {flights: none, contacts: none}}}
    - {turn: 1, knows: {Fletcher: {contacts: [{id: C1, time: "07:00"}], flights: [{leaves: "06:00", lands: "10:00", ready: "11:30"}]}}}
    - {turn: 1, knows: {Fletcher: {contacts: [{id: C1, time: "12:30"}]}}}
    - {turn: 1, knows: {Fletcher: {contacts: [{time: "12:30"}], flights: none}}}

a game by turns refuses what it cannot play:
  rules: {timing: turns}
  steps:
    - {check: {Fletcher: {cap: {TF 17: {F4F: 8}}}}, refused: CAP needs a game that is played by the minute}
    - {check: {Fletcher: {ferry: [{from: TF 17, to: Moresby, aircraft: {F4F: 8}}]}}, refused: Ferrying needs}

splitting off the carrier ends her force's CAP and strands its ferry, and he is told of both:
  sides:
    Blue:
      forces: {TF 17: {ships: [{name: Yorktown, type: CV, speed: 32, aircraft: {F4F: 20}}, {name: Sims, type: DD, speed: 35}]}}
      bases: {Moresby: {aircraft: {PBY: 4, SBD: 6}}}
  steps:
    - turn: {Fletcher: {cap: {TF 17: {F4F: 8}}, ferry: [{from: Moresby, to: TF 17, aircraft: {SBD: 6}, time: "1030"}]}}
    - check: {Fletcher: {reorganise: [{split: TF 17, new: Y, ships: [Yorktown]}]}}
      receipt: [CAP of TF 17 is cut from 8 F4F to 0, "6 SBD from Moresby will still fly to TF 17, and not to Yorktown"]
    - check: {Fletcher: {reorganise: [{split: TF 17, new: Y, ships: [Sims]}]}}
      receipt: ["!CAP", "!will still fly"]
    - turn: {Fletcher: {reorganise: [{split: TF 17, new: Y, ships: [Yorktown]}]}}
      knows: {Fletcher: {notices: ~CAP of TF 17 is cut}}

the receipt warns that doctrine may overrule an order for later:
  steps:
    - check: {Fletcher: {forces: {TF 17: {later: [{time: "1130", course: 90, speed: 10}]}}}}
      receipt: ["!overrule"]
    - check: {Fletcher: {forces: {TF 17: {later: [{time: "1130", course: 90, speed: 10}]}}, doctrine: {TF 17: [{on: battleship, do: shadow}]}}}
      receipt: [doctrine may overrule its orders for later]
    - turn: {Fletcher: {doctrine: {TF 17: [{on: battleship, do: shadow}]}}}
    - check: {Fletcher: {forces: {TF 17: {later: [{time: "1130", course: 90, speed: 10}]}}}}
      receipt: [doctrine may overrule its orders for later]

a position that rounding has put just ashore means the water beside it:
  map: {width: 20, height: 20, land: {Isle: [[3, 3], [4, 3], [4, 6], [3, 6]]}}
  steps:
    - check: {Fletcher: {forces: {TF 17: {go_to: [3.9995, 5]}}}}
      receipt: ["[4.001, 5]"]
    - {check: {Fletcher: {forces: {TF 17: {go_to: [3.99, 5]}}}}, refused: is on land}
