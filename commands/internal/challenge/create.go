package challenge

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/cardrow"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// How many challenges may be open at once: on a server, and of one maker who does not manage it.
const mostOnServer, mostOfMaker = 100, 10

// mayCreate gives the caller's server, if they may post a challenge here.
func mayCreate(c *router.Call) (store.Guild, error) {
	server, err := c.Host.Server(c.Place.Key)
	if err == nil && server.Organisers != "" {
		err = c.Check(router.Access{Who: router.Organisers})
	}
	if err != nil {
		return server, err
	}
	return server, c.MayPostHere()
}

// askForDeck is the way to a challenge by taps.
func askForDeck(c *router.Call, _ present.Control) (chat.Reply, error) {
	if _, err := mayCreate(c); err != nil {
		return chat.Reply{}, err
	}
	own, err := decks.Names(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return decks.Ask(c, c.Say("challenge.which_deck", "Count", cardrow.Size), own, present.Control{Verb: createVerb})
}

func clickCreate(c *router.Call, _ present.Control) (chat.Reply, error) {
	c.Options = map[string]string{"deck": c.Picked}
	return create(c)
}

func create(c *router.Call) (chat.Reply, error) {
	server, err := mayCreate(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.Spend(router.TableCost); err != nil {
		return chat.Reply{}, err
	}
	zone := cmp.Or(c.Settings.Zone, server.Zone)
	ch := &challenge{
		Place: c.Place.Key, Channel: c.Channel, Language: cmp.Or(words.Language(server.Language), c.PublicLanguage()),
		Maker: c.User.ID, MakerName: render.Clean(c.User.Name),
	}
	if ch.Closes, err = closingTime(c, zone); err != nil {
		return chat.Reply{}, err
	}
	// A large deck takes a while to read, and nobody's move should wait for that.
	cards, err := host.Ask(c.Host, func(tx *store.Tx) ([]games.Card, error) {
		name := render.Clean(c.Options["deck"])
		own, _ := tx.Deck(c.Place.Key, name)
		ch.Deck = own.Name
		return host.DeckCards(tx, c.Place.Key, name)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	count, err := cardCount(c, len(cards))
	if err != nil {
		return chat.Reply{}, err
	}
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error { return ch.open(c, tx, cards, count) })
	if err != nil {
		return chat.Reply{}, err
	}
	c.Owe(lanes)
	text := c.Say("challenge.made", "Count", count, "Time", present.FullTime(ch.Closes))
	if _, typed := c.Options["until"]; typed && c.Settings.Zone == "" {
		text += "\n" + c.Say("challenge.zone", "Zone", c.SayZone(zone))
	}
	return c.Show(chat.Message{Text: text})
}

func (ch *challenge) open(c *router.Call, tx *host.Transaction, cards []games.Card, count int) (err error) {
	all, own := 0, 0
	for maker := range makers().All(tx.Tx, ch.Place) {
		all++
		if maker == ch.Maker {
			own++
		}
	}
	switch {
	case all >= mostOnServer:
		return games.Refuse("challenges_on_server", "Max", mostOnServer)
	case own >= mostOfMaker && !c.Manages:
		return games.Refuse("challenges_of_maker", "Max", mostOfMaker)
	}
	if ch.Secret, err = tx.NewSeed(); err != nil {
		return err
	}
	ch.Number = tx.NextNumber()
	ch.Cards = cardrow.Draw(cards, count, rand.New(rand.NewChaCha8(puzzle.Derive(ch.Secret, "deal"))))

	tx.NoteServer(ch.Place)
	ch.save(tx.Tx)
	latest().Put(tx.Tx, ch.Number, ch.Place, ch.Channel)
	makers().Put(tx.Tx, ch.Maker, ch.Place, ch.Number)
	ch.involve(tx, ch.Maker)
	tx.Schedule(ch.work(ch.Place), ch.Closes)
	ch.notify(tx, openingNotice, 0)
	return nil
}

// cardCount is how many cards were asked for. By default a small deck gives all that it has.
func cardCount(c *router.Call, inDeck int) (int, error) {
	count := max(min(cardrow.Size, inDeck), leastCards)
	if _, given := c.Options["cards"]; given {
		count, _ = c.Number("cards")
	}
	switch {
	case count < leastCards || count > mostCards:
		return 0, games.Refuse("challenge_cards", "Min", leastCards, "Max", mostCards)
	case count > inDeck:
		return 0, games.Refuse("challenge_deck", "Need", count, "Has", inDeck)
	}
	return count, nil
}

// closingTime reads the option "until". A day without a time means the end of that day.
func closingTime(c *router.Call, zone string) (table.Instant, error) {
	const shortest = time.Minute
	now := c.Host.Now().Time()
	typed, given := c.Options["until"]
	if !given {
		return table.At(now.Add(usuallyOpen)), nil
	}
	code := func(err error) string {
		if refusal, refused := errors.AsType[*games.Refusal](err); refused {
			return refusal.Code
		}
		return ""
	}
	at, err := when.Start(typed, now, when.Location(zone))
	if code(err) == "start_no_time" {
		at, err = when.Start(typed+" 23:59", now, when.Location(zone))
	}
	switch {
	case code(err) == "start_unreadable":
		return 0, games.Refuse("until_unreadable", "Text", typed)
	case err == nil && at.Sub(now) < shortest:
		return 0, games.Refuse("until_soon", "Span", present.Span(c.Language, shortest))
	}
	return table.At(at), err
}
