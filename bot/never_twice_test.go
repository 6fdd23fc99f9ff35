package bot

import (
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// neverTwice is a parlour whose boards had better be missed than doubled.
type neverTwice struct {
	*parlour
	owed time.Time
}

func (n neverTwice) Next(lane chat.Lane) (*chat.Delivery, error) {
	d, err := n.parlour.Next(lane)
	if d != nil {
		d.Board.OwedSince = n.owed
	}
	return d, err
}

func TestAPostInDoubtComesOnceWithOrWithoutTheHistory(t *testing.T) {
	type kill struct{ blind, arrived, chat bool }
	together(t, map[string]kill{
		"it arrived":                    {blind: true, arrived: true},
		"it did not arrive":             {blind: true},
		"the history shows only others": {chat: true},
	}, func(t *testing.T, c kill) {
		w := newWorld(t, sandbox.Config{})
		w.timing.finish = time.Millisecond
		if c.blind {
			w.SetPermissions(w.channel, sandbox.DefaultPermissions&^sandbox.ReadMessageHistory)
		}
		_, err := w.ann.Say(w.channel, "good night")
		w.check(err)
		w.Advance(time.Hour)
		w.service = neverTwice{w.parlour, w.Now()}
		w.parlour.change(1, func(t *counter) { t.channel, t.moves = w.channel, 1 })
		if c.arrived {
			w.parlour.locked(func() { w.parlour.diskFull = true })
			w.start()
			w.eventually("the report fails", func() bool { return read(w.parlour, &w.parlour.dones) > 0 })
			w.check(w.stop())
			w.bot.scheduler.Close()
			w.parlour.locked(func() { w.parlour.diskFull = false })
		}
		if c.chat {
			_, err = w.ann.Say(w.channel, "good morning")
			w.check(err)
		}
		w.Advance(time.Hour) // The nonce is forgotten.
		w.start()
		w.eventually("it is reported", func() bool { return len(read(w.parlour, &w.parlour.receipts)) > 0 })
		posts := 0
		for _, m := range w.public(w.channel) {
			if m.Author == sandbox.ApplicationID {
				posts++
			}
		}
		if posts != 1 {
			t.Errorf("it was posted %d times", posts)
		}
	})
}
