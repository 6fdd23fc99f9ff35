package commands_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/store"
)

const lives = "name,born,died\nCarl von Linné,1707,1778\nHenrik Ibsen,1828,1906\nSelma Lagerlöf,1858,1940\n"

// pick chooses an item in the menu whose prompt begins so.
func (p *person) pick(on *posted, prompt, label string) *posted {
	p.r.Helper()
	for _, row := range on.Rows {
		if row.Menu != nil && strings.HasPrefix(row.Menu.Prompt, prompt) {
			return p.click(&posted{Message: chat.Message{Rows: []chat.Row{row}}, private: true}, label)
		}
	}
	p.r.Fatalf("no menu %q on: %s", prompt, on.words())
	return nil
}

func (r *room) cardsOf(name string) []games.Card {
	all, err := host.Ask(r.host, func(tx *store.Tx) ([]games.Card, error) { return host.DeckCards(tx, "1", name) })
	r.must(err)
	return all
}

func TestAnUploadShowsHowItWasRead(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	added := ann.upload("war.csv", "Our class\n\nWhen,Event,Topic,Pupil\n1940-04-09,Norway is invaded,War,Kari\n1940-06-10,Norway gives up,War,Ola\n44 BC,Caesar dies,Rome,Per\n")
	r.says(added, "9 Apr", "Norway is invaded · War", "from 44 BC to 1940", "“Event” → text", "“Topic” → category", "Pupil", "Our class")

	menus := ann.click(added, "Change columns")
	menus = ann.pick(menus, "Category: Topic", "Pupil")
	r.says(menus, "“Pupil” → category")
	r.equal("the category before it is saved", r.cardsOf("war")[0].Category, "War")
	r.says(ann.click(menus, "Replace"), "replaced")
	r.equal("the category", r.cardsOf("war")[0].Category, "Kari")
}

func TestAnAmbiguousFileIsAskedAbout(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	asked := ann.upload("lives.csv", lives)
	r.says(ann.click(asked, "Add the deck"), "Where are the years?")
	asked = ann.pick(asked, "Where are the years?", "born")
	r.says(asked, "**1707** Carl von Linné", "!Where are the years?")
	asked = ann.pick(ann.pick(asked, "Year: born", "died"), "Era", "Years BC")
	r.says(ann.run("deck list"), "no decks")
	r.says(ann.click(asked, "Add the deck"), "**lives** has 3 cards", "**1778 BC** Carl")
	r.equal("the year stored", r.cardsOf("lives")[0].Year, -1778)
}

func TestEveryChoiceOfEveryMenuLeadsOn(t *testing.T) {
	for _, locale := range []string{"en-US", "sv-SE", "no"} {
		t.Run(locale, func(t *testing.T) {
			r := newRoom(t)
			ann := r.person("Ann")
			ann.Locale = locale
			long := strings.Repeat("*_@", 60)
			asked := ann.upload("d.csv", fmt.Sprintf("a%s,from,until,b,c\nOne%[1]s,3/4/1940,1950,Red,Up\nTwo%[1]s,5/6/1940,1960,Blue,Down\n", long))
			for step := range 40 {
				controls := asked.controls()
				next := controls[step*7%len(controls)]
				if next.value == "" {
					next = controls[len(controls)-1]
				}
				if strings.HasPrefix(next.id, "deckanswer") || strings.HasPrefix(next.id, "deckchoose") {
					r.pass(5 * time.Second)
					asked = ann.answer(ann.send(ann.clicking(asked, next.id, next.value)))
				}
				if len(asked.Rows) < 2 {
					t.Fatalf("%v ends in: %s", next, asked.words())
				}
			}
		})
	}
}

