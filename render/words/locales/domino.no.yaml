domino.name: "Domino"
domino.command: "domino"
domino.about: "Blokk eller femmere, for to til fire spillere"
domino.option.variant.name: "variant"
domino.option.variant.about: "Hvilket spill dere spiller (standard: blokk)"
domino.option.variant.block: "Blokk: ingen trekker, færrest minuspoeng vinner"
domino.option.variant.fives: "Femmere: poeng når endene blir 5, 10, 15 …"
domino.option.target.name: "mål"
domino.option.target.about: "Poeng som avslutter spillet: 100 (standard) eller 200 i blokk, 200 (standard) eller 300 i femmere"
domino.option.ending.name: "slutt"
domino.option.ending.about: "Når en runde blokk er slutt (standard: når ingen kan legge)"
domino.option.ending.blocked: "Når ingen kan legge en brikke"
domino.option.ending.out: "Så snart noen går ut"
domino.variant.block: "Blokk"
domino.variant.fives: "Femmere"
domino.refuse.target: "{{.Variant}} spilles til {{.Short}} eller {{.Long}}. Velg ett av dem som mål."
domino.refuse.ending: "I femmere er runden alltid slutt når noen går ut. Utelat valget `slutt`, eller spill blokk."
domino.refuse.unreadable: "Det er ikke et dominotrekk. Skriv en brikke, som `6-3`, en brikke og en ende, som `6-3 på 6`, eller `trekk`."
domino.refuse.no_such_tile: "Hver halvdel av en brikke har 0 til 6 øyne. Skriv en brikke, som `6-3`."
domino.refuse.not_held: "Du har ikke {{.Tile}}. Brikkene dine: {{.Tiles}}."
domino.refuse.must_draw: "Ingen av brikkene dine passer, så du må trekke til en gjør det."
domino.refuse.no_fit: "En brikke må passe til en åpen ende, og det gjør ikke {{.Tile}}. Du kan legge: {{.Tiles}}."
domino.refuse.wrong_end: "Det finnes ingen slik åpen ende for {{.Tile}}. Legg den slik i stedet:"
domino.refuse.which_end: "{{.Tile}} passer til mer enn én ende. Hvilken mener du?"
domino.refuse.not_that_side: "Det passer ikke på den siden. Oppgi en brikke og en ende, for eksempel `6-3 på 6`. Brikkene dine: {{.Tiles}}."
domino.refuse.no_drawing: "I blokk trekker ingen. Du kan legge: {{.Tiles}}."
domino.refuse.must_lay: "Den som kan legge en brikke, må gjøre det. Du kan legge: {{.Tiles}}."
domino.refuse.no_hand: "Du har ingen brikker i dette spillet. Det har bare de som er med."
domino.reason.completed: "best resultat da målet ble nådd"
domino.tiles: {one: "{{.Count}} brikke", other: "{{.Count}} brikker"}
domino.pips: {one: "{{.Count}} øye", other: "{{.Count}} øyne"}
domino.points: {one: "{{.Count}} poeng", other: "{{.Count}} poeng"}
domino.minus_points: {one: "{{.Count}} minuspoeng", other: "{{.Count}} minuspoeng"}
domino.round: "Runde {{.Round}}"
domino.part: "Runde {{.Number}}"
domino.goal.block: "Blokk til {{.Target}} minuspoeng"
domino.goal.fives: "Femmere til {{.Target}} poeng"
domino.ends.block: "Åpne ender: {{.Numbers}}."
domino.ends.fives: "Åpne ender: {{.Numbers}}. Sum: {{.Sum}}."
domino.scores.block: "Minuspoeng: {{.Scores}}"
domino.scores.fives: "Poeng: {{.Scores}}"
domino.scores.brackets: "– i parentes: det runde {{.Round}} ga"
domino.status.lead: "Åpne **Mine brikker** og begynn med en valgfri brikke."
domino.status.lay: "Åpne **Mine brikker** for å legge en."
domino.status.lay_or_draw: "Åpne **Mine brikker** for å legge en, eller trekke hvis ingen passer."
domino.button.hand: "Mine brikker"
domino.button.draw: "Trekk en brikke"
domino.button.on: "{{.Tile}} på {{.End}}"
domino.button.drew: "Du trakk {{.Tile}}"
domino.button.missed: "Den passer ikke"
domino.menu.lay: "Velg en brikke å legge"
domino.notation.draw: "trekk"
domino.hand.tiles: "Brikkene dine: {{.Tiles}}."
domino.hand.empty: "Du har lagt alle brikkene dine."
domino.hand.new_round: "Runde {{.Round}} er slutt, og du har fått nye brikker."
domino.hand.drew: "Du trakk {{.Tile}}."
domino.hand.fitting: "Passer nå: {{.Tiles}}."
domino.hand.none: "Ingen av dem passer nå."
domino.hand.wait: "Venter på {{.Name}}."
domino.hand.draw: "**Trekk til en brikke passer.** Igjen i bunken: {{.Count}}."
domino.hand.lead: "**Du begynner. Velg hvilken brikke du vil.**"
domino.hand.lay: "**Velg en brikke å legge.**"
domino.picture.boneyard: "Bunken: {{.Count}}"
domino.picture.leads: "{{.Name}} begynner med en valgfri brikke"
domino.picture.sum: "Sum"
domino.picture.ends: "Åpne ender"
domino.picture.gone: "sluttet"
domino.picture.reckoning: "Igjen på hånden etter runde {{.Round}}"
domino.picture.round_over: "Runde {{.Round}} er over"
domino.picture.last: "Siste brikke"
domino.picture.out: "gikk ut"
domino.picture.hand: "Brikkene dine"
domino.text.empty: "Ingen brikke er lagt ennå."
domino.text.line: "Rekken, fra ende til ende: {{.Tiles}}."
domino.text.spinner: "Spinneren er {{.Tile}}."
domino.text.up: "Opp fra spinneren: {{.Tiles}}."
domino.text.down: "Ned fra spinneren: {{.Tiles}}."
domino.text.last: "Sist lagt: {{.Tile}}."
domino.text.boneyard: "Bunken: {{.Tiles}}."
domino.text.seat: "{{.Name}}: {{.Tiles}}, {{.Points}}."
domino.text.mover: "{{.Name}}, har tur: {{.Tiles}}, {{.Points}}."
domino.text.gone: "{{.Name}} har forlatt spillet, med {{.Points}}."
domino.event.rolled: "Terningen avgjør hvem som begynner: {{.Results}}."
domino.event.picked: "Høyeste brikke begynner: {{.Results}}."
domino.event.lot: "Loddet avgjorde at {{.Name}} får begynne."
domino.event.dealt: "Runde {{.Round}} er delt ut, {{.Count}} brikker hver, og {{.Name}} begynner."
domino.event.led: "{{.Name}} begynte med {{.Tile}}."
domino.event.led_scored: "{{.Name}} begynte med {{.Tile}} og fikk **{{.Count}}** poeng."
domino.event.laid: "{{.Name}} la {{.Tile}} på {{.End}}."
domino.event.laid_scored: "{{.Name}} la {{.Tile}} på {{.End}} og fikk **{{.Count}}** poeng."
domino.event.spinner: "{{.Tile}} er spinneren."
domino.event.spinner_open: "Spinnerens to ender er nå åpne for {{.Count}}."
domino.event.drew: "{{.Name}} trakk en brikke ({{.Count}} igjen)."
domino.event.skipped: "{{.Name}} hadde ingen brikke som passet, og måtte stå over."
domino.event.out: "{{.Name}} gikk ut."
domino.event.blocked: "Ingen kan legge, så runden er slutt."
domino.event.counted: "Øyne igjen på hånden: {{.Results}}."
domino.event.penalised: "Minuspoeng for øynene igjen på hånden: {{.Results}}."
domino.event.round_won: "{{.Name}} vant runden og fikk **{{.Count}}** poeng."
domino.event.round_tied: "Flere har færrest øyne, så ingen får poeng."
domino.event.game_tied: "Det er likt på toppen, så det blir en runde til."
domino.event.left: "Brikkene som {{.Name}} hadde, forblir skjult og er ute av spill."
domino.title.block: "Domino: blokk"
domino.title.fives: "Domino: femmere"
domino.title.playing: "Trekk og valg"
domino.lesson.block: |-
  Bli kvitt brikkene dine: øynene du sitter igjen med, teller mot deg.

  **Utdelingen.** Det er 28 brikker, fra 0-0 til 6-6. To spillere får sju hver, og tre eller fire får fem. De andre ser hvor mange du har, men ikke hvilke. Den som kaster høyest med terningen, begynner første runde, med en valgfri brikke.

  **En tur.** Turen går med klokken. Legg en brikke inntil en av endene av rekken, slik at halvdelene som møtes, er like. På bildet passer alle brikker med en toer eller en femmer. Kan du legge, må du. Kan du ikke, står du over: ingen trekker.

  **Opptellingen.** En runde varer til ingen kan legge, selv om noen har gått ut. Så legges øynene på hånden din til minuspoengene dine. Den som fikk færrest, begynner neste runde, og står det likt, trekkes det lodd.

  **Seier.** Spillet er slutt når noen har 100 minuspoeng. Den som har færrest, vinner, og står det likt, deles seieren.
