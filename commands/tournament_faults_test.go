package commands_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

func TestAPlayerWhoVanishesForfeitsUnratedAndIsWithdrawn(t *testing.T) {
	for _, game := range []string{"chess", "fia", "timeline"} {
		t.Run(game, func(t *testing.T) {
			c := newCup(t, 4).begin(game, "format", "league", "pace", "1h")
			gone := c.people[3].User.ID
			for range 40 {
				for _, g := range c.running() {
					seat := slices.Index(g.Players, gone)
					if seat < 0 {
						c.resign(c.at(g, 1))
						continue
					}
					// The opponent moves, but never presses Claim.
					for other := c.at(g, 1-seat); other.table().WaitsFor(other.User.ID); {
						other.anyMove()
					}
				}
				c.pass(30 * time.Minute)
			}
			record, tables := c.record(), 0
			for _, g := range record.Games {
				if seat := slices.Index(g.Players, gone); seat >= 0 {
					c.equal("a game of theirs", fmt.Sprint(g.Forfeit, g.Points[seat], g.Points[1-seat]), "true 0 1")
					if played, err := c.host.Numbered(g.Table); err == nil {
						tables++
						c.equal("rated", played.Rated, false)
						entry, _ := catalog.Find(game)
						exported := c.at(g, seat).record()
						_, err = games.Verify(entry.Game, exported)
						c.equal("its record", fmt.Sprint(exported.Event, exported.Round, err), fmt.Sprint("Winter", g.Round, nil))
					}
				}
			}
			c.equal("finished, withdrawn, and the tables", fmt.Sprint(record.Finished, record.Players[3].Withdrawn, tables), "true true 2")
		})
	}
}

func TestAGameThatIsLeftHalfwayIsLostOnTimeAndRated(t *testing.T) {
	c := newCup(t, 3).begin("chess", "pace", "1d")
	g := c.running()[0]
	alternate(c.at(g, 0), c.at(g, 1), "e4 e5")
	c.pass(2*day + time.Minute)
	c.equal("the game", fmt.Sprint(c.record().Games[1].Points, c.record().Games[1].Forfeit, c.at(g, 0).table().Rated), "[0 1] false true")
}

func TestAVacationHoldsAGameButNotForEver(t *testing.T) {
	c := newCup(t, 3)
	c.people[1].run("settings", "vacation", 10)
	c.begin("chess", "pace", "1d").pass(10*day + 12*time.Hour)
	c.equal("the running games", c.running()[0].Round, 1)
	c.pass(day + 13*time.Hour)
	c.equal("the running games", c.running()[0].Round, 2)
}

func TestWhoeverLeavesOrDeletesTheirDataForfeits(t *testing.T) {
	c := newCup(t, 5).begin("chess", "format", "league")
	games := c.running() // 2-5 and 3-4
	alternate(c.at(games[0], 0), c.at(games[0], 1), "e4 e5")
	leaver := c.at(games[0], 1)
	c.says(leaver.click(leaver.click(leaver.run("tournament standings"), "Leave"), "Leave and forfeit"), "have left")
	c.equal("rated", leaver.table().Rated, true)
	c.says(leaver.run("tournament leave"), "no game to come")
	c.quiet()

	organiser := c.people[0]
	c.says(organiser.run("privacy"), "after its end: 1")
	if data := string(organiser.click(organiser.run("privacy"), "Download").Files[0].Data); !strings.Contains(data, `"tournament": "Winter"`) {
		t.Errorf("the export lacks the tournament: %s", data)
	}
	c.forget(organiser)
	c.says(organiser.run("privacy"), "!after its end")
	c.says(c.live(), "!"+organiser.User.ID, "!P0")
	c.equal("the places", c.playOut().places(), []string{"1 P1 4", "2 P2 3", "3 P3 2", "4 Former player 1", "5 P4 0"})

	winner := c.people[1]
	c.says(winner.run("privacy"), "Titles: 1")
	c.pass(366 * day)
	c.says(winner.run("tournament standings"), "no such tournament")
	c.says(winner.run("privacy"), "after its end: 0. Titles: 1")
	c.forget(winner)
	c.says(winner.run("privacy"), "!Titles")
}

