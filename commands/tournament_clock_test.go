package commands_test

import (
	"testing"
	"time"
)

func TestATournamentIsPlayedWithAClock(t *testing.T) {
	c := newCup(t, 4)
	organiser := c.people[0]
	c.says(organiser.run("tournament new chess", "name", "Winter", "clock", "10+5", "pace", "1m"), "not both")
	c.says(organiser.run("tournament new fia", "name", "Winter", "clock", "10+5"), "clock", "!sign-up is open")
	c.open("chess", "clock", "10+5")
	// Two rounds of two times 10 minutes, and of 100 turns of 5 seconds and 2 free ones, are 63 minutes.
	c.says(c.live(), "10 minutes each, plus 5 seconds a turn", "**2 hours at worst**", "!a move")
	c.do("tournament start", "has started")

	game := c.running()[0]
	white, black := c.at(game, 0), c.at(game, 1)
	c.pass(12 * time.Second)
	alternate(white, black, "e4 e5")
	c.equal("White's time", white.timeLeft(), 595*time.Second)
	c.pass(597 * time.Second)
	c.equal("the points", c.record().Games[0].Points, []float64{0, 1})
}

func TestALongClockCountsTheWaitForAClaimAtWorst(t *testing.T) {
	c := newCup(t, 4).open("backgammon", "clock", "7d+12h")
	// A game is 14 days, 100 increments, a day to claim in, and some free seconds.
	c.says(c.live(), "**about 34 days**", "At worst one round takes 66 days")
}