domino.lesson.fives: |-
  Ta poeng ved å få de åpne endene til å bli 5, 10, 15 og så videre.

  **Utdelingen** er som i blokk, og resten av brikkene utgjør bunken. Først trekker alle en brikke, og den med flest øyne begynner første runde, med en valgfri brikke.

  **En tur.** Legg en brikke som passer til en åpen ende. Er summen av endene da delelig med fem, får du så mange poeng. Du må legge hvis du kan, men det trenger ikke være en brikke som gir poeng. Passer ingen, trekker du til en gjør det. Er bunken tom, står du over.

  **Dobbeltbrikker** ligger på tvers, og i en ende teller begge halvdelene. Rundens første dobbeltbrikke er **spinneren**, merket med en stift. Når begge sidene er dekket, teller den ikke lenger, og de to endene åpnes for to armer til. En arm teller fra sin første brikke, og fram til da er sirkelen ved armen ikke fylt.

  **På bildet** ble 5-5 lagt først og ga 10. Så ble det 10 + 0 med 5-0, og 10 til. 5-3 dekket den andre siden: 3 + 0, ingen poeng. Til slutt begynte 5-2 en tredje arm: 3 + 0 + 2, som ga 5.

  **Opptellingen.** Den som går ut, avslutter runden og får alle øynene på de andres hender. Hvis ingen kan legge, vinner den med færrest øyne runden og får de andres øyne minus sine egne. Vinneren begynner neste. Har flere færrest øyne, får ingen poeng, og loddet avgjør hvem av dem som begynner.

  **Seier.** Når en runde slutter og noen har minst 200, vinner den som har mest. Står det likt, blir det en runde til.
