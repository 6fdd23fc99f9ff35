next.button: "Spill neste"
next.skip: "Hopp over"
next.back: "‹ Tilbake til brettet"
next.check: "Sjekk igjen"
next.again: {one: "Vis det", other: "Gå gjennom dem"}
next.place: "{{.Place}} av {{.Count}} som venter på deg"
next.stale: "Spillet hadde gått videre, så trykket ditt endret ingenting."
next.done: "**Ingen spill venter på deg.**"
next.left: {one: "**Ett spill venter fortsatt på deg.**", other: "**{{.Count}} spill venter fortsatt på deg.**"}
next.apart: {one: "Ett spill kan bare spilles der det pågår:", other: "{{.Count}} spill kan bare spilles der de pågår:"}
confirm.ask: "Vil du spille **{{.Move}}** i {{.Title}}? Trekket er ikke gjort ennå."
confirm.play: "Gjør trekket"
confirm.cancel: "Velg et annet"
option.move.table.name: "bord"
option.move.table.about: "Nummeret på et av bordene dine, for å gjøre et trekk der fra hvilken som helst kanal"
option.settings.confirm.name: "bekreft"
option.settings.confirm.about: "Se et trekk du har trykt på før det gjøres, i spill med minst én time per trekk"
refuse.not_your_table: "Du spiller ikke ved noe bord med nummer {{.Number}}. `/partier` viser dine."
refuse.only_at_the_table: "Det spillet kan ikke spilles fra en annen kanal nå. [Gå til brettet]({{.Link}}) og spill der."
