package table

import (
	"errors"
	"fmt"
	"time"

	"spelbord/games"
)

// ErrSnapshot means that a table's rules cannot load its stored position.
var ErrSnapshot = errors.New("the position is damaged")

// Visit is a table with what it needs in order to change. If a method fails,
// the table must be thrown away, not stored.
type Visit struct {
	*Table
	Rules   games.Game
	Now     Instant
	Deck    games.Deck                    // in games of cards
	FullLog func() ([]games.Entry, error) // reads the whole log
	Answers func() []Answer               // reads an open table's answers that were stored apart, oldest first

	// What the visit has brought about, for its caller to tell the players.
	Remind  []string // the users who are now due a reminder
	NewTurn *Turn    // set if a turn has begun
	Nudged  bool     // the time that the caller set in Clock.Nudge has come

	match games.Match
}

// Arrive gives back the time that the bot was down since the last visit.
// Downtime is all that it has ever been down, so no outage needs to go through
// the tables.
func (v *Visit) Arrive(downtime time.Duration) {
	lost := downtime - v.Clock.Downtime
	if v.Phase == Over || lost <= 0 {
		return
	}
	v.Clock.Downtime = downtime
	if v.Clock.Stopped == 0 {
		v.giveBack(lost)
		if lost > v.Pace/100 {
			v.redraw()
		}
	}
}

// Depart takes the snapshot, and starts or stops the clock as things now stand.
func (v *Visit) Depart() error {
	v.settleFixture()
	v.settleClock()
	v.chargeMover()
	if v.match.State == nil {
		return nil
	}
	games.Compact(v.match.State, v.Cards.Piles)
	var err error
	v.State, err = v.match.Save()
	v.Counter = v.match.Chance.Counter()
	return err
}

// Position loads the game in progress, once.
func (v *Visit) Position() (games.State, error) {
	if v.match.State == nil {
		state, err := v.Rules.Load(v.State)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrSnapshot, err)
		}
		v.match = games.Match{State: v.upToDate(state), Chance: games.NewChance(v.Seed, v.Counter, v.Deck).WithPiles(v.Cards.Piles)}
	}
	return v.match.State, nil
}

// upToDate fills in from the log what an earlier release left out of a snapshot.
// The snapshot is the truth, so it stands as it is if the log cannot be used.
func (v *Visit) upToDate(state games.State) games.State {
	if !games.Outdated(state) || v.FullLog == nil {
		return state
	}
	log, err := v.FullLog()
	if err != nil {
		return state
	}
	rebuilt, err := games.Rebuild(v.Rules, v.Setup(), v.Seed, log, v.State, v.Counter)
	if err != nil {
		return state
	}
	return rebuilt
}

// eachStep replays the whole log, and visits each of its steps.
func (v *Visit) eachStep(visit func(games.Played)) error {
	log, err := v.FullLog()
	if err != nil {
		return err
	}
	_, err = games.Replay(v.Rules, v.Setup(), v.Seed, log, func(_ games.State, played games.Played) { visit(played) })
	return err
}

// Running refuses unless the game has begun and not ended.
func (t *Table) Running() error {
	switch t.Phase {
	case Lobby:
		return games.Refuse("not_started")
	case Over:
		return games.Refuse("game_over")
	}
	return nil
}

// player finds a user who is still in the running game, and notes their visit.
func (v *Visit) player(user string) (int, *Member, error) {
	if err := v.Running(); err != nil {
		return 0, nil, err
	}
	seat, member := v.Find(user)
	switch {
	case member == nil:
		return 0, nil, games.Refuse("spectator")
	case member.Left:
		return 0, nil, games.Refuse("you_left")
	}
	member.Seen = v.Now
	return seat, member, nil
}
