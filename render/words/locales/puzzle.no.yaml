puzzle.button.play: "Spill"
puzzle.answered: "-# Det har du allerede svart på. Slik står runden din."
puzzle.unseen: "-# Runden din begynner nå, så det svaret ble ikke brukt."
puzzle.more: "{{.Count}} til"
puzzle.podium: {one: "{{.Medal}} {{.Names}} · 1 poeng", other: "{{.Medal}} {{.Names}} · {{.Count}} poeng"}
cardrow.first: "Tidslinjen begynner med {{.Card}}"
cardrow.right: "✅ Riktig! {{.Card}}"
cardrow.wrong: "❌ Feil. {{.Card}}"
cardrow.question: "Kort {{.Number}} av {{.Cards}}: hvor hører det hjemme?"
cardrow.left: {one: "1 kort igjen", other: "{{.Count}} kort igjen"}
cardrow.points: {one: "1 poeng", other: "{{.Count}} poeng"}
cardrow.score: "### {{.Score}} av {{.Of}} riktige\n{{.Signs}}"
cardrow.others: {one: "-# Én har spilt på serveren. Etter hvert kort står det hvor mange som hadde rett.", other: "-# {{.Count}} har spilt på serveren. Etter hvert kort står det hvor mange som hadde rett."}
cardrow.share: " · {{.Right}}/{{.Of}}"
cardrow.how_many: "{{.Card}} · {{.Right}} av {{.Of}} hadde rett"
