domino.name: "Domino"
domino.command: "domino"
domino.about: "Block or fives, for two to four players"
domino.option.variant.name: "variant"
domino.option.variant.about: "Which game to play (default: block)"
domino.option.variant.block: "Block: no drawing, fewest minus points wins"
domino.option.variant.fives: "Fives: score when the ends add up to 5, 10, 15…"
domino.option.target.name: "target"
domino.option.target.about: "Points that end the game: 100 (default) or 200 in block, 200 (default) or 300 in fives"
domino.option.ending.name: "ending"
domino.option.ending.about: "When a round of block ends (default: when nobody can lay a tile)"
domino.option.ending.blocked: "When nobody can lay a tile"
domino.option.ending.out: "As soon as someone goes out"
domino.variant.block: "Block"
domino.variant.fives: "Fives"
domino.refuse.target: "{{.Variant}} is played to {{.Short}} or {{.Long}}. Choose one of those as the target."
domino.refuse.ending: "In fives, going out always ends the round. Leave out the option `ending`, or play block."
domino.refuse.unreadable: "That is not a domino move. Type a tile, such as `6-3`, a tile and an end, such as `6-3 on 6`, or `draw`."
domino.refuse.no_such_tile: "Each half of a tile has 0 to 6 pips. Type a tile such as `6-3`."
domino.refuse.not_held: "You do not have {{.Tile}}. Your tiles: {{.Tiles}}."
domino.refuse.must_draw: "None of your tiles fits, so you must draw until one does."
domino.refuse.no_fit: "A tile must match an open end, and {{.Tile}} does not. You can lay: {{.Tiles}}."
domino.refuse.wrong_end: "There is no such open end for {{.Tile}}. Lay it like this instead:"
domino.refuse.which_end: "{{.Tile}} fits more than one end. Which do you mean?"
domino.refuse.not_that_side: "That does not fit on that side. Name a tile and an end, such as `6-3 on 6`. Your tiles: {{.Tiles}}."
domino.refuse.no_drawing: "Nobody draws in block. You can lay: {{.Tiles}}."
domino.refuse.must_lay: "A player who can lay a tile must. You can lay: {{.Tiles}}."
domino.refuse.no_hand: "You have no tiles in this game. Only its players do."
domino.reason.completed: "the best score when the target was reached"
domino.tiles: {one: "{{.Count}} tile", other: "{{.Count}} tiles"}
domino.pips: {one: "{{.Count}} pip", other: "{{.Count}} pips"}
domino.points: {one: "{{.Count}} point", other: "{{.Count}} points"}
domino.minus_points: {one: "{{.Count}} minus point", other: "{{.Count}} minus points"}
domino.round: "Round {{.Round}}"
domino.part: "Round {{.Number}}"
domino.goal.block: "Block to {{.Target}} minus points"
domino.goal.fives: "Fives to {{.Target}} points"
domino.ends.block: "Open ends: {{.Numbers}}."
domino.ends.fives: "Open ends: {{.Numbers}}. Sum: {{.Sum}}."
domino.scores.block: "Minus points: {{.Scores}}"
domino.scores.fives: "Points: {{.Scores}}"
domino.scores.brackets: "– in brackets, what round {{.Round}} added"
domino.status.lead: "Open **My tiles** and lead with any tile."
domino.status.lay: "Open **My tiles** to lay one."
domino.status.lay_or_draw: "Open **My tiles** to lay one, or to draw if none fits."
domino.button.hand: "My tiles"
domino.button.draw: "Draw a tile"
domino.button.on: "{{.Tile}} on {{.End}}"
domino.button.drew: "You drew {{.Tile}}"
domino.button.missed: "It does not fit"
domino.menu.lay: "Choose a tile to lay"
domino.notation.draw: "draw"
domino.hand.tiles: "Your tiles: {{.Tiles}}."
domino.hand.empty: "You have laid all your tiles."
domino.hand.new_round: "Round {{.Round}} has ended, and you have new tiles."
domino.hand.drew: "You drew {{.Tile}}."
domino.hand.fitting: "Fitting now: {{.Tiles}}."
domino.hand.none: "None of them fits now."
domino.hand.wait: "Waiting for {{.Name}}."
domino.hand.draw: "**Draw until a tile fits.** Left in the boneyard: {{.Count}}."
domino.hand.lead: "**You lead. Choose any tile.**"
domino.hand.lay: "**Choose a tile to lay.**"
domino.picture.boneyard: "Boneyard: {{.Count}}"
domino.picture.leads: "{{.Name}} leads with any tile"
domino.picture.sum: "Sum"
domino.picture.ends: "Open ends"
domino.picture.gone: "left"
domino.picture.reckoning: "Left in hand after round {{.Round}}"
domino.picture.round_over: "Round {{.Round}} is over"
domino.picture.last: "Last tile"
domino.picture.out: "went out"
domino.picture.hand: "Your tiles"
domino.text.empty: "No tile has been laid yet."
domino.text.line: "The line, end to end: {{.Tiles}}."
domino.text.spinner: "The spinner is {{.Tile}}."
domino.text.up: "Up from the spinner: {{.Tiles}}."
domino.text.down: "Down from the spinner: {{.Tiles}}."
domino.text.last: "Last laid: {{.Tile}}."
domino.text.boneyard: "Boneyard: {{.Tiles}}."
domino.text.seat: "{{.Name}}: {{.Tiles}}, {{.Points}}."
domino.text.mover: "{{.Name}}, to play: {{.Tiles}}, {{.Points}}."
domino.text.gone: "{{.Name}} has left, with {{.Points}}."
domino.event.rolled: "Rolling for the lead: {{.Results}}."
domino.event.picked: "Drawing for the lead: {{.Results}}."
domino.event.lot: "The lead went to {{.Name}} by lot."
domino.event.dealt: "Round {{.Round}} is dealt, {{.Count}} tiles each, and {{.Name}} leads."
domino.event.led: "{{.Name}} led {{.Tile}}."
domino.event.led_scored: "{{.Name}} led {{.Tile}} and scored **{{.Count}}**."
domino.event.laid: "{{.Name}} laid {{.Tile}} on the {{.End}}."
domino.event.laid_scored: "{{.Name}} laid {{.Tile}} on the {{.End}} and scored **{{.Count}}**."
domino.event.spinner: "{{.Tile}} is the spinner."
domino.event.spinner_open: "The spinner's two ends are now open for a {{.Count}}."
domino.event.drew: "{{.Name}} drew a tile ({{.Count}} left)."
domino.event.skipped: "{{.Name}} had no tile that fits, and was skipped."
domino.event.out: "{{.Name}} went out."
domino.event.blocked: "Nobody can lay a tile, so the round is over."
domino.event.counted: "Pips left in hand: {{.Results}}."
domino.event.penalised: "Minus points for the pips left in hand: {{.Results}}."
domino.event.round_won: "{{.Name}} won the round and scored **{{.Count}}**."
domino.event.round_tied: "The fewest pips are tied, so nobody scores."
domino.event.game_tied: "The highest score is tied, so there is another round."
domino.event.left: "The tiles that {{.Name}} held stay hidden, and are out of play."
domino.title.block: "Domino: block"
domino.title.fives: "Domino: fives"
domino.title.playing: "Making moves, and the options"
domino.lesson.block: |-
  Get rid of your tiles: the pips that you are left with count against you.

  **The deal.** There are 28 tiles, from 0-0 to 6-6. Two players get seven each, and three or four get five. The others can see how many you hold, but not which. The highest roll of a die leads the first round, with any tile.

  **A turn.** Play goes clockwise. Lay a tile against either end of the line, so that the touching halves match. In the picture, any tile with a 2 or a 5 would do. If you can lay a tile, you must. If you cannot, you are skipped: nobody draws.

  **The count.** A round lasts until nobody can lay a tile, even if someone has gone out. Then the pips in your hand are added to your minus points. Whoever got the fewest leads the next round, and a tie is settled by lot.

  **Winning.** The game is over when someone has 100 minus points. The fewest wins, and a tie shares the win.
