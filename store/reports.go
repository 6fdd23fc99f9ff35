package store

import (
	"slices"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store/internal/cardmatch"
)

// Report is a card that players think is wrong.
type Report struct {
	Deck  string        `cbor:"1,keyasint,omitempty"` // empty for the built-in one
	Card  games.Card    `cbor:"2,keyasint"`
	Times int           `cbor:"3,keyasint"` // reports by nobody known, as all were in format 1
	Last  table.Instant `cbor:"4,keyasint"`

	// By are the users who have reported the card, kept so that each counts once.
	By []string `cbor:"5,keyasint,omitempty"`
}

// AddReport counts a report of a card for each user in report.By who has made
// none, or one more by nobody known if it names no user.
func (tx *Tx) AddReport(guild, edition string, report Report) {
	var old Report
	k := key(guild, edition, uint64(report.Card.ID))
	tx.get(reports, k, &old)
	report.Times = old.Times
	if len(report.By) == 0 {
		report.Times++
	}
	report.By = slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.By, report.By))))
	tx.put(reports, k, report)
}

// Reports lists the cards that have been reported on a server.
func (tx *Tx) Reports(guild string) []Report { return records[Report](tx, reports, key(guild)) }

// ClearReports deletes those of a server's reports that a function picks, and counts them.
func (tx *Tx) ClearReports(guild string, picks func(Report) bool) (count int) {
	for _, k := range slices.Collect(tx.keys(reports, key(guild))) {
		if report, readable := getOr(tx, reports, k, Report{}); !readable || picks(report) {
			tx.remove(reports, k)
			count++
		}
	}
	return count
}

// ReportsBy lists the cards that a user has reported, by server. It reads every
// report, which are few, and so needs no index of who they are by.
func (tx *Tx) ReportsBy(user string) map[string][]Report {
	found := map[string][]Report{}
	for k := range tx.keys(reports, nil) {
		if report, _ := getOr(tx, reports, k, Report{}); slices.Contains(report.By, user) {
			found[firstText(k)] = append(found[firstText(k)], report)
		}
	}
	return found
}

// WithdrawReports takes a user out of every report, and deletes those that were theirs alone.
func (tx *Tx) WithdrawReports(user string) {
	for _, k := range slices.Collect(tx.keys(reports, nil)) {
		report, _ := getOr(tx, reports, k, Report{})
		at := slices.Index(report.By, user)
		if at < 0 {
			continue
		}
		report.By = slices.Delete(report.By, at, at+1)
		if len(report.By)+report.Times == 0 {
			tx.remove(reports, k)
		} else {
			tx.put(reports, k, report)
		}
	}
}

// SameCard finds a card from an earlier edition of a deck in a later one, unless
// it has been changed or dropped since.
func (tx *Tx) SameCard(edition string, card games.Card) (same games.Card, found bool) {
	for _, other := range tx.Cards(edition) {
		if cardmatch.Unchanged(card, other) {
			return other, true
		}
	}
	return games.Card{}, false
}

// passOnReports gives the reports of an old edition's cards to their successors
// in a deck. The built-in deck's reports are on every server.
func (tx *Tx) passOnReports(owner, old string, deck Deck, successors map[int]games.Card) {
	servers := []string{owner}
	if owner == BuiltInOwner {
		servers = tx.nextTexts(reports, nil)
	}
	for _, guild := range servers {
		for _, k := range slices.Collect(tx.keys(reports, key(guild, old))) {
			report, readable := getOr(tx, reports, k, Report{})
			if card, stays := successors[report.Card.ID]; readable && stays {
				report.Card, report.Deck = card, deck.Name
				tx.put(reports, key(guild, deck.Edition, uint64(card.ID)), report)
			}
			if owner == BuiltInOwner { // a server's own go when the edition loses its last name
				tx.remove(reports, k)
			}
		}
	}
}
