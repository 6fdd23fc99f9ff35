package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games/table"
)

// features gives the second row of the strip: a review's graph and one of its
// mistakes, a tournament's bracket, and a leaderboard.
func features() (pictures [][]byte, err error) {
	err = withClub(func(c *club) {
		c.playChess("10", "Ann", "Bo", swings)
		graph, mistake := c.pictureOf(c.run("Ann", "10", "review")), c.pictureOf(c.run("Ann", "10", "review", "mistake", "1"))
		pictures = [][]byte{graph, mistake, c.bracket("11"), c.leaderboard("12")}
	})
	return pictures, err
}

// swings is a game in which the lead changes hands.
const swings = "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 O-O d6 Bg5 h6 Bh4 g5 Bg3 Nh5 Nxe5 Nxe5 Qxh5 Bg4 Bxe5 dxe5 Qxf7#"

// playChess plays a rated game that ends in mate.
func (c *club) playChess(channel, white, black, moves string) {
	c.run(white, channel, "play chess", "side", "white")
	c.run(black, channel, "join")
	for i, move := range strings.Fields(moves) {
		c.run([]string{white, black}[i%2], channel, "move", "move", move)
	}
}

// bracket runs a knockout until one finalist is known.
func (c *club) bracket(channel string) []byte {
	c.run("Ann", channel, "tournament new chess", "name", "Spring cup")
	for _, name := range names() {
		c.run(name, channel, "tournament join")
	}
	c.run("Ann", channel, "tournament start")
	for _, winner := range []string{"1-0", "0-1", "1-0"} {
		open, err := c.host.OpenTablesIn("1", channel)
		if err != nil || len(open) == 0 {
			c.fail("the tournament has no open game (%v)", err)
			return nil
		}
		first := slices.MinFunc(open, func(a, b *table.Table) int { return cmp.Compare(a.ID, b.ID) })
		c.run("Ann", channel, "tournament result", "table", strconv.FormatUint(first.ID, 10), "winner", winner)
	}
	return c.posted[channel]
}

func (c *club) leaderboard(channel string) []byte {
	const quickMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"
	all := names()
	for i, winner := range all {
		for j, loser := range all[i+1:] {
			white, black := winner, loser
			if (i+j)%4 == 3 { // an upset
				white, black = loser, winner
			}
			c.playChess(strconv.Itoa(20+i), white, black, quickMate)
		}
	}
	c.tap("Ann", channel, c.run("Ann", channel, "leaderboard", "game", "chess"), "Share here")
	return c.posted[channel]
}
