package e2e

import (
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

func TestMenusOfUsersRolesAndChannelsMeetTheStandIn(t *testing.T) {
	t.Parallel()
	w := running(t)
	guild := w.AddGuild("Family", "en-US")
	channel, role := w.AddChannel(guild, "games"), w.AddRole(guild, "Parents")
	ann, bo, cy := w.AddUser(sandbox.Profile{Name: "Ann", ManageServer: true}), w.person("Bo"), w.person("Cy")
	robot := w.AddUser(sandbox.Profile{Name: "Robot", Bot: true})

	game := told(t, ann.Click(told(t, ann.Run(channel, "help", nil)), "Fia med knuff"))
	whom := told(t, ann.Click(game, "Now, together"))
	const people = "Pick up to 3 people to invite…"
	whom = told(t, ann.PickIn(whom, people, robot.ID), "A bot cannot be invited")
	told(t, ann.PickIn(whom, people, bo.ID, cy.ID), "is open")
	told(t, cy.Click(told(t, cy.Run(cy.DM(), "games", nil)), "Play next"), "Fia med knuff no.", "<@"+bo.ID+">")

	menu := told(t, ann.Run(channel, "server", nil))
	menu = told(t, ann.PickIn(told(t, ann.Pick(menu, "Organisers")), "Which role?", role), "<@&"+role+">")
	told(t, ann.PickIn(told(t, ann.Pick(menu, "Where tables may open")), "Add a channel to the list…", channel), "<#"+channel+">")
}

func TestAMoveFromADirectMessageShowsInTheTablesChannel(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.gather(chess())
	ann := tb.people[0]
	told(t, ann.Run(tb.channel, "play chess", sandbox.Options{"side": "white"}))
	told(t, tb.people[1].Run(tb.channel, "join", nil))
	offered := taken(t, ann.Autocomplete(ann.DM(), "move", "table", "", nil)).Choices
	if len(offered) != 1 {
		t.Fatalf("the tables offered are %v", offered)
	}
	told(t, ann.Run(ann.DM(), "move", sandbox.Options{"move": "e4", "table": offered[0].Name}), "✓", "No game is waiting")
	_, err := ann.WaitMessage(t.Context(), tb.channel, func(m sandbox.Message) bool { return strings.Contains(m.Text(), "e4") })
	w.must(err)
	w.idle()
	if strays := w.public(ann.DM()); len(strays) > 0 {
		t.Errorf("the direct messages got %q", strays[0].Text())
	}
}

func TestAThreadTakesTheNameOfWhoeverJoins(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.gather(chess())
	told(t, tb.people[0].Run(tb.channel, "play chess", sandbox.Options{"side": "white", "thread": true}), "is open")
	thread := w.Threads(tb.channel)[0].ID
	told(t, tb.people[1].Run(thread, "join", nil))
	w.until("the thread's new name", func() bool {
		renamed, _ := w.Channel(thread)
		return strings.HasSuffix(renamed.Name, " · Player 1, Player 2")
	})
}