func TestAWaitingUploadIsItsUploadersAndExpires(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	bo.Manages = true
	answered := func() *posted { return ann.pick(ann.upload("lives.csv", lives), "Where", "born") }

	asked := answered()
	r.says(bo.click(asked, "Add the deck"), "expired")
	abroad := ann.in("20")
	abroad.Guild = "2"
	r.says(abroad.click(asked, "Add the deck"), "expired")
	r.says(ann.forge(asked.Rows[0].Menu.ID, "no such column"), "!born")
	r.pass(15 * time.Minute)
	r.says(ann.click(asked, "Add the deck"), "expired", "/deck add")

	asked = answered()
	r.restart(time.Second)
	answered()
	r.says(ann.click(asked, "Add the deck"), "expired")

	asked = answered()
	r.says(ann.click(asked, "Cancel"), "Nothing was changed")
	r.says(ann.click(asked, "Add the deck"), "expired")

	asked = answered()
	shown := ann.run("privacy")
	r.equal("the download names the file", strings.Contains(string(ann.click(shown, "Download").Files[0].Data), "lives.csv"), true)
	r.must(r.host.Forget(ann.User.ID))
	r.says(ann.click(asked, "Add the deck"), "expired")
	r.says(ann.run("deck list"), "no decks")
}

func TestLargeUploadsMakeRoomForEachOther(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	small := ann.upload("lives.csv", lives)
	var large []*posted
	for range 7 {
		large = append(large, bo.upload("large.csv", lives+strings.Repeat(" ", 4<<20)))
	}
	expired := 0
	for _, asked := range large {
		if strings.Contains(bo.click(asked, "Add the deck").Text, "expired") {
			expired++
		}
	}
	r.equal("some of 28 MB have expired", expired >= 2 && expired < 7, true)
	r.says(ann.pick(small, "Where", "born"), "1707")
}

func TestADecksNameKeepsItsDotsAndLetters(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for _, file := range []string{"Kap. 1.csv", "Kap. 2.CSV", "Kap. 3", "A\u030ar 1.2.txt", "Ar 1.2.txt"} {
		r.says(ann.upload(file, cards(3)), "has 3 cards", "!already")
	}
	r.says(ann.run("deck add", "file", chat.Upload{Name: "Kap. 3", URL: "Kap. 3"}, "name", "Kap. 4.csv"), "**Kap. 4.csv** has")
	r.equal("the decks", strings.Join(ann.suggest("deck export", "name", ""), "|"), "Ar 1.2|Kap. 1|Kap. 2|Kap. 3|Kap. 4.csv|År 1.2")
	r.says(ann.run("play timeline", "deck", "år 1.2", "mode", "solo"), "is open")
}

func TestReplacingAsksAndKeepsReportsOnUnchangedCards(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.upload("d", cards(12))
	ann.run("play timeline", "deck", "d", "mode", "solo")
	for range 2 {
		ann.anyMove()
		ann.press("Report")
	}
	kept, mended := ann.dealt()[1], ann.dealt()[2]
	next := "year,text\n1800,New\n" + strings.TrimPrefix(strings.Replace(cards(12), fmt.Sprint(mended.Year), "1850", 1), "year,text\n")

	asked := ann.upload("D", next)
	r.says(asked, "already a deck called **d**, with 12 cards", "13 cards")
	r.equal("the cards while it asks", len(r.cardsOf("d")), 12)
	r.says(bo.click(bo.upload("d", cards(12)), "Replace"), "replaced")
	asked = ann.click(asked, "Replace")
	r.says(asked, "Replace it?") // since it is no longer the deck that she was asked about
	r.says(ann.click(asked, "Replace"), "replaced", "13 cards")

	r.says(ann.run("deck reports"), fmt.Sprint(kept.Year), fmt.Sprint("!", mended.Year), "!1850")
	r.says(ann.press("Report"), "has been changed")
	ann.anyMove()
	r.says(ann.press("Report"), "Thank you")
	ann.run("deck remove", "name", "d")
	r.says(ann.run("deck reports"), "No card")
	r.checkDatabase()
}

