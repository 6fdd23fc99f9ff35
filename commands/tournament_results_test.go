package commands_test

import (
	"fmt"
	"testing"
	"time"

	"spelbord/commands/chat"
)

func TestWhoeverHasPlayedEveryRoundOfASwissKeepsTheirTitle(t *testing.T) {
	c := newCup(t, 4).begin("chess", "format", "swiss", "rounds", 1)
	games := c.running()
	c.resign(c.at(games[0], 1))
	c.says(c.people[0].run("tournament leave"), "no game to come")
	c.draw(games[1])
	c.says(c.live(), "🥇 **P0**")
	c.says(c.people[0].run("stats"), "Titles won: 1")
}

func TestTheRecordGivesAGamesTableAndThreadTogether(t *testing.T) {
	c := newCup(t, 4)
	c.refusal = chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadForbidden}
	c.begin("chess")
	c.equal("the table of a game without a thread", c.record().Games[0].Table, uint64(0))
	c.equal("the tables that the organiser can name", len(c.people[0].suggest("tournament result", "table", "")), 1)
}

func TestAResultNamesItsGameByItsThread(t *testing.T) {
	c := newCup(t, 6).begin("chess", "format", "league")
	games := c.running()
	c.do("tournament result", "is set", "table", c.names[games[2].Channel], "winner", "1-0")
	c.do("tournament result", "is set", "table", "<#"+games[1].Channel+">", "winner", "draw")
	c.do("tournament result", "no game with that number", "table", "Round 1 · P0 – P5", "winner", "draw")
	all := c.record().Games
	c.equal("the results", fmt.Sprint(all[0].Points, all[1].Points, all[2].Points), "[] [0.5 0.5] [1 0]")
}

func TestTheOrganiserDecidesAGameThatHasHadNoTable(t *testing.T) {
	c := newCup(t, 4).begin("chess", "format", "league")
	organiser := c.people[0]
	c.says(organiser.click(organiser.click(organiser.press("Organise"), "Round 2 · P0 – P1"), "0–1"), "is set")
	c.equal("the places", c.playOut().places(), []string{"1 P1 3", "2 P0 2", "3 P2 1", "4 P3 0"})
	c.equal("the threads", len(c.names), 5)
}

func TestAComputerHasOneNameInTheBracketAndOnItsBoard(t *testing.T) {
	c := newCup(t, 1).begin("chess", "computers", 3, "level", "easy", "fen", "7k/8/8/8/8/8/P7/K7 w - - 0 1")
	own := c.running()[0]
	c.says(c.people[0].run("tournament standings"), "P0 – Computer C")
	c.resign(c.at(own, 0))
	c.says(c.at(own, 0).board(), "Computer C", "!Computer (")
}

func TestAGameThatForcedMovesEndAtOnceStillCounts(t *testing.T) {
	c := newCup(t, 3).open("fia", "pieces", 2)
	c.entropy.Seed([32]byte{244, 107}) // With these dice, neither player of the first game ever has a choice.
	c.do("tournament start", "has started")
	c.pass(time.Second)
	first := c.record().Games[1]
	c.equal("the first game's thread and points", fmt.Sprint(first.Channel == "", len(first.Points)), "true 2")
	c.equal("the round that runs", c.running()[0].Round, 2)
	c.playOut()
}

func TestAThreadsNameNeverNamesTheTableOfItsRound(t *testing.T) {
	c := newCup(t, 4).begin("chess")
	games, manager := c.running(), c.person("Boss")
	manager.Manages = true
	c.equal("the first table has the round's number", games[0].Table, uint64(1))
	manager.run("server", "end", c.names[games[1].Channel])
	c.quiet()
	c.equal("which games go on", []bool{c.running()[0].Table == games[0].Table, c.running()[1].Table == games[1].Table}, []bool{true, false})
}
