fia.name: "Fia med knuff"
fia.command: "fia"
fia.about: "Få hem dina pjäser först, och knuffa de andras"
fia.reason.completed: "alla pjäser i mål"
fia.option.finish.name: "målgång"
fia.option.finish.about: "Om mitten kräver exakt kast, eller om ett för högt kast studsar tillbaka"
fia.option.finish.exact: "Exakt kast"
fia.option.finish.bounce: "Studsa tillbaka"
fia.option.passing.name: "passering"
fia.option.passing.about: "Om en pjäs får gå förbi en annan av samma färg"
fia.option.passing.forbidden: "Förbjuden"
fia.option.passing.allowed: "Tillåten"
fia.option.pieces.name: "pjäser"
fia.option.pieces.about: "Pjäser per spelare: 4, eller färre för ett kortare spel"
fia.color.red: "Röd"
fia.color.yellow: "Gul"
fia.color.blue: "Blå"
fia.color.green: "Grön"
fia.label.roll: "Kasta tärningen"
fia.label.pair: "Två pjäser ut"
fia.label.pair_knock: "Två pjäser ut: knuffa {{.Color}}"
fia.label.enter: "Pjäs {{.Piece}}: ut ur boet"
fia.label.enter_knock: "Pjäs {{.Piece}}: gå ut och knuffa {{.Color}}"
fia.label.knock: "Pjäs {{.Piece}}: knuffa {{.Color}}"
fia.label.home: "Pjäs {{.Piece}}: gå i mål"
fia.label.bounce: "Pjäs {{.Piece}}: studsa tillbaka"
fia.label.lane: "Pjäs {{.Piece}}: in på målrakan"
fia.label.forward: "Pjäs {{.Piece}}: {{.Die}} fram"
fia.label.rolled: "🎲 Det blev {{.Die}}"
fia.notation.roll: "kasta"
fia.notation.pair: "par"
fia.notation.piece: "pjäs"
fia.notation.nest: "bo"
fia.notation.home: "mål"
fia.event.opening: "Kast om vem som börjar: {{.Rolls}}."
fia.event.opening_roll: "{{.Name}} får {{.Die}}"
fia.event.begins: "{{.Name}} börjar."
fia.event.rolled: "{{.Name}} kastar **{{.Die}}**."
fia.event.stuck: "{{.Name}} kastar **{{.Die}}** och kan inte flytta."
fia.event.stuck_six: "{{.Name}} kastar **6** och kan inte flytta, men får kasta igen."
fia.event.entered: "{{.Name}} går ut med pjäs {{.Piece}}."
fia.event.paired: "{{.Name}} går ut med två pjäser."
fia.event.moved: "{{.Name}} flyttar pjäs {{.Piece}}."
fia.event.bounced: "{{.Name}} studsar tillbaka från mitten med pjäs {{.Piece}}."
fia.event.arrived: {one: "⭐ {{.Name}} går i mål med pjäs {{.Piece}}.", other: "⭐ {{.Name}} går i mål med pjäs {{.Piece}} och har nu {{.Count}} hemma."}
fia.event.knocked: {one: "💥 {{.Name}} knuffar {{.Victim}} tillbaka till boet!", other: "💥 {{.Name}} knuffar {{.Victim}} tillbaka till boet – båda pjäserna i paret!"}
fia.status.roll: "Kasta tärningen."
fia.status.roll_again: "Sexan ger ett kast till."
fia.status.roll_to_enter: "Kasta tärningen. Det krävs 1 eller 6 för att lämna boet."
fia.status.move: "Välj en pjäs att flytta **{{.Die}}** steg."
fia.status.move_six: "Välj hur **sexan** ska användas. Den ger ett kast till."
fia.text.nest: {one: "Pjäs {{.Pieces}}: i boet", other: "Pjäserna {{.Pieces}}: i boet"}
fia.text.track: {one: "Pjäs {{.Pieces}}: steg {{.Step}}", other: "Pjäserna {{.Pieces}}: steg {{.Step}}"}
fia.text.lane: {one: "Pjäs {{.Pieces}}: på målrakan, {{.Needs}} från mål", other: "Pjäserna {{.Pieces}}: på målrakan, {{.Needs}} från mål"}
fia.text.home: {one: "Pjäs {{.Pieces}}: i mål", other: "Pjäserna {{.Pieces}}: i mål"}
fia.text.behind: "{{.Distance}} bakom {{.Color}}"
fia.text.left: "Har lämnat spelet"
fia.text.rolled: "{{.Color}} har kastat {{.Die}} och ska flytta."
fia.text.key: "Varje färg räknar steg från sin egen start, 10 prickar efter den förra: Röd, Gul, Blå, Grön. Målrakan börjar på 41, och målet är 45."
fia.refuse.roll_first: "Kasta tärningen först: skriv `kasta`."
fia.refuse.already_rolled: "Du har kastat {{.Die}}, och kastet måste spelas. Välj en pjäs."
fia.refuse.unreadable: "Skriv numret på en pjäs, från 1 till {{.Count}}, eller `par` för att gå ut med två på en sexa."
fia.refuse.whole_roll: "En pjäs flyttas så många steg som tärningen visar, alltså {{.Die}}. Det räcker med pjäsens nummer."
fia.refuse.nest_empty: "Ditt bo är tomt. Flytta en pjäs som är ute."
fia.refuse.already_home: "Den pjäsen är redan i mål. Välj en annan."
fia.refuse.stays_in_nest: "Bara en etta eller sexa tar ut en pjäs ur boet. Flytta en som är ute."
fia.refuse.overshoots: "Mitten kräver exakt kast, och den pjäsen behöver {{.Needs}}. Välj en annan."
fia.refuse.lands_on_own: "En pjäs får inte stanna på en pjäs av samma färg. Välj ett annat drag."
fia.refuse.passes_own: "En pjäs får inte gå förbi en pjäs av samma färg. Välj ett annat drag."
fia.refuse.pair_needs: "För att gå ut med ett par krävs en sexa och två pjäser i boet."
fia.lesson_title.turn: "Kasta, gå ut och knuffa"
fia.lesson.turn: |-
  Två till fyra spelare tävlar medsols runt banan och uppför sin egen målraka till mitten. Alla kastar en gång, och den som får högst börjar.

  När det är din tur kastar du och flyttar en pjäs så många steg som tärningen visar. Kan du flytta så måste du; annars går turen vidare.

  - En **etta** kan ta ut en pjäs ur boet till steg 1, pricken med pilen.
  - En **sexa** kan ta ut en pjäs till steg 6, eller **två** till steg 1 om ingen av dina står där.
  - En sexa ger alltid ett kast till, även om den inte gick att spela.
  - Stannar du på en annan färg **knuffar** du den tillbaka till boet. Ingen prick på banan är fredad.
  - Du får varken stanna på eller gå förbi en egen pjäs, inte heller när du går ut. Bara paret delar prick. Det hindrar ingen annan färg, och en knuff skickar båda tillbaka till boet.

  På bilden har Röd kastat en sexa, och de streckade ringarna visar valen: två pjäser till steg 1, en till steg 6, eller pjäs 1 på Blå.
