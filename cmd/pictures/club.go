package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/store"
)

// club is a server on which the commands are used without Discord, since a
// feature's picture can be had in no other way. Its clock and its seeds are fixed.
// After an error nothing more is done.
type club struct {
	host    *host.Host
	service chat.Service
	now     time.Time
	ids     int
	posted  map[string][]byte // the latest public picture in each channel
	err     error
}

func withClub(use func(*club)) (err error) {
	dir, err := os.MkdirTemp("", "pictures")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	st, err := store.Open(dir, store.Options{Unsynced: true})
	if err != nil {
		return err
	}
	c := &club{now: time.Date(2027, time.March, 5, 18, 0, 0, 0, time.UTC), ids: 100, posted: map[string][]byte{}}
	log := slog.New(slog.DiscardHandler)
	c.host = host.New(st, host.Options{Log: log, Now: func() time.Time { return c.now }, Entropy: rand.NewChaCha8([32]byte{})})
	c.service = commands.New(c.host, log)
	c.service.Connected()
	use(c)
	return errors.Join(c.err, st.Close())
}

// run gives a command, whose options are names and values in turn.
func (c *club) run(user, channel, command string, options ...string) chat.Message {
	request := chat.Request{Kind: chat.Run, Command: command, Options: map[string]string{}}
	for i := 0; i < len(options); i += 2 {
		request.Options[options[i]] = options[i+1]
	}
	return c.send(user, channel, request)
}

// tap presses a button on a private message.
func (c *club) tap(user, channel string, on chat.Message, label string) chat.Message {
	for _, row := range on.Rows {
		for _, button := range row.Buttons {
			if button.Label == label {
				return c.send(user, channel, chat.Request{Kind: chat.Click, Control: button.ID, Private: true})
			}
		}
	}
	c.fail("no button %q under %q", label, on.Text)
	return chat.Message{}
}

func (c *club) send(user, channel string, request chat.Request) chat.Message {
	if c.err != nil {
		return chat.Message{}
	}
	c.now = c.now.Add(10 * time.Second)
	request.Guild, request.Channel, request.Locale = "1", channel, "en-US"
	request.User = chat.User{ID: strconv.Itoa(int(user[0])), Name: user}
	reply := c.service.Handle(context.Background(), request)
	c.deliver()
	if reply.Message == nil {
		return chat.Message{}
	}
	return *reply.Message
}

// deliver does the due work and takes all that is owed, as the bot would.
func (c *club) deliver() {
	for c.err == nil {
		var lanes []chat.Lane
		_, c.err = c.host.Work(context.Background())
		if c.err != nil {
			return
		}
		lanes, c.err = c.service.Owed()
		if len(lanes) == 0 {
			return
		}
		var d *chat.Delivery
		d, c.err = c.service.Next(lanes[0])
		if d == nil {
			continue
		}
		c.ids++
		receipt := chat.Receipt{Message: strconv.Itoa(c.ids)}
		if d.Thread != nil {
			receipt = chat.Receipt{Thread: strconv.Itoa(c.ids)}
		}
		if len(d.Message.Files) > 0 {
			c.posted[d.Channel] = d.Message.Files[0].Data
		}
		c.err = c.service.Done(d, receipt)
	}
}

func (c *club) pictureOf(m chat.Message) []byte {
	if len(m.Files) == 0 {
		c.fail("no picture with %q", m.Text)
		return nil
	}
	return m.Files[0].Data
}

func (c *club) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}
