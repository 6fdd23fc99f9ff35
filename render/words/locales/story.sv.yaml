notice.begins: "🎲 **{{.Game}}** börjar. Lycka till!"
standing.left: "lämnade spelet"
standing.fia: "{{.Steps}} av {{.Most}} steg"
standing.timeline: {one: "1 kort", other: "{{.Count}} kort"}
