notice.begins: "🎲 **{{.Game}}** begynner. Lykke til!"
standing.left: "forlot spillet"
standing.fia: "{{.Steps}} av {{.Most}} steg"
standing.timeline: {one: "1 kort", other: "{{.Count}} kort"}
