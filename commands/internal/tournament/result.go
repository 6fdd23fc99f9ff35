package tournament

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/titles"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/games"
	"spelbord/render"
	"spelbord/store"
)

func runResult(c *router.Call) (chat.Reply, error) {
	return setResult(c, 0, func(s *state) (int, pairing.Result, error) {
		i := s.gameNumbered(c.Options["table"])
		if i < 0 {
			return 0, 0, games.Refuse("tournament_no_game")
		}
		result, err := s.in(c.Language).readResult(s.games[i], c.Options["winner"])
		return i, result, err
	})
}

// gameNumbered finds a game by its table's number, as typed or suggested, or by
// its thread's mention or name.
func (s *state) gameNumbered(typed string) int {
	typed = strings.TrimSpace(typed)
	id, readable := router.TableNumber(typed)
	return slices.IndexFunc(s.games, func(g game) bool {
		return readable && g.Table == id || g.Thread != "" && typed == "<#"+g.Thread+">"
	})
}

// readResult reads a winner's mention, ID or name, a score, or the word for a draw.
func (w wording) readResult(g game, typed string) (pairing.Result, error) {
	typed = render.Clean(typed)
	for _, result := range possibleResults() {
		score := strings.NewReplacer("–", "-", "1/2", "½", "0.5", "½", " ", "")
		if score.Replace(typed) == score.Replace(scoreOf(result)) || typed == router.SentLabel(w.resultLabel(g, result)) {
			return result, nil
		}
	}
	if router.IsWord(typed, "tournament.draw") {
		return pairing.Draw, nil
	}
	var winners []pairing.Result
	for seat, seed := range g.Players {
		if w.id(seed) == strings.Trim(typed, "<@!>") || strings.EqualFold(strings.TrimPrefix(typed, "@"), w.plainName(seed)) {
			winners = append(winners, pairing.WinFor(seat))
		}
	}
	if len(winners) != 1 {
		return 0, games.Refuse("tournament_winner", "First", w.plainName(g.Players[0]), "Second", w.plainName(g.Players[1]))
	}
	return winners[0], nil
}

func possibleResults() []pairing.Result {
	return []pairing.Result{pairing.FirstWins, pairing.SecondWins, pairing.Draw}
}

func (w wording) resultLabel(g game, result pairing.Result) string {
	if result == pairing.Draw {
		return w.say("tournament.draw")
	}
	return scoreOf(result) + " · " + w.plainName(g.Players[result-pairing.FirstWins])
}

func suggestResult(c *router.Call) ([]chat.Suggestion, error) {
	s, err := look(c, 0)
	if err != nil {
		return nil, err
	}
	w := s.in(c.Language)
	var suggestions []chat.Suggestion
	if c.Focused == "table" {
		for _, i := range s.gamesByUrgency() {
			if g := s.games[i]; g.Table != 0 {
				suggestions = append(suggestions, chat.Suggestion{Label: w.gameLabel(g), Value: strconv.FormatUint(g.Table, 10)})
			}
		}
	} else if i := s.gameNumbered(c.Options["table"]); i >= 0 {
		for _, result := range possibleResults() {
			suggestions = append(suggestions, chat.Suggestion{Label: w.resultLabel(s.games[i], result), Value: scoreOf(result)})
		}
	}
	return router.Matching(c.Options[c.Focused], suggestions), nil
}

// gamesByUrgency lists the games that run, then those that are decided, the latest
// first, and last those that have not opened. A bye is no game.
func (s *state) gamesByUrgency() []int {
	var now, past, coming []int
	for i, g := range s.games {
		switch {
		case g.IsBye():
		case g.running():
			now = append(now, i)
		case g.Result != pairing.Undecided:
			past = append(past, i)
		default:
			coming = append(coming, i)
		}
	}
	slices.Reverse(past)
	return slices.Concat(now, past, coming)
}

// setResult decides a game, and ends its table unrated if that is still open.
func setResult(c *router.Call, number uint64, choose func(*state) (int, pairing.Result, error)) (chat.Reply, error) {
	err := alterAsOrganiser(c, number, func(ch change) error {
		if err := ch.reopen(); err != nil {
			return err
		}
		i, result, err := choose(ch.state)
		switch {
		case err != nil:
			return err
		case i >= len(ch.games) || ch.games[i].IsBye() || !slices.Contains(possibleResults(), result):
			return games.Refuse("tournament_no_game")
		case ch.games[i].Result == result && !ch.games[i].Forfeit:
			return games.Refuse("tournament_same_result")
		}
		ch.games[i].Result, ch.games[i].Forfeit = result, false
		ch.saveGame(i)
		ch.tell(ch.tx, store.Notice{Kind: resultNews, User: c.User.ID, Revision: uint64(i), Detail: strconv.Itoa(int(result))})
		ch.redraw(ch.tx, func(l *live) { l.Trouble = "" })
		return ch.visit(ch.games[i], abort)
	})
	return c.Done(err, "tournament.reply.result")
}

// reopen lets a result of a finished tournament be corrected, until its channel
// has a new one. The tournament then finishes again.
func (ch change) reopen() error {
	if here, _ := channels().Get(ch.tx.Tx, ch.Place, ch.Channel); ch.Phase != finished || here.Number != ch.Number {
		return ch.during(running)
	}
	for i, p := range ch.Players {
		titles.Revoke(ch.tx.Tx, ch.Place, p.ID, ch.Number)
		ch.Players[i].Left = p.Left || p.ID == "" && p.Computer == 0
	}
	ch.Phase = running
	ch.save()
	return nil
}
