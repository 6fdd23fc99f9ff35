panel.your_turn: "👉 **Det er din tur.**"
panel.over: "Spillet er slutt."
panel.left: "Du er ikke lenger med i dette spillet."
