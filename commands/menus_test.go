package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// fill picks from the menu of users, roles or channels whose prompt begins so.
func (p *person) fill(on *posted, prompt, id string, users ...chat.User) *posted {
	p.r.Helper()
	for _, row := range on.Rows {
		if row.Menu != nil && row.Menu.Kind != chat.ItemMenu && strings.HasPrefix(row.Menu.Prompt, prompt) {
			request := p.clicking(on, row.Menu.ID, id)
			request.PickedUsers = users
			return p.answer(p.send(request))
		}
	}
	p.r.Fatalf("no menu %q on: %s", prompt, on.words())
	return nil
}

func (p *person) through(on *posted, labels ...string) *posted {
	p.r.Helper()
	for _, label := range labels {
		on = p.click(on, label)
	}
	return on
}

func TestAFamilyPlaysLiveAndRollsItsOwnDie(t *testing.T) {
	r := newRoom(t)
	family := []*person{r.person("Ann"), r.person("Bo"), r.person("Cy")}
	ann := family[0]
	whom := ann.through(ann.run("help"), "Fia", "Now, together")
	whom = ann.fill(whom, "Pick up to 3", "7", family[1].User, chat.User{ID: "7", Bot: true})
	r.says(whom, "A bot cannot be invited")
	whom = ann.fill(whom, "Pick", ann.User.ID, ann.User)
	r.says(whom, "Pick somebody else")
	r.says(ann.fill(whom, "Pick", ann.User.ID, ann.User, family[1].User, family[2].User), "is open")
	family[1].press("Accept")
	family[2].press("Accept")
	r.equal("seats, rated and moves", []any{len(ann.table().Seats), ann.table().Rated, len(ann.record().Moves)}, []any{3, false, 0})
	r.says(ann.board(), "[Roll the die]")
}

func TestEachWayToPlayGivesEveryGameItsPace(t *testing.T) {
	r := newRoom(t)
	r.managerOf("1").run("server", "pace", "5m")
	for i, entry := range catalog.All() {
		for j, way := range []string{"Now, together", "Over days"} {
			ann := r.person("Ann").in(fmt.Sprint(20 + 2*i + j))
			ann.through(ann.run("help"), words.English.Say(entry.Spec().Name+".name"), way, "Let anyone join")
			opened, overDays := ann.table(), j == 1
			r.equal(way+": lobby, slow, rated", []any{opened.Phase, opened.Slow(), opened.Rated}, []any{table.Lobby, overDays, overDays})
		}
	}
}

func TestAPostedButtonOfHelpKeepsTheDefaultsOfPlay(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.forge("play:0:0:fia", "")
	r.equal("pace and rated", []any{ann.table().Pace, ann.table().Rated}, []any{table.DefaultPace, true})
}

func TestHelpIsShortAndEachOfItsLinesLeadsSomewhere(t *testing.T) {
	r := newRoom(t)
	for i, locale := range []string{"en-US", "sv-SE", "no"} {
		ann := r.person("Ann")
		ann.Locale = locale
		help := ann.run("help")
		if render.Length(help.Text) > 480 || len(help.Rows) > 3 {
			t.Errorf("%d rows under: %s", len(help.Rows), help.Text)
		}
		unknown := words.Match(locale).Say("refuse.unknown_button")
		for j, control := range help.controls() {
			r.says(ann.in(fmt.Sprint(100*(i+1)+j)).click(help, control.label), "!"+unknown)
		}
	}
}

func TestEveryValueInTheSettingsMenusIsAccepted(t *testing.T) {
	r := newRoom(t)
	boss := r.managerOf("1")
	for _, command := range []string{"server", "settings"} {
		overview := boss.run(command)
		for _, setting := range overview.controls() {
			page := boss.click(overview, setting.label)
			offered := len(page.controls()) > 1
			r.equal("whether "+setting.label+" can be changed", offered, true)
			for _, value := range page.controls() {
				if !strings.HasPrefix(value.id, "idle:") {
					answer := boss.answer(boss.send(boss.clicking(page, value.id, value.value)))
					back := len(answer.Rows) == 1 && answer.Rows[0].Menu != nil
					r.equal("whether "+value.label+" leads back to the overview", back, true)
				}
			}
		}
	}
}

