package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/render"
)

// namingThreads gives a host, and the names that their threads are given, first and later.
func (r *room) namingThreads() (host *person, names *[]string) {
	host, names = r.person("Ann"), new([]string)
	host.Discord = threadMaker{r, func(name string) (string, error) {
		*names = append(*names, name)
		return fmt.Sprint(50 + len(*names)), nil
	}}
	r.watch = func(_ string, d *chat.Delivery) {
		if d.Rename != "" {
			*names = append(*names, d.Rename)
		}
	}
	return host, names
}

func TestAThreadAndGamesNameThePlayersAndTheVariant(t *testing.T) {
	for want, options := range map[string][]any{
		"Chess no. 1 · Ann, Bo":                               {"chess", "side", "black"},
		"Chess no. 1 · Ann, Bo · own position":                {"chess", "fen", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"},
		"Backgammon no. 1 · Ann, Bo · match: 5":               {"backgammon", "match", 5},
		"Domino no. 1 · Ann, Bo · Fives":                      {"domino", "variant", "fives"},
		"Fia med knuff no. 1 · Ann, Bo · finish: Bounce back": {"fia", "finish", "bounce"},
		"Timeline no. 1 · Ann, Bo · teams: 2":                 {"timeline", "teams", 2},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRoom(t)
			ann, names := r.namingThreads()
			bo := r.person("Bo")
			ann.run(fmt.Sprint("play ", options[0]), append(options[1:], "opponent", bo, "thread", true)...)
			_, company, _ := strings.Cut(want, " · ")
			r.says(ann.run("games"), " · "+render.Escape(company)+" · ")
			bo.in("51").press("Accept")
			r.equal("the thread's names", *names, []string{want})
		})
	}
}

func TestAThreadIsRenamedOnceWhenItsGameBeginsWithNewPlayers(t *testing.T) {
	r := newRoom(t)
	ann, names := r.namingThreads()
	ann.run("play fia", "thread", true, "seats", 3)
	bo, cy, dag := r.person("Bo").in("51"), r.person("Cy").in("51"), r.person("Dag").in("51")
	dag.run("join")
	dag.press("Leave")
	bo.run("join")
	r.restart(0)
	cy.run("join")
	mover([]*person{ann.in("51"), bo, cy}).anyMove()
	r.equal("the thread's names", *names, []string{"Fia med knuff no. 1 · Ann", "Fia med knuff no. 1 · Ann, Bo, Cy"})

	ann.run("play chess")
	bo.in("10").run("join")
	r.equal("the names after a game in the channel itself", len(*names), 2)
}

func TestATournamentsThreadNamesTheVariant(t *testing.T) {
	c := newCup(t, 4)
	var name string
	c.watch = func(_ string, d *chat.Delivery) {
		if d.Thread != nil {
			name = d.Thread.Name
		}
	}
	c.begin("domino", "variant", "fives", "target", 300)
	game := c.running()[1]
	c.equal("the end of "+name, strings.HasSuffix(name, fmt.Sprint(" · Fives, target: 300 · Domino no. ", game.Table)), true)
	c.says(c.at(game, 0).run("history", "game", name), fmt.Sprint("Domino no. ", game.Table))
}
