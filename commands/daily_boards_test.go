package commands_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/store"
)

// Positions that are set up for the tests, as the sets write them.
const (
	// White mates by Re8+ Rxe8, and then by either Rxe8 or Qxe8. A rook on either file can go to d1.
	backRank = `bm Re8+; pv Re8+ Rxe8 Rxe8#; c0 "r5k1/1p3ppp/8/8/Q7/8/4RPPP/1R2R1K1 b - - 0 20"; c1 "b6";`
	// Black forks by Ne2+.
	fork = `bm Ne2+; pv Ne2+ Kf1 Nxc3; c0 "6k1/5ppp/8/8/3n4/8/2Q2PPP/6K1 w - - 0 30"; c1 "Qc3";`

	opening   = "XGID=-b----E-C---eE---c-e----B-:0:0:1:"
	threeOne  = opening + "31:0:0:0:0:10\t8/5 6/5\t0.200\t24/23 13/10\t-0.010\t24/20\t-0.020"
	noDouble  = opening + "00:0:0:0:0:10\troll\t0.070\tdouble\t-0.170"
	clearTake = opening + "D:0:0:0:0:10\ttake\t0.170\tdrop\t-1.000"
)

// dailyPage is a date's puzzle as the calendar stores it.
type dailyPage struct {
	Date   uint64 `cbor:"1,keyasint"`
	Puzzle []byte `cbor:"2,keyasint"`
}

func (r *room) today() uint64 { return uint64(r.now().Unix() / 86400) }

// setDaily replaces today's puzzle of a game.
func (r *room) setDaily(game, record string) {
	r.person("Early").onServer("").run("daily", "game", game)
	_, err := r.host.Transact(func(tx *host.Transaction) error {
		store.Collection[dailyPage]{Name: "daily_pages"}.Put(tx.Tx, dailyPage{r.today(), []byte(record)}, place.Bot, game, r.today())
		return nil
	})
	r.must(err)
}

func (p *person) typeDaily(game string, moves ...string) (last *posted) {
	p.run("daily", "game", game)
	for _, move := range moves {
		last = p.run("daily", "game", game, "move", move)
	}
	return last
}

func (p *person) dailySuggestions(game, typed string) []chat.Suggestion {
	request := p.command("daily", "game", game, "move", typed)
	request.Kind, request.Focused = chat.Suggest, "move"
	return p.send(request).Suggestions
}

func TestTheDailyChessPuzzleIsTappedThroughAndShared(t *testing.T) {
	r := newRoom(t)
	r.setDaily("chess", fork)
	ann := r.person("Ann")
	first := ann.click(ann.run("help"), "Daily chess")
	r.says(first, "Daily chess · 4 March", "White has just played Qc3", "Black to move and win. Find 2 moves", "3 tries", "!Ne2")
	r.says(ann.click(ann.click(first, "Knight d4"), "Back"), "[Pawn f7]", "3 tries")
	missed := ann.try(first, "Knight d4", "f3")
	r.says(missed, "❌ Nf3+", "2 tries")
	r.says(ann.click(first, "Knight d4"), "already answered", "2 tries")

	r.restart(time.Minute)
	second := ann.try(missed, "Knight d4", "e2")
	r.says(second, "✅ Ne2+ is right! White answers Kf1", "Find the move that wins")
	end := ann.try(second, "Knight e2", "c3")
	r.says(end, "Solved! 2 of 3", "`30... Ne2+ 31. Kf1 Nxc3`", "1 of 1 solved", "Streak: 1 day", "[Daily timeline]", "[Daily backgammon]", "![Daily chess]")
	r.equal("pictures", len(end.Files), 1)
	r.says(ann.typeDaily("chess", "Ne2"), "already answered", "2 of 3")

	ann.click(end, "Share")
	r.says(r.lastPost(), "**Ann** · Daily chess · 4 March · **2/3** ❌✅✅", "!Ne2")
	r.says(r.person("Bo").click(r.lastPost(), "Play"), "Black to move and win")
	r.says(ann.click(end, "Leaderboard"), "Daily chess", "Ann")
	r.equal("whether the leaderboard takes the result's place", ann.send(ann.clickingLabel(end, "Leaderboard")).Replace, false)
	r.says(ann.run("leaderboard", "game", "daily"), "!Ann")
	r.says(ann.click(end, "Daily timeline"), "Card 2 of 9")
	r.says(ann.playDaily(), "[Daily backgammon]", "![Daily chess]")
}

