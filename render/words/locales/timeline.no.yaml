timeline.name: "Tidslinje"
timeline.command: "tidslinje"
timeline.about: "Legg hendelser i riktig rekkefølge uten å få vite årstallene"
timeline.option.mode.name: "modus"
timeline.option.mode.about: "Klassisk etter tur, party for hele kanalen eller solo"
timeline.option.mode.classic: "Klassisk"
timeline.option.mode.party: "Party"
timeline.option.mode.solo: "Solo"
timeline.option.target.name: "mål"
timeline.option.target.about: "Kort som trengs for å vinne: vanligvis 10, 7–8 for et kortere spill, 12–15 for to eller tre"
timeline.option.category.name: "kategori"
timeline.option.category.about: "Spill med bare én kategori"
timeline.option.tie.name: "likt"
timeline.option.tie.about: "Hva som skjer når flere når målet i samme runde"
timeline.option.tie.decider: "Avgjør med omspill"
timeline.option.tie.share: "Del seieren"
timeline.option.teams.name: "lag"
timeline.option.teams.about: "Spill i så mange lag"
timeline.option.rounds.name: "runder"
timeline.option.rounds.about: "Antall kort i et party (standard: 10)"
timeline.option.deck.name: "kortstokk"
timeline.option.deck.about: "En av serverens egne kortstokker i stedet for den innebygde"
timeline.category.sport: "Sport og blanding"
timeline.category.history: "Historie"
timeline.category.discovery: "Oppdagelser og oppfinnelser"
timeline.category.culture: "Kultur og underholdning"
timeline.year.bc: "{{.Year}} f.Kr."
timeline.year.ad: "{{.Year}} e.Kr."
timeline.year.thousands: " "
timeline.year.decimal: ","
timeline.gap.before: "Før {{.Year}}"
timeline.gap.after: "Etter {{.Year}}"
timeline.card: "**{{.Year}}** · {{.Text}}"
timeline.more: "{{.Count}} til"
timeline.label.secure: {one: "Sikre 1 kort", other: "Sikre {{.Count}} kort"}
timeline.label.secure_later: "Sikre"
timeline.label.continue: "Fortsett"
timeline.label.length: {one: "1 kort på linjen", other: "{{.Count}} kort på linjen"}
timeline.label.choose: "Sikre eller fortsette?"
timeline.notation.secure: "sikre"
timeline.notation.continue: "fortsett"
timeline.heading.seat: "Tidslinje · {{.Name}}"
timeline.heading.party: "Runde {{.Round}} av {{.Rounds}}"
timeline.event.dealt: "{{.Name}} får startkortet **{{.Year}}** ({{.Text}})."
timeline.event.dealt_shared: "Tidslinjen begynner med **{{.Year}}** ({{.Text}})."
timeline.event.begins: "{{.Name}} vinner loddtrekningen og begynner."
timeline.event.right: "{{.Name}} svarer «{{.Gap}}» … ✅ **Riktig!**\n{{.Card}}"
timeline.event.wrong: "{{.Name}} svarer «{{.Gap}}» … ❌ **Feil!**\n{{.Card}}"
timeline.event.too_late: "⏰ {{.Name}} rakk ikke å svare.\n{{.Card}}"
timeline.event.revealed: {one: "1 svar har kommet inn, og året er …\n{{.Card}}", other: "{{.Count}} svar har kommet inn, og året er …\n{{.Card}}"}
timeline.event.unanswered: "Ingen svarte. Året er …\n{{.Card}}"
timeline.event.answered_else: {one: "❌ 1 til valgte en annen gal luke.", other: "❌ {{.Count}} til valgte andre gale luker."}
timeline.event.continues: "{{.Name}} tar sjansen på ett kort til."
timeline.event.dawdled: "⏰ {{.Name}} rakk ikke å velge."
timeline.event.secured: {one: "{{.Name}} sikrer 1 kort og har {{.Score}}.", other: "{{.Name}} sikrer {{.Count}} kort og har {{.Score}}."}
timeline.event.lost: {one: "{{.Name}} mister 1 usikret kort.", other: "{{.Name}} mister {{.Count}} usikrede kort."}
timeline.event.reached: "**{{.Name}} når målet på {{.Count}} kort!**"
timeline.event.decider: "**Omspill!** {{.Names}} står likt og legger ett kort til hver."
timeline.event.dropped: "{{.Name}} er ute av omspillet."
timeline.event.absent: "{{.Name}} har gått glipp av {{.Count}} turer på rad og forlater spillet."
timeline.event.life_lost: "Det koster et liv: {{.Count}} igjen."
timeline.event.last_life: "Det var det siste livet."
timeline.status.where: "Hvor hører kortet hjemme?"
timeline.status.stake: {one: "1 usikret kort står på spill.", other: "{{.Count}} usikrede kort står på spill."}
timeline.status.choose: {one: "**Sikre** 1 kort og bli stående på {{.Score}} av {{.Target}}, eller **fortsett** og risiker det.", other: "**Sikre** {{.Count}} kort og bli stående på {{.Score}} av {{.Target}}, eller **fortsett** og risiker dem."}
timeline.status.party: "Runde {{.Round}} av {{.Rounds}}. Alle kan svare, i hemmelighet."
timeline.status.lives: {one: "Dette er det siste livet.", other: "{{.Count}} liv gjenstår."}
timeline.status.last_round: "Siste runde: det gjelder å nå {{.Target}}."
timeline.status.decider: "Det er omspill: en bom kan bli slutten."
timeline.status.solo_over: {one: "Tidslinjen stoppet på **1 kort**.", other: "Tidslinjen ble **{{.Count}} kort** lang."}
timeline.score.classic: "{{.Name}}: {{.Count}} av {{.Target}}"
timeline.score.party: {one: "{{.Name}}: 1 poeng", other: "{{.Name}}: {{.Count}} poeng"}
timeline.score.solo: {one: "{{.Name}}: 1 kort, {{.Lives}} liv igjen", other: "{{.Name}}: {{.Count}} kort, {{.Lives}} liv igjen"}
timeline.score.left: "{{.Name}} har gått"
timeline.score.others: {one: "og 1 spiller til", other: "og {{.Count}} spillere til"}
timeline.score.none: "Ingen poeng ennå"
timeline.text.unsecured: "{{.Year}} (usikret)"
timeline.alt.card: "Kortet som skal plasseres: «{{.Text}}»."
timeline.months: "jan. feb. mars apr. mai juni juli aug. sep. okt. nov. des."
timeline.day: "{{.Day}}. {{.Month}}"
timeline.articles: "En Et Ei Den Det"
timeline.belonged.between: "{{.Year}} hørte hjemme mellom {{.Earlier}} og {{.Later}}."
timeline.belonged.after: "{{.Year}} hørte hjemme etter {{.Earlier}}."
timeline.belonged.before: "{{.Year}} hørte hjemme før {{.Later}}."
timeline.alt.revealed: "Avslørt: {{.Year}}, «{{.Text}}»."
timeline.picture.see_more: "(les under Mer)"
timeline.picture.right: "Riktig!"
timeline.picture.wrong: "Bom"
timeline.picture.answer: "Fasit"
timeline.picture.said: "{{.Name}}: «{{.Gap}}»"
timeline.picture.belonged: "hørte hjemme her"
timeline.picture.belongs_after: "Ligger etter {{.Year}}"
timeline.picture.belongs_before: "Ligger før {{.Year}}"
timeline.picture.and_before: "og før {{.Year}}"
timeline.lesson_line.caesar: "Julius Cæsar blir myrdet i Roma"
timeline.lesson_line.bastille: "Folket i Paris stormer Bastillen"
timeline.lesson_line.titanic: "Titanic synker på jomfruturen"
timeline.lesson_line.moon: "Apollo 11 lander på månen"
timeline.picture.see_message: "Kortets tekst står i meldingen."
timeline.picture.bc: "f.Kr."
timeline.picture.million_bc: "mill. f.Kr."
timeline.picture.billion_bc: "mrd. f.Kr."
timeline.picture.unsecured: {one: "1 usikret", other: "{{.Count}} usikrede"}
timeline.picture.thinned: "{{.Shown}} av {{.Cards}} kort vises"
timeline.reason.exhausted: "kortene tok slutt"
timeline.reason.lives: "ingen liv igjen"
timeline.reason.completed: "best resultat"
timeline.reason.deserted: "ingen svarte tre runder på rad"
timeline.refuse.other_mode: "Valget «{{.Option}}» hører bare til modusen {{.Mode}}. Utelat det, eller velg den modusen."
timeline.refuse.few_cards: "Det er for få kort til å begynne: {{.Count}}, og dette bordet trenger {{.Need}}. Velg en større kortstokk eller kategori, eller færre spillere."
timeline.refuse.no_categories: "Denne kortstokken har ingen kategorier. Utelat kategorien."
timeline.refuse.unknown_category: "Kortstokken har ingen kategori som heter «{{.Category}}». Den har: {{.Categories}}"
timeline.refuse.choose: "Kortet er plassert. Velg nå `sikre` eller `fortsett`."
timeline.refuse.place_first: "Et kort venter på å bli plassert. Velg en luke i tidslinjen."
timeline.refuse.no_such_gap: "Velg en luke, ikke et årstall: med årstallene ved siden av eller med nummeret fra 1 til {{.Count}}."
timeline.refuse.not_neighbours: "Det er ikke én luke i denne tidslinjen. Oppgi luken med årstallene nærmest på hver side."
timeline.refuse.not_dated_neighbours: "Det er ikke én luke i denne tidslinjen. Oppgi luken med datoene på hver side av den, for eksempel «etter 9. apr. 1940»."
timeline.refuse.unreadable: "Oppgi en luke med årstallene ved siden av, som «{{.Example}}», eller med nummeret fra 1 til {{.Count}}."
timeline.lesson_card: "Alexander Fleming oppdager penicillinet"
timeline.lesson_title.turn: "En tur"
timeline.lesson.turn: |-
  To til åtte spillere eller lag bygger hver sin tidslinje av hendelseskort. Du trenger aldri å kunne det nøyaktige året, bare rekkefølgen. Alle får ett startkort, og loddet avgjør hvem som begynner.

  1. Terningen velger en kategori, og en hendelse vises uten årstall.
  2. Velg luken der du tror den hører hjemme. Tidslinjen din har den eldste hendelsen øverst, og under **Mer** står alle hendelsene i sin helhet.
  3. Årstallet avsløres. Ved siden av et kort med samme årstall er begge sider riktige, med mindre begge kortene har dato. Da avgjør datoen.

  **Riktig?** Kortet legges *usikret* i tidslinjen din, med stiplet kant. Velg **sikre** for å beholde alle slike kort for godt og avslutte turen, eller **fortsett** med et nytt kort.
  **Feil?** Du mister kortet og alle de usikrede kortene dine, og turen går videre.

  På bildet hører penicillinet (1928) hjemme mellom Titanic og Apollo 11. En bom ville også kostet det usikrede 1912.
