package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

const invite = "https://discord.com/oauth2/authorize?client_id=7"

// inChat moves a person to a chat among friends.
func (p *person) inChat(channel string) *person {
	moved := p.in(channel)
	moved.Guild, moved.UserInstall, moved.Invite = "", true, invite
	return moved
}

// withoutBot moves a person to a channel of their server while that does not have the bot.
func (p *person) withoutBot(channel string) *person {
	moved := p.inChat(channel)
	moved.Guild = p.Guild
	return moved
}

// withTheBot moves a person to their direct messages with the bot.
func (p *person) withTheBot() *person {
	moved := p.inChat("d" + p.User.ID)
	moved.UserInstall = false
	return moved
}

// playChess opens a game in which the first is White, and makes its first moves.
func playChess(white, black *person, options ...any) {
	white.run("play chess", append([]any{"side", "white"}, options...)...)
	black.press("Join")
	alternate(white, black, "e4 e5")
}

func (r *room) places() (keys []string) {
	r.Helper()
	err := r.store.View(func(tx *store.Tx) error {
		for _, place := range tx.Guilds() {
			keys = append(keys, place.ID)
		}
		return nil
	})
	if err != nil {
		r.Fatal(err)
	}
	return keys
}

func TestWithoutTheBotALateGameWaitsForAClaim(t *testing.T) {
	r := newRoom(t)
	for i, pace := range []time.Duration{time.Minute, day} {
		ann, bo := r.person("Ann").inChat(fmt.Sprint(20+i)), r.person("Bo").inChat(fmt.Sprint(20+i))
		ann.run("play chess", "side", "white", "pace", pace)
		r.says(ann.board(), "Nobody loses on time unless")
		bo.press("Join")
		alternate(ann, bo, "e4 e5")
		r.equal("whether the terms are repeated", strings.Contains(ann.board().Text, "Nobody loses"), false)
		r.pass(20 * pace)
		r.equal("the phase", ann.table().Phase, table.Playing)
		r.says(bo.board(), "out of time", "without a result")
		bo.press("Claim")
		r.equal("the reason", ann.record().Reason, games.Reason("timeout"))
	}
}

func TestAnUnclaimedGameEndsWithoutAResult(t *testing.T) {
	r := newRoom(t)
	ann, bo, alone := r.person("Ann").inChat("20"), r.person("Bo").inChat("20"), r.person("Cleo").inChat("21")
	playChess(ann, bo)
	alone.run("play chess", "level", "easy", "side", "white")
	r.says(alone.board(), "cannot lose on time")
	alone.move("e4")
	r.pass(32 * day)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(2 * day)
	for _, p := range []*person{ann, alone} {
		r.equal("the reason", p.table().Reason, games.Aborted)
		r.says(p.board(), "nobody moved or claimed")
	}
}

func TestTurnAlertsAreAskedForAndStopAtARefusal(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann").inChat("20"), r.person("Bo").inChat("20")
	inbox := func(p *person) []*posted { return r.channels[p.User.ID] }
	ann.run("play chess", "side", "white")
	bo.click(bo.press("Alerts"), "Turn alerts on")
	r.says(inbox(bo)[0], "Turn alerts are on")
	bo.press("Join")
	alternate(ann, bo, "e4 e5")
	r.pass(time.Hour)
	r.equal("Bo's messages after a move that he saw", len(inbox(bo)), 1)
	ann.move("Nf3")
	r.pass(time.Second)
	r.says(inbox(bo)[1], "waiting for you", "https://discord.com/channels/@me/20/")
	r.pass(3*day + time.Hour)
	r.equal("Bo's messages after the last call and the deadline", len(inbox(bo)), 4)
	r.equal("Ann's messages", len(inbox(ann)), 0)

	bo.move("Nc6")
	r.pass(time.Hour)
	r.refuse[bo.User.ID] = chat.Forbidden
	ann.move("Bb5")
	r.pass(time.Minute)
	r.says(bo.click(bo.press("More"), "Alerts"), "Discord refused")
	delete(r.refuse, bo.User.ID)
	r.pass(4 * day)
	r.equal("Bo's messages after the refusal", len(inbox(bo)), 4)
}