func TestOnlyANewLegalMoveCostsATry(t *testing.T) {
	r := newRoom(t)
	r.setDaily("chess", backRank)
	ann := r.person("Ann")
	r.equal("suggestions before the run", len(ann.dailySuggestions("chess", "")), 0)
	r.says(ann.run("daily", "game", "chess", "move", "h3"), "was not used", "White to move and mate in 2", "3 tries")
	for _, typed := range []string{"Re9", "Ke3", "resign", "claim", "?e2", "@everyone", strings.Repeat("x", 101)} {
		r.says(ann.typeDaily("chess", typed), "⚠️", "3 tries")
	}
	which := ann.typeDaily("chess", "Rd1")
	r.says(which, "Which do you mean", "[Rbd1", "[Red1", "3 tries")
	r.says(ann.click(which, "Rbd1"), "❌ Rbd1", "2 tries")
	r.says(ann.typeDaily("chess", "b1d1"), "already tried", "2 tries")
	r.says(ann.run("daily", "move", "e2e8"), "Daily chess", "Black answers Rxe8", "mate in 1")
	r.says(ann.typeDaily("chess", "h3"), "last try")
	end := ann.typeDaily("chess", "h4")
	r.says(end, "Out of tries", "The move was Rxe8#", "0 of 1 solved", "Streak: 1 day")
	ann.click(end, "Share")
	r.says(r.lastPost(), "**0/3** ❌✅❌❌")

	ann.deleteData()
	r.says(ann.run("daily", "game", "chess"), "everybody gets one run")
	r.says(ann.run("daily", "game", "backgammon"), "one try")
}

func TestAnyMateCountsAndNoSuggestionShowsIt(t *testing.T) {
	r := newRoom(t)
	r.setDaily("chess", backRank)
	for _, c := range []struct{ name, locale, first, typed, want string }{
		{"Ann", "en-US", "Re8", "a4e8", "Solved! 3 of 3"},
		{"Bo", "sv-SE", "Te8", "Dxe8", "Löst! 3 av 3"},
		{"Cy", "no", "tårn e2 til e8", "Txe8", "Løst! 3 av 3"},
	} {
		p := r.person(c.name).onServer("")
		p.Locale = c.locale
		p.run("settings", "text_boards", c.name == "Cy")
		p.typeDaily("chess", c.first)
		r.equal("suggestions with a mate's sign", len(p.dailySuggestions("chess", "#")), 0)
		offered := p.dailySuggestions("chess", c.typed)[0]
		r.equal("the sign in "+offered.Label, strings.Contains(offered.Label+offered.Value, "#"), false)
		end := p.typeDaily("chess", offered.Label)
		r.says(end, c.want)
		r.equal("a text board", strings.Contains(end.Text, "```"), c.name == "Cy")
	}
}

func TestNeitherAControlNorARefusalTellsWhichMoveMates(t *testing.T) {
	r := newRoom(t)
	r.setDaily("chess", backRank)
	ann, bo := r.person("Ann"), r.person("Bo")
	rook := ann.click(ann.typeDaily("chess", "Re8"), "Rook e1")
	for _, panel := range []*posted{rook, ann.typeDaily("chess", "takes rook")} {
		r.says(panel, "e8")
		for _, control := range panel.controls() {
			r.equal("the sign in "+control.id+control.value, strings.Contains(control.id+control.value, "#"), false)
		}
	}
	r.says(ann.click(rook, "e8"), "Solved! 3 of 3")

	// A guess that a check is mate costs a try, as any wrong move does.
	r.says(bo.typeDaily("chess", "Qe8#: queen a4 to e8"), "❌ Qe8+", "2 tries")
}

