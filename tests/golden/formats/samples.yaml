rules:
- game: chess
  draws: fide
- board:
    points:
    - name: a5
      x: 0
      y: 4
    - name: c5
      x: 2
      y: 4
    - name: e5
      x: 4
      y: 4
    - name: b4
      x: 1
      y: 3
    - name: c4
      x: 2
      y: 3
    - name: d4
      x: 3
      y: 3
    - name: a3
      x: 0
      y: 2
    - name: b3
      x: 1
      y: 2
    - name: d3
      x: 3
      y: 2
    - name: e3
      x: 4
      y: 2
    - name: b2
      x: 1
      y: 1
    - name: c2
      x: 2
      y: 1
    - name: d2
      x: 3
      y: 1
    - name: a1
      x: 0
      y: 0
    - name: c1
      x: 2
      y: 0
    - name: e1
      x: 4
      y: 0
    lines:
    - - a5
      - c5
      - e5
    - - b4
      - c4
      - d4
    - - b4
      - b3
      - b2
    - - d4
      - d3
      - d2
    - - b2
      - c2
      - d2
    - - a5
      - a3
      - a1
    - - e5
      - e3
      - e1
    - - a1
      - c1
      - e1
    - - c5
      - c4
    - - a3
      - b3
    - - d3
      - e3
    - - c2
      - c1
    mills: null
  men: 6
  first: light
  flying: false
  double_mill_takes: 1
  slide_while_placing: false
  repetition_limit: 3
  quiet_limit: null
- game: morris
  version: 1
  board:
    points:
    - name: a5
      x: 0
      y: 4
    - name: c5
      x: 2
      y: 4
    - name: e5
      x: 4
      y: 4
    - name: b4
      x: 1
      y: 3
    - name: c4
      x: 2
      y: 3
    - name: d4
      x: 3
      y: 3
    - name: a3
      x: 0
      y: 2
    - name: b3
      x: 1
      y: 2
    - name: d3
      x: 3
      y: 2
    - name: e3
      x: 4
      y: 2
    - name: b2
      x: 1
      y: 1
    - name: c2
      x: 2
      y: 1
    - name: d2
      x: 3
      y: 1
    - name: a1
      x: 0
      y: 0
    - name: c1
      x: 2
      y: 0
    - name: e1
      x: 4
      y: 0
    lines:
    - - a5
      - c5
      - e5
    - - b4
      - c4
      - d4
    - - b4
      - b3
      - b2
    - - d4
      - d3
      - d2
    - - b2
      - c2
      - d2
    - - a5
      - a3
      - a1
    - - e5
      - e3
      - e1
    - - a1
      - c1
      - e1
    - - c5
      - c4
    - - a3
      - b3
    - - d3
      - e3
    - - c2
      - c1
    mills: null
  men: 6
  first: light
  double_mill: takes-one
  slide_while_placing: false
  mills_protect: true
  placing_mill: takes
  full_board: draws
  blocked: loses
  second_slides_first: false
  no_going_back: false
  mills_count_once: false
  repetition_limit: 3
any_rules:
- game: chess
  draws: casual
- board:
    points:
    - name: a5
      x: 0
      y: 4
    - name: c5
      x: 2
      y: 4
    - name: e5
      x: 4
      y: 4
    - name: b4
      x: 1
      y: 3
    - name: c4
      x: 2
      y: 3
    - name: d4
      x: 3
      y: 3
    - name: a3
      x: 0
      y: 2
    - name: b3
      x: 1
      y: 2
    - name: d3
      x: 3
      y: 2
    - name: e3
      x: 4
      y: 2
    - name: b2
      x: 1
      y: 1
    - name: c2
      x: 2
      y: 1
    - name: d2
      x: 3
      y: 1
    - name: a1
      x: 0
      y: 0
    - name: c1
      x: 2
      y: 0
    - name: e1
      x: 4
      y: 0
    lines:
    - - a5
      - c5
      - e5
    - - b4
      - c4
      - d4
    - - b4
      - b3
      - b2
    - - d4
      - d3
      - d2
    - - b2
      - c2
      - d2
    - - a5
      - a3
      - a1
    - - e5
      - e3
      - e1
    - - a1
      - c1
      - e1
    - - c5
      - c4
    - - a3
      - b3
    - - d3
      - e3
    - - c2
      - c1
    mills: null
  men: 6
  first: light
  flying: false
  double_mill_takes: 1
  slide_while_placing: false
  repetition_limit: 3
  quiet_limit: null