func TestEachPlaceKeepsItsOwnGames(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	playChess(ann, bo)
	playChess(ann.withoutBot("11"), bo.withoutBot("11"))
	playChess(ann.inChat("20"), bo.inChat("20"))
	playChess(ann.inChat("21"), bo.inChat("21"))
	ann.withTheBot().run("play chess", "side", "white")
	r.says(ann.withTheBot().run("games"), "/channels/1/10/", "/channels/1/11/", "/channels/@me/20/", "/channels/@me/21/", "/channels/@me/d"+ann.User.ID)
	here := ann.inChat("20").run("games")
	r.says(here, "/@me/20/", "4 games on other servers")
	r.equal("the links in one chat", strings.Count(here.Text, "/channels/"), 1)

	friend := bo.inChat("20")
	friend.click(friend.click(friend.press("More"), "Resign"), "Resign")
	r.says(ann.inChat("20").run("stats"), "Chess")
	for _, elsewhere := range []*person{ann, ann.withoutBot("11"), ann.inChat("21"), ann.withTheBot()} {
		r.equal("whether the result shows elsewhere", strings.Contains(elsewhere.run("stats").words(), "Chess"), false)
		r.equal("whether the game shows elsewhere", strings.Contains(elsewhere.run("history", "game", 3).words(), "e4"), false)
	}

	r.service.Guilds(nil, func(string) bool { return true })
	r.equal("the phase on the server that removed the bot", ann.table().Phase, table.Over)
	for _, elsewhere := range []*person{ann.withoutBot("11"), ann.inChat("21"), ann.withTheBot()} {
		r.equal("the phase where the gateway lists nothing", elsewhere.table().Phase, table.Playing)
	}
}

func TestAGameGoesOnWhenItsServerAddsTheBot(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	playChess(ann.withoutBot("10"), bo.withoutBot("10"))
	r.service.GuildJoined("1")
	alternate(ann, bo, "Bc4 Nc6 Qh5 Nf6 Qxf7")
	r.says(bo.board(), "checkmate")
	playChess(ann, bo)
	r.equal("the next game's place", ann.table().Guild, "1")
}

func TestAnIdlePlaceIsDeletedAfterHalfAYear(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	for _, channel := range []string{"20", "21"} {
		playChess(ann.inChat(channel), bo.inChat(channel), "pace", "14d")
	}
	alternate(ann.inChat("20"), bo.inChat("20"), "Bc4 Nc6 Qh5 Nf6 Qxf7")
	for i, move := range strings.Fields("a3 a6 b3 b6 c3 c6") {
		r.equal("the places", len(r.places()), 2)
		r.pass(31 * day)
		[]*person{ann, bo}[i%2].inChat("21").move(move)
	}
	r.equal("the places", fmt.Sprint(r.places()), "[chat:21]")
	r.says(ann.run("privacy"), "**Games:** 1,")
}

func TestDeletingDataReachesEveryPlace(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	playChess(ann.inChat("20"), bo.inChat("20"))
	playChess(ann.withoutBot("11"), bo.withoutBot("11"))
	bo.withTheBot().run("play backgammon")
	friend := bo.inChat("20")
	held := friend.click(friend.press("More"), "My data")
	r.says(held, "**Games:** 3,")
	friend.click(friend.click(held, "Delete"), "Delete for good")
	r.says(bo.run("privacy"), "**Games:** 0,")
	r.equal("the places", fmt.Sprint(slices.Sorted(slices.Values(r.places()))), "[chat:20 server:1]")
	r.says(ann.inChat("20").board(), "Former player")
}

