package tournament

import (
	"slices"

	"spelbord/commands/internal/tournament/cupchart"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
)

// roundsOnPage is the rounds of 16 players. A larger bracket has a page for each
// 16 of its first round, and a last page for its last 16.
const roundsOnPage = 4

// hasBracket reports whether this is a knockout that has begun.
func (s *state) hasBracket() bool { return s.Settings.Format == pairing.Knockout && s.Rounds > 0 }

func (s *state) bracketPages() int {
	if s.Rounds <= roundsOnPage {
		return 1
	}
	return 1<<(s.Rounds-roundsOnPage) + 1
}

// bracketPart gives the rounds of a page, and the number of the first.
func (s *state) bracketPart(page int) (rounds [][]pairing.Match, first int) {
	all := s.field().Bracket()
	if page == s.bracketPages()-1 {
		first = max(s.Rounds-roundsOnPage, 0)
		return all[first:], first + 1
	}
	for round, matches := range all[:roundsOnPage] {
		size := 1 << (roundsOnPage - 1 - round)
		rounds = append(rounds, matches[page*size:(page+1)*size])
	}
	return rounds, 1
}

// bracketPageOf is the last page that a player is on.
func (s *state) bracketPageOf(player int) int {
	has := func(m pairing.Match) bool { return slices.Contains(m.Players[:], player) }
	if last, _ := s.bracketPart(s.bracketPages() - 1); slices.ContainsFunc(last[0], has) {
		return s.bracketPages() - 1
	}
	return slices.IndexFunc(s.field().Bracket()[0], has) * 2 / cupchart.PageSize
}

func (w wording) bracketPage(number int) page {
	rounds, first := w.bracketPart(number)
	var (
		lines, alt []string
		chart      = make([][]cupchart.Match, len(rounds))
	)
	for i, matches := range rounds {
		var own []string
		for _, match := range matches {
			chart[i] = append(chart[i], w.chartMatch(match))
			if len(match.Games) == 0 {
				continue
			}
			g := w.games[match.Games[len(match.Games)-1]]
			line := w.gameLine(g)
			if len(match.Games) > 1 {
				line += " " + w.say("tournament.replay", "Number", len(match.Games))
			}
			own = append(own, line)
			if !g.IsBye() {
				alt = append(alt, w.summary(g))
			}
		}
		if len(own) > 0 {
			lines = append(lines, "__"+w.say("tournament.round", "Round", first+i)+"__", present.Lines(own...))
		}
	}
	slices.Reverse(alt) // If the text is cut, the latest games are kept.
	return page{
		text: present.Lines(lines...), alt: w.alt("tournament.alt.knockout", alt),
		draw: func() []byte { return cupchart.Bracket(w.drawnTitle(), w.note(number), chart) },
	}
}

func (w wording) chartMatch(match pairing.Match) (box cupchart.Match) {
	for i, player := range match.Players {
		if player == pairing.Nobody {
			box.Sides[i] = cupchart.Side{Name: w.say("tournament.bye"), Out: true}
		}
		if player < 0 {
			continue
		}
		side := cupchart.Side{Name: w.drawnName(player), Won: match.Winner == player, Out: match.Winner != player && match.Winner != pairing.Unknown}
		total := 0.0
		for _, index := range match.Games {
			g := w.games[index]
			box.Running = g.running() && w.Phase == running
			if g.Result != pairing.Undecided && !g.IsBye() {
				total += g.Result.Points(g.Seat(player))
				side.Score = points(total)
			}
		}
		box.Sides[i] = side
	}
	return box
}
