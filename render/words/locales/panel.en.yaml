panel.your_turn: "👉 **It is your turn.**"
panel.over: "The game is over."
panel.left: "You are no longer in this game."