domino.lesson.playing: |-
  **Med knapper.** Trykk på **Mine brikker** ved brettet, eller bruk `/hånd`, når du vil. Bare du ser dem. Brikkene som passer, er hevet, og når det er din tur, finnes det en knapp for hvert mulige trekk. På brettet viser blå sirkler hva som passer til de åpne endene, og den siste brikken har en ramme.

  **Med `/trekk`.**
  - `6-3`, `3-6` eller `63` legger den brikken.
  - `6-3 på 6` velger ende, når den passer til flere.
  - `6-3 på 6-6` velger dobbeltbrikken, i femmere, når en vanlig sekser også er åpen.
  - `trekk` tar én brikke fra bunken.

  I et langsomt spill trekker boten for deg når du må, men den legger aldri en brikke for deg.

  **Valg for `/spill domino`.**
  - `variant`: blokk (standard) eller femmere.
  - `mål`: 100 (standard) eller 200 i blokk, og 200 (standard) eller 300 i femmere.
  - `slutt`: i blokk, om en runde er slutt når ingen kan legge (standard), eller så snart noen går ut.

  **Hvis noen forlater spillet,** spiller de andre videre. Den som går, havner sist, og brikkene forblir skjult og telles ikke.

  **En datamaskin** ser bare sine egne brikker og det alle kan se.
