puzzle.button.play: "Play"
puzzle.answered: "-# You have already answered that. This is how your run stands."
puzzle.unseen: "-# Your run begins now, so that answer was not used."
puzzle.more: "{{.Count}} more"
puzzle.podium: {one: "{{.Medal}} {{.Names}} · 1 point", other: "{{.Medal}} {{.Names}} · {{.Count}} points"}
cardrow.first: "The timeline starts with {{.Card}}"
cardrow.right: "✅ Right! {{.Card}}"
cardrow.wrong: "❌ Missed. {{.Card}}"
cardrow.question: "Card {{.Number}} of {{.Cards}}: where does it belong?"
cardrow.left: {one: "1 card to place", other: "{{.Count}} cards to place"}
cardrow.points: {one: "1 point", other: "{{.Count}} points"}
cardrow.score: "### {{.Score}} of {{.Of}} right\n{{.Signs}}"
cardrow.others: {one: "-# One has played on this server. After each card is how many got it right.", other: "-# {{.Count}} have played on this server. After each card is how many got it right."}
cardrow.share: " · {{.Right}}/{{.Of}}"
cardrow.how_many: "{{.Card}} · {{.Right}} of {{.Of}} right"
