timeline.name: "Timeline"
timeline.command: "timeline"
timeline.about: "Put events in order without being told their years"
timeline.option.mode.name: "mode"
timeline.option.mode.about: "Classic turns, a party for the whole channel, or a solo run"
timeline.option.mode.classic: "Classic"
timeline.option.mode.party: "Party"
timeline.option.mode.solo: "Solo"
timeline.option.target.name: "target"
timeline.option.target.about: "Cards needed to win: 10 as a rule, 7–8 for a short game, 12–15 for two or three"
timeline.option.category.name: "category"
timeline.option.category.about: "Play with one category only"
timeline.option.tie.name: "tie"
timeline.option.tie.about: "What happens when several reach the target in the same round"
timeline.option.tie.decider: "Play a decider"
timeline.option.tie.share: "Share the win"
timeline.option.teams.name: "teams"
timeline.option.teams.about: "Play in this many teams"
timeline.option.rounds.name: "rounds"
timeline.option.rounds.about: "How many cards a party plays (10 as a rule)"
timeline.option.deck.name: "deck"
timeline.option.deck.about: "One of this server's own decks, instead of the built-in one"
timeline.category.sport: "Sport & miscellany"
timeline.category.history: "History"
timeline.category.discovery: "Discoveries & inventions"
timeline.category.culture: "Culture & entertainment"
timeline.year.bc: "{{.Year}} BC"
timeline.year.ad: "AD {{.Year}}"
timeline.year.thousands: ","
timeline.year.decimal: "."
timeline.gap.before: "Before {{.Year}}"
timeline.gap.after: "After {{.Year}}"
timeline.card: "**{{.Year}}** · {{.Text}}"
timeline.more: "{{.Count}} more"
timeline.label.secure: {one: "Secure 1 card", other: "Secure {{.Count}} cards"}
timeline.label.secure_later: "Secure"
timeline.label.continue: "Continue"
timeline.label.length: {one: "1 card on the line", other: "{{.Count}} cards on the line"}
timeline.label.choose: "Secure or continue?"
timeline.notation.secure: "secure"
timeline.notation.continue: "continue"
timeline.heading.seat: "Timeline · {{.Name}}"
timeline.heading.party: "Round {{.Round}} of {{.Rounds}}"
timeline.event.dealt: "{{.Name}} starts with **{{.Year}}** ({{.Text}})."
timeline.event.dealt_shared: "The timeline starts with **{{.Year}}** ({{.Text}})."
timeline.event.begins: "{{.Name}} wins the draw and begins."
timeline.event.right: "{{.Name}} says “{{.Gap}}” … ✅ **Right!**\n{{.Card}}"
timeline.event.wrong: "{{.Name}} says “{{.Gap}}” … ❌ **Wrong!**\n{{.Card}}"
timeline.event.too_late: "⏰ {{.Name}} did not answer in time.\n{{.Card}}"
timeline.event.revealed: {one: "1 answer is in, and the year is …\n{{.Card}}", other: "{{.Count}} answers are in, and the year is …\n{{.Card}}"}
timeline.event.unanswered: "Nobody answered. The year is …\n{{.Card}}"
timeline.event.answered_else: {one: "❌ 1 more chose another wrong gap.", other: "❌ {{.Count}} more chose other wrong gaps."}
timeline.event.continues: "{{.Name}} risks another card."
timeline.event.dawdled: "⏰ {{.Name}} did not choose in time."
timeline.event.secured: {one: "{{.Name}} secures 1 card, and has {{.Score}}.", other: "{{.Name}} secures {{.Count}} cards, and has {{.Score}}."}
timeline.event.lost: {one: "{{.Name}} loses 1 unsecured card.", other: "{{.Name}} loses {{.Count}} unsecured cards."}
timeline.event.reached: "**{{.Name}} reaches the target of {{.Count}}!**"
timeline.event.decider: "**Decider!** {{.Names}} are level, and place one more card each."
timeline.event.dropped: "{{.Name}} is out of the decider."
timeline.event.absent: "{{.Name}} has missed {{.Count}} turns in a row, and leaves the game."
timeline.event.life_lost: "That costs a life: {{.Count}} left."
timeline.event.last_life: "That was the last life."
timeline.status.where: "Where does it belong?"
timeline.status.stake: {one: "1 unsecured card is at stake.", other: "{{.Count}} unsecured cards are at stake."}
timeline.status.choose: {one: "**Secure** 1 card to stand at {{.Score}} of {{.Target}}, or **continue** and risk it.", other: "**Secure** {{.Count}} cards to stand at {{.Score}} of {{.Target}}, or **continue** and risk them."}
timeline.status.party: "Round {{.Round}} of {{.Rounds}}. Anyone may answer, in secret."
timeline.status.lives: {one: "This is the last life.", other: "{{.Count}} lives are left."}
timeline.status.last_round: "Last round: only reaching {{.Target}} will do."
timeline.status.decider: "This is the decider: a miss may be the end."
timeline.status.solo_over: {one: "The timeline ends at **1 card**.", other: "The timeline grew to **{{.Count}} cards**."}
timeline.score.classic: "{{.Name}}: {{.Count}} of {{.Target}}"
timeline.score.party: {one: "{{.Name}}: 1 point", other: "{{.Name}}: {{.Count}} points"}
timeline.score.solo: {one: "{{.Name}}: 1 card, lives left: {{.Lives}}", other: "{{.Name}}: {{.Count}} cards, lives left: {{.Lives}}"}
timeline.score.left: "{{.Name}} has left"
timeline.score.others: {one: "and 1 more player", other: "and {{.Count}} more players"}
timeline.score.none: "No points yet"
timeline.text.unsecured: "{{.Year}} (unsecured)"
timeline.alt.card: "The card to place: “{{.Text}}”."
timeline.months: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
timeline.day: "{{.Day}} {{.Month}}"
timeline.articles: "The A An"
timeline.belonged.between: "{{.Year}} belonged between {{.Earlier}} and {{.Later}}."
timeline.belonged.after: "{{.Year}} belonged after {{.Earlier}}."
timeline.belonged.before: "{{.Year}} belonged before {{.Later}}."
timeline.alt.revealed: "Revealed: {{.Year}}, “{{.Text}}”."
timeline.picture.see_more: "(read it under More)"
timeline.picture.right: "Right!"
timeline.picture.wrong: "Missed"
timeline.picture.answer: "The answer"
timeline.picture.said: "{{.Name}}: “{{.Gap}}”"
timeline.picture.belonged: "belonged here"
timeline.picture.belongs_after: "Goes after {{.Year}}"
timeline.picture.belongs_before: "Goes before {{.Year}}"
timeline.picture.and_before: "and before {{.Year}}"
timeline.lesson_line.caesar: "Julius Caesar is murdered in Rome"
timeline.lesson_line.bastille: "The people of Paris storm the Bastille"
timeline.lesson_line.titanic: "The Titanic sinks on her first voyage"
timeline.lesson_line.moon: "Apollo 11 lands on the Moon"
timeline.picture.see_message: "The card’s text is in the message."
timeline.picture.bc: "BC"
timeline.picture.million_bc: "million BC"
timeline.picture.billion_bc: "billion BC"
timeline.picture.unsecured: {one: "1 unsecured", other: "{{.Count}} unsecured"}
timeline.picture.thinned: "{{.Shown}} of {{.Cards}} cards shown"
timeline.reason.exhausted: "the cards ran out"
timeline.reason.lives: "no lives left"
timeline.reason.completed: "the best score"
timeline.reason.deserted: "nobody answered three rounds in a row"
timeline.refuse.other_mode: "The option “{{.Option}}” goes only with the mode {{.Mode}}. Leave it out, or choose that mode."
timeline.refuse.few_cards: "There are too few cards to start: {{.Count}}, where this table needs {{.Need}}. Choose a larger deck or category, or fewer players."
timeline.refuse.no_categories: "This deck has no categories. Leave the category out."
timeline.refuse.unknown_category: "This deck has no category called “{{.Category}}”. It has: {{.Categories}}"
timeline.refuse.choose: "The card is placed. Now choose `secure` or `continue`."
timeline.refuse.place_first: "A card is waiting to be placed. Choose a gap in the timeline."
timeline.refuse.no_such_gap: "Choose a gap, not a year: by its neighbours, or by its number from 1 to {{.Count}}."
timeline.refuse.not_neighbours: "That is not one gap of this timeline. Name a gap by the years on either side of it."
timeline.refuse.not_dated_neighbours: "That is not one gap of this timeline. Name a gap by the dates on either side of it, such as “after 9 Apr 1940”."
timeline.refuse.unreadable: "Name a gap by its neighbours, such as “{{.Example}}”, or by its number from 1 to {{.Count}}."
timeline.lesson_card: "Alexander Fleming discovers penicillin"
timeline.lesson_title.turn: "A turn"
timeline.lesson.turn: |-
  Two to eight players or teams each build a timeline of event cards. You never need the exact year, only the order. Everyone starts with one card, and a draw decides who begins.

  1. The die picks a category, and an event is shown without its year.
  2. Choose the gap where you think it belongs. Your timeline has its oldest event at the top, and **More** lists every event in full.
  3. The year is revealed. Next to a card of the same year, either side is right, unless both have full dates. The date then decides.

  **Right?** The card joins your timeline *unsecured*, with a dashed outline. **Secure** to make all such cards safe for good and end your turn, or **continue** with a new card.
  **Wrong?** You lose that card and all your unsecured ones, and the turn ends.

  In the picture, penicillin (1928) belongs between the Titanic and Apollo 11. A miss would also cost the unsecured 1912.
