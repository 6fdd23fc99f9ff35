resign.ask_solo: "End this run? It ends with the score that you have now."
resign.ask_match: "Resign the whole match, or only this game? Neither can be undone."
resign.whole_match: "- **The match:** you lose it {{.Score}}, and it counts as a loss."
resign.game_goes_on: {one: "- **This game:** it costs 1 point, and the match goes on at {{.Score}}.", other: "- **This game:** it costs {{.Count}} points, and the match goes on at {{.Score}}."}
resign.game_decides: {one: "- **This game:** it costs 1 point, which also loses the match {{.Score}}.", other: "- **This game:** it costs {{.Count}} points, which also loses the match {{.Score}}."}
resign.offer_less: "You can also offer less for this game, which your opponent may reject."
resign.moved_on: "The game has moved on, so nothing was given up."
resign.conceded: "You have given up this game."
button.end_run: "End the run"
button.resign_match: "Resign the match: lose {{.Score}}"
button.resign_game: {one: "Resign this game: lose 1 point", other: "Resign this game: lose {{.Count}} points"}
