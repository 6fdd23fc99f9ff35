package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

func TestOneHandEachFollowsTheGameBelowItsBoard(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, game{"domino", "play domino", 2, sandbox.Options{"seats": 2}}, tapping)
	for range 2 {
		for _, person := range tb.people {
			told(t, person.Click(tb.shown(t).Message, "My tiles"), "Your tiles")
		}
	}
	hands := func(person *sandbox.User) []sandbox.Message {
		return slices.DeleteFunc(person.Messages(tb.channel), func(m sandbox.Message) bool {
			return !m.Ephemeral() || !strings.Contains(m.Content, "Your tiles")
		})
	}
	var previous *sandbox.User
	for move := range 6 {
		b := tb.shown(t)
		mover := b.movers[0]
		var hand sandbox.Message
		w.until("the mover's one hand to offer the moves of this position", func() bool {
			own := hands(mover)
			if len(own) != 1 || len(own[0].Controls()) == 0 {
				return false
			}
			hand = own[0]
			return slices.ContainsFunc(hand.Controls(), func(c sandbox.Component) bool {
				return strings.Contains(c.CustomID, fmt.Sprintf(":%d:%d:", tb.number, b.revision))
			})
		})
		all := mover.Messages(tb.channel)
		place := func(id string) int { return slices.IndexFunc(all, func(m sandbox.Message) bool { return m.ID == id }) }
		if mover != previous && place(hand.ID) < place(b.ID) { // A hand that has just been tapped is in sight.
			t.Errorf("before move %d the hand is above the board", move+1)
		}
		previous = mover
		if move == 2 {
			told(t, tb.people[0].Run(tb.channel, "board", nil))
			_, err := tb.await(t.Context(), "the board again", func(again board) bool { return again.ID != b.ID })
			w.must(err)
		}
		w.must(tb.tapAny(t.Context(), mover, hand))
	}
}

func TestPlayNextStaysBeneathTheBoardThatItsOwnMovePosts(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, chess(), typing)
	white, black := tb.people[0], tb.people[1]
	told(t, black.Run(tb.channel, "play fia", sandbox.Options{"opponent": white}), "is open")
	told(t, black.Run(tb.channel, "offer", sandbox.Options{"what": "draw"}))
	round := told(t, white.Click(told(t, white.Run(tb.channel, "games", nil)), "Play next"), "Chess no.")
	time.Sleep(500 * time.Millisecond) // A quicker tap is taken for the second half of a double one.
	taken(t, white.Click(round, "Accept"))
	w.until("the invitation to lie beneath the ending", func() bool {
		all := white.Messages(tb.channel)
		last := all[len(all)-1]
		ended := slices.ContainsFunc(all, func(m sandbox.Message) bool { return !m.Ephemeral() && strings.Contains(m.Content, "It is a draw") })
		return ended && last.Ephemeral() && strings.Contains(last.Content, "### [Fia")
	})
}
