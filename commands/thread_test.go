package commands_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

// threadMaker is a Discord whose first attempt at a thread does as a test says.
type threadMaker struct {
	chat.Discord
	open func(name string) (string, error)
}

func (m threadMaker) OpenThread(_ context.Context, _, name string) (string, error) {
	return m.open(name)
}

func slowDiscord(string) (string, error) { return "", errors.New("429, for five minutes") }

func TestAnOwedThreadSurvivesAKill(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Discord = threadMaker{r, slowDiscord}
	reply := r.service.Handle(t.Context(), ann.command("play backgammon", "computers", 1, "thread", true, "pace", "30s"))
	r.says(ann.answer(reply), "slow to open its thread")
	r.says(ann.answer(r.service.Handle(t.Context(), ann.command("games"))), "waiting for its thread", "<#10>")
	r.host.Settle()
	for range 300 {
		r.clock.Add(time.Second.Milliseconds())
		_, err := r.host.Work(t.Context())
		r.must(err)
	}

	var threads []string
	r.watch = func(_ string, d *chat.Delivery) {
		if d.Thread != nil {
			threads = append(threads, d.Thread.Name)
		}
	}
	r.restart(time.Second)
	r.equal("the threads", threads, []string{"Backgammon no. 1 · Ann, Computer (medium)"})
	stored, err := r.host.Numbered(1)
	r.must(err)
	r.equal("the phase", stored.Phase, table.Playing)
	r.equal("the time left", stored.Clock.Deadline.Time().Sub(r.now()), 30*time.Second)
	r.says(r.channels[stored.Channel][0], "SHA-256")
	ann.in(stored.Channel).anyMove()
	r.checkDatabase()
}

func TestAFilteredThreadNameFallsBackToAPlainOne(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Rude")
	ann.Discord = threadMaker{r, func(name string) (string, error) {
		if strings.Contains(name, "Rude") {
			return "", chat.ThreadFiltered
		}
		return "55", nil
	}}
	r.says(ann.run("play chess", "thread", true), "is open in <#55>")
}

func TestATableWithoutAThreadIsDropped(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Discord = threadMaker{r, func(string) (string, error) { return "", chat.ThreadsFull }}
	r.says(ann.run("play timeline", "mode", "solo", "thread", true), "too many active threads")
	r.equal("the messages", len(r.channels["10"]), 0)

	// If the refusal comes after the request, the host is told in the channel.
	ann.Discord = threadMaker{r, slowDiscord}
	lane := r.service.Handle(t.Context(), ann.command("play chess", "thread", true)).Lanes[0]
	delivery, err := r.service.Next(lane)
	r.must(err)
	r.must(r.service.Done(delivery, chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadsFull}))
	r.owe(lane)
	r.settle()
	r.equal("the pings", r.pingsOf(ann, "too many active threads"), 1)
	r.says(ann.run("games"), "no games")
	r.checkDatabase()
}
