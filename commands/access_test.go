package commands_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

// surroundings answers a request's lookups.
type surroundings struct {
	admission chat.Admission
	category  string
}

func (s surroundings) Admission(context.Context) chat.Admission { return s.admission }
func (s surroundings) Category(context.Context) string          { return s.category }
func (surroundings) MayPostIn(context.Context, string) bool     { return true }

func TestAGroupedReminderNamesOnlyItsOwnChannelsGame(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for channel, name := range map[string]string{"10": "Bo", "11": "Secret"} {
		other := r.person(name).in(channel)
		ann.in(channel).run("play chess", "opponent", other, "side", "white", "pace", "1d")
		other.press("Accept")
	}
	r.pings = nil
	r.pass(20 * time.Hour)
	r.equal("the reminders", len(r.pings), 1)
	reminder := r.channels[r.pings[0].channel][1]
	own, other := []string{"<#10>", "Bo"}, []string{"<#11>", "Secret"}
	if reminder.channel == "11" {
		own, other = other, own
	}
	r.says(reminder, "2 games", own[0], own[1], "!"+other[0], "!"+other[1])
	r.says(ann.click(reminder, "My games"), "<#10>", "<#11>")
}

func TestAPrivateThreadIsNotNamedInItsParent(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Parent, ann.PrivateThread = "9", true
	ann.run("play chess", "computers", 1, "side", "white", "pace", "1h")
	r.says(r.person("Cy").in("9").run("history", "game", 1), "no such game")
	r.refuse["10"] = chat.Forbidden
	r.service.ThreadArchived("1", "10")
	r.pass(time.Hour)
	r.says(r.channels["9"][0], "<@"+ann.User.ID+">", "!<#10>", "!Chess")
}

func TestNoTableOpensWhereTheBotIsNot(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Lookup = surroundings{admission: chat.Admission{Mention: "<@77>"}}
	r.says(ann.run("play chess"), "private thread", "<@77>")
	ann.Lookup, ann.Lacks = surroundings{admission: chat.Admission{Invite: "https://example.com/a_b"}}, []chat.Permission{chat.ViewChannel}
	r.says(ann.forge("play:0:1:chess", ""), "not the bot itself", "<https://example.com/a_b>")
	r.says(ann.run("games"), "no games")
}

func TestAnAllowedCategoryCoversItsChannels(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true
	ann.run("server", "allow", "500")
	ann.Lookup = surroundings{category: "501"}
	r.says(ann.run("play chess"), "games are played in <#500>")
	ann.Lookup = surroundings{category: "500"}
	r.says(ann.run("play chess"), "is open")
}

func TestAButtonNeedsWhatItsCommandNeeds(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	ann.Guild = ""
	for _, id := range []string{"move:1:1:e4", "more:1:1:", "history:1:0:", "resign:1:1:", "report:1:0:"} {
		r.says(ann.forge(id, ""), "no such game")
	}
	r.says(ann.forge(ann.serversButton(), ""), "in a server's channels")
	r.says(ann.forge("games:0:0:", ""), "Chess no. 1")
}

func TestOnlyBoardsAreCleanedAwayWhenClicked(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	for kind, controls := range map[string][]string{"board": {"history:1:0:", "more:1:1:"}, "other": {"history:1:0:", "more:2:1:"}} {
		request := ann.clicking(&posted{id: "old"}, "more:1:1:", "")
		request.Controls = controls
		r.equal("the deletion of an old "+kind, ann.send(request).Discard, kind == "board")
	}
}

func TestServerTakesEffectWholeOrNotAtAll(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	ann.Manages = true
	r.says(ann.run("server", "end", "999", "language", "sv"), "no such game")
	r.says(ann.run("server", "end", "chess", "language", "sv"), "not a table's number")
	r.says(ann.run("server", "end", "1", "pace", "soon"), "!has been ended")
	r.says(ann.run("server"), "automatic")
	r.equal("the phase", ann.table().Phase, table.Playing)

	r.says(ann.run("server", "end", "#1", "language", "sv"), "has been ended", "Svenska")
	r.equal("the reason", ann.table().Reason, games.Aborted)
	r.says(ann.board(), "A manager of the server ended the game")
}

// labels gives what autocomplete shows for an option.
func (p *person) labels(name, option string) (labels []string) {
	request := p.command(name, option, "")
	request.Kind, request.Focused = chat.Suggest, option
	for _, suggestion := range p.send(request).Suggestions {
		labels = append(labels, suggestion.Label)
	}
	return labels
}

func TestASuggestionsLabelIsAcceptedInPlaceOfItsValue(t *testing.T) {
	for _, game := range []string{"chess", "backgammon", "fia", "domino", "timeline"} {
		t.Run(game, func(t *testing.T) {
			r := newRoom(t)
			people := []*person{r.person("Ann"), r.person("Bo")}
			people[0].run("play "+game, "opponent", people[1], "pace", "10m")
			people[1].run("join")
			for turn := 0; turn < 45 && people[0].table().Phase == table.Playing; turn++ {
				p := mover(people)
				p.Locale = []string{"en-US", "sv-SE", "no"}[turn%3]
				values, labels := p.suggest("move", "move", ""), p.labels("move", "move")
				pick := turn * 7 % len(values)
				if strings.HasPrefix(values[pick], "resign") {
					pick = 0
				}
				before := p.table().Log.Len()
				p.move(labels[pick])
				_, log, err := r.host.Game(p.table().ID)
				r.must(err)
				r.equal("the move of "+labels[pick], log[before].Move, values[pick])
			}
			people[0].run("play " + game)
			people[0].Manages, people[0].Locale = true, "sv-SE"
			r.says(people[0].run("server", "end", people[0].labels("server", "end")[0]), "har avslutats")
		})
	}
}
