notice.begins: "🎲 **{{.Game}}** begins. Good luck!"
standing.left: "left the game"
standing.fia: "{{.Steps}} of {{.Most}} steps"
standing.timeline: {one: "1 card", other: "{{.Count}} cards"}
