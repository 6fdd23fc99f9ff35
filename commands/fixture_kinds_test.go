package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"spelbord/commands/present"
)

// furnishKinds leaves a table of each kind, and in each state, that the first
// release had. It uses only that release's commands, since it wrote testdata/format1-kinds.
func furnishKinds(r *room, ann, bo *person) (tables []fixtureTable) {
	everybody, channel := []*person{ann, bo, r.person("Di"), r.person("Ed")}, 40
	open := func(game string, count int, options ...any) (people []*person) {
		channel++
		for _, p := range everybody[:count] {
			people = append(people, p.in(fmt.Sprint(channel)))
		}
		people[0].run("play "+game, options...)
		return people
	}
	begin := func(game string, count int, options ...any) []*person {
		people := open(game, count, options...)
		for _, p := range people[1:] {
			p.run("join")
		}
		people[0].run("start")
		return people
	}
	chess := func(options ...any) []*person {
		people := begin("chess", 2, append([]any{"side", "white"}, options...)...)
		alternate(people[0], people[1], "e4 e5")
		return people
	}
	note := func(name string, people []*person, who int, verb present.Verb) {
		tables = append(tables, notePosted(name, people, people[who], verb))
	}
	midGame := func(name string, length int, people []*person) {
		playUntil(people, length)
		tables = append(tables, notePosted(name, people, mover(people), ""))
	}

	late := chess("pace", "1h")
	r.pass(61 * time.Minute)
	note("a late player", late, 1, present.Claim)

	planned := chess()
	planned[1].run("plan", "moves", "if a3 then a6, if Nf3 then Nc6")
	note("a plan", planned, 0, "")

	offered := chess()
	offered[0].run("offer", "what", "takeback")
	note("an offer", offered, 1, present.Agree)

	paused := chess()
	paused[0].run("offer", "what", "pause")
	paused[1].run("offer", "what", "pause")
	note("a pause", paused, 0, present.Resume)

	note("an invitation", open("backgammon", 2, "opponent", bo), 1, present.Accept)
	note("a lobby", open("domino", 2, "seats", 2), 1, present.Join)

	match := begin("backgammon", 2, "match", 5)
	for !slices.Contains(mover(match).offered(), "double") {
		mover(match).anyMove()
	}
	mover(match).move("double")
	midGame("a double", 0, match)

	threaded := open("fia", 2, "seats", 2, "thread", true, "finish", "bounce", "passing", "allowed")
	for thread := range r.channels {
		if strings.HasPrefix(thread, fmt.Sprint(channel, "0")) {
			threaded = []*person{ann.in(thread), bo.in(thread)}
		}
	}
	threaded[1].run("join")
	midGame("a thread", 12, threaded)

	midGame("chess from a position", 2, begin("chess", 2, "fen", "r3k2r/1P4p1/8/8/8/8/1p4P1/R3K2R w KQkq - 0 30"))
	midGame("chess with a computer", 6, begin("chess", 1, "level", "medium"))
	midGame("backgammon with a computer", 6, begin("backgammon", 1, "level", "hard", "cube", true))
	midGame("fia for four", 30, begin("fia", 3, "seats", 4, "computers", 1, "pieces", 2))
	midGame("fives", 40, begin("domino", 3, "seats", 3, "variant", "fives", "target", 200))
	midGame("timeline teams", 6, begin("timeline", 4, "teams", 2))
	midGame("timeline with a computer", 6, begin("timeline", 1, "level", "easy"))
	midGame("timeline solo", 1, begin("timeline", 1, "mode", "solo"))

	party := open("timeline", 4, "mode", "party", "rounds", 3)
	party[1].anyMove()
	party[2].anyMove()
	party[0].press("Reveal now")
	party[1].anyMove()
	note("a party", party, 3, "")

	away := begin("domino", 4, "seats", 4, "pace", "3d")
	away[3].run("settings", "vacation", 10)
	midGame("a vacation", 5, away)
	return tables
}