- game: morris
  version: 1
  board:
    points:
    - name: a5
      x: 0
      y: 4
    - name: c5
      x: 2
      y: 4
    - name: e5
      x: 4
      y: 4
    - name: b4
      x: 1
      y: 3
    - name: c4
      x: 2
      y: 3
    - name: d4
      x: 3
      y: 3
    - name: a3
      x: 0
      y: 2
    - name: b3
      x: 1
      y: 2
    - name: d3
      x: 3
      y: 2
    - name: e3
      x: 4
      y: 2
    - name: b2
      x: 1
      y: 1
    - name: c2
      x: 2
      y: 1
    - name: d2
      x: 3
      y: 1
    - name: a1
      x: 0
      y: 0
    - name: c1
      x: 2
      y: 0
    - name: e1
      x: 4
      y: 0
    lines:
    - - a5
      - c5
      - e5
    - - b4
      - c4
      - d4
    - - b4
      - b3
      - b2
    - - d4
      - d3
      - d2
    - - b2
      - c2
      - d2
    - - a5
      - a3
      - a1
    - - e5
      - e3
      - e1
    - - a1
      - c1
      - e1
    - - c5
      - c4
    - - a3
      - b3
    - - d3
      - e3
    - - c2
      - c1
    mills: null
  men: 6
  first: light
  double_mill: takes-one
  slide_while_placing: false
  mills_protect: true
  placing_mill: takes
  full_board: draws
  blocked: loses
  second_slides_first: false
  no_going_back: false
  mills_count_once: false
  repetition_limit: 3
positions:
- rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3
- dark:
  - 14
  light:
  - 0
  - 1
  - 2
  turn: dark
  dark_in_hand: 4
  light_in_hand: 3
  quiet_plies: 0
  move_number: 3
- dark:
  - 13
  - 14
  light:
  - 0
  - 1
  - 2
  turn: light
  dark_in_hand: 4
  light_in_hand: 3
  quiet_plies: 0
  move_number: 3
  light_owes: 1
moves:
- f2f3
- from: null
  to: 2
  captures:
  - 13
- - !place 0
  - !step
    - 0
    - 1
  - !take 1
  - pass
endings:
- winner: second
  reason: !rules checkmate
- winner: null
  reason: agreement
referees:
- version: 1
  rules:
    game: chess
    draws: fide
  start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
  moves:
  - f2f3
  - e7e5
  - g2g4
  - d8h4
  ending:
    winner: second
    reason: !rules checkmate
- version: 1
  rules:
    board:
      points:
      - name: a5
        x: 0
        y: 4
      - name: c5
        x: 2
        y: 4
      - name: e5
        x: 4
        y: 4
      - name: b4
        x: 1
        y: 3
      - name: c4
        x: 2
        y: 3
      - name: d4
        x: 3
        y: 3
      - name: a3
        x: 0
        y: 2
      - name: b3
        x: 1
        y: 2
      - name: d3
        x: 3
        y: 2
      - name: e3
        x: 4
        y: 2
      - name: b2
        x: 1
        y: 1
      - name: c2
        x: 2
        y: 1
      - name: d2
        x: 3
        y: 1
      - name: a1
        x: 0
        y: 0
      - name: c1
        x: 2
        y: 0
      - name: e1
        x: 4
        y: 0
      lines:
      - - a5
        - c5
        - e5
      - - b4
        - c4
        - d4
      - - b4
        - b3
        - b2
      - - d4
        - d3
        - d2
      - - b2
        - c2
        - d2
      - - a5
        - a3
        - a1
      - - e5
        - e3
        - e1
      - - a1
        - c1
        - e1
      - - c5
        - c4
      - - a3
        - b3
      - - d3
        - e3
      - - c2
        - c1
      mills: null
    men: 6
    first: light
    flying: false
    double_mill_takes: 1
    slide_while_placing: false
    repetition_limit: 3
    quiet_limit: null
  start:
    dark: []
    light: []
    turn: light
    dark_in_hand: 6
    light_in_hand: 6
    quiet_plies: 0
    move_number: 1
  moves:
  - from: null
    to: 0
    captures: []
  - from: null
    to: 13
    captures: []
  - from: null
    to: 1
    captures: []
  - from: null
    to: 14
    captures: []
  - from: null
    to: 2
    captures:
    - 13
  ending:
    winner: second
    reason: resignation
