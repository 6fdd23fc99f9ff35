puzzle.button.play: "Spela"
puzzle.answered: "-# Det har du redan svarat på. Så här ser din omgång ut nu."
puzzle.unseen: "-# Din omgång börjar nu, så det svaret användes inte."
puzzle.more: "{{.Count}} till"
puzzle.podium: {one: "{{.Medal}} {{.Names}} · 1 poäng", other: "{{.Medal}} {{.Names}} · {{.Count}} poäng"}
cardrow.first: "Du börjar med: {{.Card}}"
cardrow.right: "✅ Rätt! {{.Card}}"
cardrow.wrong: "❌ Fel. {{.Card}}"
cardrow.question: "Kort {{.Number}} av {{.Cards}}: var hör det hemma?"
cardrow.score: "### {{.Score}} av {{.Of}} rätt"
cardrow.others: {one: "-# En person har spelat på servern. Efter varje kort står hur många som hade rätt.", other: "-# {{.Count}} har spelat på servern. Efter varje kort står hur många som hade rätt."}
cardrow.how_many: "{{.Card}} · {{.Right}} av {{.Of}} hade rätt"
