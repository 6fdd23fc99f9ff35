package backgammon

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"spelbord/games"
)

// Parse implements [games.Rules].
func (Rules) Parse(v View, typed string) (Move, error) {
	text := strings.Join(strings.Fields(strings.ToLower(typed)), " ")
	for _, word := range []string{"resign", "ge upp", "gi opp"} {
		if worth, ok := strings.CutPrefix(text, word); ok {
			return v.parseResignation(strings.TrimSpace(worth))
		}
	}
	if action, ok := keyword(text); ok {
		return v.parseAction(action)
	}
	text = withoutWords(text)
	play, rolled := v.afterRoll(text)
	if !rolled {
		return v.parsePlay(text)
	}
	// With 2-1, 4-2 and 6-3 the roll can also be a step, and then that reading comes first.
	if v.Dice[0] != 2*v.Dice[1] {
		return v.parsePlay(play)
	}
	move, err := v.parsePlay(text)
	if err != nil {
		if alone, refusal := v.parsePlay(play); refusal == nil {
			return alone, nil
		}
	}
	return move, err
}

// afterRoll gives what follows the present roll in a text such as "3-1 8/5 6/5".
func (s *State) afterRoll(text string) (play string, rolled bool) {
	parts := notation().roll.FindStringSubmatch(text)
	if parts == nil || s.Phase != Playing {
		return "", false
	}
	return parts[3], s.Dice == Rolled(placeNumber(parts[1]), placeNumber(parts[2]))
}

func (v View) parsePlay(text string) (Move, error) {
	counted := withCounts(text)
	legs, ok := readLegs(counted)
	if !ok {
		counted = text
		legs, ok = readLegs(text)
	}
	switch {
	case v.Phase == Doubled || v.Phase == Offered || ok && v.Phase == Rolling:
		return Move{}, v.expected()
	case !ok && v.Phase == Rolling:
		return Move{}, games.Refuse("unreadable_roll").Offering(string(Roll))
	case !ok:
		return Move{}, games.Refuse("unreadable", "Example", v.example())
	}
	play, err := v.playOf(legs)
	if counted != text {
		play, err = v.countOrHit(play, err, text)
	}
	return Move{Action: PlayDice, Play: play}, err
}

// countOrHit is for a text such as "6/4x2", which has been read as two checkers
// from 6 to 4. It can also be one that hits on 4 and goes on to 2, but only where
// there is something to hit.
func (s *State) countOrHit(counted Play, err error, text string) (Play, error) {
	legs, ok := readLegs(text)
	if !ok {
		return counted, err
	}
	hitting, refusal := s.playOf(legs)
	hits := refusal == nil && slices.ContainsFunc(hitting.Steps(), func(step Step) bool { return step.Hit && markedAsHit(text, int(step.To)) })
	switch countable := err == nil; {
	case !hits:
		return counted, err
	case !countable:
		return hitting, nil
	}
	if choices := s.texts([]*Play{&counted, &hitting}); choices[0] != choices[1] {
		return Play{}, games.Refuse("count_or_hit").Offering(choices...)
	}
	return counted, nil
}

// keyword also knows the Swedish and Norwegian words, which are what the
// buttons say.
func keyword(word string) (Action, bool) {
	switch strings.Trim(notation().object.ReplaceAllString(word, ""), " .!") {
	case "roll", "r", "throw", "kasta", "kast", "kaste", "slå", "rulla", "trill", "trille", "🎲":
		return Roll, true
	case "double", "redouble", "dubbla", "dubblera", "doble", "dobbel", "dubbel":
		return Double, true
	case "take", "anta", "godta", "ta", "ta emot", "ta imot", "acceptera", "aksepter":
		return Take, true
	case "drop", "pass", "passa", "avböj", "avböja", "avslå":
		return Drop, true
	case "accept":
		return Accept, true
	case "reject", "decline", "refuse", "avvisa", "avvis":
		return Reject, true
	}
	return "", false
}

// parseAction lets either word for yes or no answer either question.
func (s *State) parseAction(action Action) (Move, error) {
	yes, no := action == Take || action == Accept, action == Drop || action == Reject
	switch {
	case s.Phase == Doubled && yes:
		return Move{Action: Take}, nil
	case s.Phase == Doubled && no:
		return Move{Action: Drop}, nil
	case s.Phase == Offered && yes:
		return Move{Action: Accept}, nil
	case s.Phase == Offered && no:
		return Move{Action: Reject}, nil
	case s.Phase == Doubled || s.Phase == Offered:
		return Move{}, s.expected()
	case yes || no:
		return Move{}, games.Refuse("nothing_to_answer")
	case action == Double && s.cubeRefusal() != "":
		return Move{}, games.Refuse(s.cubeRefusal())
	case action == Double && s.Phase == Playing:
		return Move{}, games.Refuse("double_before_roll")
	case s.Phase == Playing:
		return Move{}, s.expected()
	}
	return Move{Action: action}, nil
}