domino.lesson.fives: |-
  Score by making the open ends add up to 5, 10, 15 and so on.

  **The deal** is as in block, and the rest of the tiles form the boneyard. Before it everyone draws a tile, and the most pips leads the first round, with any tile.

  **A turn.** Lay a tile that matches an open end. If the ends then add up to a multiple of five, you score that sum. You must lay a tile if you can, but it need not be one that scores. If none fits, draw until one does. With the boneyard empty you are skipped.

  **Doubles** lie crosswise, and at an end both halves count. The round's first double is the **spinner**, marked with a pin. Once both its sides are covered it stops counting, and its two ends open for two more arms. An arm counts from its first tile, and until then its label is hollow.

  **In the picture** 5-5 was led, for 10. Then 5-0 made 10 + 0, for 10 more. 5-3 covered the other side: 3 + 0, no score. Last, 5-2 began a third arm: 3 + 0 + 2, for 5.

  **The count.** Going out ends the round, and scores all the pips in the other hands. If nobody can lay a tile, the fewest pips wins the round, and scores the others' pips less their own. The winner leads next. If the fewest is tied, nobody scores, and those tied draw lots for the lead.

  **Winning.** When a round ends with someone on 200 or more, the highest score wins. If that is tied, there is another round.
domino.lesson.playing: |-
  **By buttons.** Tap **My tiles** on the board, or use `/hand`, at any time. Only you see them. The tiles that fit are raised, and on your turn each way to lay one has a button. On the board, blue discs show what the open ends take, and the last tile has a ring around it.

  **By `/move`.**
  - `6-3`, `3-6` or `63` lays that tile.
  - `6-3 on 6` chooses the end, where it fits more than one.
  - `6-3 on 6-6` chooses the double, in fives, when a plain 6 is open too.
  - `draw` takes one tile from the boneyard.

  In a slow game the bot draws for you when you must, but it never lays a tile for you.

  **Options of `/play domino`.**
  - `variant`: block (default) or fives.
  - `target`: 100 (default) or 200 in block, and 200 (default) or 300 in fives.
  - `ending`: in block, whether a round ends when nobody can lay a tile (default) or as soon as someone goes out.

  **If a player leaves,** the others play on. The leaver is placed last, and their tiles stay hidden and are not counted.

  **A computer** sees only its own tiles and what everyone can see.