fia.lesson_title.home: "Att gå i mål"
fia.lesson.home: |-
  Efter steg 40 svänger pjäsen in på sin färgs målraka, där ingen kan knuffa den. Mitten, steg 45, kräver exakt kast. En pjäs som når dit lämnar brädet, och en stjärna tar dess plats i boet.

  Den som först får hem alla sina pjäser vinner. Övriga placeras efter summan av sina pjäsers steg, och vid lika delas platsen. Lämnar någon spelet tas pjäserna bort, och de andra spelar vidare.

  **Så läser du brädet.** Varje färgs pjäser har huvuden med egen form: ● Röd, ◆ Gul, ■ Blå och ▲ Grön. Ett pärlband visar det senaste draget. En taggig stjärna visar en knuff, och den knuffade pjäsen ligger omkull i boet tills ägaren flyttar igen. Tärningen ligger i boet hos den som kastade.
fia.lesson_title.moves: "Skrivna drag och val"
fia.lesson.moves: |-
  **Skrivna drag**
  - `kasta` kastar tärningen.
  - `2` flyttar pjäs 2, ur boet eller på brädet. Av pjäser som står tillsammans går lägst nummer först.
  - `ut` tar ut en pjäs, och `par` två.

  **Val**
  - `målgång`: med *studsa tillbaka* går ett för högt kast in till mitten och resten baklänges. Egna pjäser hindrar på tillbakavägen precis som på vägen in. En studs får sluta där den började, eller ute på banan på steg 40.
  - `passering`: med *tillåten* får du gå förbi egna pjäser, men fortfarande inte stanna på dem.
  - `pjäser`: 2 eller 3 var ger ett kortare spel.
