history.move: "move {{.Number}}"
history.score: "Score: {{.Scores}}"
history.conceded: "{{.Name}} gave up the game."
refuse.game_number: "“{{.Text}}” is not a game’s number. Type one such as `12`, or pick a game from the list."