func (c *cup) forget(p *person) {
	if err := c.host.Forget(p.User.ID); err != nil {
		c.Fatal(err)
	}
	c.quiet()
}

func TestAGameGoesOnInANewThread(t *testing.T) {
	c := newCup(t, 3).begin("backgammon", "pace", "1d")
	for name, lose := range map[string]func(g cupGame){
		"heard":   func(g cupGame) { c.service.ChannelDeleted("1", g.Channel) },
		"unheard": func(g cupGame) { c.refuse[g.Channel] = chat.Gone; c.at(g, 0).run("board") },
	} {
		old := c.running()[0]
		mover([]*person{c.at(old, 0), c.at(old, 1)}).anyMove()
		moves := c.at(old, 0).table().Log.Len()
		lose(old)
		c.quiet()
		g := c.running()[0]
		if g.Channel == old.Channel || g.Table != old.Table || c.at(g, 0).table().Log.Len() != moves {
			t.Fatalf("%s: %+v became %+v", name, old, g)
		}
		c.equal("the new thread's hash and board", len(c.channels[g.Channel]), 2)
		c.equal("whom the board pings", len(c.at(g, 0).board().Ping), 2)
		c.says(c.live(), "<#"+g.Channel+">")
	}
	c.playOut()
}

func TestADeletedChannelStopsItsTournament(t *testing.T) {
	for name, lose := range map[string]func(*cup){
		"heard":   func(c *cup) { c.service.ChannelDeleted("1", "10") },
		"removed": func(c *cup) { c.service.GuildLeft("1") },
		"unheard": func(c *cup) { c.refuse["10"] = chat.Gone; c.resign(c.at(c.running()[0], 0)) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newCup(t, 4).begin("chess")
			lose(c)
			c.quiet()
			open, _ := c.host.OpenTablesIn("1", "")
			c.equal("finished, and the open tables", fmt.Sprint(c.record().Finished, len(open)), "true 0")
		})
	}
}

func TestARefusedThreadWaitsAndTheOrganiserIsToldHowToMendIt(t *testing.T) {
	for why, advice := range map[chat.NoThread]string{
		chat.ThreadForbidden: "Create Public Threads", chat.ThreadsFull: "Close some", chat.ThreadFiltered: "AutoMod", chat.ThreadWrongKind: "text channel",
	} {
		t.Run(string(why), func(t *testing.T) {
			c := newCup(t, 4)
			c.refusal = chat.Receipt{Failure: chat.Forbidden, NoThread: why}
			c.begin("fia", "pace", "30s").pass(day)
			if why == chat.ThreadForbidden {
				c.pass(31 * day) // An ordinary table would have given up.
			}
			c.equal("the calls to the organiser", c.pingsOf(c.people[0], advice), 1)
			c.says(c.live(), advice)
			c.equal("the first result", c.record().Games[0].Points, []float64{})
			c.equal("the channels with messages", len(c.channels), 1)

			c.refusal = chat.Receipt{}
			if why == chat.ThreadsFull {
				c.do("tournament start", "tried again")
			}
			for len(c.running()) == 0 {
				c.pass(20 * time.Second)
			}
			c.says(c.live(), "!"+advice)
			g := c.running()[1]
			c.equal("the thread's hash and board", len(c.channels[g.Channel]), 2)
			c.playOut()
		})
	}
}

func TestAFullServerGetsTheFinishedThreadsBack(t *testing.T) {
	c := newCup(t, 4).begin("chess")
	games := c.running()
	c.resign(c.at(games[0], 0))
	c.refusal = chat.Receipt{Failure: chat.Unwelcome, NoThread: chat.ThreadsFull}
	var archived []string
	c.watch = func(channel string, d *chat.Delivery) {
		if d.Archive {
			archived, c.refusal = append(archived, channel), chat.Receipt{}
		}
	}
	c.resign(c.at(games[1], 0))
	c.pass(time.Minute)
	c.equal("the archived threads", archived, []string{games[0].Channel, games[1].Channel})
	c.equal("the final's round, and the calls to the organiser", []int{c.running()[0].Round, c.pingsOf(c.people[0], "threads")}, []int{2, 0})
}

