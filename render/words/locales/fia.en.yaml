fia.name: "Fia med knuff"
fia.command: "fia"
fia.about: "Swedish Ludo: race your pieces home, and knock the others out"
fia.reason.completed: "all pieces home"
fia.option.finish.name: "finish"
fia.option.finish.about: "Whether the centre needs an exact roll, or too high a roll bounces back"
fia.option.finish.exact: "Exact roll"
fia.option.finish.bounce: "Bounce back"
fia.option.passing.name: "passing"
fia.option.passing.about: "Whether a piece may pass another of its own colour"
fia.option.passing.forbidden: "Forbidden"
fia.option.passing.allowed: "Allowed"
fia.option.pieces.name: "pieces"
fia.option.pieces.about: "Pieces for each player: 4, or fewer for a shorter game"
fia.color.red: "Red"
fia.color.yellow: "Yellow"
fia.color.blue: "Blue"
fia.color.green: "Green"
fia.label.roll: "Roll the die"
fia.label.pair: "Two pieces out"
fia.label.pair_knock: "Two pieces out: knock out {{.Color}}"
fia.label.enter: "Piece {{.Piece}}: out of the nest"
fia.label.enter_knock: "Piece {{.Piece}}: enter and knock out {{.Color}}"
fia.label.knock: "Piece {{.Piece}}: knock out {{.Color}}"
fia.label.home: "Piece {{.Piece}}: go home"
fia.label.bounce: "Piece {{.Piece}}: bounce back"
fia.label.lane: "Piece {{.Piece}}: into the lane"
fia.label.forward: "Piece {{.Piece}}: forward {{.Die}}"
fia.label.rolled: "🎲 Rolled a {{.Die}}"
fia.notation.roll: "roll"
fia.notation.pair: "pair"
fia.notation.piece: "piece"
fia.notation.nest: "nest"
fia.notation.home: "home"
fia.event.opening: "Rolling to begin: {{.Rolls}}."
fia.event.opening_roll: "{{.Name}} gets {{.Die}}"
fia.event.begins: "{{.Name}} begins."
fia.event.rolled: "{{.Name}} rolls a **{{.Die}}**."
fia.event.stuck: "{{.Name}} rolls a **{{.Die}}** and cannot move."
fia.event.stuck_six: "{{.Name}} rolls a **6** and cannot move, but rolls again."
fia.event.entered: "{{.Name}} brings piece {{.Piece}} out of the nest."
fia.event.paired: "{{.Name}} brings two pieces out of the nest."
fia.event.moved: "{{.Name}} moves piece {{.Piece}}."
fia.event.bounced: "{{.Name}} bounces piece {{.Piece}} back from the centre."
fia.event.arrived: {one: "⭐ {{.Name}} brings piece {{.Piece}} home.", other: "⭐ {{.Name}} brings piece {{.Piece}} home, and now has {{.Count}} there."}
fia.event.knocked: {one: "💥 {{.Name}} knocks {{.Victim}} back to the nest!", other: "💥 {{.Name}} knocks {{.Victim}} back to the nest: both pieces of the pair!"}
fia.status.roll: "Roll the die."
fia.status.roll_again: "The 6 earns another roll."
fia.status.roll_to_enter: "Roll the die. It takes a 1 or a 6 to leave the nest."
fia.status.move: "Choose a piece to move by **{{.Die}}**."
fia.status.move_six: "Choose how to use the **6**. It earns another roll."
fia.text.nest: {one: "Piece {{.Pieces}}: in the nest", other: "Pieces {{.Pieces}}: in the nest"}
fia.text.track: {one: "Piece {{.Pieces}}: step {{.Step}}", other: "Pieces {{.Pieces}}: step {{.Step}}"}
fia.text.lane: {one: "Piece {{.Pieces}}: in the lane, {{.Needs}} from home", other: "Pieces {{.Pieces}}: in the lane, {{.Needs}} from home"}
fia.text.home: {one: "Piece {{.Pieces}}: home", other: "Pieces {{.Pieces}}: home"}
fia.text.behind: "{{.Distance}} behind {{.Color}}"
fia.text.left: "Has left the game"
fia.text.rolled: "{{.Color}} has a {{.Die}} to play."
fia.text.key: "Each colour counts steps from its own start, 10 dots after the one before: Red, Yellow, Blue, Green. The lane begins at 41, and home is 45."
fia.refuse.roll_first: "Roll the die first: type `roll`."
fia.refuse.already_rolled: "You have rolled a {{.Die}}, and it must be played. Choose a piece."
fia.refuse.unreadable: "Type the number of a piece, from 1 to {{.Count}}, or `pair` to bring two out with a 6."
fia.refuse.whole_roll: "A piece moves from where it stands by the whole roll, which is {{.Die}}. Its number alone is enough."
fia.refuse.nest_empty: "Your nest is empty. Move a piece that is out."
fia.refuse.already_home: "That piece is home already. Choose another."
fia.refuse.stays_in_nest: "Only a 1 or a 6 brings a piece out of the nest. Move one that is out."
fia.refuse.overshoots: "The centre takes an exact roll, and that piece needs a {{.Needs}}. Choose another."
fia.refuse.lands_on_own: "A piece may not land on one of its own colour. Choose another move."
fia.refuse.passes_own: "A piece may not pass one of its own colour. Choose another move."
fia.refuse.pair_needs: "Bringing out a pair takes a 6, and two pieces in the nest."
fia.lesson_title.turn: "Rolling, entering and knocking out"
fia.lesson.turn: |-
  Two to four players race clockwise round the track and up their own lane to the centre. Everyone rolls once, and the highest begins.

  On your turn, roll and move one piece by the whole roll. If you can move you must; if you cannot, the turn passes.

  - A **1** may bring a piece from the nest to step 1, the dot with the arrow.
  - A **6** may bring one piece to step 6, or **two** to step 1 if none of yours stands there.
  - A 6 always earns another roll, even if it could not be played.
  - Land on another colour and you **knock it out**, back to its nest. No dot on the track is safe.
  - You may neither land on nor pass a piece of your own, even when entering. Only the pair shares a dot. It blocks no other colour, and a knock sends both back.

  In the picture Red has rolled a 6, and the dashed rings show the choices: two pieces to step 1, one to step 6, or piece 1 onto Blue.
fia.lesson_title.home: "Getting home"
fia.lesson.home: |-
  After step 40 a piece turns into the lane of its colour, where nobody can knock it out. The centre, step 45, takes an exact roll. A piece that reaches it leaves the board, and a star takes its place in the nest.

  The first to bring all their pieces home wins. The others are placed by the sum of their pieces' steps, and ties share. If a player leaves, their pieces leave too and the rest play on.

  **Reading the board.** Each colour's pieces have heads of their own shape: ● Red, ◆ Yellow, ■ Blue and ▲ Green. A path of beads shows the last move. A burst marks a knock-out, and the fallen piece lies on its side in the nest until its owner moves again. The die lies in the nest of whoever rolled it.
fia.lesson_title.moves: "Typed moves and options"
fia.lesson.moves: |-
  **Typed moves**
  - `roll` rolls the die.
  - `2` moves piece 2, from the nest or on the board. Of pieces that stand together, the lowest number goes first.
  - `enter` brings one piece out, and `pair` two.

  **Options**
  - `finish`: with *bounce*, too high a roll walks in to the centre and the rest backwards. Your own pieces block the way back as they block the way in. A bounce may end where it began, or back on the track at step 40.
  - `passing`: with *allowed*, you may pass your own pieces, but still not land on them.
  - `pieces`: 2 or 3 each makes a shorter game.
