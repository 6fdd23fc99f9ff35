next.button: "Spela nästa"
next.skip: "Hoppa över"
next.back: "‹ Tillbaka till brädet"
next.check: "Kolla igen"
next.again: {one: "Visa det", other: "Gå igenom dem"}
next.place: "{{.Place}} av {{.Count}} som väntar på dig"
next.stale: "Spelet hade gått vidare, så ditt tryck ändrade inget."
next.done: "**Inget spel väntar på dig.**"
next.left: {one: "**Ett spel väntar fortfarande på dig.**", other: "**{{.Count}} spel väntar fortfarande på dig.**"}
next.apart: {one: "Ett spel kan bara spelas där det pågår:", other: "{{.Count}} spel kan bara spelas där de pågår:"}
confirm.ask: "Vill du spela **{{.Move}}** i {{.Title}}? Draget är inte gjort än."
confirm.play: "Gör draget"
confirm.cancel: "Välj ett annat"
option.move.table.name: "bord"
option.move.table.about: "Numret på ett av dina bord, för att göra ett drag där från vilken kanal som helst"
option.settings.confirm.name: "bekräfta"
option.settings.confirm.about: "Se ett drag du tryckt på innan det görs, i spel med minst en timme per drag"
refuse.not_your_table: "Du spelar inte vid något bord med nummer {{.Number}}. `/partier` visar dina."
refuse.only_at_the_table: "Det spelet kan inte spelas från en annan kanal nu. [Gå till brädet]({{.Link}}) och spela där."
