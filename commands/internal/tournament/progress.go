package tournament

import (
	"cmp"
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/titles"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	day = 24 * time.Hour

	// signUpLife is how long a sign-up waits, from its starting time if it has one.
	signUpLife = 30 * day

	// recordLife is how long a tournament is kept after its end. One that never
	// began is kept only until its channel has been told.
	recordLife   = 365 * day
	unplayedLife = day
)

func progress(tx *host.Transaction, work store.Work) (table.Instant, error) {
	s, found := load(tx.Tx, work.ID, work.Table)
	if !found {
		return 0, nil
	}
	return change{s, tx}.advance()
}

// advance does all that can be done now, and says when to look again. It goes by
// the stored records alone, so it does no harm to call it twice.
func (ch change) advance() (table.Instant, error) {
	if ch.Phase == signingUp {
		ch.watchSignUp()
	}
	if ch.Phase == running {
		next, err := ch.play()
		if err != nil || ch.Phase == running {
			return next, err
		}
	}
	switch {
	case ch.Phase == signingUp && ch.Starts > ch.tx.Now:
		return ch.Starts, nil
	case ch.Until > ch.tx.Now:
		return ch.Until, nil
	}
	ch.delete()
	return 0, nil
}

func (ch change) watchSignUp() {
	due := ch.Starts != 0 && ch.Starts <= ch.tx.Now
	switch {
	case due && ch.signedUp() >= ch.needs():
		ch.begin()
	case ch.Until <= ch.tx.Now:
		ch.close(stopped)
	case due && !ch.Waiting:
		ch.Waiting = true
		ch.save()
		ch.repost(ch.tx, ch.Organiser)
	}
}

// begin seeds the field. Computers have no rating, and come last.
func (ch change) begin() {
	ratings := map[string]int{}
	for _, p := range ch.Players {
		ratings[p.ID] = ch.tx.Standing(ch.Place, ch.Settings.Game, p.ID).Rating.Shown()
	}
	slices.SortStableFunc(ch.Players, func(a, b player) int { return cmp.Compare(ratings[b.ID], ratings[a.ID]) })
	ch.Players = ch.withComputers()
	ch.Phase, ch.Rounds = running, cmp.Or(ch.Settings.Rounds, ch.Settings.Format.Rounds(len(ch.Players)))
	ch.save()
}

// withComputers is the whole field of a sign-up.
func (t *tournament) withComputers() []player {
	field := slices.Clone(t.Players)
	for i := range t.Settings.Computers {
		field = append(field, player{Computer: i + 1})
	}
	return field
}

// play pairs and opens what it can, and finishes the tournament after its last game.
func (ch change) play() (table.Instant, error) {
	for _, absent := range ch.field().Absent() {
		if err := ch.withdraw(absent, false); err != nil {
			return 0, err
		}
	}
	for next := ch.field().Next(); len(next) > 0; next = ch.field().Next() {
		for _, g := range next {
			ch.games = append(ch.games, game{Game: g})
			ch.saveGame(len(ch.games) - 1)
		}
		if err := ch.walkOver(false); err != nil {
			return 0, err
		}
		ch.redraw(ch.tx, nil)
	}
	ready := ch.field().Ready()
	if len(ready) == 0 {
		ch.finish()
		return 0, nil
	}
	return ch.openGames(ready)
}

// withdraw takes a player out. A game that they have moved in stays rated if that
// is asked for, so that leaving is no way round a loss.
func (ch change) withdraw(player int, rated bool) error {
	ch.Players[player].Left = true
	ch.save()
	return ch.walkOver(rated)
}

// walkOver forfeits the games that are left to those who have withdrawn.
func (ch change) walkOver(rated bool) error {
	field := ch.field()
	for i, g := range ch.games {
		if g.Result != pairing.Undecided || field.Walkover(g.Game) == pairing.Undecided {
			continue
		}
		ch.games[i].Result, ch.games[i].Forfeit = field.Walkover(g.Game), true
		ch.saveGame(i)
		seat := slices.IndexFunc(g.Players[:], func(player int) bool { return field.Left[player] })
		err := ch.visit(g, func(v *table.Visit) error { return v.Forfeit(seat, rated) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (ch change) finish() {
	ch.close(finished)
	var winners []string
	for _, winner := range ch.winners() {
		if id := ch.Players[winner].ID; id != "" {
			titles.Award(ch.tx.Tx, ch.Place, id, ch.Number, titles.Title{Name: ch.Settings.Name, Game: ch.Settings.Game, Won: ch.tx.Now})
			winners = append(winners, id)
		}
	}
	ch.repost(ch.tx, winners...)
}

// close frees the channel, and sets when the tournament is deleted.
func (ch change) close(end phase) {
	ch.Phase, ch.Until = end, ch.tx.Now.Add(recordLife)
	if ch.Rounds == 0 {
		ch.Until = ch.tx.Now.Add(unplayedLife)
	}
	ch.save()
	ch.redraw(ch.tx, func(l *live) { l.Trouble = "" })
}

// channelGone stops the tournament of a deleted channel, or all of a server's.
// The host ends their tables.
func channelGone(tx *host.Transaction, place, channel string) error {
	var id []any
	if channel != "" {
		id = append(id, channel)
	}
	for _, here := range slices.Collect(channels().All(tx.Tx, place, id...)) {
		if s, found := load(tx.Tx, place, here.Number); found && s.open() {
			change{s, tx}.close(stopped)
			tx.Schedule(s.work(progressWork), s.Until)
			tx.ClearNotices(liveLane.Lane(s.Number))
		}
	}
	return nil
}

// delete removes all of a tournament. Its titles and its tables stay.
func (ch change) delete() {
	tx := ch.tx.Tx
	for _, p := range ch.Players {
		involvements().Delete(tx, ch.Place, p.ID, ch.Number)
	}
	involvements().Delete(tx, ch.Place, ch.Organiser, ch.Number)
	if here, _ := channels().Get(tx, ch.Place, ch.Channel); here.Number == ch.Number {
		channels().Delete(tx, ch.Place, ch.Channel)
	}
	pairings().Delete(tx, ch.Place, ch.Number)
	lives().Delete(tx, ch.Place, ch.Number)
	tournaments().Delete(tx, ch.Place, ch.Number)
}