- version: 1
  rules:
    game: morris
    version: 1
    board:
      points:
      - name: a5
        x: 0
        y: 4
      - name: c5
        x: 2
        y: 4
      - name: e5
        x: 4
        y: 4
      - name: b4
        x: 1
        y: 3
      - name: c4
        x: 2
        y: 3
      - name: d4
        x: 3
        y: 3
      - name: a3
        x: 0
        y: 2
      - name: b3
        x: 1
        y: 2
      - name: d3
        x: 3
        y: 2
      - name: e3
        x: 4
        y: 2
      - name: b2
        x: 1
        y: 1
      - name: c2
        x: 2
        y: 1
      - name: d2
        x: 3
        y: 1
      - name: a1
        x: 0
        y: 0
      - name: c1
        x: 2
        y: 0
      - name: e1
        x: 4
        y: 0
      lines:
      - - a5
        - c5
        - e5
      - - b4
        - c4
        - d4
      - - b4
        - b3
        - b2
      - - d4
        - d3
        - d2
      - - b2
        - c2
        - d2
      - - a5
        - a3
        - a1
      - - e5
        - e3
        - e1
      - - a1
        - c1
        - e1
      - - c5
        - c4
      - - a3
        - b3
      - - d3
        - e3
      - - c2
        - c1
      mills: null
    men: 6
    first: light
    double_mill: takes-one
    slide_while_placing: false
    mills_protect: true
    placing_mill: takes
    full_board: draws
    blocked: loses
    second_slides_first: false
    no_going_back: false
    mills_count_once: false
    repetition_limit: 3
  start:
    dark:
    - 0
    - 1
    - 9
    light:
    - 6
    - 7
    - 15
    turn: dark
    dark_in_hand: 0
    light_in_hand: 0
    quiet_plies: 0
    move_number: 20
  moves:
  - !step
    - 9
    - 2
  - !take 6
  ending:
    winner: second
    reason: !rules too-few-men
any_referees:
- version: 1
  rules:
    game: chess
    draws: fide
  start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
  moves:
  - f2f3
  - e7e5
  - g2g4
  - d8h4
  ending:
    winner: second
    reason: !rules checkmate
- version: 1
  rules:
    board:
      points:
      - name: a5
        x: 0
        y: 4
      - name: c5
        x: 2
        y: 4
      - name: e5
        x: 4
        y: 4
      - name: b4
        x: 1
        y: 3
      - name: c4
        x: 2
        y: 3
      - name: d4
        x: 3
        y: 3
      - name: a3
        x: 0
        y: 2
      - name: b3
        x: 1
        y: 2
      - name: d3
        x: 3
        y: 2
      - name: e3
        x: 4
        y: 2
      - name: b2
        x: 1
        y: 1
      - name: c2
        x: 2
        y: 1
      - name: d2
        x: 3
        y: 1
      - name: a1
        x: 0
        y: 0
      - name: c1
        x: 2
        y: 0
      - name: e1
        x: 4
        y: 0
      lines:
      - - a5
        - c5
        - e5
      - - b4
        - c4
        - d4
      - - b4
        - b3
        - b2
      - - d4
        - d3
        - d2
      - - b2
        - c2
        - d2
      - - a5
        - a3
        - a1
      - - e5
        - e3
        - e1
      - - a1
        - c1
        - e1
      - - c5
        - c4
      - - a3
        - b3
      - - d3
        - e3
      - - c2
        - c1
      mills: null
    men: 6
    first: light
    flying: false
    double_mill_takes: 1
    slide_while_placing: false
    repetition_limit: 3
    quiet_limit: null
  start:
    dark: []
    light: []
    turn: light
    dark_in_hand: 6
    light_in_hand: 6
    quiet_plies: 0
    move_number: 1
  moves:
  - from: null
    to: 0
    captures: []
  - from: null
    to: 13
    captures: []
  - from: null
    to: 1
    captures: []
  - from: null
    to: 14
    captures: []
  - from: null
    to: 2
    captures:
    - 13
  ending:
    winner: second
    reason: resignation
