history.move: "trekk {{.Number}}"
history.score: "Stilling: {{.Scores}}"
history.conceded: "{{.Name}} ga opp partiet."
refuse.game_number: "«{{.Text}}» er ikke nummeret på et spill. Skriv for eksempel `12`, eller velg et spill fra listen."