timeline.lesson_title.winning: "Å vinne"
timeline.lesson.winning: |-
  Poengsummen din er antall sikrede kort, startkortet medregnet. Når tidslinjen din når målet, vanligvis 10 kort, sikres alle kortene i den. Runden spilles så ferdig, slik at alle har hatt like mange turer.

  **Flere i mål?** I *omspillet* legger dere ett kort til hver. Har noen riktig, ryker de ut som tok feil, til én står igjen. Er det for få kort, eller har dere valgt delt seier med `likt`, deler dere seieren.

  **Tomt for kort?** Ingen kort kommer to ganger i et spill. Når det er tomt, sikres kortene til den som har tur, flest kort vinner, og står det likt, deles seieren.

  **Tiden ute?** Et sent svar teller som feil, og velger du for sent, sikres kortene. Går du glipp av tre turer på rad, forlater du spillet. Den som går, plasseres bak alle som blir.
timeline.lesson_title.modes: "Lag, party og solo"
timeline.lesson.modes: |-
  **Lag** har én tidslinje hver. Snakk sammen i chatten; hvem som helst på laget kan svare.

  **Party** trenger ingen lobby. Kanalen deler én tidslinje, og alle kan svare på hvert kort i hemmelighet, og ombestemme seg, til tiden er ute eller verten avslører svaret. Riktig svar gir ett poeng. Kortet legges så i tidslinjen, så det blir stadig vanskeligere. Flest poeng etter siste runde vinner, står det likt, deles seieren, og uten poeng vinner ingen. Tre ubesvarte runder på rad avslutter partyet.

  **En quizkveld** er et party med flere valg. Med `quizmaster` bestemmer du når svaret avsløres og når dere går videre. Med `starter` setter du opp en starttid. Med `lag` får laget gjennomsnittet for medlemmene som svarte. Med `poeng` satt til hurtighet gir riktig svar 1000 poeng, ned til 500 når tiden er ute.

  **Solo** gir deg tre liv. Et riktig plassert kort er sikret med en gang, og et galt eller sent svar koster et liv. Hvor lang klarer du å gjøre tidslinjen?

  **Datamaskiner** kan ikke historie, så de får vite årstallet på hvert kort med en feil lagt til. For en hendelse fra 1950 er feilen typisk 60 år på lett nivå, 20 på middels og 8 på vanskelig, og den vokser med hendelsens alder. På jevnt nivå følger feilen resultatene dine. Ellers ser de ikke noe som ikke du ser.
timeline.lesson_title.moves: "Skrevne trekk og valg"
timeline.lesson.moves: |-
  **Skrevne trekk**
  - `før 1912`, `1912-1969` eller `etter 1969` oppgir en luke med årstallene ved siden av. Skriv `44 f.Kr.` eller `-44` for år før Kristus.
  - I en kortstokk med datoer kan du også skrive «etter 9. april» eller «9. apr - 10. mai 1940».
  - `3` er tredje luke ovenfra. Kort med samme årstall har ingen luke mellom seg, med mindre de har ulik dato.
  - `sikre` eller `fortsett` følger etter et riktig svar.

  **Valg**
  - `modus`: klassisk, party eller solo.
  - `mål`: 2–50 kort. 7–8 passer for barn eller et kortere spill, og 12–15 passer for to eller tre spillere.
  - `likt`: omspill eller delt seier.
  - `lag`: 2–8 lag.
  - `runder`: 1–50 kort i et party.
  - `kategori`: bare én kategori, uten terning.
  - `vanskelighet`, `region` og `år`: bare noen av kortene, for eksempel de lette nordiske fra 1900-2000.
  - `kortstokk`: en av serverens egne kortstokker. Slike spill rates ikke, og heller ikke party og solo.
