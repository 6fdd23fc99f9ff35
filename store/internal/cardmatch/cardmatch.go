// Package cardmatch finds the cards of a deck's old edition in its new one,
// where cards may have been added, dropped, moved or mended.
package cardmatch

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
)

// New stands for the earlier ID of a card that had none.
const New = -1

// mostCandidates bounds the search for a mended wording, so that a deck with all
// its cards in one year costs no more than any other.
const mostCandidates = 32

// wording is the text that a card is known by. Built-in cards are written in English first.
func wording(card games.Card) string { return card.In("en") }

// Unchanged reports whether two cards ask the same and answer the same.
func Unchanged(a, b games.Card) bool {
	return a.Year == b.Year && a.Month == b.Month && a.Day == b.Day && wording(a) == wording(b) && a.Note == b.Note
}

// Earlier gives, for each card of the new edition, its ID in the old one, or
// [New]. No two cards get the same.
func Earlier(before, after []games.Card) []int {
	m := matching{before, after, slices.Repeat([]int{New}, len(after)), make([]bool, len(before))}
	year := func(c games.Card) string { return strconv.Itoa(c.Year) }
	anyOf := func(_, _ games.Card) bool { return true }

	// The surest signs go first, so that a likeness cannot take the place of the card itself.
	m.pair(func(c games.Card) string { return c.Key }, anyOf)
	m.pair(func(c games.Card) string { return year(c) + " " + wording(c) }, anyOf)
	m.pair(func(c games.Card) string { return strings.ToLower(wording(c)) }, anyOf)
	m.pair(year, func(was, is games.Card) bool { return is.Key == "" && alike(wording(was), wording(is)) })
	return m.earlier
}

type matching struct {
	before, after []games.Card
	earlier       []int
	taken         []bool
}

// pair matches the cards that are left, where they have the same sign and fit.
// The empty sign matches nothing.
func (m matching) pair(sign func(games.Card) string, fits func(was, is games.Card) bool) {
	waiting := map[string][]int{}
	for id, card := range m.before {
		if s := sign(card); !m.taken[id] && s != "" {
			waiting[s] = append(waiting[s], id)
		}
	}
	for id, card := range m.after {
		if m.earlier[id] != New {
			continue
		}
		s := sign(card)
		ids := waiting[s]
		at := slices.IndexFunc(ids[:min(len(ids), mostCandidates)], func(was int) bool { return fits(m.before[was], card) })
		if at >= 0 {
			m.earlier[id], m.taken[ids[at]] = ids[at], true
			copy(ids[1:], ids[:at])
			waiting[s] = ids[1:]
		}
	}
}

// alike reports whether one wording looks like a mending of the other: they
// share more than half of the longer one, at their two ends or as whole words.
func alike(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	head, tail, words := 0, 0, 0
	for head < len(a) && a[head] == b[head] {
		head++
	}
	for head+tail < len(a) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for word := range strings.FieldsSeq(a) {
		word = strings.Trim(word, ".,:;!?")
		if len(word) > 3 && strings.Contains(b, word) {
			words += len(word) + 1
		}
	}
	return 2*max(head+tail, words) > len(b)
}
