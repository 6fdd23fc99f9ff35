package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	latency    = 300 * time.Millisecond // of each of the bot's calls
	rush       = 2 * time.Second        // within which the whole crowd answers
	smallCrowd = 10
)

func quizOpening(guild, channel, quizmaster string) host.Opening {
	return host.Opening{
		Guild: guild, Channel: channel, Language: "en", Game: "timeline",
		Options: games.Options{"mode": "party", "hosted": "true", "teams": "4", "scoring": "speed"},
		Seating: table.Seating{Host: table.Member{ID: quizmaster, Name: "Host"}},
	}
}

func (b *bench) quiz() error {
	b.heading("A quiz in which %d guests answer within %v, at %v of latency", b.guests, rush, latency)
	if err := b.withDeployment((*deployment).rushes); err != nil {
		return err
	}
	return b.withDeployment(func(c *deployment) error { return c.prepare((*offlineDB).answerCost) })
}

// rushes plays some rounds through the stand-in. From the second on, every guest
// has a seat, and an earlier receipt to be deleted.
func (c *deployment) rushes() error {
	guild := c.discord.AddGuild("Quiz", "en-US")
	channel, quizmaster := c.discord.AddChannel(guild, "quiz"), c.discord.AddUser(sandbox.Profile{Name: "Host"})
	guests := make([]*sandbox.User, c.guests)
	for i := range guests {
		guests[i] = c.discord.AddUser(sandbox.Profile{Name: fmt.Sprint("Guest ", i)})
	}
	err := c.prepare(func(s *offlineDB) error {
		_, _, err := s.host.Open(quizOpening(guild, channel, quizmaster.ID))
		return err
	})
	if err == nil {
		err = c.start(role{Name: "quiz"})
	}
	if err != nil {
		return err
	}
	c.discord.Inject(sandbox.Fault{Kind: sandbox.Slow, Wait: latency})
	ctx, cancel := context.WithTimeout(c.ctx, 5*patience)
	defer cancel()
	peak := c.bot.watchMemory(ctx)

	var acks, results timings
	for round := range c.rounds {
		question, err := await(ctx, quizmaster, channel, fmt.Sprintf("Round %d of", round+1))
		if err != nil {
			return err
		}
		took, err := answerAtOnce(ctx, guests, question)
		if err != nil {
			return err
		}
		counted, err := await(ctx, quizmaster, channel, fmt.Sprint(len(guests), " answers are in"))
		if err != nil {
			return err
		}
		revealed := quizmaster.Click(counted, "Reveal now").Sent
		for _, guest := range guests {
			if _, err := await(ctx, guest, channel, fmt.Sprintf("Round %d: ", round+1)); err != nil {
				return err
			}
		}
		acks, results = append(acks, took...), append(results, time.Since(revealed))
		reveal, err := await(ctx, quizmaster, channel, "next question")
		if err != nil {
			return err
		}
		quizmaster.Click(reveal, "Next question")
	}
	cancel()
	c.atMost("the slowest acknowledgement", "%.0f ms", slices.Max(acks).Seconds()*1000, 1000, fmt.Sprintf("of %d; median %s", len(acks), ms(acks.median())))
	if megabytes := <-peak; megabytes > 0 {
		c.atMost("the bot's memory at its peak", "%.0f MB", megabytes, 150, "")
	}
	c.note("From the host's tap on Reveal until the last receipt has its result: %.1f s.", results.median().Seconds())
	return nil
}

// await looks now and then for a message with a phrase. Looking at every change
// would have the stand-in do more work than the bot.
func await(ctx context.Context, reader *sandbox.User, channel, phrase string) (sandbox.Message, error) {
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		for _, message := range reader.Messages(channel) {
			if strings.Contains(message.Content, phrase) {
				return message, nil
			}
		}
	}
	return sandbox.Message{}, fmt.Errorf("waiting for %q: %w", phrase, ctx.Err())
}

