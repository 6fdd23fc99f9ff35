package router

import (
	"regexp"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
)

// MostSuggestions is Discord's limit, for menus too.
const MostSuggestions = 25

// longestSuggestion is Discord's limit on a suggestion's label and its value.
const longestSuggestion = 100

// Matching keeps the suggestions whose value holds what was typed, or whose
// label has a word that begins with it. Values that begin with it come first.
func Matching(typed string, all []chat.Suggestion) []chat.Suggestion {
	typed = strings.ToLower(strings.TrimSpace(typed))
	var first, later []chat.Suggestion
	for _, s := range all {
		value := strings.ToLower(s.Value)
		s.Label = SentLabel(s.Label)
		switch {
		case render.Length(s.Value) > longestSuggestion || s.Value == "":
		case strings.HasPrefix(value, typed):
			first = append(first, s)
		case strings.Contains(value, typed) || strings.Contains(" "+strings.ToLower(s.Label), " "+typed):
			later = append(later, s)
		}
	}
	first = append(first, later...)
	return first[:min(len(first), MostSuggestions)]
}

// SentLabel is a suggestion's label as Discord gets it. A client may send that
// back in place of the value, so every command must accept its own labels.
func SentLabel(label string) string {
	return strings.TrimSpace(render.Clip(strings.TrimSpace(label), longestSuggestion))
}

// SuggestTables offers those of some tables that match what was typed, by their numbers.
func (c *Call) SuggestTables(typed string, tables []*table.Table) []chat.Suggestion {
	return c.suggestTables(typed, tables, func(s present.Shown) string { return s.Title() + " · " + s.Players() })
}

// SuggestGames is [Call.SuggestTables] for games that have begun, each with its date.
func (c *Call) SuggestGames(typed string, tables []*table.Table) []chat.Suggestion {
	return c.suggestTables(typed, tables, func(s present.Shown) string {
		return s.Title() + " · " + s.Began.Time().Format("2006-01-02") + " · " + s.Players()
	})
}

func (c *Call) suggestTables(typed string, tables []*table.Table, label func(present.Shown) string) []chat.Suggestion {
	var all []chat.Suggestion
	for _, t := range tables {
		if entry, err := host.GameOf(t); err == nil {
			all = append(all, chat.Suggestion{Label: label(present.Private(t, entry, c.Language, "")), Value: strconv.FormatUint(t.ID, 10)})
		}
	}
	return Matching(strings.TrimLeft(typed, " #"), all)
}

// tableNumber finds the number in "12", "#12" and "Chess no. 12 · Ann, Bo".
var tableNumber = regexp.MustCompile(`^[^\d·-]*(\d+)\s*(?:·.*)?$`)

// TableNumber reads a table's number, bare or in a label that begins with the
// table's title in any language. The name of a tournament's thread begins with
// the round, and has the title last.
func TableNumber(typed string) (uint64, bool) {
	match := tableNumber.FindStringSubmatch(strings.TrimSpace(typed))
	if match == nil {
		return 0, false
	}
	id, err := strconv.ParseUint(match[1], 10, 63)
	first, rest, _ := strings.Cut(typed, "·")
	if IsWord(first, "tournament.round", "Round", id) {
		parts := strings.Split(rest, "·")
		return TableNumber(parts[len(parts)-1])
	}
	return id, err == nil && id != 0
}