func TestPersonalSettingsChangeByTaps(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	changed := ann.through(ann.run("settings"), "Time zone", "Tokyo", "Quiet hours", "20:00", "Confirm", "yes", "Vacation", "3 days", "Extra", "2 hours")
	r.says(changed, "Asia/Tokyo", "20:00–07:00", "Confirm tapped moves: yes", "this year: 27", "interval: 2 hours")
	r.says(ann.through(changed, "Language", "Svenska"), "Dina inställningar", "[Tidszon]")
	for _, forged := range []string{"vacation=soon", "language=xx", "pace=1d"} {
		r.says(ann.forge("setting:0:0:"+forged, ""), words.Swedish.Say("refuse.unknown_button"))
	}
}

func TestServerSettingsChangeByTapsForManagersOnly(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	boss := r.managerOf("1")
	menu := boss.run("server")
	r.says(boss.fill(boss.click(menu, "Organisers"), "Which role", "77"), "<@&77>")
	r.says(boss.fill(boss.click(menu, "Where tables"), "Add", "11"), "open in: <#11>")
	r.says(boss.fill(boss.click(menu, "Where tables"), "Take", "12"), "[Allow every channel]")
	r.says(boss.through(boss.fill(boss.click(menu, "The morning post"), "In which", "10"), "The morning post", "09:00"), "<#10>", "09:00")
	asked := boss.through(menu, "End a table", "Chess no. 1")

	ann.Roles = []string{"77"}
	r.says(ann.click(asked, "End it"), "Manage Server")
	r.says(ann.click(menu, "Default pace"), "Manage Server")
	r.says(ann.forge("askend:0:0:", "1"), "Manage Server")
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Second)
	r.says(boss.click(asked, "End it"), "has been ended")
}

func TestHelpLeadsToFivesInEveryWay(t *testing.T) {
	r := newRoom(t)
	for i, labels := range [][]string{{"Now, together", "Let anyone join"}, {"Over days", "‹ Back", "Over days", "Let anyone join"}, {"Computer (easy)"}} {
		ann := r.person("Ann").in(fmt.Sprint(20 + i))
		page := ann.through(ann.run("help"), "Domino", "Fives")
		r.says(page, "Fives: score", "[Block]")
		ann.through(page, labels...)
		r.equal(labels[0], ann.table().Options["variant"], "fives")
	}
	for _, id := range []string{"game:0:0:domino/sevens", "play:0:1:chess/fives", "whom:0:0:domino/:days"} {
		r.says(r.person("Bo").forge(id, ""), words.English.Say("refuse.unknown_button"))
	}
}

func TestAPersonRollsTheirOwnDieAgainstTheComputerOfHelp(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.through(ann.run("help"), "Fia", "Computer (easy)")
	for range 2 {
		for range 3 {
			r.settle()
			r.says(ann.board(), "[Roll the die]")
			for ann.anyMove(); ann.table().WaitsFor(ann.User.ID) && !strings.Contains(ann.board().words(), "Roll the die."); {
				ann.anyMove()
			}
		}
		r.equal("the game keeps for days", ann.table().Pace, table.DefaultPace)
		ann.click(ann.run("resign"), "Resign")
		ann.press("Rematch")
	}
}

func TestALobbySaysHowItStartsAndNamesNoDefaults(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline")
	r.says(ann.board(), "7 free seats", "the host taps **Start**", "!target", "!tie")
	ann.in("20").run("play domino", "variant", "fives", "target", "300", "seats", "2")
	r.says(ann.in("20").board(), "Fives", "target: 300", "!ending", "!Start")
}
