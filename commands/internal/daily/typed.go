package daily

import (
	"cmp"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/games/table"
	"spelbord/store"
)

// kindTypedIn names the kind that the option "move" is for. Without the option "game",
// that is the first in which the caller is to move and the text is a move. Failing that
// it is the first in which they are to move, and last the default.
func kindTypedIn(c *router.Call, tx *store.Tx) (name string, _ error) {
	if c.Options["game"] != "" {
		return c.Options["game"], nil
	}
	for _, k := range kinds() {
		q := newRequest(c, tx, k, c.Host.Now())
		if err := q.open(tx, q.runToTypeIn(c.Host.Now())); err != nil {
			return "", err
		}
		if q.run == nil || q.run.Play.Finished {
			continue
		}
		if _, err := q.sheet.Puzzle.Answer(q.run.Play, c.Options["move"], c.Language); err == nil {
			return k.name, nil
		}
		name = cmp.Or(name, k.name)
	}
	return name, nil
}

// suggestMoves offers nothing before a run has begun, since the moves would show the puzzle.
func suggestMoves(c *router.Call) ([]chat.Suggestion, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]chat.Suggestion, error) {
		name, err := kindTypedIn(c, tx)
		if err != nil {
			return nil, err
		}
		k, err := findKind(name)
		if err != nil {
			return nil, err
		}
		q := newRequest(c, tx, k, c.Host.Now())
		if err := q.open(tx, q.runToTypeIn(c.Host.Now())); err != nil || q.run == nil {
			return nil, err
		}
		return puzzle.Suggest(c, q.sheet.Puzzle, q.run.Play), nil
	})
}

// runToTypeIn is today's run. Until that has begun, it is yesterday's if midnight cut that short.
func (q *request) runToTypeIn(now table.Instant) *run {
	if r := q.player.run(q.today - 1); r != nil && q.player.run(q.today) == nil && !r.Play.Finished && now < r.Closes {
		return r
	}
	return q.player.run(q.today)
}
