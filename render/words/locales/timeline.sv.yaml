timeline.name: "Tidslinje"
timeline.command: "tidslinje"
timeline.about: "Lägg händelser i rätt ordning utan att få veta årtalen"
timeline.option.mode.name: "läge"
timeline.option.mode.about: "Klassiskt i turordning, party för hela kanalen eller solo"
timeline.option.mode.classic: "Klassiskt"
timeline.option.mode.party: "Party"
timeline.option.mode.solo: "Solo"
timeline.option.target.name: "mål"
timeline.option.target.about: "Kort som krävs för vinst: normalt 10, 7–8 för ett kortare spel, 12–15 för två eller tre"
timeline.option.category.name: "kategori"
timeline.option.category.about: "Spela med bara en kategori"
timeline.option.tie.name: "lika"
timeline.option.tie.about: "Vad som händer när flera når målet i samma omgång"
timeline.option.tie.decider: "Avgör med särspel"
timeline.option.tie.share: "Dela segern"
timeline.option.teams.name: "lag"
timeline.option.teams.about: "Spela i så här många lag"
timeline.option.rounds.name: "omgångar"
timeline.option.rounds.about: "Antal kort i ett party (standard: 10)"
timeline.option.deck.name: "kortlek"
timeline.option.deck.about: "En av serverns egna kortlekar i stället för den inbyggda"
timeline.category.sport: "Sport och blandat"
timeline.category.history: "Historia"
timeline.category.discovery: "Upptäckter och uppfinningar"
timeline.category.culture: "Kultur och underhållning"
timeline.year.bc: "{{.Year}} f.Kr."
timeline.year.ad: "{{.Year}} e.Kr."
timeline.year.thousands: " "
timeline.year.decimal: ","
timeline.gap.before: "Före {{.Year}}"
timeline.gap.after: "Efter {{.Year}}"
timeline.card: "**{{.Year}}** · {{.Text}}"
timeline.more: "{{.Count}} till"
timeline.label.secure: {one: "Säkra 1 kort", other: "Säkra {{.Count}} kort"}
timeline.label.secure_later: "Säkra"
timeline.label.continue: "Fortsätt"
timeline.label.length: {one: "1 kort på linjen", other: "{{.Count}} kort på linjen"}
timeline.label.choose: "Säkra eller fortsätta?"
timeline.notation.secure: "säkra"
timeline.notation.continue: "fortsätt"
timeline.heading.seat: "Tidslinje · {{.Name}}"
timeline.heading.party: "Omgång {{.Round}} av {{.Rounds}}"
timeline.event.dealt: "{{.Name}} får startkortet **{{.Year}}** ({{.Text}})."
timeline.event.dealt_shared: "Tidslinjen börjar med **{{.Year}}** ({{.Text}})."
timeline.event.begins: "{{.Name}} vinner lottningen och börjar."
timeline.event.right: "{{.Name}} svarar ”{{.Gap}}” … ✅ **Rätt!**\n{{.Card}}"
timeline.event.wrong: "{{.Name}} svarar ”{{.Gap}}” … ❌ **Fel!**\n{{.Card}}"
timeline.event.too_late: "⏰ {{.Name}} hann inte svara.\n{{.Card}}"
timeline.event.revealed: {one: "1 svar har kommit in, och året är …\n{{.Card}}", other: "{{.Count}} svar har kommit in, och året är …\n{{.Card}}"}
timeline.event.unanswered: "Ingen svarade. Året är …\n{{.Card}}"
timeline.event.answered_else: {one: "❌ 1 till valde en annan felaktig lucka.", other: "❌ {{.Count}} till valde andra felaktiga luckor."}
timeline.event.continues: "{{.Name}} chansar på ett kort till."
timeline.event.dawdled: "⏰ {{.Name}} hann inte välja."
timeline.event.secured: {one: "{{.Name}} säkrar 1 kort och har {{.Score}}.", other: "{{.Name}} säkrar {{.Count}} kort och har {{.Score}}."}
timeline.event.lost: {one: "{{.Name}} förlorar 1 osäkrat kort.", other: "{{.Name}} förlorar {{.Count}} osäkrade kort."}
timeline.event.reached: "**{{.Name}} når målet på {{.Count}} kort!**"
timeline.event.decider: "**Särspel!** {{.Names}} ligger lika och lägger ett kort till var."
timeline.event.dropped: "{{.Name}} är ute ur särspelet."
timeline.event.absent: "{{.Name}} har missat {{.Count}} turer i rad och lämnar spelet."
timeline.event.life_lost: "Det kostar ett liv: {{.Count}} kvar."
timeline.event.last_life: "Det var sista livet."
timeline.status.where: "Var hör kortet hemma?"
timeline.status.stake: {one: "1 osäkrat kort står på spel.", other: "{{.Count}} osäkrade kort står på spel."}
timeline.status.choose: {one: "**Säkra** 1 kort och stanna på {{.Score}} av {{.Target}}, eller **fortsätt** och riskera det.", other: "**Säkra** {{.Count}} kort och stanna på {{.Score}} av {{.Target}}, eller **fortsätt** och riskera dem."}
timeline.status.party: "Omgång {{.Round}} av {{.Rounds}}. Alla får svara, i hemlighet."
timeline.status.lives: {one: "Det här är sista livet.", other: "{{.Count}} liv återstår."}
timeline.status.last_round: "Sista omgången: det gäller att nå {{.Target}}."
timeline.status.decider: "Det är särspel: en miss kan bli slutet."
timeline.status.solo_over: {one: "Tidslinjen stannade på **1 kort**.", other: "Tidslinjen blev **{{.Count}} kort** lång."}
timeline.score.classic: "{{.Name}}: {{.Count}} av {{.Target}}"
timeline.score.party: {one: "{{.Name}}: 1 poäng", other: "{{.Name}}: {{.Count}} poäng"}
timeline.score.solo: {one: "{{.Name}}: 1 kort, {{.Lives}} liv kvar", other: "{{.Name}}: {{.Count}} kort, {{.Lives}} liv kvar"}
timeline.score.left: "{{.Name}} har lämnat"
timeline.score.others: {one: "och 1 spelare till", other: "och {{.Count}} spelare till"}
timeline.score.none: "Inga poäng än"
timeline.text.unsecured: "{{.Year}} (osäkrat)"
timeline.alt.card: "Kortet som ska placeras: ”{{.Text}}”."
timeline.months: "jan. feb. mars apr. maj juni juli aug. sep. okt. nov. dec."
timeline.day: "{{.Day}} {{.Month}}"
timeline.articles: "En Ett Den Det"
timeline.belonged.between: "{{.Year}} hörde hemma mellan {{.Earlier}} och {{.Later}}."
timeline.belonged.after: "{{.Year}} hörde hemma efter {{.Earlier}}."
timeline.belonged.before: "{{.Year}} hörde hemma före {{.Later}}."
timeline.alt.revealed: "Avslöjat: {{.Year}}, ”{{.Text}}”."
timeline.picture.see_more: "(läs under Mer)"
timeline.picture.right: "Rätt!"
timeline.picture.wrong: "Miss"
timeline.picture.answer: "Rätt svar"
timeline.picture.said: "{{.Name}}: ”{{.Gap}}”"
timeline.picture.belonged: "hörde hemma här"
timeline.picture.belongs_after: "Ligger efter {{.Year}}"
timeline.picture.belongs_before: "Ligger före {{.Year}}"
timeline.picture.and_before: "och före {{.Year}}"
timeline.lesson_line.caesar: "Julius Caesar mördas i Rom"
timeline.lesson_line.bastille: "Parisborna stormar Bastiljen"
timeline.lesson_line.titanic: "Titanic sjunker på sin jungfruresa"
timeline.lesson_line.moon: "Apollo 11 landar på månen"
timeline.picture.see_message: "Kortets text står i meddelandet."
timeline.picture.bc: "f.Kr."
timeline.picture.million_bc: "mn f.Kr."
timeline.picture.billion_bc: "md f.Kr."
timeline.picture.unsecured: {one: "1 osäkrat", other: "{{.Count}} osäkrade"}
timeline.picture.thinned: "{{.Shown}} av {{.Cards}} kort visas"
timeline.reason.exhausted: "korten tog slut"
timeline.reason.lives: "liven tog slut"
timeline.reason.completed: "bäst resultat"
timeline.reason.deserted: "ingen svarade tre omgångar i rad"
timeline.refuse.other_mode: "Valet ”{{.Option}}” hör bara till läget {{.Mode}}. Utelämna det eller välj det läget."
timeline.refuse.few_cards: "Det finns för få kort för att börja: {{.Count}}, och det här bordet behöver {{.Need}}. Välj en större kortlek eller kategori, eller färre spelare."
timeline.refuse.no_categories: "Den här kortleken har inga kategorier. Utelämna kategorin."
timeline.refuse.unknown_category: "Kortleken har ingen kategori som heter ”{{.Category}}”. Den har: {{.Categories}}"
timeline.refuse.choose: "Kortet är placerat. Välj nu `säkra` eller `fortsätt`."
timeline.refuse.place_first: "Ett kort väntar på att placeras. Välj en lucka i tidslinjen."
timeline.refuse.no_such_gap: "Välj en lucka, inte ett årtal: med årtalen intill eller med dess nummer från 1 till {{.Count}}."
timeline.refuse.not_neighbours: "Det är inte en lucka i den här tidslinjen. Ange luckan med årtalen närmast intill."
timeline.refuse.not_dated_neighbours: "Det är inte en lucka i den här tidslinjen. Ange luckan med datumen på var sida om den, till exempel ”efter 9 apr 1940”."
timeline.refuse.unreadable: "Ange en lucka med årtalen intill, som ”{{.Example}}”, eller med dess nummer från 1 till {{.Count}}."
timeline.lesson_card: "Alexander Fleming upptäcker penicillinet"
timeline.lesson_title.turn: "En tur"
timeline.lesson.turn: |-
  Två till åtta spelare eller lag bygger var sin tidslinje av händelsekort. Du behöver aldrig kunna det exakta året, bara ordningen. Alla får ett startkort, och lotten avgör vem som börjar.

  1. Tärningen väljer en kategori, och en händelse visas utan årtal.
  2. Välj den lucka där du tror att den hör hemma. Din tidslinje har den äldsta händelsen överst, och under **Mer** står alla händelser i sin helhet.
  3. Årtalet avslöjas. Intill ett kort med samma årtal är båda sidor rätt, om inte båda korten har datum. Då avgör datumet.

  **Rätt?** Kortet läggs *osäkrat* i din tidslinje, med streckad kant. **Säkra** för att behålla alla sådana kort för gott och avsluta din tur, eller **fortsätt** med ett nytt kort.
  **Fel?** Du förlorar kortet och alla dina osäkrade kort, och turen går vidare.

  På bilden hör penicillinet (1928) hemma mellan Titanic och Apollo 11. En miss skulle också kosta det osäkrade 1912.