func TestReportsCountPeopleAndCanBeCleared(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.Manages = true
	ann.run("play timeline", "mode", "solo")
	ann.anyMove()
	for range 3 {
		ann.press("Report")
		bo.press("Report")
	}
	r.says(ann.run("deck reports"), "2 people", "!Bo")
	r.says(bo.run("privacy"), "reported: 1")
	r.must(r.host.Forget(bo.User.ID))
	r.says(bo.run("privacy"), "!reported")
	before := ann.run("deck reports")
	r.says(before, "1 person")
	r.says(bo.click(before, "Clear all"), "Manage Server")

	r.pass(time.Second)
	ann.anyMove()
	bo.press("Report")
	left := ann.click(before, "Clear all")
	r.says(left, "1 card are cleared", "1 person") // the later report was never shown
	r.says(ann.click(left, left.Rows[0].Menu.Items[0].Label), "1 card are cleared", "!person")
	bo.press("Report")
	r.says(ann.run("deck reports", "clear", true), "cleared")
	r.says(ann.run("deck reports"), "No card")
}

func TestAnExportReadsInAgainUnchanged(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.upload("Ærlig år.csv", "year,text,category,note,difficulty,region\n1940-04-09,=1+1 is two,@war,+a note,easy,nordic\n44 BC,\"Cæsar, \"\"dead\"\"\",Rome,,hard,\n")
	for _, format := range []string{"xlsx", "csv"} {
		file := ann.run("deck export", "name", "ærlig ÅR", "format", format).Files[0]
		r.equal("the file's name", file.Name, "aerlig-AR."+format)
		r.says(ann.upload(format+"."+format, string(file.Data)), "has 2 cards", "!Left out")
		if got, want := r.cardsOf(format), r.cardsOf("Ærlig år"); !reflect.DeepEqual(got, want) || want[0].Note == "" {
			t.Errorf("%s gives %+v, want %+v", format, got, want)
		}
	}
	r.says(ann.run("deck export", "name", "other"), "no deck called")
	r.says(ann.run("deck export", "name", " "), "no deck called")
}

func TestNoUsableFileLeadsToATemplate(t *testing.T) {
	r := newRoom(t)
	ann, pupil := r.person("Ann"), r.person("Pupil")
	for i, locale := range []string{"en-US", "sv-SE", "no"} {
		ann.Locale, ann.Manages = locale, true
		for _, answer := range []*posted{ann.run("deck add"), ann.upload("photo.png", "\x89PNG\r\n\x1a\n\x00\x00")} {
			r.equal("the files with "+answer.Text, len(answer.Files), 1)
		}
		ann.upload(fmt.Sprint(i, ".xlsx"), string(ann.run("deck add").Files[0].Data))
		r.equal("the template's cards", len(r.cardsOf(fmt.Sprint(i))), 3)
		r.pass(time.Minute)
	}
	r.says(pupil.click(pupil.run("help"), "Your own deck"), "/deck add", "template")
	pupil.Lacks = []chat.Permission{chat.AttachFiles}
	r.says(pupil.click(pupil.run("help"), "Your own deck"), "year,text")
}

func TestOrganisersManageDecksWithoutManageServer(t *testing.T) {
	r := newRoom(t)
	head, teacher := r.person("Head"), r.person("Teacher")
	head.upload("d", cards(3))
	teacher.Roles = []string{"77"}
	r.says(teacher.run("deck list"), "Manage Server")
	r.says(teacher.run("server", "organisers", "77"), "Manage Server")
	r.says(head.run("server", "organisers", "77"), "Organisers: <@&77>")
	r.says(teacher.run("deck list"), "d: 3 cards")
	r.says(r.person("Pupil").run("deck export", "name", "d"), "<@&77>")
	r.says(teacher.run("server"), "!Organisers")

	asked := teacher.run("deck add", "file", chat.Upload{Name: "d", URL: "d"})
	r.says(head.run("server", "organisers", "78", "no_organisers", true), "not both")
	r.says(head.run("server", "no_organisers", true), "!<@&")
	r.says(teacher.click(asked, "Replace"), "Manage Server")
	r.equal("the suggestions", teacher.suggest("deck remove", "name", ""), "[]")
}
