// Package names knows what people call the columns of a deck, in three languages.
package names

import (
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/plain"
)

// Kind is what a name says that its column holds.
type Kind int

// The kinds of names. Among those for years, and among those for texts, the surer come first.
const (
	Unknown Kind = iota
	Ignored

	Year
	Date
	Answer
	End // of a span
	Month
	Day

	Category
	Topic

	Headline
	Event
	Title
	Subject // the name of a person or a thing
	Description

	Note
	Difficulty
	Region
)

// Name is what a column's name says.
type Name struct {
	Kind  Kind
	Whole bool // whether all of the name is known, and not just one of its words
}

// IsYear reports whether the name is one for a card's year.
func (n Name) IsYear() bool { return n.Kind >= Year && n.Kind <= End }

// IsCategory reports whether the name is one for a card's category.
func (n Name) IsCategory() bool { return n.Kind == Category || n.Kind == Topic }

// IsText reports whether the name is one for a card's text.
func (n Name) IsText() bool { return n.Kind >= Headline && n.Kind <= Description }

// Rank is lower for the surer of two names for the same thing.
func (n Name) Rank() int {
	if n.Whole {
		return int(n.Kind)
	}
	return int(n.Kind + Region)
}

func list(names string) []string { return strings.Split(names, ", ") }

// known has simplified names. Its order decides for a name of several words:
// "event id" is not the event, and "date month" is not the date.
var known = []struct {
	kind  Kind
	names []string
}{
	{Ignored, list("id, guid, uuid, nr, no, number, nummer, index, slug, url, link, lank, lenke, image, img, bild, bilde, icon, media, " +
		"background, color, colour, source, sources, kalla, kilde, points, poang, poeng, score, page, sida, side, hint, ledtrad, " +
		"created, updated, modified, tags, notetype, hour, minute, grade, arskurs, klass, trinn, klasse, school year, year group, skolar, skolear")},
	{Month, list("month, manad, maned, start date month")},
	{Day, list("day, dag, start date day")},
	{Difficulty, list("difficulty, level, niva, svarighet, svarighetsgrad, vanskelighet, vanskelighetsgrad, vanskegrad")},
	{Note, list("note, notes, comment, comments, kommentar, kommentarer, anteckning, anteckningar, notering, notat, notater, merknad, " +
		"explanation, forklaring, fun fact, trivia, back extra")},
	{Region, list("region, varldsdel, verdensdel, continent")},
	{Year, list("year, years, yr, ar, aar, aret, artal, arstal, arstall, aarstall, artall, start date year")},
	{Date, list("date, dates, datum, dato, when, nar, tidpunkt, tidspunkt")},
	{Answer, list("answer, svar, facit, fasit")},
	{Category, list("category, categories, kategori, kategorier, cat")},
	{Topic, list("topic, theme, tema, subject, amne, emne, group, grupp, gruppe")},
	{Headline, list("friendly name, display name, headline, text headline, rubrik, overskrift")},
	{Event, list("text, tekst, event, events, handelse, handelser, hendelse, hendelser, hending, begivenhet, question, fraga, sporsmal")},
	{Title, list("title, titel, tittel, label, what, vad, hva")},
	{Subject, list("name, namn, navn, who, vem, hvem")},
	{Description, list("description, desc, beskrivning, beskrivelse, details, detail, detaljer, summary, text text, card, kort")},
}

var endWords = list("end, ended, slut, slutt, slutar, sluttar, slutdatum, sluttdato")

// Of tells what a column's name says that it holds.
func Of(name string) Name {
	const longest, mostWords = 60, 5
	if len(name) > longest {
		return Name{}
	}
	name = plain.Simplify(name)
	for _, k := range known {
		if slices.Contains(k.names, name) {
			return Name{k.kind, true}
		}
	}
	words := strings.Fields(name)
	has := func(names []string) bool {
		return len(words) <= mostWords && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	kind := Unknown
	for _, k := range known {
		if has(k.names) {
			kind = k.kind
			break
		}
	}
	switch {
	case has(endWords) && (kind == Year || kind == Date || len(words) == 1):
		kind = End
	case kind == Unknown && has(list("start, startdatum, startdato, begin")):
		kind = Date
	case has(endWords) && (kind == Month || kind == Day):
		kind = Ignored
	case kind == Event && has(list("description, details, beskrivning, beskrivelse")):
		kind = Description
	case kind == Event && has(list("type, typ, kind")):
		kind = Unknown
	}
	return Name{Kind: kind}
}