timeline.lesson_title.winning: "Att vinna"
timeline.lesson.winning: |-
  Din poäng är antalet säkrade kort, startkortet inräknat. När din tidslinje når målet, normalt 10 kort, säkras alla dess kort. Omgången spelas sedan klart, så att alla har haft lika många turer.

  **Flera i mål?** I *särspelet* lägger ni ett kort till var. Om någon har rätt åker de som hade fel ut, tills en är kvar. Räcker inte korten, eller har ni valt delad seger med `lika`, delar ni segern.

  **Slut på kort?** Inget kort kommer två gånger i ett spel. När inget finns kvar säkras korten för den som är i tur, flest kort vinner, och vid lika delas segern.

  **Slut på tid?** Ett sent svar räknas som fel, och väljer du för sent säkras korten. Missar du tre turer i rad lämnar du spelet. Den som lämnar placeras efter alla som stannar.
timeline.lesson_title.modes: "Lag, party och solo"
timeline.lesson.modes: |-
  **Lag** har en tidslinje var. Prata ihop er i chatten; vem som helst i laget får svara.

  **Party** behöver ingen lobby. Kanalen delar en tidslinje, och alla får svara på varje kort i hemlighet, och ändra sig, tills tiden är ute eller värden avslöjar svaret. Rätt svar ger en poäng. Kortet läggs sedan i tidslinjen, så det blir allt svårare. Flest poäng efter sista omgången vinner, vid lika delas segern, och utan poäng vinner ingen. Tre obesvarade omgångar i rad avslutar partyt.

  **En quizkväll** är ett party med fler val. Med `lekledare` bestämmer du när svaret avslöjas och när ni går vidare. Med `börjar` anger du en starttid. Med `lag` får laget medelvärdet för de medlemmar som svarade. Med `poäng` satt till snabbhet ger rätt svar 1 000 poäng, ner till 500 när tiden tar slut.

  **Solo** ger dig tre liv. Ett rätt lagt kort är säkrat direkt, och ett felaktigt eller sent svar kostar ett liv. Hur lång kan du göra din tidslinje?

  **Datorer** kan ingen historia, så de får veta varje korts årtal med ett fel inlagt. För en händelse från 1950 är felet typiskt 60 år på lätt nivå, 20 på medel och 8 på svår, och det växer med händelsens ålder. På jämn nivå följer felet dina resultat. I övrigt ser de inget som inte du ser.
timeline.lesson_title.moves: "Skrivna drag och val"
timeline.lesson.moves: |-
  **Skrivna drag**
  - `före 1912`, `1912-1969` eller `efter 1969` anger en lucka med årtalen intill. Skriv `44 f.Kr.` eller `-44` för år före Kristus.
  - I en kortlek med datum kan du också skriva ”efter 9 april” eller ”9 apr - 10 maj 1940”.
  - `3` är tredje luckan uppifrån. Kort med samma årtal har ingen lucka mellan sig, om de inte har olika datum.
  - `säkra` eller `fortsätt` följer på ett rätt svar.

  **Val**
  - `läge`: klassiskt, party eller solo.
  - `mål`: 2–50 kort. 7–8 passar barn eller ett kortare spel, och 12–15 passar två eller tre spelare.
  - `lika`: särspel eller delad seger.
  - `lag`: 2–8 lag.
  - `omgångar`: 1–50 kort i ett party.
  - `kategori`: bara en kategori, utan tärning.
  - `svårighet`, `region` och `år`: bara vissa kort, till exempel de lätta nordiska från 1900-2000.
  - `kortlek`: en av serverns egna kortlekar. Sådana spel rankas inte, och inte heller party och solo.
