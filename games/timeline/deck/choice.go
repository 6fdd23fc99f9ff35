package deck

import (
	"strings"

	"spelbord/games"
)

// Choice says which of a deck's cards are played. The zero Choice has them all.
type Choice struct {
	Difficulty string
	Region     string
	Years      Span
}

// ChoiceOptions describes the options that [ChoiceOf] reads.
func ChoiceOptions() []games.Option {
	return []games.Option{
		{Name: "difficulty", Kind: games.Choice, Choices: []string{games.EasyCard, games.NormalCard, games.HardCard}},
		{Name: "region", Kind: games.Choice, Choices: []string{"nordic"}},
		{Name: "years", Kind: games.Text, Max: 60},
	}
}

// ChoiceOf reads the options "difficulty", "region" and "years".
func ChoiceOf(options games.Options) (choice Choice, err error) {
	choice = Choice{Difficulty: options["difficulty"], Region: options["region"]}
	if typed := options["years"]; typed != "" {
		choice.Years, err = ParseSpan(typed)
	}
	return choice, err
}

// All reports whether the choice leaves no card out.
func (c Choice) All() bool { return c == Choice{} }

// Has reports whether a card is chosen. One without a difficulty or a region is
// left out when that is asked for.
func (c Choice) Has(card games.Card) bool {
	return (c.Difficulty == "" || c.Difficulty == card.Difficulty) &&
		(c.Region == "" || strings.EqualFold(c.Region, card.Region)) &&
		c.Years.has(card.Year)
}
