package quiz

import (
	"errors"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/movetext"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// changesKept is how many of a guest's answers to one question reach the log.
const changesKept = 20

// Move takes what was typed or tapped at an open table: an answer, or a word of the host's.
func Move(c *router.Call, outline *table.Table, revision uint64, typed string) (chat.Reply, error) {
	if verb, isStep := stepOf(typed); isStep {
		return step(c, verb, outline.ID, revision)
	}
	// The table itself is touched only if the request brings news of its channel.
	if outline.Phase == table.Playing && (!c.Place.Allows(place.Boards) || outline.Clock.Blocked != 0 || outline.Board.Plain != c.NoPictures()) {
		err := c.Play(outline.ID, func(*table.Visit) error { return nil })
		if err != nil {
			return chat.Reply{}, err
		}
	}
	r, err := answer(c, outline, revision, typed)
	if refusal, refused := errors.AsType[*games.Refusal](err); refused && isUntimely(refusal) {
		return receiptAfter(c, outline.ID, refusal)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return r.reply(c, "")
}

// isUntimely reports whether an answer was refused only for when it came.
func isUntimely(refusal *games.Refusal) bool {
	return slices.Contains([]string{"stale", "game_over", "quiz_paused", "between_questions", "answers_closed"}, refusal.Code)
}

// answer stores an answer. It is read before the transaction, which then only has
// to see that the question is still the same.
func answer(c *router.Call, outline *table.Table, revision uint64, typed string) (r receipt, err error) {
	seat, err := outline.MayMove(c.User.ID, revision)
	if err != nil {
		return r, err
	}
	shown, state, err := c.Shown(outline)
	if err != nil {
		return r, err
	}
	move, err := movetext.Read(shown.Entry, state, seat, typed, shown.Scene)
	if err != nil {
		return r, err
	}
	label := render.Notation(shown.Entry.Board, state.View(games.SeatedAt(seat)), move, shown.Scene)

	return changeGuest(c, outline.ID, func(tx *host.Transaction, r *receipt, tally *poll.Tally) error {
		clock := table.Visit{Table: r.Outline, Now: tx.Now}
		clock.Arrive(host.Downtime(tx.Tx, clock.Guild, tx.Now))
		if _, err := clock.MayMove(c.User.ID, outline.Revision); err != nil {
			return err
		}
		guest := &r.guest
		if guest.Team == 0 && clock.Quiz.Teams > 0 {
			joinTeam(guest, tally, smallestTeam(*tally, clock.Quiz.Teams))
		}
		if guest.Label == "" {
			tally.Answered++
		}
		tally.Serial++
		given := poll.Answer{Serial: tally.Serial, Move: move, Ballot: clock.Ballot(guest.Team)}
		if n := len(guest.Answers); n > 0 && guest.Answers[n-1].Move == move {
			given.Ballot = guest.Answers[n-1].Ballot // a double tap must not cost points
		}
		guest.Label, guest.Answers = label, append(guest.Answers[max(len(guest.Answers)+1-changesKept, 0):], given)
		return nil
	})
}

// changeGuest changes the caller's record at an open table, and gives their receipt.
func changeGuest(c *router.Call, id uint64, change func(*host.Transaction, *receipt, *poll.Tally) error) (r receipt, err error) {
	_, err = c.Host.Transact(func(tx *host.Transaction) error {
		var found bool
		if r.Poll, found = poll.Find(tx.Tx, c.Place.Key, id); !found {
			return games.Refuse("game_over")
		}
		tally := r.Tally(tx.Tx)
		before := tally
		if r.guest, found = r.Guest(tx.Tx, c.User.ID); !found && c.User.ID != r.Outline.Host {
			tally.Guests++
		}
		if tally.Guests > table.LargestParty {
			return games.Refuse("quiz_full", "Max", table.LargestParty)
		}
		r.guest.Member = c.Person()
		tally.WantsText = tally.WantsText || r.guest.Member.Habits.TextBoard
		if err := change(tx, &r, &tally); err != nil {
			return err
		}
		r.PutGuest(tx.Tx, r.guest)
		r.PutTally(tx.Tx, tally)
		if tally.Answered != before.Answered || tally.WantsText != before.WantsText {
			oweCount(tx, r.Outline)
		}
		return nil
	})
	return r, err
}
