package tournament

import (
	"slices"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/store"
)

const (
	// owner marks the fixtures that are a tournament's. It is stored.
	owner = "tournament"

	// openingRetry is how often a game is tried that could not be opened.
	openingRetry = 10 * time.Minute
)

// openGames opens the games that are ready, but lets only one wait for its thread
// at a time. The bot thus learns of Discord's limit on new threads before it
// runs into it, and a round of any size takes only short transactions.
func (ch change) openGames(ready []int) (table.Instant, error) {
	queued := slices.ContainsFunc(ready, func(i int) bool { return ch.awaitsThread(ch.games[i]) })
	for _, i := range ready {
		g := ch.games[i]
		if g.Table != 0 || queued && !ch.offstage(g) {
			continue
		}
		t, err := ch.tx.Open(ch.opening(i))
		if why, refused := render.Refusal(ch.Language, ch.Settings.Game, err); refused {
			ch.report(ch.Language.Say("tournament.trouble.opening", "Why", why))
			return ch.tx.Now.Add(openingRetry), nil
		}
		if err != nil {
			return 0, err
		}
		ch.games[i].Table = t.ID
		if t.Phase == table.Over { // Forced moves have ended it, before gameEnded could know the table.
			ch.games[i].decide(t)
			ch.saveGame(i)
			ch.redraw(ch.tx, nil)
			return ch.tx.Now.Add(time.Millisecond), nil
		}
		ch.saveGame(i)
		queued = queued || !ch.offstage(g)
	}
	if !queued {
		ch.showRound()
	}
	return 0, nil
}

func (s *state) offstage(g game) bool {
	return s.Players[g.Players[0]].Computer != 0 && s.Players[g.Players[1]].Computer != 0
}

func (ch change) awaitsThread(g game) bool {
	if g.Table == 0 || g.Thread != "" {
		return false
	}
	t, err := ch.tx.Table(g.Table)
	return err == nil && t.Thread != nil
}

func (s *state) opening(i int) host.Opening {
	g := s.games[i]
	seats := make([]table.Seat, len(g.Players))
	fixture := &table.Fixture{Owner: owner, Number: s.Number, Item: uint64(i), Event: s.Settings.Name, Round: g.Round}
	for seat, seed := range g.Players {
		if p := s.Players[seed]; p.Computer != 0 {
			seats[seat].Computer, fixture.Computers[seat] = s.Settings.Level, p.Computer
		} else {
			seats[seat].Members = []table.Member{{ID: p.ID, Name: p.Name}}
		}
	}
	w := s.in(s.Language)
	return host.Opening{
		Guild: s.Place, Parent: s.Channel, PublicThread: true, Language: string(s.Language),
		Game: s.Settings.Game, Options: s.Settings.Options, Pace: s.Settings.Pace, Rated: s.Settings.Rated, Level: s.Settings.Level,
		Seating: table.Seating{Again: seats, Clock: s.Settings.Clock},
		Fixture: fixture,
		NameThread: func(t *table.Table) *table.Thread {
			return present.ThreadAfter(t, w.say("tournament.round", "Round", g.Round), w.versus(g))
		},
	}
}

// gameAt finds the running tournament and the undecided game that a table plays.
func gameAt(tx *store.Tx, t *table.Table) (*tournament, game, bool) {
	if t.Fixture == nil || t.Fixture.Owner != owner {
		return nil, game{}, false
	}
	cup, _ := tournaments().Get(tx, t.Guild, t.Fixture.Number)
	g, _ := pairings().Get(tx, t.Guild, t.Fixture.Number, t.Fixture.Item)
	return &cup, g, cup.Phase == running && g.running() && g.Table == t.ID
}

// note stores what has become of a table's game, and wakes the worker.
func (t *tournament) note(tx *host.Transaction, at *table.Table, g game) {
	pairings().Put(tx.Tx, g, t.Place, t.Number, at.Fixture.Item)
	tx.Schedule(t.work(progressWork), tx.Now)
}

// gameEnded stores a result, in the transaction that ends its game.
func gameEnded(tx *host.Transaction, t *table.Table) error {
	cup, g, found := gameAt(tx.Tx, t)
	if !found {
		return nil
	}
	g.decide(t)
	cup.note(tx, t, g)
	cup.redraw(tx, nil)
	return nil
}

// decide takes a game's result from its finished table. A game that a manager has
// ended without one is played again.
func (g *game) decide(t *table.Table) {
	g.Forfeit = t.Fixture.Forfeit
	switch first, second := t.Seats[0].Place, t.Seats[1].Place; {
	case first == 0:
		g.Table, g.Thread = 0, ""
	case first < second:
		g.Result = pairing.FirstWins
	case second < first:
		g.Result = pairing.SecondWins
	default:
		g.Result = pairing.Draw
	}
}

// gameShown follows a game's thread, and tells the organiser what keeps it from being shown.
func gameShown(tx *host.Transaction, t *table.Table, why chat.NoThread) error {
	cup, g, found := gameAt(tx.Tx, t)
	if !found {
		return nil
	}
	if why != "" {
		s, _ := load(tx.Tx, cup.Place, cup.Number)
		ch := change{s, tx}
		if why != chat.ThreadsFull || !ch.archiveFinished() {
			ch.report(cup.Language.Say("tournament.trouble." + string(why)))
		}
		return nil
	}
	g.Thread = t.Channel
	cup.note(tx, t, g)
	// A large round is redrawn as its first links come, and then once all are open.
	if l, _ := lives().Get(tx.Tx, cup.Place, cup.Number); l.Trouble != "" || g.Board < mostLinks {
		cup.redraw(tx, func(l *live) { l.Trouble = "" })
	}
	return nil
}

// archiveFinished makes room among the server's active threads, and reports
// whether the tournament had any to give up.
func (ch change) archiveFinished() (some bool) {
	for i, g := range ch.games {
		if g.Result != pairing.Undecided && g.Thread != "" && !g.Archived {
			ch.games[i].Archived, some = true, true
			ch.saveGame(i)
			ch.tell(ch.tx, store.Notice{Kind: archiveNews, Channel: g.Thread})
		}
	}
	return some
}

// retryGames tries at once to show the games that Discord has refused.
func (ch change) retryGames() error {
	for _, g := range ch.games {
		if !g.running() {
			continue
		}
		for _, t := range host.Readable(ch.tx.Tx, []uint64{g.Table}) {
			if t.Clock.Blocked == 0 {
				continue
			}
			err := ch.visit(g, func(v *table.Visit) error {
				v.Repost()
				return nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
