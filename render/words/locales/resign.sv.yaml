resign.ask_solo: "Vill du avsluta rundan? Den slutar med de poäng du har nu."
resign.ask_match: "Vill du ge upp hela matchen, eller bara det här partiet? Ingetdera går att ångra."
resign.whole_match: "- **Matchen:** du förlorar den med {{.Score}}, och det räknas som en förlust."
resign.game_goes_on: {one: "- **Partiet:** det kostar 1 poäng, och matchen fortsätter vid ställningen {{.Score}}.", other: "- **Partiet:** det kostar {{.Count}} poäng, och matchen fortsätter vid ställningen {{.Score}}."}
resign.game_decides: {one: "- **Partiet:** det kostar 1 poäng, och då förlorar du också matchen med {{.Score}}.", other: "- **Partiet:** det kostar {{.Count}} poäng, och då förlorar du också matchen med {{.Score}}."}
resign.offer_less: "Du kan också erbjuda mindre för partiet, men då kan motståndaren avböja."
resign.moved_on: "Spelet har gått vidare, så du har inte gett upp något."
resign.conceded: "Du har gett upp partiet."
button.end_run: "Avsluta rundan"
button.resign_match: "Ge upp matchen: förlora med {{.Score}}"
button.resign_game: {one: "Ge upp partiet: förlora 1 poäng", other: "Ge upp partiet: förlora {{.Count}} poäng"}