// answerAtOnce spreads the guests' taps evenly over the rush, and times their acknowledgements.
func answerAtOnce(ctx context.Context, guests []*sandbox.User, question sandbox.Message) (took timings, _ error) {
	gap, began := question.Controls()[0], time.Now()
	var picked []string
	if len(gap.Options) > 0 {
		picked = []string{gap.Options[0].Value}
	}
	taps := make([]*sandbox.Interaction, len(guests))
	for i, guest := range guests {
		time.Sleep(time.Until(began.Add(rush * time.Duration(i) / time.Duration(len(guests)))))
		taps[i] = guest.Forge(question, gap.CustomID, picked...)
	}
	time.Sleep(2 * latency)
	for _, tap := range taps {
		answer, err := tap.Wait(ctx)
		if err != nil {
			return nil, err
		}
		if !strings.HasPrefix(answer.Message.Content, "🔒") {
			return nil, fmt.Errorf("an answer was not taken: %q", answer.Message.Content)
		}
		took = append(took, answer.Took)
	}
	return took, nil
}

// watchMemory gives the most memory that the process has had, once the context ends.
func (p *process) watchMemory(ctx context.Context) <-chan float64 {
	result := make(chan float64, 1)
	go func() {
		peak := 0.0
		for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			megabytes, _ := p.megabytes()
			peak = max(peak, megabytes)
		}
		result <- peak
	}()
	return result
}

// answerCost times single answers, by turns in a small crowd and a large one, each
// in a database of its own. Nothing is synced, since the disk's wait would hide a difference.
func (s *offlineDB) answerCost() error {
	other, err := store.Open(s.dir+"-small", store.Options{Unsynced: true})
	if err != nil {
		return err
	}
	defer other.Close()
	small, err := seatCrowd(s.ctx, host.New(other, host.Options{}), smallCrowd)
	if err != nil {
		return err
	}
	large, err := seatCrowd(s.ctx, s.host, s.guests)
	if err != nil {
		return err
	}
	var took [2]timings
	for i := range s.guests {
		for j, answer := range []func(guest int) error{small, large} {
			began := time.Now()
			if err := answer(i); err != nil {
				return err
			}
			took[j] = append(took[j], time.Since(began))
		}
	}
	s.within(fmt.Sprintf("an answer among %d against %d", s.guests, smallCrowd), took[1].median(), took[0].median(), 1.5)
	return nil
}

// seatCrowd plays a quiz's first round, and gives a function by which a guest answers the second.
func seatCrowd(ctx context.Context, h *host.Host, size int) (answer func(guest int) error, err error) {
	service, ref := commands.New(h, slog.New(slog.DiscardHandler)), host.Ref{Guild: "1", Channel: "10"}
	var tap present.Control
	aim := func(v *table.Visit) error {
		state, err := v.Position()
		if err == nil {
			tap = present.Control{Verb: present.Move, Table: v.ID, Number: v.Revision, Text: state.Legal(1)[0]}
		}
		return err
	}
	answer = func(guest int) error {
		user := chat.User{ID: fmt.Sprint(int(1e17) + guest%size), Name: "Guest"}
		reply := service.Handle(ctx, chat.Request{Kind: chat.Click, Guild: ref.Guild, Channel: ref.Channel, User: user, Control: tap.ID()})
		if !strings.HasPrefix(reply.Message.Text, "🔒") {
			return fmt.Errorf("an answer was not taken: %q", reply.Message.Text)
		}
		return nil
	}
	_, _, err = h.Open(quizOpening(ref.Guild, ref.Channel, "1"))
	if err == nil {
		_, _, err = h.Change(ref, aim)
	}
	for guest := 0; guest < size && err == nil; guest++ {
		err = answer(guest)
	}
	if err != nil {
		return nil, err
	}
	_, _, err = h.Change(ref, func(v *table.Visit) error {
		return errors.Join(v.CloseRound(v.Host, table.AnyRevision), v.NextRound(v.Host, table.AnyRevision), aim(v))
	})
	return answer, err
}
