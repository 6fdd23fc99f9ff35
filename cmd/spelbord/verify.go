package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/render"
	"spelbord/render/words"
)

const longestMismatch = 900

type verifyCommand struct {
	File string `arg:"" help:"A game's record, from /history format:json."`
}

func (v verifyCommand) Run(c *console) error {
	// One byte past the limit is enough to be refused.
	data, err := readAtMost(v.File, games.MaxRecordSize+1)
	if err != nil {
		return err
	}
	if err := verify(data, c.out); err != nil {
		return fmt.Errorf("%s: %w", v.File, err)
	}
	return nil
}

// verify checks a record, and says what it could and could not check.
func verify(data []byte, out io.Writer) error {
	record, err := games.ReadRecord(data)
	if err != nil {
		return err
	}
	game, known := findGame(record.Game)
	if !known {
		return fmt.Errorf("the record is of the unknown game %.30q", record.Game)
	}
	checked, err := games.Verify(game, record)
	if err != nil {
		return errors.New("mismatch: " + inWords(err, record.Game))
	}
	say := func(format string, args ...any) { fmt.Fprintf(out, format+"\n", args...) }
	state := "still running"
	if record.Finished {
		state = "finished: " + string(record.Reason)
	}
	say("No mismatch in this game of %s (%s).", record.Game, state)
	switch {
	case !checked.Moves:
		say("The moves were not checked: they depend on a shuffle that is secret until the game is over.")
	case record.Finished:
		say("Checked: every move (%d) is legal, and they lead to the result.", len(record.Moves))
	default:
		say("Checked: every move so far (%d) is legal.", len(record.Moves))
	}
	switch {
	case checked.Chance:
		say("Checked: every roll, lot, shuffle and card index follows from the seed, and the seed matches the commitment.")
		say("Compare the commitment with the one that the bot posted when the game began: %s", record.Commitment)
	case game.Spec().Chance:
		say("Chance was not checked: the seed is secret until the game is over.")
	default:
		say("The game has no chance to check.")
	}
	if checked.Cards > 0 {
		say("It cannot be checked which card each index stood for: the record does not hold the deck.")
	}
	return nil
}

// inWords gives a refusal in an error the words that a player would get. Those
// may quote the record, which must not be able to steer a terminal.
func inWords(err error, game string) string {
	text := err.Error()
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		why, _ := render.Refusal(words.English, game, refusal)
		text = strings.TrimSuffix(text, refusal.Error()) + why
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, render.Clip(text, longestMismatch))
}

func findGame(name string) (games.Game, bool) {
	entry, found := catalog.Find(name)
	return entry.Game, found
}