func (s *State) parseResignation(worth string) (Move, error) {
	offer, worst := Value(0), s.Worst()
	switch worth {
	case "":
		offer = worst
	case "single", "normal", "enkel", "enkelt":
		offer = Single
	case "gammon":
		offer = Gammon
	case "backgammon":
		offer = Backgammon
	}
	switch {
	case s.Phase == Doubled || s.Phase == Offered:
		return Move{}, s.expected()
	case offer == 0:
		return Move{}, games.Refuse("unreadable_resign")
	case offer > worst:
		return Move{}, games.Refuse("resign_too_much", "Value", games.Term("backgammon.value."+worst.String()))
	case offer == worst:
		return Move{Action: Resign}, nil
	case offer <= s.Offer:
		return Move{}, games.Refuse("resign_repeated")
	}
	return Move{Action: Resign, Offer: offer}, nil
}

// expected says what the game is waiting for.
func (s *State) expected() error {
	switch s.Phase {
	case Doubled:
		return games.Refuse("answer_double").Offering(string(Take), string(Drop))
	case Offered:
		return games.Refuse("answer_offer").Offering(string(Accept), string(Reject))
	case Rolling:
		return games.Refuse("roll_first").Offering(string(Roll))
	}
	return games.Refuse("already_rolled", "Dice", s.Dice.String(), "Example", s.example())
}

// example is a legal play to show in a refusal.
func (s *State) example() string {
	p := s.Position()
	return p.Write(s.Plays()[0].Steps())
}

// leg is a checker's way between two places that the player named.
type leg struct{ from, to int }

type patterns struct{ roll, dice, route, place, object, word, times, countAfter, countBefore *regexp.Regexp }

var notation = sync.OnceValue(func() patterns {
	const place = `(?:\d{1,2}|bar|mur|b|off|hem|ut|av|o)`
	const link = `(?: ?[*x]? ?(?:->|[/>→–-]) ?| ?[*x])`
	return patterns{
		roll:  regexp.MustCompile(`^([1-6])-?([1-6])[ ,;]+(\S.*)$`),
		dice:  regexp.MustCompile(`^[1-6][ -]?[1-6] ?: ?`),
		route: regexp.MustCompile(`^(` + place + `(?:` + link + place + `)+|` + place + ` ` + place + `) ?[*x]?(?: ?\( ?([1-4]) ?\)\*?)?(?:[ ,;]+|$)`),
		place: regexp.MustCompile(place),

		object:      regexp.MustCompile(`^🎲 | (?:the )?(?:dice|die|cube|tärning(?:en|ar|arna)?|tarning(?:en|ar|arna)?|terning(?:en|er|ene)?|kuben)[.!]?$`),
		word:        regexp.MustCompile(`\pL{2,}|[&+]`),
		times:       regexp.MustCompile(`twice|(?:^| )(2|3|4|two|three|four|två|tre|fyra|to|fire) (?:times|gånger|ggr|ganger)`),
		countAfter:  regexp.MustCompile(`(` + place + `(?:` + link + place + `| (?:off|hem|ut|av))\*?)(?: ?x ?([1-4])|\*([2-4])| ?\( ?(?:x ?([1-4])|([1-4]) ?x) ?\)| ([1-4]) ?x$)([ ,;]|$)`),
		countBefore: regexp.MustCompile(`(^|[ ,;])([2-4]) ?x ?(` + place + `(?:` + link + place + `)+\*?)`),
	}
})

// readLegs reads routes such as "bar/20*/14", "24-18", "8 5" and "8/7(2)", after
// the dice if those are given. Marks for hits are passed over, since the places
// alone say what is hit.
func readLegs(text string) ([]leg, bool) {
	n := notation()
	text = n.dice.ReplaceAllString(text, "")
	var legs []leg
	for text != "" {
		route := n.route.FindStringSubmatch(text)
		if route == nil {
			return nil, false
		}
		var places []int
		for _, name := range n.place.FindAllString(route[1], -1) {
			places = append(places, placeNumber(name))
		}
		if slices.Max(places) > Bar {
			return nil, false
		}
		count, _ := strconv.Atoi(route[2])
		for range max(count, 1) {
			for i := range len(places) - 1 {
				legs = append(legs, leg{places[i], places[i+1]})
			}
		}
		text = text[len(route[0]):]
	}
	return legs, len(legs) > 0
}

func placeNumber(name string) int {
	if number, err := strconv.Atoi(name); err == nil {
		return number
	}
	if name == "bar" || name == "mur" || name == "b" {
		return Bar
	}
	return Off
}
