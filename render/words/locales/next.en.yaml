next.button: "Play next"
next.skip: "Skip"
next.back: "‹ Back to the board"
next.check: "Look again"
next.again: {one: "Show it", other: "Go through them"}
next.place: "{{.Place}} of {{.Count}} waiting for you"
next.stale: "That game had moved on, so your tap changed nothing."
next.done: "**No game is waiting for you.**"
next.left: {one: "**One game still waits for you.**", other: "**{{.Count}} games still wait for you.**"}
next.apart: {one: "One game can be played only where it is:", other: "{{.Count}} games can be played only where they are:"}
confirm.ask: "Play **{{.Move}}** in {{.Title}}? It has not been played yet."
confirm.play: "Play it"
confirm.cancel: "Choose another"
option.move.table.name: "table"
option.move.table.about: "The number of one of your tables, to move there from any channel"
option.settings.confirm.name: "confirm"
option.settings.confirm.about: "See a tapped move before it is played, in games of an hour or more a move"
refuse.not_your_table: "You do not play at a table with the number {{.Number}}. `/games` lists yours."
refuse.only_at_the_table: "That game cannot be played from another channel now. [Go to its board]({{.Link}}) and play there."
