// Package challenge is /challenge: a row of timeline cards from any deck, which
// is posted in a channel and which each member plays once before it closes.
package challenge

import (
	"log/slog"
	"strconv"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/cardrow"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// These numbers are stored. The work and the lane have the challenge's number.
const (
	closingWork = store.FirstFeatureWork + 7
	postLane    = store.FirstFeatureLane + 6
)

// The verbs. A control's Table is the challenge's number.
const (
	playVerb    present.Verb = "challenge"
	createVerb  present.Verb = "challengenew"     // as [decks.Ask] makes it
	moveVerb    present.Verb = "challengemove"    // the moves so far, the move
	resultsVerb present.Verb = "challengeresults" // a number that tells one post from another, the step
)

const (
	leastCards, mostCards = 2, 30

	day         = 24 * time.Hour
	usuallyOpen = 7 * day

	// keptDays is how long a challenge is kept after it has closed.
	keptDays = 90
)

// challenge is one challenge. Its runs are in its [puzzle.Results].
type challenge struct {
	Number   uint64         `cbor:"1,keyasint"`
	Place    string         `cbor:"2,keyasint"`
	Channel  string         `cbor:"3,keyasint"`
	Language words.Language `cbor:"4,keyasint"`

	Maker     string `cbor:"5,keyasint,omitempty"` // empty if they have deleted their data
	MakerName string `cbor:"6,keyasint,omitempty"`

	// The cards are copies, so the deck may change or go meanwhile.
	Deck  string      `cbor:"7,keyasint,omitempty"` // empty for the built-in one
	Cards cardrow.Row `cbor:"8,keyasint"`

	Closes table.Instant `cbor:"9,keyasint"`
	Closed bool          `cbor:"10,keyasint,omitempty"` // its answers are posted, or owed
	Secret games.Seed    `cbor:"11,keyasint"`           // of its markers, while it is open
}

// challenges are filed by number.
func challenges() store.Collection[challenge] { return store.Collection[challenge]{Name: "challenges"} }

// latest holds the number of each channel's latest challenge, filed by channel.
func latest() store.Collection[uint64] { return store.Collection[uint64]{Name: "challenge_latest"} }

// makers holds the maker of each open challenge, filed by number.
func makers() store.Collection[string] { return store.Collection[string]{Name: "challenge_open"} }

func (ch *challenge) save(tx *store.Tx) { challenges().Put(tx, *ch, ch.Place, ch.Number) }

func (ch *challenge) isOpen(now table.Instant) bool { return !ch.Closed && now < ch.Closes }

func (ch *challenge) expiry() table.Instant { return ch.Closes.Add(keptDays * day) }

func (ch *challenge) results() puzzle.Results {
	return puzzle.Results{Place: ch.Place, Contest: "challenge " + strconv.FormatUint(ch.Number, 10)}
}

// title is plain text.
func (ch *challenge) title(language words.Language) string {
	if ch.Deck == "" {
		return language.Say("challenge.title")
	}
	return language.Say("challenge.title_deck", "Deck", ch.Deck)
}

// find loads a challenge of the caller's channel, or its latest by the number 0.
func find(c *router.Call, tx *store.Tx, number uint64) (*challenge, error) {
	if number == 0 {
		var found bool
		if number, found = latest().Get(tx, c.Place.Key, c.Channel); !found {
			return nil, games.Refuse("no_challenge")
		}
	}
	ch, found := challenges().Get(tx, c.Place.Key, number)
	if !found || ch.Channel != c.Channel || ch.expiry() <= c.Host.Now() {
		return nil, games.Refuse("challenge_gone", "Days", keptDays)
	}
	return &ch, nil
}

// Feature is /challenge.
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	word := func(notice store.Notice) (*chat.Delivery, error) {
		return host.Ask(h, func(tx *store.Tx) (*chat.Delivery, error) { return post(tx, notice), nil })
	}
	suggestDecks := func(c *router.Call) ([]chat.Suggestion, error) { return decks.SuggestOption(c, cardrow.Game) }
	return feature.Feature{
		Commands: []router.Command{{
			Name: "challenge", Access: router.Access{Needs: place.Community},
			Subcommands: []router.Command{
				{Name: "new", Run: create, Suggest: suggestDecks, Options: []chat.Option{
					router.Option("option.challenge.deck", chat.Option{Suggests: true, Max: 100}),
					router.Option("option.challenge.cards", chat.Option{Kind: chat.NumberOption, Min: leastCards, Max: mostCards}),
					router.Option("option.challenge.until", chat.Option{Min: 1, Max: 100}),
				}},
				{Name: "play", Run: runPlay, Suggest: suggestMoves, Options: []chat.Option{
					router.Option("option.challenge.move", chat.Option{Suggests: true, Max: games.MaxMoveLength}),
				}},
				{Name: "results", Run: runResults, Options: []chat.Option{router.Option("option.challenge.format", chat.Option{}, csvStep)}},
			},
			Clicks: router.Clicks{
				playVerb: clickPlay, moveVerb: clickMove, resultsVerb: clickResults, decks.ChallengeVerb: askForDeck, createVerb: clickCreate,
			},
		}},
		Work:      map[store.WorkKind]host.Worker{closingWork: {Do: tick}},
		Lanes:     map[store.LaneKind]outbox.Handler{postLane: outbox.Notices{Host: h, Log: log, Word: word, Sent: posted}},
		HelpNeeds: place.Community,
		Help: func(c *router.Call) (string, []feature.HelpItem) {
			return c.Say("challenge.help"), []feature.HelpItem{{Verb: decks.ChallengeVerb, Label: c.Say("challenge.button.set")}}
		},
		Personal: &feature.Personal{Name: "challenges", Find: findPersonal, Forget: forget},
	}
}