- version: 1
  rules:
    game: morris
    version: 1
    board:
      points:
      - name: a5
        x: 0
        y: 4
      - name: c5
        x: 2
        y: 4
      - name: e5
        x: 4
        y: 4
      - name: b4
        x: 1
        y: 3
      - name: c4
        x: 2
        y: 3
      - name: d4
        x: 3
        y: 3
      - name: a3
        x: 0
        y: 2
      - name: b3
        x: 1
        y: 2
      - name: d3
        x: 3
        y: 2
      - name: e3
        x: 4
        y: 2
      - name: b2
        x: 1
        y: 1
      - name: c2
        x: 2
        y: 1
      - name: d2
        x: 3
        y: 1
      - name: a1
        x: 0
        y: 0
      - name: c1
        x: 2
        y: 0
      - name: e1
        x: 4
        y: 0
      lines:
      - - a5
        - c5
        - e5
      - - b4
        - c4
        - d4
      - - b4
        - b3
        - b2
      - - d4
        - d3
        - d2
      - - b2
        - c2
        - d2
      - - a5
        - a3
        - a1
      - - e5
        - e3
        - e1
      - - a1
        - c1
        - e1
      - - c5
        - c4
      - - a3
        - b3
      - - d3
        - e3
      - - c2
        - c1
      mills: null
    men: 6
    first: light
    double_mill: takes-one
    slide_while_placing: false
    mills_protect: true
    placing_mill: takes
    full_board: draws
    blocked: loses
    second_slides_first: false
    no_going_back: false
    mills_count_once: false
    repetition_limit: 3
  start:
    dark:
    - 0
    - 1
    - 9
    light:
    - 6
    - 7
    - 15
    turn: dark
    dark_in_hand: 0
    light_in_hand: 0
    quiet_plies: 0
    move_number: 20
  moves:
  - !step
    - 9
    - 2
  - !take 6
  ending:
    winner: second
    reason: !rules too-few-men
rooms:
- version: 2
  game:
    version: 1
    rules:
      game: chess
      draws: fide
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    moves:
    - f2f3
    - e7e5
    - g2g4
    ending: null
  clock:
    control: 40/5400+30:1800+30
    turns_ms:
    - 10000
    - 10000
    - 10000
    turn: second
    spent_ms: 0
    since_ms: 45000
  draw_offer: first
  take_back_offer: second
