package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render/words"
)

type deckCommand struct {
	Check deckCheck `cmd:"" help:"Say what is wrong or doubtful in a deck, by row."`
	Print deckPrint `cmd:"" help:"Print a deck as CSV, as the bot understands it."`
}

// deckAnswers settle what a file leaves open. Each flag is named as its topic.
type deckAnswers struct {
	Year       string `placeholder:"COLUMN" help:"The column of years, by header or number. In plain lines: first, last, within, above or below."`
	Text       string `placeholder:"COLUMN" help:"The column of texts, or two to join, as in Name+Description."`
	Category   string `placeholder:"COLUMN" help:"The column of categories, or none."`
	Note       string `placeholder:"COLUMN" help:"The column of notes, or none."`
	Date       string `placeholder:"COLUMN" help:"The column of full dates beside the years, or none."`
	Difficulty string `placeholder:"COLUMN" help:"The column of difficulties, or none."`
	Region     string `placeholder:"COLUMN" help:"The column of regions, or none."`
	Era        string `enum:"ad,bc,ago," default:"" placeholder:"ad|bc|ago" help:"What the years that state no era are."`
	Order      string `enum:"dmy,mdy," default:"" placeholder:"dmy|mdy" help:"Whether 3/4/1940 has its day or its month first."`
	Cells      string `enum:"years,dates," default:"" placeholder:"years|dates" help:"Whether 1914 in a date cell is that year, or a day in 1905."`
}

func (a deckAnswers) options() deck.Options {
	return deck.Options{ThisYear: time.Now().Year(), Answers: deck.Answers{
		deck.AskYear: a.Year, deck.AskText: a.Text, deck.AskCategory: a.Category, deck.AskNote: a.Note, deck.AskDate: a.Date,
		deck.AskDifficulty: a.Difficulty, deck.AskRegion: a.Region,
		deck.AskEra: a.Era, deck.AskOrder: a.Order, deck.AskCells: a.Cells,
	}}
}

type deckCheck struct {
	File    string      `arg:"" help:"A deck as CSV, TSV, plain lines, Markdown, an Anki export, JSON, JSON Lines or xlsx."`
	Answers deckAnswers `embed:""`
}

func (d deckCheck) Run(c *console) error {
	cards, err := readDeck(d.File, d.Answers, c.out)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "The deck can be played. It has %d cards.\n", len(cards))
	for start, i := 0, 1; i <= len(cards); i++ {
		if category := cards[start].Category; i == len(cards) || cards[i].Category != category {
			if category != "" {
				fmt.Fprintf(c.out, "%7d  %s\n", i-start, category)
			}
			start = i
		}
	}
	return nil
}

type deckPrint struct {
	File    string      `arg:"" optional:"" help:"A deck's file. Without one, the built-in deck is printed."`
	Lang    string      `enum:"en,sv,no" default:"en" help:"The language of the built-in deck: en, sv or no."`
	All     bool        `help:"Add the columns date, difficulty, region and note."`
	Answers deckAnswers `embed:""`
}

func (d deckPrint) Run(c *console) error {
	cards := deck.BuiltIn()
	if d.File != "" {
		var err error
		if cards, err = readDeck(d.File, d.Answers, c.err); err != nil {
			return err
		}
	} else if d.Answers != (deckAnswers{}) {
		return errors.New("the flags for columns and eras say how to read a file, and no file is given")
	}
	write := deck.CSV
	if d.All {
		write = deck.FullCSV
	}
	_, err := c.out.Write(write(cards, d.Lang))
	return err
}

// readDeck gives the cards of a file, and writes a line for each of its problems,
// remarks and open questions.
func readDeck(path string, answers deckAnswers, report io.Writer) ([]games.Card, error) {
	// One byte past the limit is enough to be refused.
	data, err := readAtMost(path, deck.MaxFileSize+1)
	if err != nil {
		return nil, err
	}
	read, err := deck.ReadWith(path, data, answers.options())
	for _, remark := range read.Remarks {
		fmt.Fprintln(report, plainDeckWords(remark))
	}
	for _, problem := range read.Problems {
		fmt.Fprintln(report, plainDeckWords(problem.Refusal))
	}
	refusal, refused := errors.AsType[*games.Refusal](err)
	if len(read.Columns) > 0 && (refused && refusal.Code == "bad_answer" || !refused && slices.ContainsFunc(read.Columns, isGuessed)) {
		fmt.Fprintln(report, "Columns:", columnRoles(read.Columns))
	}
	var flags []string
	for _, question := range read.Questions {
		if question.Open {
			fmt.Fprintln(report, flagsFor(question))
			flags = append(flags, "--"+string(question.Topic))
		}
	}
	switch {
	case refused && len(flags) > 0:
		return nil, fmt.Errorf("%s: %s Use %s", path, plainDeckWords(refusal), strings.Join(flags, " and "))
	case refused:
		return nil, fmt.Errorf("%s: %s", path, plainDeckWords(refusal))
	}
	return read.Cards, err
}

// isGuessed reports whether a column has a role that its header does not spell out.
func isGuessed(column deck.Column) bool {
	return column.Role != deck.Unused && !slices.ContainsFunc(words.Languages(), func(language words.Language) bool {
		return strings.EqualFold(column.Name, column.Role.Label(language.Say))
	})
}

func columnRoles(columns []deck.Column) string {
	var roles []string
	for _, column := range columns {
		label := column.Label(words.English.Say)
		if column.Sheet != "" {
			label += " (" + column.Sheet + ")"
		}
		roles = append(roles, label+" → "+column.Role.Label(words.English.Say))
	}
	return strings.Join(roles, "; ")
}

// flagsFor asks a question, with a line for the flag of each answer.
func flagsFor(question deck.Question) string {
	text := question.Topic.Label(words.English.Say) + " Answer with one of these flags:"
	for _, choice := range question.Choices {
		value, about := choice.Value, choice.Label(words.English.Say)
		if strings.ContainsAny(value, " '\"`$&|;<>()[]{}*?!#~\\") {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		if sample := choice.Sample(); sample != "" {
			about = "begins with “" + sample + "”"
		}
		text += fmt.Sprintf("\n  %-24s %s", fmt.Sprintf("--%s=%s", question.Topic, value), about)
	}
	return text
}

// plainDeckWords says a refusal in English, without the escapes that Discord needs.
func plainDeckWords(refusal *games.Refusal) string {
	args := slices.Clone(refusal.Args)
	for i, arg := range args {
		if term, ok := arg.(games.Term); ok {
			args[i] = words.English.Say(string(term))
		}
	}
	return words.English.Say("deck.refuse."+refusal.Code, args...)
}
