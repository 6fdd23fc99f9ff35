panel.your_turn: "👉 **Det är din tur.**"
panel.over: "Spelet är slut."
panel.left: "Du är inte längre med i det här spelet."
