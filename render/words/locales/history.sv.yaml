history.move: "drag {{.Number}}"
history.score: "Ställning: {{.Scores}}"
history.conceded: "{{.Name}} gav upp partiet."
refuse.game_number: "”{{.Text}}” är inte numret på ett spel. Skriv till exempel `12`, eller välj ett spel i listan."
