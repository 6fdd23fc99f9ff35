domino.name: "Domino"
domino.command: "domino"
domino.about: "Block eller femmor, för två till fyra spelare"
domino.option.variant.name: "variant"
domino.option.variant.about: "Vilket spel ni spelar (standard: block)"
domino.option.variant.block: "Block: ingen drar, lägst minuspoäng vinner"
domino.option.variant.fives: "Femmor: poäng när ändarna blir 5, 10, 15 …"
domino.option.target.name: "mål"
domino.option.target.about: "Poäng som avslutar spelet: 100 (standard) eller 200 i block, 200 (standard) eller 300 i femmor"
domino.option.ending.name: "slut"
domino.option.ending.about: "När en omgång block tar slut (standard: när ingen kan lägga)"
domino.option.ending.blocked: "När ingen kan lägga en bricka"
domino.option.ending.out: "Så snart någon går ut"
domino.variant.block: "Block"
domino.variant.fives: "Femmor"
domino.refuse.target: "{{.Variant}} spelas till {{.Short}} eller {{.Long}}. Välj något av dem som mål."
domino.refuse.ending: "I femmor tar omgången alltid slut när någon går ut. Utelämna valet `slut`, eller spela block."
domino.refuse.unreadable: "Det är inget dominodrag. Skriv en bricka, som `6-3`, en bricka och en ände, som `6-3 på 6`, eller `dra`."
domino.refuse.no_such_tile: "Varje halva av en bricka har 0 till 6 ögon. Skriv en bricka, som `6-3`."
domino.refuse.not_held: "Du har inte {{.Tile}}. Dina brickor: {{.Tiles}}."
domino.refuse.must_draw: "Ingen av dina brickor passar, så du måste dra tills en gör det."
domino.refuse.no_fit: "En bricka måste passa mot en öppen ände, och det gör inte {{.Tile}}. Du kan lägga: {{.Tiles}}."
domino.refuse.wrong_end: "Det finns ingen sådan öppen ände för {{.Tile}}. Lägg den så här i stället:"
domino.refuse.which_end: "{{.Tile}} passar mot mer än en ände. Vilken menar du?"
domino.refuse.not_that_side: "Det passar inte på den sidan. Ange en bricka och en ände, till exempel `6-3 på 6`. Dina brickor: {{.Tiles}}."
domino.refuse.no_drawing: "I block drar ingen. Du kan lägga: {{.Tiles}}."
domino.refuse.must_lay: "Den som kan lägga en bricka måste göra det. Du kan lägga: {{.Tiles}}."
domino.refuse.no_hand: "Du har inga brickor i det här spelet. Det har bara de som är med."
domino.reason.completed: "bäst resultat när målet nåddes"
domino.tiles: {one: "{{.Count}} bricka", other: "{{.Count}} brickor"}
domino.pips: {one: "{{.Count}} öga", other: "{{.Count}} ögon"}
domino.points: {one: "{{.Count}} poäng", other: "{{.Count}} poäng"}
domino.minus_points: {one: "{{.Count}} minuspoäng", other: "{{.Count}} minuspoäng"}
domino.round: "Omgång {{.Round}}"
domino.part: "Omgång {{.Number}}"
domino.goal.block: "Block till {{.Target}} minuspoäng"
domino.goal.fives: "Femmor till {{.Target}} poäng"
domino.ends.block: "Öppna ändar: {{.Numbers}}."
domino.ends.fives: "Öppna ändar: {{.Numbers}}. Summa: {{.Sum}}."
domino.scores.block: "Minuspoäng: {{.Scores}}"
domino.scores.fives: "Poäng: {{.Scores}}"
domino.scores.brackets: "– inom parentes: vad omgång {{.Round}} gav"
domino.status.lead: "Öppna **Mina brickor** och börja med valfri bricka."
domino.status.lay: "Öppna **Mina brickor** för att lägga en."
domino.status.lay_or_draw: "Öppna **Mina brickor** för att lägga en, eller dra om ingen passar."
domino.button.hand: "Mina brickor"
domino.button.draw: "Dra en bricka"
domino.button.on: "{{.Tile}} på {{.End}}"
domino.button.drew: "Du drog {{.Tile}}"
domino.button.missed: "Den passar inte"
domino.menu.lay: "Välj en bricka att lägga"
domino.notation.draw: "dra"
domino.hand.tiles: "Dina brickor: {{.Tiles}}."
domino.hand.empty: "Du har lagt alla dina brickor."
domino.hand.new_round: "Omgång {{.Round}} är slut, och du har fått nya brickor."
domino.hand.drew: "Du drog {{.Tile}}."
domino.hand.fitting: "Passar nu: {{.Tiles}}."
domino.hand.none: "Ingen av dem passar nu."
domino.hand.wait: "Väntar på {{.Name}}."
domino.hand.draw: "**Dra tills en bricka passar.** Kvar i högen: {{.Count}}."
domino.hand.lead: "**Du börjar. Välj vilken bricka du vill.**"
domino.hand.lay: "**Välj en bricka att lägga.**"
domino.picture.boneyard: "Högen: {{.Count}}"
domino.picture.leads: "{{.Name}} börjar med valfri bricka"
domino.picture.sum: "Summa"
domino.picture.ends: "Öppna ändar"
domino.picture.gone: "lämnade"
domino.picture.reckoning: "Kvar på hand efter omgång {{.Round}}"
domino.picture.round_over: "Omgång {{.Round}} är slut"
domino.picture.last: "Sista brickan"
domino.picture.out: "gick ut"
domino.picture.hand: "Dina brickor"
domino.text.empty: "Ingen bricka är lagd än."
domino.text.line: "Raden, från ände till ände: {{.Tiles}}."
domino.text.spinner: "Snurran är {{.Tile}}."
domino.text.up: "Uppåt från snurran: {{.Tiles}}."
domino.text.down: "Nedåt från snurran: {{.Tiles}}."
domino.text.last: "Senast lagd: {{.Tile}}."
domino.text.boneyard: "Högen: {{.Tiles}}."
domino.text.seat: "{{.Name}}: {{.Tiles}}, {{.Points}}."
domino.text.mover: "{{.Name}}, i tur: {{.Tiles}}, {{.Points}}."
domino.text.gone: "{{.Name}} har lämnat spelet, med {{.Points}}."
domino.event.rolled: "Tärningen avgör vem som börjar: {{.Results}}."
domino.event.picked: "Högsta bricka börjar: {{.Results}}."
domino.event.lot: "Lotten avgjorde att {{.Name}} får börja."
domino.event.dealt: "Omgång {{.Round}} är utdelad, {{.Count}} brickor var, och {{.Name}} börjar."
domino.event.led: "{{.Name}} började med {{.Tile}}."
domino.event.led_scored: "{{.Name}} började med {{.Tile}} och fick **{{.Count}}** poäng."
domino.event.laid: "{{.Name}} lade {{.Tile}} på {{.End}}."
domino.event.laid_scored: "{{.Name}} lade {{.Tile}} på {{.End}} och fick **{{.Count}}** poäng."
domino.event.spinner: "{{.Tile}} är snurran."
domino.event.spinner_open: "Snurrans två ändar är nu öppna för {{.Count}}."
domino.event.drew: "{{.Name}} drog en bricka ({{.Count}} kvar)."
domino.event.skipped: "{{.Name}} hade ingen bricka som passade och fick stå över."
domino.event.out: "{{.Name}} gick ut."
domino.event.blocked: "Ingen kan lägga, så omgången är slut."
domino.event.counted: "Ögon kvar på hand: {{.Results}}."
domino.event.penalised: "Minuspoäng för ögonen kvar på hand: {{.Results}}."
domino.event.round_won: "{{.Name}} vann omgången och fick **{{.Count}}** poäng."
domino.event.round_tied: "Flera delar på lägst antal ögon, så ingen får poäng."
domino.event.game_tied: "Det är lika i toppen, så det blir en omgång till."
domino.event.left: "Brickorna som {{.Name}} hade förblir dolda och är ur spel."
domino.title.block: "Domino: block"
domino.title.fives: "Domino: femmor"
domino.title.playing: "Drag och val"
domino.lesson.block: |-
  Bli av med dina brickor: ögonen du har kvar räknas emot dig.

  **Given.** Det finns 28 brickor, från 0-0 till 6-6. Två spelare får sju var, och tre eller fyra får fem. De andra ser hur många du har, men inte vilka. Den som kastar högst med tärningen börjar första omgången, med valfri bricka.

  **En tur.** Turen går medsols. Lägg en bricka mot någon av radens ändar, så att halvorna som möts är lika. På bilden passar alla brickor med en tvåa eller en femma. Kan du lägga så måste du. Kan du inte får du stå över: ingen drar.

  **Räkningen.** En omgång pågår tills ingen kan lägga, även om någon har gått ut. Sedan läggs ögonen på din hand till dina minuspoäng. Den som fick minst börjar nästa omgång, och vid lika avgör lotten.

  **Seger.** Spelet är slut när någon har 100 minuspoäng. Den som har minst vinner, och vid lika delas segern.
