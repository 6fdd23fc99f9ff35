package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

// cup is a knockout of chess whose sign-up is full.
type cup struct {
	*world
	channel string
	people  []*sandbox.User
}

func signUp(t *testing.T, config sandbox.Config, players int) cup {
	t.Helper()
	w := newWorld(t, config)
	w.start()
	c := cup{world: w, channel: w.AddChannel(w.guild, "winter")}
	for i := range players {
		c.people = append(c.people, w.person(fmt.Sprint("Player", i)))
	}
	told(t, c.people[0].Run(c.channel, "tournament new chess", sandbox.Options{"name": "Winter"}), "sign-up is open")
	for _, person := range c.people {
		told(t, person.Run(c.channel, "tournament join", nil), "signed up")
	}
	return c
}

func (c cup) organise(command, answer string) {
	c.t.Helper()
	told(c.t, c.people[0].Run(c.channel, command, nil), answer)
}

// awaitBoards waits until there are so many threads, each with its board, and lists them.
func (c cup) awaitBoards(count int) []sandbox.Channel {
	c.t.Helper()
	c.until(fmt.Sprint(count, " boards"), func() bool {
		threads := c.Threads(c.channel)
		return len(threads) >= count && !slices.ContainsFunc(threads, func(thread sandbox.Channel) bool { return len(c.public(thread.ID)) == 0 })
	})
	c.idle()
	threads := c.Threads(c.channel)
	if len(threads) != count {
		c.t.Fatalf("the threads are %+v", threads)
	}
	return threads
}

func (c cup) awaitText(phrase string) {
	c.t.Helper()
	c.until(phrase, func() bool {
		return slices.ContainsFunc(c.public(c.channel), func(m sandbox.Message) bool { return strings.Contains(m.Content, phrase) })
	})
}

// resign has one of a thread's players resign.
func (c cup) resign(thread sandbox.Channel) {
	c.t.Helper()
	player := c.User(thread.Members[len(thread.Members)-1])
	taken(c.t, player.Click(told(c.t, player.Run(thread.ID, "resign", nil)), "Resign"))
}

func TestATournamentOpensNoThreadTwiceAcrossKills(t *testing.T) {
	t.Parallel()
	c := signUp(t, sandbox.Config{ThreadLimit: sandbox.Limit{Requests: 2, Per: 300 * time.Millisecond}}, 8)
	c.BlockWord(c.guild, "Player3")
	stuck := c.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteThreadMember, Skip: 2, Times: 1})
	c.organise("tournament start", "has started")
	c.until("the second thread", func() bool { return stuck.Hits() == 1 })
	c.kill()

	long := c.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreads, Wait: time.Hour})
	c.start()
	c.until("the long limit", func() bool { return long.Hits() == 1 })
	c.kill()
	long.Lift()
	c.start()

	played := 0
	for _, count := range []int{4, 6, 7} {
		for _, thread := range c.awaitBoards(count)[played:] {
			if strings.Contains(thread.Name, "Player3") || len(c.public(thread.ID)) != 1 || len(c.public(thread.ID)[0].Pinged) != 2 {
				t.Errorf("the thread %q has the messages %+v", thread.Name, c.public(thread.ID))
			}
			c.resign(thread)
		}
		played = count
	}
	c.kill()
	c.start()
	c.awaitText("🥇")
	c.idle()
	if messages := c.public(c.channel); len(messages) != 1 {
		t.Errorf("the channel has %d messages", len(messages))
	}
}

func TestATournamentOutlastsALostPermissionAFullServerAndADeletedThread(t *testing.T) {
	t.Parallel()
	c := signUp(t, sandbox.Config{ActiveThreads: 2}, 4)
	const posting = sandbox.ViewChannel | sandbox.SendMessages | sandbox.EmbedLinks | sandbox.AttachFiles | sandbox.ReadMessageHistory
	c.SetPermissions(c.channel, posting)
	c.organise("tournament start", "has started")
	c.awaitText("Create Public Threads")
	c.SetPermissions(c.channel, posting|sandbox.CreatePublicThreads|sandbox.SendMessagesInThreads)
	taken(t, c.people[0].Run(c.channel, "tournament start", nil))

	deleted := c.awaitBoards(2)[0]
	c.DeleteChannel(deleted.ID)
	for _, thread := range c.awaitBoards(2) {
		c.resign(thread)
	}
	threads := c.awaitBoards(3)
	if threads[1].Name != deleted.Name || !threads[0].Archived {
		t.Errorf("the threads are %+v", threads)
	}
	c.resign(threads[2])
	c.awaitText("🥇")
}

func TestAVoiceChannelIsRefusedBeforeAnybodySignsUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.start()
	voice := w.AddChannelOfType(w.guild, "lounge", sandbox.VoiceChannel)
	told(t, w.person("Organiser").Run(voice, "tournament new chess", sandbox.Options{"name": "Winter"}), "in a text channel")
}
