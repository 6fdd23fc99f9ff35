puzzle.button.play: "Spill"
puzzle.answered: "-# Det har du allerede svart på. Slik ser runden din ut nå."
puzzle.unseen: "-# Runden din begynner nå, så det svaret ble ikke brukt."
puzzle.more: "{{.Count}} til"
puzzle.podium: {one: "{{.Medal}} {{.Names}} · 1 poeng", other: "{{.Medal}} {{.Names}} · {{.Count}} poeng"}
cardrow.first: "Du begynner med: {{.Card}}"
cardrow.right: "✅ Riktig! {{.Card}}"
cardrow.wrong: "❌ Feil. {{.Card}}"
cardrow.question: "Kort {{.Number}} av {{.Cards}}: hvor hører det hjemme?"
cardrow.score: "### {{.Score}} av {{.Of}} riktige"
cardrow.others: {one: "-# Én person har spilt på serveren. Etter hvert kort står det hvor mange som hadde rett.", other: "-# {{.Count}} har spilt på serveren. Etter hvert kort står det hvor mange som hadde rett."}
cardrow.how_many: "{{.Card}} · {{.Right}} av {{.Of}} hadde rett"