domino.lesson.fives: |-
  Ta poäng genom att få de öppna ändarna att bli 5, 10, 15 och så vidare.

  **Given** är som i block, och resten av brickorna bildar högen. Först drar alla en bricka, och den med flest ögon börjar första omgången, med valfri bricka.

  **En tur.** Lägg en bricka som passar mot en öppen ände. Om ändarnas summa sedan är delbar med fem får du så många poäng. Du måste lägga om du kan, men det behöver inte vara en bricka som ger poäng. Passar ingen drar du tills en gör det. Är högen tom får du stå över.

  **Dubbelbrickor** ligger på tvären, och i en ände räknas båda halvorna. Omgångens första dubbelbricka är **snurran**, märkt med ett stift. När båda dess sidor är täckta räknas den inte längre, och dess två ändar öppnas för två armar till. En arm räknas från sin första bricka, och fram till dess är dess rundel ofylld.

  **På bilden** lades 5-5 först och gav 10. Sedan blev det 10 + 0 med 5-0, och 10 till. 5-3 täckte den andra sidan: 3 + 0, inga poäng. Sist började 5-2 en tredje arm: 3 + 0 + 2, som gav 5.

  **Räkningen.** Den som går ut avslutar omgången och får alla ögon på de andras händer. Om ingen kan lägga vinner den med minst ögon omgången och får de andras ögon minus sina egna. Vinnaren börjar nästa. Delar flera på lägst antal ögon får ingen poäng, och lotten avgör vem av dem som börjar.

  **Seger.** När en omgång slutar och någon har minst 200 vinner den som har mest. Vid lika blir det en omgång till.
