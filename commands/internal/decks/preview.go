package decks

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/render/timelineboard"
)

// How much of a deck the reply to an upload shows, so that it fits a phone's screen.
const (
	cardsShown    = 3
	findingsShown = 3
	columnsShown  = 10
)

// inWords gives a refusal of the deck reader in the caller's language, and nothing for any other error.
func inWords(c *router.Call, err error) string {
	text, _ := render.Refusal(c.Language, "deck", err)
	return text
}

func cardLine(c *router.Call, card games.Card) string {
	return "**" + timelineboard.CardDate(c.Language, card) + "** " + render.Escape(render.Clip(card.In(string(c.Language)), 120))
}

// preview shows a deck's first cards, its span of years, and what its columns were taken for.
func preview(c *router.Call, heading string, read deck.Deck) string {
	lines := []string{heading}
	for _, card := range read.Cards[:min(cardsShown, len(read.Cards))] {
		line := "- " + cardLine(c, card)
		if card.Category != "" {
			line += " · " + render.Escape(render.Clip(render.OptionValue(c.Language, "timeline", CategoryOption, card.Category), 30))
		}
		lines = append(lines, line)
	}
	byYear := func(a, b games.Card) int { return cmp.Compare(a.Year, b.Year) }
	first, last := slices.MinFunc(read.Cards, byYear), slices.MaxFunc(read.Cards, byYear)
	if first.Year != last.Year {
		lines = append(lines, c.Say("decks.years", "From", timelineboard.YearName(c.Language, first.Year), "To", timelineboard.YearName(c.Language, last.Year)))
	}
	return present.Lines(append(lines, columnsLine(c, read.Columns))...)
}

// columnsLine names the columns that were used. The reader's remarks name the rest.
func columnsLine(c *router.Call, columns []deck.Column) string {
	var taken []string
	for _, column := range columns {
		text := c.Say("decks.column", "Column", render.Escape(render.Clip(column.Label(c.Say), 24)), "Role", column.Role.Label(c.Say))
		if column.Role != deck.Unused && !slices.Contains(taken, text) { // a workbook's sheets are mostly alike
			taken = append(taken, text)
		}
	}
	if len(taken) == 0 {
		return ""
	}
	if len(taken) > columnsShown {
		taken = append(taken[:columnsShown], "…")
	}
	return c.Say("decks.columns", "Columns", strings.Join(taken, ", "))
}

// withFindings adds a file's remarks and problems to a text, leaving some room
// after it. If there are many, all of them are attached, so that none goes unnamed.
func withFindings(c *router.Call, text string, read deck.Deck, room int) chat.Message {
	var remarks, problems []string
	for _, remark := range read.Remarks {
		remarks = append(remarks, inWords(c, remark))
	}
	leftOut, summary := 0, ""
	for _, problem := range read.Problems {
		problems = append(problems, "- "+inWords(c, problem.Refusal))
		if problem.LeftOut {
			leftOut++
		}
	}
	if len(problems) > 0 {
		summary = c.Say("decks.problems", "LeftOut", leftOut, "Doubts", len(problems)-leftOut)
	}
	findings := func(most int) string {
		return present.Lines(present.Lines(remarks[:min(most, len(remarks))]...), summary, present.Lines(problems[:min(most, len(problems))]...))
	}
	all, limit := findings(len(remarks)+len(problems)), present.LongestMessage-room
	if whole := present.Lines(text, all); render.Length(whole) <= limit || all == "" {
		return chat.Message{Text: render.Clip(whole, limit)}
	}
	return chat.Message{
		Text:  render.Clip(present.Lines(text, findings(findingsShown)), limit),
		Files: []chat.File{{Name: "problems.txt", Data: []byte(all + "\n")}},
	}
}
