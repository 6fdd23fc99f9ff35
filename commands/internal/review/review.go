// Package review is /review and the Review button: a first page with the graph of
// a finished game, and a page for each mistake. What is a mistake is for the
// game's judge to say, and how it looks for the game's board.
package review

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/review"
	"spelbord/games/table"
)

// Feature is /review.
func Feature() feature.Feature {
	kept := new(reports)
	return feature.Feature{
		Commands: []router.Command{{
			Name: "review", Access: router.Access{Needs: place.Tables},
			Options: []chat.Option{
				router.Option("option.review.game", chat.Option{Suggests: true}),
				router.Option("option.review.mistake", chat.Option{Kind: chat.NumberOption, Min: 1, Max: 9999}),
			},
			Run: func(c *router.Call) (chat.Reply, error) { return run(c, kept) },
			Suggest: func(c *router.Call) ([]chat.Suggestion, error) {
				tables, err := finishedGames(c)
				return c.SuggestGames(c.Options["game"], tables), err
			},
			Clicks: router.Clicks{present.Review: func(c *router.Call, control present.Control) (chat.Reply, error) {
				return click(c, control, kept)
			}},
		}},
		HelpNeeds: place.Tables,
		Help: func(c *router.Call) (string, []feature.HelpItem) {
			return c.Say("review.help"), []feature.HelpItem{{Verb: present.Review, Label: c.Say("button.review")}}
		},
	}
}

func run(c *router.Call, kept *reports) (chat.Reply, error) {
	id, err := c.NamedGame()
	if err != nil {
		return chat.Reply{}, err
	}
	r, err := open(c, id, kept)
	if err != nil {
		return chat.Reply{}, err
	}
	number, given := c.Number("mistake")
	switch count := len(r.report.Mistakes); {
	case !given || count == 0:
		return c.Show(r.summary())
	case number < 1 || number > count:
		return chat.Reply{}, games.Refuse("no_such_mistake", "Count", count)
	}
	return c.Show(r.mistakePage(everybody, number-1))
}

// click reads a control whose text is the turn of a mistake, a full stop and
// which button it is. Without a turn it leads to the first page. A turn still
// means the same after an upgrade that finds other mistakes, as a page would not.
func click(c *router.Call, control present.Control, kept *reports) (chat.Reply, error) {
	r, err := open(c, control.Table, kept)
	if err != nil {
		return chat.Reply{}, err
	}
	digits, _, _ := strings.Cut(control.Text, ".")
	turn, err := strconv.Atoi(digits)
	whose := filter(control.Number)
	page := slices.IndexFunc(r.mistakes(whose), func(m review.Mistake) bool { return m.Turn >= turn })
	if err != nil || page < 0 {
		return c.Show(r.summary())
	}
	return c.Show(r.mistakePage(whose, page))
}

// reviewed is a game with its report, as the caller is to be shown it.
type reviewed struct {
	present.Shown
	turns  []review.Turn[any]
	report review.Report

	pictures, textBoards bool
}

// open reviews a game that the caller may see. Without a number it is the latest
// in the channel, or else the caller's own latest.
func open(c *router.Call, id uint64, kept *reports) (r reviewed, err error) {
	if id == 0 {
		if id, err = latest(c); err != nil {
			return r, err
		}
	}
	shown, log, err := c.PastGame(id)
	if err != nil {
		return r, err
	}
	if !reviewable(shown.Table) {
		return r, games.Refuse("no_review")
	}
	r = reviewed{Shown: shown, pictures: !c.NoPictures(), textBoards: c.NoPictures() || c.Settings.Habits.TextBoard}
	if r.turns, err = review.Turns(r.Entry.Game, r.Setup(), r.Seed, log); err != nil {
		return r, err
	}
	r.report, err = kept.get(c, r)
	return r, err
}

func reviewable(t *table.Table) bool {
	entry, err := host.GameOf(t)
	return err == nil && entry.Judge != nil && t.Phase == table.Over
}

func finishedGames(c *router.Call) ([]*table.Table, error) {
	return c.Host.PastGames(c.Place.Key, c.User.ID, func(t *table.Table) bool { return c.MaySee(t) && reviewable(t) })
}

func latest(c *router.Call) (uint64, error) {
	tables, err := finishedGames(c)
	switch {
	case err != nil:
		return 0, err
	case len(tables) == 0:
		return 0, games.Refuse("nothing_to_review")
	}
	var here uint64
	for _, t := range tables {
		if t.Channel == c.Channel {
			here = max(here, t.ID)
		}
	}
	if here == 0 {
		return tables[0].ID, nil
	}
	return here, nil
}
