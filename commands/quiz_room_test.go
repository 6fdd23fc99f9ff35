package commands_test

import (
	"testing"

	"spelbord/commands/internal/quiz/poll"
	"spelbord/store"
)

func TestAnsweringAndDeletingDoesNotFillAQuiz(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(2)
	for range 3 {
		guests[0].answers(true)
		guests[0].deleteData()
	}
	guests[1].answers(true)
	ann.press("Reveal now")
	guests[1].deleteData()
	r.must(r.host.View(func(tx *store.Tx) error {
		r.equal("the seats taken", poll.All(tx, ann.Guild)[0].Tally(tx).Guests, 1)
		return nil
	}))
}