- version: 2
  game:
    version: 1
    rules:
      board:
        points:
        - name: a5
          x: 0
          y: 4
        - name: c5
          x: 2
          y: 4
        - name: e5
          x: 4
          y: 4
        - name: b4
          x: 1
          y: 3
        - name: c4
          x: 2
          y: 3
        - name: d4
          x: 3
          y: 3
        - name: a3
          x: 0
          y: 2
        - name: b3
          x: 1
          y: 2
        - name: d3
          x: 3
          y: 2
        - name: e3
          x: 4
          y: 2
        - name: b2
          x: 1
          y: 1
        - name: c2
          x: 2
          y: 1
        - name: d2
          x: 3
          y: 1
        - name: a1
          x: 0
          y: 0
        - name: c1
          x: 2
          y: 0
        - name: e1
          x: 4
          y: 0
        lines:
        - - a5
          - c5
          - e5
        - - b4
          - c4
          - d4
        - - b4
          - b3
          - b2
        - - d4
          - d3
          - d2
        - - b2
          - c2
          - d2
        - - a5
          - a3
          - a1
        - - e5
          - e3
          - e1
        - - a1
          - c1
          - e1
        - - c5
          - c4
        - - a3
          - b3
        - - d3
          - e3
        - - c2
          - c1
        mills: null
      men: 6
      first: light
      flying: false
      double_mill_takes: 1
      slide_while_placing: false
      repetition_limit: 3
      quiet_limit: null
    start:
      dark: []
      light: []
      turn: light
      dark_in_hand: 6
      light_in_hand: 6
      quiet_plies: 0
      move_number: 1
    moves:
    - from: null
      to: 0
      captures: []
    - from: null
      to: 13
      captures: []
    - from: null
      to: 1
      captures: []
    - from: null
      to: 14
      captures: []
    - from: null
      to: 2
      captures:
      - 13
    ending:
      winner: second
      reason: resignation
  clock:
    control: '300'
    turns_ms:
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    turn: second
    spent_ms: 5000
    since_ms: null
  draw_offer: null
  take_back_offer: null
- version: 2
  game:
    version: 1
    rules:
      game: morris
      version: 1
      board:
        points:
        - name: a5
          x: 0
          y: 4
        - name: c5
          x: 2
          y: 4
        - name: e5
          x: 4
          y: 4
        - name: b4
          x: 1
          y: 3
        - name: c4
          x: 2
          y: 3
        - name: d4
          x: 3
          y: 3
        - name: a3
          x: 0
          y: 2
        - name: b3
          x: 1
          y: 2
        - name: d3
          x: 3
          y: 2
        - name: e3
          x: 4
          y: 2
        - name: b2
          x: 1
          y: 1
        - name: c2
          x: 2
          y: 1
        - name: d2
          x: 3
          y: 1
        - name: a1
          x: 0
          y: 0
        - name: c1
          x: 2
          y: 0
        - name: e1
          x: 4
          y: 0
        lines:
        - - a5
          - c5
          - e5
        - - b4
          - c4
          - d4
        - - b4
          - b3
          - b2
        - - d4
          - d3
          - d2
        - - b2
          - c2
          - d2
        - - a5
          - a3
          - a1
        - - e5
          - e3
          - e1
        - - a1
          - c1
          - e1
        - - c5
          - c4
        - - a3
          - b3
        - - d3
          - e3
        - - c2
          - c1
        mills: null
      men: 6
      first: light
      double_mill: takes-one
      slide_while_placing: false
      mills_protect: true
      placing_mill: takes
      full_board: draws
      blocked: loses
      second_slides_first: false
      no_going_back: false
      mills_count_once: false
      repetition_limit: 3
    start:
      dark: []
      light: []
      turn: light
      dark_in_hand: 6
      light_in_hand: 6
      quiet_plies: 0
      move_number: 1
    moves:
    - !place 0
    - !place 13
    - !place 1
    - !place 14
    - !place 2
    - !take 13
    - !place 3
    ending: null
  clock:
    control: '*60'
    turns_ms:
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    turn: first
    spent_ms: 0
    since_ms: 60000
  draw_offer: null
  take_back_offer: null
any_rooms:
- version: 2
  game:
    version: 1
    rules:
      game: chess
      draws: casual
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    moves:
    - f2f3
    - e7e5
    - g2g4
    - d8h4
    ending:
      winner: second
      reason: !rules checkmate
  clock:
    control: 60d5
    turns_ms:
    - 10000
    - 10000
    - 10000
    - 10000
    turn: first
    spent_ms: 0
    since_ms: null
  draw_offer: null
  take_back_offer: null