func TestOnePersonOpensOnlySoManyTablesElsewhere(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for i := range 25 {
		r.says(ann.inChat(fmt.Sprint(100+i)).run("play chess"), "is open")
	}
	r.says(ann.inChat("20").run("play chess"), "opened 25 tables")
	r.says(ann.run("play chess"), "is open")
	r.says(r.person("Bo").inChat("100").run("play fia", "thread", true), "room for only one")
}

func TestTheBotsDirectMessagesSeatComputersAndKeepTime(t *testing.T) {
	r := newRoom(t)
	for _, game := range []string{"chess", "backgammon", "fia", "domino", "timeline"} {
		ann := r.person("Ann").withTheBot()
		ann.run("play " + game)
		r.equal("the phase of "+game, ann.table().Phase, table.Playing)
		r.equal("the computers at "+game, ann.table().Computers(), 1)
	}
	ann := r.person("Ann").withTheBot()
	r.says(ann.run("play chess", "opponent", r.person("Bo")), "Nobody else")
	r.says(ann.run("play timeline", "mode", "party"), "Nobody else")
	choices := ann.click(ann.run("help"), "Timeline")
	r.equal("whether company is offered", slices.ContainsFunc(choices.controls(), func(c control) bool {
		return strings.Contains(strings.ToLower(c.label), "friends") || strings.Contains(strings.ToLower(c.label), "party")
	}), false)
	ann.run("play chess", "side", "white", "pace", "10m")
	ann.move("e4")
	r.pass(11 * time.Minute)
	r.equal("whether she was reminded", r.pingsOf(ann, "") > 1, true)
	r.equal("the reason", ann.table().Reason, games.Reason("timeout"))
}

func TestAPartyIsHostedUnlessItsTimersCanBeKept(t *testing.T) {
	r := newRoom(t)
	for i, c := range []struct {
		pace   string
		hosted bool
	}{{"30s", false}, {"3m", false}, {"4m", true}, {"1d", true}} {
		ann := r.person("Ann").inChat(fmt.Sprint(20 + i))
		ann.run("play timeline", "mode", "party", "pace", c.pace)
		r.equal("whether a party of "+c.pace+" is hosted", ann.table().Quiz.Hosted, c.hosted)
	}
}

func TestWhatNeedsAServerSaysSoWithTheLink(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true
	for _, p := range []*person{ann.inChat("20"), ann.withoutBot("11"), ann.withTheBot()} {
		for _, command := range []string{"server", "deck list", "leaderboard", "challenge new"} {
			r.says(p.run(command), "has added the bot", "<"+invite+">")
		}
		help := p.run("help").Text
		r.equal("whether help offers a server's commands", strings.Contains(help, "/deck") || strings.Contains(help, "/challenge"), false)
		r.says(p.run("daily"), "Daily")
	}
	r.says(ann.inChat("20").run("play timeline", "mode", "party", "starts", "in 10m"), "<"+invite+">")
	unheard := ann.withoutBot("11")
	unheard.Unheard = true
	r.says(unheard.run("play chess"), "Use External Apps")
	r.equal("the places", len(r.places()), 0)
}

// serversButton gives the ID of a button that needs a server: one under a challenge's post.
func (p *person) serversButton() string {
	member := p.in("99")
	member.Guild = "1"
	member.run("challenge new")
	return p.r.channels["99"][0].controls()[0].id
}

func TestWithoutTheBotAShortGameClockWaitsForAClaimToo(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann").inChat("20"), r.person("Bo").inChat("20")
	playChess(ann, bo, "clock", "3+2")
	r.pass(time.Hour)
	r.says(bo.board(), "out of time")
	alternate(ann, bo, "Nf3 Nc6")
	r.pass(time.Hour)
	r.equal("the phase", ann.table().Phase, table.Playing)
	bo.press("Claim")
	r.equal("the reason", ann.record().Reason, games.Reason("timeout"))
}
