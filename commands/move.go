package commands

import (
	"errors"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/announce"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/movetext"
	"spelbord/commands/internal/playnext"
	"spelbord/commands/internal/prerender"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

func moveCommand(renderer *prerender.Renderer) router.Command {
	typeMove := func(c *router.Call, id uint64) (chat.Reply, error) {
		return makeMove(c, renderer, id, table.AnyRevision, c.Options["move"])
	}
	return router.Command{
		Name: "move", Access: atTables(),
		Options: []chat.Option{
			router.Option("option.move.move", chat.Option{Required: true, Suggests: true}),
			router.Option("option.move.table", chat.Option{Suggests: true}),
		},
		Run: func(c *router.Call) (chat.Reply, error) {
			if playnext.NamesTable(c) {
				return playnext.Typed(c, typeMove)
			}
			return typeMove(c, 0)
		},
		Suggest: suggestForMove,
		Clicks: router.Clicks{
			present.Move: func(c *router.Call, control present.Control) (chat.Reply, error) {
				return tapMove(c, renderer, control)
			},
			present.Confirm: func(c *router.Call, control present.Control) (chat.Reply, error) {
				return confirmMove(c, renderer, control)
			},
			present.Cancel: cancelMove, present.Draft: openDraft, present.Hint: hint,
		},
	}
}

func makeMove(c *router.Call, renderer *prerender.Renderer, id, revision uint64, typed string) (chat.Reply, error) {
	outline, err := c.Outline(id)
	if err != nil {
		return chat.Reply{}, err
	}
	if outline != nil {
		return quiz.Move(c, outline, revision, typed)
	}
	var (
		before any // the mover's view, which the move's label is read from
		played games.Played
	)
	err = c.Play(id, func(v *table.Visit) error {
		if v.Open && v.Phase == table.Playing {
			_, err := v.Position()
			return err
		}
		seat, err := v.MayMove(c.User.ID, revision)
		if err != nil {
			return err
		}
		state, err := v.Position()
		if err != nil {
			return err
		}
		before = state.View(games.SeatedAt(seat))
		if c.Kind == chat.Run {
			if typed, err = readTyped(c, v.Table, state, seat, typed); err != nil {
				return err
			}
		}
		played, err = v.Move(c.Person(), revision, typed)
		if err != nil {
			return err
		}
		if c.Kind == chat.Run && !c.Elsewhere {
			announce.AnsweredBelow(v, c.User.ID)
		}
		renderer.Begin(v.Table, state)
		return nil
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.Table.Open: // a party from the first release, to which this visit has given an outline
		return quiz.Move(c, c.Table, revision, typed)
	case c.Kind == chat.Click && !c.Private:
		return chat.Reply{}, nil
	}
	return answerMove(c, before, played)
}

// readTyped gives the one text of the move that the caller typed.
func readTyped(c *router.Call, t *table.Table, state games.State, seat int, typed string) (string, error) {
	entry, err := host.GameOf(t)
	if err != nil {
		return "", err
	}
	return movetext.Read(entry, state, seat, typed, render.Scene{Language: c.Language})
}

// answerMove answers a move privately, with the mover's hand if they have one.
func answerMove(c *router.Call, before any, played games.Played) (chat.Reply, error) {
	entry, err := host.GameOf(c.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	shown := present.Private(c.Table, entry, c.Language, c.User.ID)
	label := render.Escape(entry.Board.Label(before, played.Move, shown.Scene))
	confirmation := c.Say("move.played", "Move", label)
	if c.Relayed {
		return c.Show(chat.Message{Text: confirmation})
	}
	if entry.Spec().Hands && shown.Phase == table.Playing {
		c.SendOwed()
		if hand, err := c.Hand(c.Table); err == nil {
			hand.Text = present.Lines(confirmation, hand.Text)
			return c.ShowPanel(c.Table, hand)
		}
	}
	if c.Private && (shown.AnswerOnly || announce.InPlace(shown.Board, c.Host.Now())) {
		// The board stays where it is, and spent panels would push it off the screen. A new
		// board that is the tap's own answer needs no confirmation below it either.
		return chat.Reply{Discard: true}, nil
	}
	return c.Show(chat.Message{Text: confirmation})
}

// loadAsMover loads a table at which the caller may move, and gives their seat.
func loadAsMover(c *router.Call, id, revision uint64) (present.Shown, games.State, int, error) {
	shown, state, err := c.Glance(id)
	if err != nil {
		return shown, nil, 0, err
	}
	seat, err := shown.MayMove(c.User.ID, revision)
	return shown, state, seat, err
}

func suggestForMove(c *router.Call) ([]chat.Suggestion, error) {
	switch {
	case c.Focused == playnext.TableOption:
		return playnext.SuggestTables(c)
	case playnext.NamesTable(c):
		return playnext.Suggested(c, suggestMoves)
	}
	return suggestMoves(c, 0)
}

// suggestMoves offers the legal moves that match. What the typed text reads as
// comes first, since it may be spelt in another way.
func suggestMoves(c *router.Call, id uint64) ([]chat.Suggestion, error) {
	shown, state, seat, err := loadAsMover(c, id, table.AnyRevision)
	if words, hosts := quiz.Suggest(c, shown); hosts {
		return words, nil
	}
	if err != nil {
		return nil, err
	}
	typed, view := c.Options["move"], state.View(games.SeatedAt(seat))
	labelled := func(moves ...string) []chat.Suggestion {
		suggestions := make([]chat.Suggestion, len(moves))
		for i, move := range moves {
			suggestions[i] = chat.Suggestion{Label: router.SentLabel(shown.Entry.Board.Label(view, move, shown.Scene)), Value: move}
		}
		return suggestions
	}
	var meant []string
	if move, err := movetext.Notation(shown.Entry, state, seat, typed, shown.Scene); err == nil {
		meant = []string{move}
	} else if refusal := (*games.Refusal)(nil); errors.As(err, &refusal) {
		meant = refusal.Choices
	}
	others := slices.DeleteFunc(append(state.Legal(seat), state.Concessions(seat)...), func(move string) bool {
		return slices.Contains(meant, move)
	})
	suggestions := append(labelled(meant...), router.Matching(typed, labelled(others...))...)
	return suggestions[:min(len(suggestions), router.MostSuggestions)], nil
}

// openDraft shows a half-made move to its maker alone. Nothing is stored.
func openDraft(c *router.Call, control present.Control) (chat.Reply, error) {
	if control.Text == render.Hand {
		return showHand(c, control.Table)
	}
	shown, state, seat, err := loadAsMover(c, control.Table, max(control.Number, 1))
	if err != nil {
		return chat.Reply{}, err
	}
	panel, err := shown.Panel(state.View(games.SeatedAt(seat)), control.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Host.PanelOpened(shown.Table, c.User.ID)
	if shown.Open {
		return quiz.Follow(c, shown.Table, panel)
	}
	return c.ShowPanel(shown.Table, panel)
}

func hint(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, state, seat, err := loadAsMover(c, control.Table, table.AnyRevision)
	if err != nil {
		return chat.Reply{}, err
	}
	if !shown.HasHints() {
		return chat.Reply{}, games.Refuse("no_hints")
	}
	if err := c.Spend(router.HintCost); err != nil {
		return chat.Reply{}, err
	}
	move, err := c.Host.Hint(c.Ctx, shown.Table, seat)
	if err != nil {
		return chat.Reply{}, err
	}
	warning, err := leaderboard.NoteHint(c, shown.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Host.PanelOpened(shown.Table, c.User.ID)
	view := state.View(games.SeatedAt(seat))
	message := chat.Message{
		Text: present.Lines(c.Say("move.hint", "Move", render.Escape(shown.Entry.Board.Label(view, move, shown.Scene))), warning),
		Rows: present.Rows(shown.MoveButtons(view, []string{move}, chat.Primary)...),
	}
	if shown.Entry.Review != nil && !c.NoPictures() {
		message.Files = []chat.File{shown.Pointed(view, move)}
	}
	return c.ShowPanel(shown.Table, message)
}
