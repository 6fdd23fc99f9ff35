package even

import (
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/store"
)

// Stats gives the caller's lines in /stats, by game. They come from every place,
// so they are not for anybody else to look up.
func Stats(c *router.Call) (map[string]string, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (map[string]string, error) {
		lines := map[string]string{}
		for f := range forms().All(tx, place.Person(c.User.ID)) {
			key := "even.stats"
			if f.Teams {
				key = "even.stats_teams"
			}
			if len(f.Bouts) > 0 {
				lines[f.Game] = present.Lines(lines[f.Game], c.Say(key, "Strength", int(f.next()), "Max", int(games.Strongest)))
			}
		}
		return lines, nil
	})
}

// personalForm is a form in the file that its owner downloads.
type personalForm struct {
	form
	Next games.Strength `json:"next_strength"`
}

func findPersonal(c *router.Call, tx *store.Tx) (data any, line string) {
	var all []personalForm
	results := 0
	for f := range forms().All(tx, place.Person(c.User.ID)) {
		f.Bouts = append([]games.Bout{}, f.Bouts...) // a list in JSON, even if empty
		all, results = append(all, personalForm{f, f.next()}), results+len(f.Bouts)
	}
	if all == nil {
		return nil, ""
	}
	return all, c.Say("even.privacy", "Results", results)
}

func forget(tx *host.Transaction, user string) error {
	forms().Delete(tx.Tx, place.Person(user))
	return nil
}
