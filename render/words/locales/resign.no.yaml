resign.ask_solo: "Vil du avslutte runden? Den ender med poengene du har nå."
resign.ask_match: "Vil du gi opp hele matchen, eller bare dette partiet? Ingen av delene kan angres."
resign.whole_match: "- **Matchen:** du taper den {{.Score}}, og det teller som tap."
resign.game_goes_on: {one: "- **Partiet:** det koster 1 poeng, og matchen fortsetter på stillingen {{.Score}}.", other: "- **Partiet:** det koster {{.Count}} poeng, og matchen fortsetter på stillingen {{.Score}}."}
resign.game_decides: {one: "- **Partiet:** det koster 1 poeng, og da taper du også matchen {{.Score}}.", other: "- **Partiet:** det koster {{.Count}} poeng, og da taper du også matchen {{.Score}}."}
resign.offer_less: "Du kan også tilby mindre for partiet, men da kan motstanderen avslå."
resign.moved_on: "Spillet har gått videre, så du har ikke gitt opp noe."
resign.conceded: "Du har gitt opp partiet."
button.end_run: "Avslutt runden"
button.resign_match: "Gi opp matchen: tap {{.Score}}"
button.resign_game: {one: "Gi opp partiet: tap 1 poeng", other: "Gi opp partiet: tap {{.Count}} poeng"}