func TestTheDailyBackgammonProblemHasOneTry(t *testing.T) {
	r := newRoom(t)
	r.setDaily("backgammon", threeOne)
	ann, bo := r.person("Ann"), r.person("Bo")
	first := ann.click(ann.run("help"), "Daily backgammon")
	r.says(first, "You have rolled 3-1", "!0.200")
	steps := func(on *posted) *posted { // the buttons, without the menu of whole plays
		return &posted{Message: chat.Message{Rows: slices.DeleteFunc(slices.Clone(on.Rows), func(row chat.Row) bool { return row.Menu != nil })}, private: true}
	}
	whole := ann.click(ann.click(steps(first), "8/5"), "6/5")
	r.says(ann.click(whole, "Start over"), "Find the best play")
	r.says(ann.click(whole, "Confirm"), "Right! 1 point", "1. **8/5 6/5** +0.200 ← yours", "2. **24/23 13/10** −0.010 (−0.210)", "[Share]")

	for _, typed := range []string{"13/7", "resign", "resign single", "double", "what"} {
		r.says(bo.typeDaily("backgammon", typed), "⚠️", "one try")
	}
	r.says(bo.run("daily", "move", "13/9"), "Not the best", "Your **13/9** is not among", "1 of 2 solved")
	r.says(bo.typeDaily("backgammon", "8/5 6/5"), "already answered", "Not the best")
	r.says(bo.run("leaderboard", "game", "daily_backgammon"), "Ann")
}

func TestCubeProblems(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	r.setDaily("backgammon", noDouble)
	r.says(ann.typeDaily("backgammon", "maybe"), "`double` or `no double`", "Do you first double to 2?")
	r.says(ann.typeDaily("backgammon", "no double"), "Right!", "**No double** +0.070")
	r.says(bo.click(bo.typeDaily("backgammon", "13/9"), "Double to 2"), "Not the best", "−0.170 (−0.240) ← yours")
	r.pass(day)
	r.setDaily("backgammon", clearTake)
	r.says(ann.click(ann.run("daily", "game", "backgammon"), "Take"), "Right!", "Streak: 2 days")
	r.says(bo.typeDaily("backgammon", "pass"), "Not the best")
}

func TestTheDailyPuzzlesWorkAnywhereWithOneRunInAll(t *testing.T) {
	r := newRoom(t)
	r.setDaily("chess", fork)
	r.setDaily("backgammon", threeOne)
	home := []*person{r.person("Ann"), r.person("Bo"), r.person("Cy")}
	for i, p := range []*person{home[0].inChat("70"), home[1].withoutBot("71"), home[2].onServer("")} {
		end := p.try(p.typeDaily("chess", "Ne2"), "Knight e2", "c3")
		r.says(end, "Solved! 3 of 3", "![Leaderboard]")
		r.says(p.click(p.click(end, "Daily backgammon"), "8/5 6/5"), "Right!")
		r.says(home[i].typeDaily("chess", "h6"), "already answered", "Solved! 3 of 3")
	}
}

func TestTheMorningPostTellsOfEveryGame(t *testing.T) {
	r := newRoom(t)
	r.mornings()
	r.setDaily("chess", fork)
	r.setDaily("backgammon", threeOne)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.typeDaily("chess", "Ne2", "Nxc3")
	bo.typeDaily("chess", "h6", "Ne2", "Nxc3")
	r.person("Cy").typeDaily("chess", "h6", "h5", "g6")
	bo.typeDaily("backgammon", "8/5 6/5")
	r.pass(day)
	post := r.lastPost()
	r.says(post, "Chess · 3 players\n🥇 Ann · 3 points\n🥈 Bo · 2 points\nSolution: ||`30... Ne2+ 31. Kf1 Nxc3` · 2 of 3 solved it||",
		"Backgammon · 1 player\n🥇 Bo · 1 point\nBest: ||8/5 6/5 · 1 of 1 solved it||", "!Timeline")
	r.says(ann.click(post, "Chess puzzle"), "Daily chess · 5 March", "3 tries")
}
