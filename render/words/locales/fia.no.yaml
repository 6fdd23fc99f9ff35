fia.name: "Ludo (Fia med knuff)"
fia.command: "ludo"
fia.about: "Få brikkene dine først hjem, og slå ut de andres"
fia.reason.completed: "alle brikkene i mål"
fia.option.finish.name: "målgang"
fia.option.finish.about: "Om midten krever nøyaktig kast, eller om et for høyt kast spretter tilbake"
fia.option.finish.exact: "Nøyaktig kast"
fia.option.finish.bounce: "Sprett tilbake"
fia.option.passing.name: "passering"
fia.option.passing.about: "Om en brikke kan gå forbi en annen av samme farge"
fia.option.passing.forbidden: "Forbudt"
fia.option.passing.allowed: "Tillatt"
fia.option.pieces.name: "brikker"
fia.option.pieces.about: "Brikker per spiller: 4, eller færre for et kortere spill"
fia.color.red: "Rød"
fia.color.yellow: "Gul"
fia.color.blue: "Blå"
fia.color.green: "Grønn"
fia.label.roll: "Kast terningen"
fia.label.pair: "To brikker ut"
fia.label.pair_knock: "To brikker ut: slå ut {{.Color}}"
fia.label.enter: "Brikke {{.Piece}}: ut av gården"
fia.label.enter_knock: "Brikke {{.Piece}}: gå ut og slå ut {{.Color}}"
fia.label.knock: "Brikke {{.Piece}}: slå ut {{.Color}}"
fia.label.home: "Brikke {{.Piece}}: gå i mål"
fia.label.bounce: "Brikke {{.Piece}}: sprett tilbake"
fia.label.lane: "Brikke {{.Piece}}: inn på oppløpet"
fia.label.forward: "Brikke {{.Piece}}: {{.Die}} fram"
fia.label.rolled: "🎲 Det ble {{.Die}}"
fia.notation.roll: "kast"
fia.notation.pair: "par"
fia.notation.piece: "brikke"
fia.notation.nest: "gård"
fia.notation.home: "mål"
fia.event.opening: "Kast om hvem som begynner: {{.Rolls}}."
fia.event.opening_roll: "{{.Name}} får {{.Die}}"
fia.event.begins: "{{.Name}} begynner."
fia.event.rolled: "{{.Name}} kaster **{{.Die}}**."
fia.event.stuck: "{{.Name}} kaster **{{.Die}}** og kan ikke flytte."
fia.event.stuck_six: "{{.Name}} kaster **6** og kan ikke flytte, men får kaste igjen."
fia.event.entered: "{{.Name}} går ut med brikke {{.Piece}}."
fia.event.paired: "{{.Name}} går ut med to brikker."
fia.event.moved: "{{.Name}} flytter brikke {{.Piece}}."
fia.event.bounced: "{{.Name}} spretter tilbake fra midten med brikke {{.Piece}}."
fia.event.arrived: {one: "⭐ {{.Name}} går i mål med brikke {{.Piece}}.", other: "⭐ {{.Name}} går i mål med brikke {{.Piece}} og har nå {{.Count}} hjemme."}
fia.event.knocked: {one: "💥 {{.Name}} slår ut {{.Victim}}, som må tilbake til gården!", other: "💥 {{.Name}} slår ut {{.Victim}}, og begge brikkene i paret må tilbake til gården!"}
fia.status.roll: "Kast terningen."
fia.status.roll_again: "Sekseren gir ett kast til."
fia.status.roll_to_enter: "Kast terningen. Det trengs 1 eller 6 for å gå ut av gården."
fia.status.move: "Velg en brikke å flytte **{{.Die}}** steg."
fia.status.move_six: "Velg hvordan **sekseren** skal brukes. Den gir ett kast til."
fia.text.nest: {one: "Brikke {{.Pieces}}: i gården", other: "Brikkene {{.Pieces}}: i gården"}
fia.text.track: {one: "Brikke {{.Pieces}}: steg {{.Step}}", other: "Brikkene {{.Pieces}}: steg {{.Step}}"}
fia.text.lane: {one: "Brikke {{.Pieces}}: på oppløpet, {{.Needs}} fra mål", other: "Brikkene {{.Pieces}}: på oppløpet, {{.Needs}} fra mål"}
fia.text.home: {one: "Brikke {{.Pieces}}: i mål", other: "Brikkene {{.Pieces}}: i mål"}
fia.text.behind: "{{.Distance}} bak {{.Color}}"
fia.text.left: "Har forlatt spillet"
fia.text.rolled: "{{.Color}} har kastet {{.Die}} og skal flytte."
fia.text.key: "Hver farge teller steg fra sin egen start, 10 felt etter den forrige: Rød, Gul, Blå, Grønn. Oppløpet begynner på 41, og målet er 45."
fia.refuse.roll_first: "Kast terningen først: skriv `kast`."
fia.refuse.already_rolled: "Du har kastet {{.Die}}, og kastet må spilles. Velg en brikke."
fia.refuse.unreadable: "Skriv nummeret på en brikke, fra 1 til {{.Count}}, eller `par` for å gå ut med to på en sekser."
fia.refuse.whole_roll: "En brikke flyttes så mange steg som terningen viser, altså {{.Die}}. Det holder med nummeret på brikken."
fia.refuse.nest_empty: "Gården din er tom. Flytt en brikke som er ute."
fia.refuse.already_home: "Den brikken er allerede i mål. Velg en annen."
fia.refuse.stays_in_nest: "Bare en ener eller sekser tar en brikke ut av gården. Flytt en som er ute."
fia.refuse.overshoots: "Midten krever nøyaktig kast, og den brikken trenger {{.Needs}}. Velg en annen."
fia.refuse.lands_on_own: "En brikke kan ikke stoppe på en brikke av samme farge. Velg et annet trekk."
fia.refuse.passes_own: "En brikke kan ikke gå forbi en brikke av samme farge. Velg et annet trekk."
fia.refuse.pair_needs: "For å gå ut med et par trengs en sekser og to brikker i gården."
fia.lesson_title.turn: "Kaste, gå ut og slå ut"
fia.lesson.turn: |-
  To til fire spillere kappes med klokken rundt banen og opp sitt eget oppløp til midten. Alle kaster én gang, og den som får høyest, begynner.

  Når det er din tur, kaster du og flytter én brikke så mange steg som terningen viser. Kan du flytte, må du; ellers går turen videre.

  - En **ener** kan ta en brikke ut av gården til steg 1, feltet med pilen.
  - En **sekser** kan ta ut én brikke til steg 6, eller **to** til steg 1 hvis ingen av dine står der.
  - En sekser gir alltid ett kast til, også når den ikke kunne spilles.
  - Stopper du på en annen farge, **slår du den ut**, tilbake til gården. Ingen felt på banen er trygge.
  - Du kan verken stoppe på eller gå forbi en egen brikke, heller ikke når du går ut. Bare paret deler felt. Det sperrer ikke for andre farger, og blir det slått, ryker begge.

  På bildet har Rød kastet en sekser, og de stiplede ringene viser valgene: to brikker til steg 1, én til steg 6, eller brikke 1 på Blå.