domino.lesson.playing: |-
  **Med knappar.** Tryck på **Mina brickor** vid brädet, eller använd `/hand`, när du vill. Bara du ser dem. Brickorna som passar är upphöjda, och när det är din tur finns det en knapp för varje möjligt drag. På brädet visar blå rundlar vad som passar mot de öppna ändarna, och den senaste brickan har en ram.

  **Med `/drag`.**
  - `6-3`, `3-6` eller `63` lägger den brickan.
  - `6-3 på 6` väljer ände, när den passar mot flera.
  - `6-3 på 6-6` väljer dubbelbrickan, i femmor, när en vanlig sexa också är öppen.
  - `dra` tar en bricka från högen.

  I ett långsamt spel drar boten åt dig när du måste, men den lägger aldrig en bricka åt dig.

  **Val för `/spela domino`.**
  - `variant`: block (standard) eller femmor.
  - `mål`: 100 (standard) eller 200 i block, och 200 (standard) eller 300 i femmor.
  - `slut`: i block, om en omgång tar slut när ingen kan lägga (standard) eller så snart någon går ut.

  **Om någon lämnar spelet** spelar de andra vidare. Den som lämnar hamnar sist, och brickorna förblir dolda och räknas inte.

  **En dator** ser bara sina egna brickor och det som alla kan se.
