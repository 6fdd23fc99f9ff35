package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render/words"
)

type deckCommand struct {
	Check deckCheck `cmd:"" help:"Say what is wrong or doubtful in a deck, by row."`
	Print deckPrint `cmd:"" help:"Print a deck as CSV, as the bot understands it."`
}

type deckCheck struct {
	File string `arg:"" help:"A deck as CSV, TSV, plain lines, JSON, JSON Lines or xlsx."`
}

func (d deckCheck) Run(c *console) error {
	cards, err := readDeck(d.File, c.out)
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
	File string `arg:"" optional:"" help:"A deck's file. Without one, the built-in deck is printed."`
	Lang string `enum:"en,sv,no" default:"en" help:"The language of the built-in deck: en, sv or no."`
}

func (d deckPrint) Run(c *console) error {
	cards := deck.BuiltIn()
	if d.File != "" {
		var err error
		if cards, err = readDeck(d.File, c.err); err != nil {
			return err
		}
	}
	_, err := c.out.Write(deck.CSV(cards, d.Lang))
	return err
}

// readDeck gives the cards of a file, and writes a line for each of its problems.
func readDeck(path string, problems io.Writer) ([]games.Card, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// One byte past the limit is enough to be refused.
	data, err := io.ReadAll(io.LimitReader(file, deck.MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	read, err := deck.Read(path, data)
	for _, problem := range read.Problems {
		fmt.Fprintln(problems, plainDeckWords(problem.Refusal))
	}
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return nil, fmt.Errorf("%s: %s", path, plainDeckWords(refusal))
	}
	return read.Cards, err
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
