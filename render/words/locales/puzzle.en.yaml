puzzle.button.play: "Play"
puzzle.answered: "-# You have already answered that. This is how your run stands."
puzzle.unseen: "-# Your run begins now, so that answer was not used."
puzzle.more: "{{.Count}} more"
puzzle.podium: {one: "{{.Medal}} {{.Names}} · 1 point", other: "{{.Medal}} {{.Names}} · {{.Count}} points"}
cardrow.first: "You start with: {{.Card}}"
cardrow.right: "✅ Right! {{.Card}}"
cardrow.wrong: "❌ Missed. {{.Card}}"
cardrow.question: "Card {{.Number}} of {{.Cards}}: where does it belong?"
cardrow.score: "### {{.Score}} of {{.Of}} right"
cardrow.others: {one: "-# One has played on this server. After each card is how many got it right.", other: "-# {{.Count}} have played on this server. After each card is how many got it right."}
cardrow.how_many: "{{.Card}} · {{.Right}} of {{.Of}} right"