fia.lesson_title.home: "Å gå i mål"
fia.lesson.home: |-
  Etter steg 40 svinger brikken inn på oppløpet i sin farge, der ingen kan slå den ut. Midten, steg 45, krever nøyaktig kast. En brikke som når dit, forlater brettet, og en stjerne tar plassen dens i gården.

  Den som først får alle brikkene hjem, vinner. De andre plasseres etter summen av brikkenes steg, og står det likt, deles plassen. Forlater noen spillet, fjernes brikkene deres, og resten spiller videre.

  **Slik leser du brettet.** Hver farges brikker har hoder med egen form: ● Rød, ◆ Gul, ■ Blå og ▲ Grønn. Et perlebånd viser det siste trekket. En taggete stjerne viser hvor en brikke ble slått ut, og den ligger veltet i gården til eieren flytter igjen. Terningen ligger i gården til den som kastet.
fia.lesson_title.moves: "Skrevne trekk og valg"
fia.lesson.moves: |-
  **Skrevne trekk**
  - `kast` kaster terningen.
  - `2` flytter brikke 2, ut av gården eller på brettet. Av brikker som står sammen, går laveste nummer først.
  - `ut` tar ut én brikke, og `par` to.

  **Valg**
  - `målgang`: med *sprett tilbake* går et for høyt kast inn til midten og resten baklengs. Egne brikker sperrer på tilbakeveien akkurat som på veien inn. En sprett kan ende der den begynte, eller ute på banen på steg 40.
  - `passering`: med *tillatt* kan du gå forbi egne brikker, men fortsatt ikke stoppe på dem.
  - `brikker`: 2 eller 3 hver gir et kortere spill.