- version: 2
  game:
    version: 1
    rules:
      board:
        points:
        - name: a5
          x: 0
          y: 4
        - name: c5
          x: 2
          y: 4
        - name: e5
          x: 4
          y: 4
        - name: b4
          x: 1
          y: 3
        - name: c4
          x: 2
          y: 3
        - name: d4
          x: 3
          y: 3
        - name: a3
          x: 0
          y: 2
        - name: b3
          x: 1
          y: 2
        - name: d3
          x: 3
          y: 2
        - name: e3
          x: 4
          y: 2
        - name: b2
          x: 1
          y: 1
        - name: c2
          x: 2
          y: 1
        - name: d2
          x: 3
          y: 1
        - name: a1
          x: 0
          y: 0
        - name: c1
          x: 2
          y: 0
        - name: e1
          x: 4
          y: 0
        lines:
        - - a5
          - c5
          - e5
        - - b4
          - c4
          - d4
        - - b4
          - b3
          - b2
        - - d4
          - d3
          - d2
        - - b2
          - c2
          - d2
        - - a5
          - a3
          - a1
        - - e5
          - e3
          - e1
        - - a1
          - c1
          - e1
        - - c5
          - c4
        - - a3
          - b3
        - - d3
          - e3
        - - c2
          - c1
        mills: null
      men: 6
      first: light
      flying: false
      double_mill_takes: 1
      slide_while_placing: false
      repetition_limit: 3
      quiet_limit: null
    start:
      dark: []
      light: []
      turn: light
      dark_in_hand: 6
      light_in_hand: 6
      quiet_plies: 0
      move_number: 1
    moves:
    - from: null
      to: 0
      captures: []
    - from: null
      to: 13
      captures: []
    - from: null
      to: 1
      captures: []
    - from: null
      to: 14
      captures: []
    - from: null
      to: 2
      captures:
      - 13
    ending:
      winner: second
      reason: resignation
  clock:
    control: '300'
    turns_ms:
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    turn: second
    spent_ms: 5000
    since_ms: null
  draw_offer: null
  take_back_offer: null
- version: 2
  game:
    version: 1
    rules:
      game: morris
      version: 1
      board:
        points:
        - name: a5
          x: 0
          y: 4
        - name: c5
          x: 2
          y: 4
        - name: e5
          x: 4
          y: 4
        - name: b4
          x: 1
          y: 3
        - name: c4
          x: 2
          y: 3
        - name: d4
          x: 3
          y: 3
        - name: a3
          x: 0
          y: 2
        - name: b3
          x: 1
          y: 2
        - name: d3
          x: 3
          y: 2
        - name: e3
          x: 4
          y: 2
        - name: b2
          x: 1
          y: 1
        - name: c2
          x: 2
          y: 1
        - name: d2
          x: 3
          y: 1
        - name: a1
          x: 0
          y: 0
        - name: c1
          x: 2
          y: 0
        - name: e1
          x: 4
          y: 0
        lines:
        - - a5
          - c5
          - e5
        - - b4
          - c4
          - d4
        - - b4
          - b3
          - b2
        - - d4
          - d3
          - d2
        - - b2
          - c2
          - d2
        - - a5
          - a3
          - a1
        - - e5
          - e3
          - e1
        - - a1
          - c1
          - e1
        - - c5
          - c4
        - - a3
          - b3
        - - d3
          - e3
        - - c2
          - c1
        mills: null
      men: 6
      first: light
      double_mill: takes-one
      slide_while_placing: false
      mills_protect: true
      placing_mill: takes
      full_board: draws
      blocked: loses
      second_slides_first: false
      no_going_back: false
      mills_count_once: false
      repetition_limit: 3
    start:
      dark: []
      light: []
      turn: light
      dark_in_hand: 6
      light_in_hand: 6
      quiet_plies: 0
      move_number: 1
    moves:
    - !place 0
    - !place 13
    - !place 1
    - !place 14
    - !place 2
    - !take 13
    - !place 3
    ending: null
  clock:
    control: '*60'
    turns_ms:
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    - 10000
    turn: first
    spent_ms: 0
    since_ms: 60000
  draw_offer: null
  take_back_offer: null
clock:
  control: 40/5400+30:1800+30
  turns_ms:
  - 10000
  - 10000
  - 10000
  turn: second
  spent_ms: 0
  since_ms: 45000
controls:
- '300'
- '-'
- 40/9000:*60
