package deck

import (
	"slices"
	"strings"
)

// role is what a column is for.
type role int

const (
	unknownRole role = iota
	ignoredRole
	yearRole
	categoryRole
	textRole
)

// columnNames are simplified names, the surest of each role first. The order of
// the roles decides for a name of several words: "event id" is not the event.
var columnNames = []struct {
	role  role
	names []string
}{
	{ignoredRole, []string{
		"id", "nr", "number", "nummer", "index", "slug", "url", "link", "lank", "lenke", "image", "bild", "bilde",
		"source", "kalla", "kilde", "points", "poang", "poeng", "score", "level", "niva", "difficulty", "svarighet",
		"svarighetsgrad", "vanskelighet", "vanskelighetsgrad", "page", "sida", "side", "hint", "ledtrad",
		"note", "notes", "comment", "comments", "kommentar", "anteckning", "notat", "merknad",
		"month", "manad", "maned", "day", "dag", "created", "updated", "modified",
	}},
	{yearRole, []string{"year", "years", "yr", "ar", "aar", "artal", "arstal", "arstall", "aarstall", "artall"}},
	{yearRole, []string{"date", "datum", "dato", "when", "nar", "tidpunkt", "tidspunkt"}},
	{yearRole, []string{"answer", "svar"}},
	{categoryRole, []string{"category", "categories", "kategori", "kategorier", "cat"}},
	{categoryRole, []string{"topic", "theme", "tema", "subject", "amne", "emne"}},
	{textRole, []string{"friendly name", "display name"}},
	{textRole, []string{
		"text", "tekst", "event", "events", "handelse", "handelser", "hendelse", "hendelser", "hending", "begivenhet",
		"question", "fraga", "sporsmal",
	}},
	{textRole, []string{"title", "titel", "tittel", "headline", "rubrik", "overskrift", "label", "what", "vad", "hva"}},
	{textRole, []string{"name", "namn", "navn"}},
	{textRole, []string{"description", "beskrivning", "beskrivelse", "card", "kort"}},
}

// roleOf tells what a column's name says that it is for. Of two names with the
// same role, the one with the lower rank is the surer.
func roleOf(name string) (r role, rank int) {
	const longest, mostWords = 60, 4
	if len(name) > longest {
		return unknownRole, 0
	}
	name = simplify(name)
	for i, known := range columnNames {
		if slices.Contains(known.names, name) {
			return known.role, i
		}
	}
	if words := strings.Fields(name); len(words) <= mostWords {
		for i, known := range columnNames {
			if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(known.names, word) }) {
				return known.role, len(columnNames) + i
			}
		}
	}
	return unknownRole, 0
}

// namesYearsBC reports whether a year column is headed as in "Year (BC)".
func namesYearsBC(name string) bool {
	_, era, _ := strings.Cut(simplify(name), " ")
	return slices.Contains([]string{"bc", "bce", "b c", "f kr", "fvt", "f v t"}, era)
}

// builtInCategory gives the built-in category that a name stands for, in any of
// our languages, or "".
func builtInCategory(name string) string {
	words := slices.DeleteFunc(strings.Fields(simplify(name)), func(word string) bool {
		return word == "and" || word == "och" || word == "og"
	})
	switch strings.Join(words, " ") {
	case "sport", "sports", "sport miscellany", "sport blandat", "sport blanding":
		return sport
	case "history", "historia", "historie":
		return history
	case "discovery", "discoveries", "discoveries inventions",
		"upptackter", "upptackter uppfinningar", "oppdagelser", "oppdagelser oppfinnelser":
		return discovery
	case "culture", "culture entertainment", "kultur", "kultur underhallning", "kultur underholdning":
		return culture
	}
	return ""
}
