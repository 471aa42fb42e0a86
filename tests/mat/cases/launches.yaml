The record has every field, judged from the centre of the hex in which the turn starts:
  steps:
    # Canberra is 6 east and 8 north of [0, 9]: 10 inches, bearing 036.9. The centre bears 216.9
    # from her, which is 306.9 clockwise from her bow of 270. She turns only after the launch.
    - orders:
        Mikawa:
          ships: {Chokai: {course: 90, speed: 30}}
          launches: [{ship: Chokai, mounts: P1 P2, speed: 40, target: Canberra, arc: 30-60}]
        Bode: {ships: {Canberra: {course: 0}}}
      sees:
        Mikawa:
          chits: [1 in 0107]
          record:
            - {chit: "1", hex: "0107", ship: Chokai, mounts: [P1, P2], count: 8, speed: 40,
               range: 35000, target: Canberra, arc: 30-60, turn: 1, target_range: 5000,
               target_angle: 306.9}
        Bode: {chits: [1 in 0107], record: [], notices: ["Chit placed: 1 (hex 0107)."]}

Without the modifiers, range and angle are not recorded:
  scenario: {rules: null}
  steps:
    - orders: {Mikawa: {launches: [{ship: Chokai, mounts: [S1], target: Canberra, arc: 330-0}]}}
      sees: {Mikawa: {record: [{speed: 40, arc: 330-360, target_range: null, target_angle: null}]}}

One chit serves a side, a hex and a turn; labels follow hex order; the other side has letters:
  scenario:
    sides:
      Japan: {ships: {Kako: {at: [0.2, 8.8], mounts: {P1: {torpedo: Short}}}}}
      US: {ships: {Bagley: {at: [0.1, 9]}}}
  steps:
    # Aoba at [2, 1] is 0.74 inch from the centre of 0201, and 0.78 from that of 0302.
    - orders:
        Mikawa:
          launches:
            - {ship: Aoba, fake: true, turns: 2}
            - {ship: Kako, fake: true, turns: 1}
            - {ship: Chokai, mounts: [P1], speed: 40, target: Canberra, arc: 0-30}
        Bode: {launches: [{ship: Bagley, fake: true, turns: 1}]}
      sees: {Bode: {chits: [1 in 0107, 2 in 0201, A in 0107]}}
    - orders: {Mikawa: {launches: [{ship: Kako, fake: true, turns: 1}]}}
      sees: {Bode: {chits: [1 in 0107, 2 in 0201, 3 in 0107]}}

On a line the owner chooses, or else gets the lowest label:
  # The line between 0107 and 0108 is y = 9.75.
  scenario: {sides: {Japan: {ships: {Chokai: {at: [0.2, 9.76]}}}}}
  steps:
    - orders: {Mikawa: {launches: [{ship: Chokai, fake: true, turns: 1}]}}
      sees: {Bode: {chits: [1 in 0107]}}
    - orders:
        Mikawa:
          launches: [{ship: Chokai, fake: true, turns: 1}, {ship: Chokai, fake: true, turns: 1, hex: 108}]
      sees: {Bode: {chits: [2 in 0108]}}
    - orders: {Mikawa: {launches: [{ship: Chokai, fake: true, turns: 1, hex: "0207"}]}}
      refused: "not in hex 0207: she starts the turn on the line of 0107 and 0108"
    - orders:
        Mikawa:
          launches:
            - {ship: Chokai, fake: true, turns: 1, hex: "0107"}
            - {ship: Chokai, fake: true, turns: 1, hex: "0108"}
      refused: already launches in hex 0107

More than a hundredth of an inch from the line there is no choice:
  scenario: {sides: {Japan: {ships: {Chokai: {at: [0.2, 9.761]}}}}}
  steps:
    - orders: {Mikawa: {launches: [{ship: Chokai, fake: true, turns: 1, hex: "0107"}]}}
      refused: she starts the turn in hex 0108

A fake shows in as many reports as it says, and empties no tube:
  steps:
    - orders: {Mikawa: {launches: [{ship: Aoba, fake: true, turns: 2}]}}
      sees:
        Mikawa:
          record: [{chit: "1", fake: true, mounts: [], arc: null}]
          fits: [{ship: Aoba, mounts: [{salvoes: 1}]}, {ship: Chokai}]
    - {orders: {}, sees: {Bode: {chits: [1 in 0201]}}}
    - {orders: {}, sees: {Bode: {chits: [], notices: ["Chit taken off: 1 (hex 0201)."]}}}

