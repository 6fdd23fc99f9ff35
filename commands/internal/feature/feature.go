// Package feature says what a feature can bring to the bot. A feature is one
// folder beside this one that returns a [Feature], and one line in the list in
// commands/service.go. Nothing else needs to know of it.
package feature

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/store"
)

// Feature is all that one feature registers. Each part may be left out. Its own
// records go in a [store.Collection].
//
// A scheduled public message takes two parts. The feature's worker stores a
// notice when the time comes, and the handler of its lane puts that into words.
type Feature struct {
	Commands []router.Command

	// The kinds are stored, so each keeps its number for good. Two features with
	// the same number panic as the bot starts.
	Work  map[store.WorkKind]host.Worker
	Lanes map[store.LaneKind]outbox.Handler

	// Begun is told of each game that begins, inside that transaction.
	Begun func(*host.Transaction, *table.Table) error

	// Finished is told of each table that ends, inside that transaction.
	Finished func(*host.Transaction, *table.Table) error

	// Fixture and ChannelGone are listeners, as [host.Host.OnFixture] and
	// [host.Host.OnChannelGone] describe.
	Fixture     func(*host.Transaction, *table.Table, chat.NoThread) error
	ChannelGone func(tx *host.Transaction, place, channel string) error

	// Help gives the feature's line in /help, and the items of its menu that lead to the feature.
	Help func(*router.Call) (line string, items []HelpItem)

	// HelpNeeds is what a place must have for /help to tell of the feature there.
	HelpNeeds place.Ability

	Personal *Personal
}

// HelpItem is an item in the menu of /help.
type HelpItem struct {
	Verb  present.Verb
	Text  string // the control's
	Label string
	About string // by default the feature's line
}

// Personal is what a feature stores about a person, for /privacy.
type Personal struct {
	// Name is the feature's field in the file that a user downloads.
	Name string

	// Find gives the user's data for that file, and a line about it for /privacy.
	// The data is nil if there is none.
	Find func(c *router.Call, tx *store.Tx) (data any, line string)

	Forget func(tx *host.Transaction, user string) error
}

// Install registers a feature's work, lanes and listeners. The router, /help and
// /privacy take the rest.
func (f Feature) Install(h *host.Host, out *outbox.Outbox) {
	for kind, worker := range f.Work {
		h.HandleWork(kind, worker)
	}
	for kind, handler := range f.Lanes {
		out.HandleLanes(kind, handler)
	}
	if f.Begun != nil {
		h.OnBegun(f.Begun)
	}
	if f.Finished != nil {
		h.OnFinished(f.Finished)
	}
	if f.Fixture != nil {
		h.OnFixture(f.Fixture)
	}
	if f.ChannelGone != nil {
		h.OnChannelGone(f.ChannelGone)
	}
	if f.Personal != nil {
		h.OnForget(f.Personal.Forget)
	}
}
