package table

import (
	"slices"
	"time"

	"spelbord/games"
)

// OfferKind is something that all at the table must agree to.
type OfferKind string

// The offers.
const (
	Draw     OfferKind = "draw"
	Takeback OfferKind = "takeback"
	Pause    OfferKind = "pause"
	Abort    OfferKind = "abort"
)

// OfferKinds lists the offers.
func OfferKinds() []OfferKind { return []OfferKind{Draw, Takeback, Pause, Abort} }

const (
	longestPause = 14 * 24 * time.Hour

	// An offer that was not taken can be made again after this many moves, or
	// this much time.
	movesBetweenOffers = 6
	timeBetweenOffers  = 24 * time.Hour
)

// Offer is a question that stands at the table.
type Offer struct {
	Kind   OfferKind `cbor:"1,keyasint"`
	Seat   int       `cbor:"2,keyasint,omitempty"`
	Agreed []string  `cbor:"3,keyasint,omitempty"` // the users who want it, its maker first
	Number uint64    `cbor:"4,keyasint"`           // its buttons name it, so that they answer no later offer
}

// Asked is when a member last made an offer.
type Asked struct {
	Log int     `cbor:"1,keyasint"`
	At  Instant `cbor:"2,keyasint"`
}

// Undecided lists the users whose answer the offer waits for.
func (t *Table) Undecided() []string {
	return slices.DeleteFunc(t.Everyone(), func(user string) bool { return slices.Contains(t.Offer.Agreed, user) })
}

// Propose makes an offer, or accepts it if it already stands.
func (v *Visit) Propose(user string, kind OfferKind) error {
	seat, member, err := v.decider(user)
	if err != nil {
		return err
	}
	if v.Offer != nil && v.Offer.Kind == kind {
		return v.Answer(user, v.Offer.Number, true)
	}
	if err := v.mayPropose(seat, member, kind); err != nil {
		return err
	}
	if member.Asked == nil {
		member.Asked = map[OfferKind]Asked{}
	}
	member.Asked[kind] = Asked{v.Log.Len(), v.Now}
	v.Offer = &Offer{Kind: kind, Seat: seat, Agreed: []string{user}, Number: v.Board.Serial + 1}
	switch {
	case v.ComputerToAnswer() != games.Nobody:
		v.redraw()
	case v.Open || len(v.Undecided()) == 0:
		return v.grant(user)
	default:
		v.Repost(v.Undecided()...)
	}
	return nil
}

func (v *Visit) mayPropose(seat int, member *Member, kind OfferKind) error {
	asked, before := member.Asked[kind]
	switch {
	case !slices.Contains(OfferKinds(), kind):
		return games.Refuse("offer_gone")
	case kind == Abort && v.Fixture != nil:
		return games.Refuse("fixture_abort")
	case kind == Draw && !v.Rules.Drawable():
		return games.Refuse("no_draw")
	case kind == Pause && v.Clock.PausedUntil != 0:
		return games.Refuse("paused")
	case v.Offer != nil && !slices.Contains(v.Offer.Agreed, member.ID):
		return games.Refuse("offer_stands")
	case before && v.Log.Len()-asked.Log < movesBetweenOffers && v.Now.Sub(asked.At) < timeBetweenOffers:
		return games.Refuse("offer_too_soon", "Count", movesBetweenOffers)
	case kind == Takeback:
		_, err := v.logBeforeMoveOf(seat)
		return err
	}
	return nil
}

// Answer accepts or declines the offer of a number. Its maker may withdraw it
// by declining.
func (v *Visit) Answer(user string, number uint64, accept bool) error {
	seat, _, err := v.player(user)
	switch {
	case err != nil:
		return err
	case v.Offer == nil || v.Offer.Number != number:
		return games.Refuse("offer_gone")
	case !accept:
		v.decline(seat)
		return nil
	case slices.Contains(v.Offer.Agreed, user):
		return games.Refuse("already_agreed")
	}
	v.Offer.Agreed = append(v.Offer.Agreed, user)
	if len(v.Undecided()) > 0 {
		v.redraw()
		return nil
	}
	return v.grant(user)
}

func (v *Visit) decline(seat int) {
	if seat == v.Offer.Seat {
		v.tell("happened.withdrawn", seat)
	} else {
		v.tell("happened.declined", seat)
	}
	v.Offer = nil
	v.redraw()
}

func (v *Visit) grant(actor string) error {
	offer := v.Offer
	v.Offer = nil
	for _, member := range v.Members() {
		delete(member.Asked, offer.Kind)
	}
	switch offer.Kind {
	case Draw:
		if err := v.act(games.AgreeDraw, games.Nobody); err != nil {
			return err
		}
		return v.advance(actor)
	case Takeback:
		return v.takeBack(offer.Seat, actor)
	case Pause:
		v.Clock.PausedUntil = v.Now.Add(longestPause)
		v.redraw()
	case Abort:
		if v.Open {
			v.AbortFor(endedByHost)
			break
		}
		v.tell("happened.abort_agreed", offer.Seat)
		v.Abort()
	}
	return nil
}

// lapseOffer drops an offer when somebody moves instead of answering it.
func (v *Visit) lapseOffer(mover string) {
	if v.Offer != nil && !slices.Contains(v.Offer.Agreed, mover) {
		v.Offer = nil
	}
}

// decider finds a player who has a say in offers. At an open table only the host has.
func (v *Visit) decider(user string) (int, *Member, error) {
	if err := v.hostsQuiz(user); v.Open && err != nil {
		return 0, nil, err
	}
	return v.player(user)
}

// Resume lets any one player end a pause, but at an open table only its host.
func (v *Visit) Resume(user string) error {
	seat, _, err := v.decider(user)
	if err != nil {
		return err
	}
	if v.Clock.PausedUntil == 0 {
		return games.Refuse("not_paused")
	}
	if v.Open && !v.TimesAnswers() {
		v.Clock.Deadline = v.Clock.Stopped.Add(hostsAbsence) // the host is here, so their hour begins anew
	}
	v.resume(seat)
	return nil
}

func (v *Visit) resume(seat int) {
	v.Clock.PausedUntil = 0
	v.tell("happened.resumed", seat)
	v.redraw()
}