timeline.lesson_title.winning: "Winning"
timeline.lesson.winning: |-
  Your score is your secured cards, the first one included. When your timeline reaches the target, 10 as a rule, all of it is secured. The round is then played out, so that everyone has had as many turns.

  **Level at the target?** In the *decider* each of you places one more card. If anyone is right, those who were wrong drop out, until one is left. With too few cards for that, or with the option `tie` set to share, you share the win.

  **Out of cards?** No card comes twice in a game. When none is left, the mover's cards are secured, the most cards wins, and a tie shares.

  **Out of time?** A late answer counts as wrong, and a late choice secures. Miss three turns in a row and you leave the game. Whoever leaves is placed below all who stay.
timeline.lesson_title.modes: "Teams, party and solo"
timeline.lesson.modes: |-
  **Teams** hold one timeline each. Talk it over in the chat; any member may answer for the team.

  **Party** needs no lobby. The channel shares one timeline, and anyone may answer each card in secret, and change their answer, until time is up or the host reveals it. A right answer scores a point. The card then joins the timeline, so it gets harder. Most points after the last round wins, a tie shares, and with no points nobody wins. Three unanswered rounds in a row end the party.

  **Quiz night** is a party with options. With `hosted` you are the quizmaster, and say when to reveal and go on. `starts` announces it for a time. With `teams`, a team scores the mean of its members who answered. With `scoring` set to speed, a right answer gives 1,000 points, falling to 500 as the time runs out.

  **Solo** gives you three lives. A right card is safe at once, and a wrong or late one costs a life. How long can you make your timeline?

  **Computers** cannot know history, so they are told each card's year with an error added. For an event of 1950 it is typically 60 years on easy, 20 on medium and 8 on hard, and it grows with the event's age. On even it follows your results. They see nothing else that you do not.
timeline.lesson_title.moves: "Typed moves and options"
timeline.lesson.moves: |-
  **Typed moves**
  - `before 1912`, `1912-1969` or `after 1969` names a gap by its neighbours. Write `44 BC` or `-44` for years before Christ.
  - In a deck with dates, “after 9 April” or “9 Apr - 10 May 1940” does the same.
  - `3` is the third gap from the top. Cards of the same year have no gap between them, unless their dates differ.
  - `secure` or `continue` follows a right answer.

  **Options**
  - `mode`: classic, party or solo.
  - `target`: 2–50 cards. 7–8 suits children or a short game, and 12–15 suits two or three players.
  - `tie`: a decider, or a shared win.
  - `teams`: 2–8 teams.
  - `rounds`: 1–50 cards in a party.
  - `category`: one category only, with no die.
  - `difficulty`, `region` and `years`: only some of the cards, such as the easy Nordic ones of 1900-2000.
  - `deck`: one of the server's own decks. Such games are unrated, as are party and solo.
