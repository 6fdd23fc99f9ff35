package challenge

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
	"spelbord/store"
)

func runPlay(c *router.Call) (chat.Reply, error) {
	if typed, moves := c.Options["move"]; moves {
		return play(c, 0, &puzzle.Move{Text: typed, Typed: true})
	}
	return play(c, 0, nil)
}

func clickPlay(c *router.Call, control present.Control) (chat.Reply, error) {
	return play(c, control.Table, nil)
}

func clickMove(c *router.Call, control present.Control) (chat.Reply, error) {
	return play(c, control.Table, &puzzle.Move{Text: control.Text, After: int(control.Number)})
}

// play begins or takes up the caller's run, and makes a move in it if one is given.
func play(c *router.Call, number uint64, move *puzzle.Move) (chat.Reply, error) {
	var (
		ch     *challenge
		sheet  puzzle.Sheet
		isOpen bool
	)
	_, err := c.Host.Transact(func(tx *host.Transaction) (err error) {
		if ch, err = find(c, tx.Tx, number); err != nil {
			return err
		}
		entry, begun := ch.results().Get(tx.Tx, c.User.ID)
		sheet = puzzle.Sheet{Puzzle: ch.Cards, Run: entry.Run, Title: ch.title(c.Language), Control: present.Control{Verb: moveVerb, Table: ch.Number}}
		changed := false
		isOpen = ch.isOpen(tx.Now)
		switch {
		case !isOpen:
		case !begun && ch.hasMarked(tx.Tx, c.User.ID):
			return games.Refuse("challenge_played")
		case !begun:
			ch.involve(tx, c.User.ID)
			changed = true
			if move != nil { // The move cannot be meant for a card that has not been seen.
				sheet.Notes = append(sheet.Notes, c.Say("puzzle.unseen"))
			}
		case move != nil:
			changed, err = sheet.Play(c, *move, tx.Now)
		}
		if changed {
			ch.results().Put(tx.Tx, puzzle.Entry{User: c.User.ID, Name: render.Clean(c.User.Name), Run: sheet.Run})
		}
		return err
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case sheet.Run.Finished:
		return sheet.Show(c, ch.standing(c), ch.resultsButton(c.Language, 0))
	case !isOpen:
		return showResults(c, ch.Number)
	}
	return sheet.Show(c, "")
}

// suggestMoves offers nothing before a run has begun, since the gaps would show its first card.
func suggestMoves(c *router.Call) ([]chat.Suggestion, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]chat.Suggestion, error) {
		ch, err := find(c, tx, 0)
		if err != nil || !ch.isOpen(c.Host.Now()) {
			return nil, err
		}
		if entry, begun := ch.results().Get(tx, c.User.ID); begun {
			return puzzle.Suggest(c, ch.Cards, entry.Run), nil
		}
		return nil, nil
	})
}