func TestAClockStartsWithTheFirstBoard(t *testing.T) {
	c := newCup(t, 3).open("chess", "pace", "1h")
	open := c.threads
	c.threads = func(d *chat.Delivery) chat.Receipt {
		c.clock.Add((5 * time.Hour).Milliseconds()) // a long 429
		if _, err := c.host.Work(t.Context()); err != nil {
			t.Fatal(err)
		}
		return open(d)
	}
	c.watch = func(_ string, d *chat.Delivery) {
		if d.Thread != nil {
			c.clock.Add((10 * time.Minute).Milliseconds()) // and a slow board
		}
	}
	c.do("tournament start", "has started")
	white := c.at(c.running()[0], 0)
	c.equal("the deadline", white.table().Clock.Deadline, table.At(c.now().Add(time.Hour)))
	c.says(white.board(), fmt.Sprintf("<t:%d:R>", c.now().Add(time.Hour).Unix()))
}

func TestALostPermissionStopsTheClocksAndReachesTheOrganiser(t *testing.T) {
	c := newCup(t, 8).begin("chess", "pace", "1d")
	games := c.running()
	for _, g := range games {
		c.refuse[g.Channel] = chat.Forbidden
	}
	c.pass(2*day + time.Hour)
	c.equal("the calls to the organiser", c.pingsOf(c.people[0], "Send Messages in Threads"), 1)
	c.equal("the channel's messages", len(c.channels["10"]), 2)

	c.refuse["10"] = chat.Forbidden
	c.do("tournament result", "is set", "table", games[0].Table, "winner", "1-0")
	c.pass(day)
	inbox := c.channels[c.people[0].User.ID]
	c.equal("the direct messages", len(inbox), 1)
	c.says(inbox[0], "cannot post in <#10>")

	clear(c.refuse)
	c.pass(time.Hour)
	c.equal("the running games", len(c.running()), 3)
	c.says(c.live(), "!⚠️", "!<#"+games[0].Channel+">")
	c.equal("the pictures", len(c.live().Files), 1)
	c.playOut()
}

func TestAGameThatAManagerEndsIsPlayedAgain(t *testing.T) {
	c := newCup(t, 3).begin("chess")
	old, manager := c.running()[0], c.person("Boss")
	manager.Manages = true
	manager.run("server", "end", old.Table)
	c.quiet()
	if g := c.running()[0]; g.Table == old.Table || !slices.Equal(g.Players, old.Players) {
		t.Errorf("%+v became %+v", old, g)
	}
}

func TestAChannelWithoutPicturesGetsTheStandingsAsText(t *testing.T) {
	c := newCup(t, 3)
	c.people[0].Lacks = []chat.Permission{chat.AttachFiles}
	c.begin("chess", "format", "swiss")
	c.says(c.live(), "1\\. P2 **1**", "P2 has a bye")
	c.equal("the pictures", len(c.live().Files), 0)
}

func TestATournamentWaitsForADeckThatWasRemoved(t *testing.T) {
	c := newCup(t, 3)
	c.people[0].upload("family.csv", cards(30))
	c.begin("timeline", "deck", "family").do("deck remove", "is removed", "name", "family")
	c.resign(c.at(c.running()[0], 0))
	c.pass(time.Hour)
	c.equal("the calls to the organiser", c.pingsOf(c.people[0], "cannot be opened"), 1)
	c.says(c.live(), "family")
	c.people[0].upload("family.csv", cards(30))
	c.pass(10 * time.Minute)
	c.says(c.live(), "!cannot be opened")
	c.playOut()
}

func TestANameThatIsDeletedDoesNotComeBackInANewThread(t *testing.T) {
	c := newCup(t, 3).open("chess")
	c.refusal = chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadForbidden}
	c.do("tournament start", "has started")
	c.forget(c.people[1])
	c.refusal = chat.Receipt{}
	c.pass(time.Minute)
	first := c.record().Games[1]
	c.equal("the game that never had a thread", fmt.Sprint(first.Players[0], first.Points, first.Forfeit), "former-2[0 1] true")
	c.equal("the threads", slices.Collect(maps.Values(c.names)), []string{"Round 2 · P2 – P0 · Chess no. 2"})
	c.playOut()
}
