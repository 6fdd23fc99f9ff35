package anywhere

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

// longestTimedRound is the longest round of a party whose timers the bot can keep
// with tokens. A party ends after three rounds without an answer, and the token of
// the last answer must outlast that round and those three.
const longestTimedRound = 3 * time.Minute

// Fit refuses a table that cannot be opened in the caller's channel, and fits any
// other to what the place allows.
func Fit(c *router.Call, o *host.Opening) error {
	entry, _ := catalog.Find(o.Game)
	_, seating, err := entry.Settle(o.Options)
	if c.Place.Has(place.Post) {
		if refusal := c.MayPostHere(); refusal != nil || err != nil || c.Place.Has(place.Company) {
			return refusal // a fault in the options is refused as the table opens
		}
		return againstComputers(o, seating)
	}
	if c.Unheard {
		return games.Refuse("unheard")
	}
	o.AnswerOnly = true
	if err == nil && seating.Open && cmp.Or(o.Pace, seating.Pace) > longestTimedRound {
		o.Options = maps.Clone(o.Options)
		o.Options["hosted"] = "true"
	}
	return nil
}

// againstComputers gives computers the seats that nobody could come and take.
func againstComputers(o *host.Opening, seating games.Seating) error {
	s := &o.Seating
	switch {
	case len(s.Invited) > 0 || seating.Open:
		return games.Refuse("nobody_else_here")
	case s.Again == nil && seating.Teams:
		s.Computers = cmp.Or(s.Size, seating.Max) - 1
	case s.Again == nil && seating.Max > 1:
		s.Computers = max(s.Computers, s.Size-1, seating.Min-1, 1)
	}
	return nil
}

// Presets gives the buttons of those of a game's presets that can be played in the caller's place.
func Presets(c *router.Call, entry catalog.Entry) []chat.Button {
	entry.Presets = slices.DeleteFunc(slices.Clone(entry.Presets), func(preset catalog.Preset) bool {
		_, seating, _ := entry.Settle(preset.Options) // A preset's options are the catalog's own.
		return seating.Open && !c.Place.Has(place.Company)
	})
	return present.PresetButtons(entry, c.Language)
}
