package deck

import (
	"cmp"
	"slices"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/plain"
)

// Say puts a key of the locale files into a reader's language.
type Say func(key string, args ...any) string

// Role is what a column is taken for.
type Role string

// The roles of a column. Two columns have textRole if a card's text is joined from both.
const (
	Unused         Role = "unused"
	yearRole       Role = "year"
	dateRole       Role = "date"
	monthRole      Role = "month"
	dayRole        Role = "day"
	eraRole        Role = "era"
	textRole       Role = "text"
	categoryRole   Role = "category"
	noteRole       Role = "note"
	difficultyRole Role = "difficulty"
	regionRole     Role = "region"
)

// Label names the role.
func (r Role) Label(say Say) string { return say("deck.role." + string(r)) }

// Column is a column that holds something. Its strings are the user's own text.
type Column struct {
	Sheet  string // in a workbook with several
	Number int    // from 1
	Name   string // its header, if it has one
	Sample string // its first value
	Role   Role
}

// Label is the column's header, or else its number.
func (c Column) Label(say Say) string {
	return cmp.Or(c.Name, say("deck.column", "Number", c.Number))
}

// Topic is what a question is about. It is also the name of a flag of the command line.
type Topic string

// The topics. The first seven ask for a column.
const (
	AskYear       = Topic(yearRole)
	AskText       = Topic(textRole)
	AskCategory   = Topic(categoryRole)
	AskNote       = Topic(noteRole)
	AskDate       = Topic(dateRole)
	AskDifficulty = Topic(difficultyRole)
	AskRegion     = Topic(regionRole)

	AskEra   Topic = "era"   // of the years that state none
	AskOrder Topic = "order" // of day and month in 3/4/1940
	AskCells Topic = "cells" // whether 1914 in a date cell is a year, or a day in 1905
)

// Label asks the question.
func (t Topic) Label(say Say) string { return say("deck.ask." + string(t)) }

// Answers has the Value of an [Answer] under each topic that is answered. A column
// may be given by its header or its number, and a text as two with a plus between.
type Answers map[Topic]string

// The answers that are not columns.
const (
	noColumn = "none"
	byGroups = "groups" // the categories that headings, sheets or keys give

	eraAD, eraBC, eraAgo = "ad", "bc", "ago"
	dayFirst, monthFirst = "dmy", "mdy"
	asYears, asDates     = "years", "dates"
)

// fixedChoices gives nil for a topic that asks for a column.
func fixedChoices(topic Topic) []string {
	return map[Topic][]string{
		AskEra: {eraAD, eraBC, eraAgo}, AskOrder: {dayFirst, monthFirst}, AskCells: {asYears, asDates},
	}[topic]
}

// Question is something that can be chosen about how a file is read.
type Question struct {
	Topic   Topic
	Open    bool     // whether the file leaves it in doubt, so that it should be asked
	Chosen  string   // the Value that was used, or empty if none was
	Choices []Answer // 2 to 25
}

// Answer is one of a question's choices.
type Answer struct {
	Value   string   // at most 100 characters
	Columns []Column // those that it stands for, if any
}

// Label names the choice. It may hold the user's own text.
func (a Answer) Label(say Say) string {
	switch len(a.Columns) {
	case 0:
		return say("deck.choice." + a.Value)
	case 1:
		return a.Columns[0].Label(say)
	}
	return a.Columns[0].Label(say) + " + " + a.Columns[1].Label(say)
}

// Sample is the first value of the choice's columns, or empty.
func (a Answer) Sample() (sample string) {
	for _, column := range a.Columns {
		sample += " " + column.Sample
	}
	return plain.Clean(sample)
}

func (o Options) check() error {
	for _, topic := range []Topic{AskEra, AskOrder, AskCells} {
		answer := o.Answers[topic]
		if answer != "" && !slices.Contains(fixedChoices(topic), answer) || answer == eraAgo && o.ThisYear == 0 {
			return games.Refuse("bad_answer", "Answer", plain.Excerpt(answer))
		}
	}
	return nil
}

func (o Options) forFormats() formats.Options {
	options := formats.Options{SmallDatesAreYears: o.Answers[AskCells] == asYears}
	if place := formats.Place(o.Answers[AskYear]); slices.Contains(formats.Places(), place) {
		options.Place = place
	}
	return options
}