A fake needs tubes, loaded or not, and a number of turns:
  steps:
    - orders: {Bode: {launches: [{ship: Canberra, fake: true, turns: 2}]}}
      refused: Canberra has no torpedo tubes
    - {orders: {Bode: {launches: [{ship: Bagley, fake: true}]}}, refused: how long its chit stays}
    - orders: {Bode: {launches: [{ship: Bagley, fake: true, turns: 2, mounts: [T1]}]}}
      refused: A fake fires nothing
    - orders: {Bode: {launches: [{ship: Bagley, mounts: [T1], speed: 33.5, target: Aoba, arc: 0-30}]}}
    - orders: {Bode: {launches: [{ship: Bagley, fake: true, turns: 2}]}}
      sees: {Bode: {record: [{chit: A, range: 10000}, {chit: B, fake: true}]}}

A mount fires once, and once more for each reload:
  steps:
    - &fire
      orders:
        Mikawa: {launches: [{ship: Chokai, mounts: [P1], speed: 40, target: Canberra, arc: 0-30}]}
    - *fire
    - {<<: *fire, refused: "Mount P1 of Chokai is empty, and has no reloads"}

Reloading can take time:
  scenario: {rules: {reload_turns: 1}}
  steps:
    - *fire
    - {<<: *fire, refused: It can fire again in turn 3}
    - orders: {}
    - {<<: *fire, sees: {Mikawa: {record: [{turn: 1}, {turn: 3}]}}}

A launch's faults are all named at once:
  steps:
    - orders:
        Mikawa:
          launches:
            - {ship: Chokai, mounts: [P1], speed: 45, target: Aoba, arc: 15-45, hex: "0907"}
            - {ship: Chokai, mounts: [P9], target: Canberra, arc: 0-60}
            - {ship: Chokai, mounts: [P2, S1], speed: 40, arc: 30-0, turns: 2}
            - {ship: Aoba, mounts: [P1, p1], speed: 40, target: Canberra}
            - {ship: Aoba, target: Canberra, arc: 0-360}
            - {ship: Aoba, mounts: [P1], target: Canberra, arc: 0-30}
      refused:
        - "has no setting of 45 knots. Choose 48 (21,900 yards) or 40 (35,000 yards)"
        - '"Aoba" is not an enemy ship in sight'
        - An arc of 15-45 does not start on a multiple of 30°. Write 0-30 or 30-60.
        - Chokai is not in hex 0907
        - '"P9" is not a mount of Chokai'
        - An arc of 0-60 is not 30° wide
        - "different torpedoes: Short and Type 93"
        - The record needs a target
        - An arc of 30-0 runs the long way round. Write 0-30.
        - Only a fake says how many turns
        - Aoba fires P1 twice
        - has no arc
        - names no mounts
        - An arc of 0-360 is not 30° wide
        - The Type 93 needs a speed

One mount cannot serve two launches in a turn:
  steps:
    - orders:
        Mikawa:
          launches:
            - {ship: Chokai, mounts: [P1], speed: 40, target: Canberra, arc: 0-30}
            - {ship: Chokai, mounts: [P1], speed: 40, target: Canberra, arc: 30-60}
      refused: Chokai fires P1 twice

With no enemy in sight a ship may fire blind:
  scenario: {rules: {visibility: 1000}}
  steps:
    - orders: {Mikawa: {launches: [{ship: Chokai, mounts: [S1], target: Canberra, arc: 30-60}]}}
      refused: is not in sight
    - orders: {Mikawa: {launches: [{ship: Chokai, mounts: [S1], arc: 30-60}]}}
      sees: {Mikawa: {record: [{target: null, target_range: null}]}, Bode: {chits: [1 in 0107]}}
    - orders: {}
      sees: {Mikawa: {notices: []}, Bode: {notices: [Torpedoes from chit 1 attack Canberra.]}}

The receipt looks ahead from what is in plain view:
  scenario: {sides: {Japan: {ships: {Aoba: {at: [1, 13]}}}}}
  steps:
    - orders:
        Mikawa:
          launches:
            - {ship: Chokai, mounts: [P1], speed: 40, target: Canberra, arc: 0-30}
            - {ship: Chokai, mounts: [P2], speed: 40, target: Canberra, arc: 30-60}
      receipt:
        Mikawa:
          - Chokai fires P1 (4 × Type 93) at Canberra from hex 0107, arc 0-30, at 40 knots.
          - in arc 0-30 never reach her. They would in arc 30-60.
          - reach her in turn 2, at 5,000 yards.
          - Your own Aoba, if she holds her course and speed, meets Chokai's torpedoes

A third side's chits are told from the others':
  scenario:
    sides:
      Vichy: {players: {Gensoul: {}}, ships: {Mogador: {at: [0, 30], mounts: {T: {torpedo: Short}}}}}
  steps:
    - orders: {Gensoul: {launches: [{ship: Mogador, fake: true, turns: 1}]}}
      sees: {Bode: {chits: [C1 in 0121]}}
