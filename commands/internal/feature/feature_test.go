package feature_test

import (
	"fmt"
	"log/slog"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/outbox"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	greetingWork store.WorkKind = 100
	greetingLane store.LaneKind = 100
)

// greeting is a whole feature: it posts in a channel every day.
func greeting(h *host.Host, channels store.Collection[string]) feature.Feature {
	post := func(tx *host.Transaction, work store.Work) (table.Instant, error) {
		if due := tx.Scheduled(work); due > tx.Now {
			return due, nil
		}
		channel, _ := channels.Get(tx.Tx, work.ID)
		tx.Notify(store.Notice{Lane: greetingLane.Lane(work.Table), Place: work.ID, Channel: channel})
		return tx.Now.Add(24 * time.Hour), nil
	}
	word := func(notice store.Notice) (*chat.Delivery, error) {
		return &chat.Delivery{Channel: notice.Channel, Message: chat.Message{Text: "Good morning"}}, nil
	}
	return feature.Feature{
		Work:  map[store.WorkKind]host.Worker{greetingWork: {Do: post}},
		Lanes: map[store.LaneKind]outbox.Handler{greetingLane: outbox.Notices{Host: h, Log: slog.Default(), Word: word}},
	}
}

func TestAScheduledMessageSurvivesRestartsAndGoesWithItsPlace(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir, now, channels := t.TempDir(), time.Unix(2e9, 0), store.Collection[string]{Name: "greeting"}
	var posts []string
	// Each day is a process of its own, which ends before it has delivered what fell due.
	day := func(do func(*host.Host)) {
		s, err := store.Open(dir, store.Options{Unsynced: true})
		must(err)
		h := host.New(s, host.Options{Now: func() time.Time { return now }})
		out := outbox.New(h)
		greeting(h, channels).Install(h, out)
		h.Connected()
		lanes, err := out.Owed()
		must(err)
		for _, lane := range lanes {
			delivery, err := out.Next(lane)
			must(err)
			posts = append(posts, delivery.Channel+" "+delivery.Message.Text)
			must(out.Done(delivery, chat.Receipt{Message: "1"}))
		}
		do(h)
		_, err = h.Work(t.Context())
		must(err)
		must(s.Close())
		findings, err := store.Check(t.Context(), dir, store.Options{}, nil)
		if must(err); findings.Count > 0 {
			t.Fatal(findings.Problems)
		}
		now = now.Add(24 * time.Hour)
	}
	day(func(h *host.Host) {
		must(h.Unasked(func(tx *host.Transaction) error {
			channels.Put(tx.Tx, "10", "1")
			tx.Schedule(store.Work{Kind: greetingWork, ID: "1", Table: tx.NextNumber()}, tx.Now.Add(time.Hour))
			return nil
		}))
	})
	day(func(*host.Host) {})
	day(func(*host.Host) {})
	day(func(h *host.Host) {
		must(h.Unasked(func(tx *host.Transaction) error {
			tx.PurgeGuild("1")
			if _, kept := channels.Get(tx.Tx, "1"); kept {
				t.Error("the record outlives its place")
			}
			return nil
		}))
	})
	day(func(*host.Host) {})
	if got := fmt.Sprint(posts); got != "[10 Good morning 10 Good morning]" {
		t.Error(got)
	}
}
