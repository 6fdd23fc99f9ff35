// Package when reads times as people type them in English, Swedish and
// Norwegian: lengths of time, times of day, time zones and moments to start at.
// It has no clock of its own. Its errors are refusals that a player can be shown.
package when

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"spelbord/games"
	"spelbord/games/table"
)

const (
	minutesADay = 24 * 60
	noon        = minutesADay / 2
)

// TimeOfDay reads "20:00", "8pm" or "kl. 19.30" as minutes after midnight.
func TimeOfDay(text string) (int, error) {
	c, ok := readClock(tidy(text))
	if !ok {
		return 0, games.Refuse("time_of_day", "Text", text)
	}
	return c.minute % minutesADay, nil
}

// Clock writes minutes after midnight as "07:30".
func Clock(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }

var (
	hoursOpening = regexp.MustCompile(`^(?:from|between|från|mellan|fra|mellom) `)
	hoursJoint   = regexp.MustCompile(` ?(?:-+>?|→|~) ?| (?:to|until|till|til|tills|and|och|og) `)
)

// Hours reads a part of the day, such as "22-7", "10pm to 7am" or "kl 22 till 7",
// as minutes after midnight.
func Hours(text string) (from, until int, err error) {
	typed := hoursOpening.ReplaceAllString(tidy(text), "")
	for _, joint := range hoursJoint.FindAllStringIndex(typed, -1) {
		first, ok := readClock(typed[:joint[0]])
		last, alsoOK := readClock(typed[joint[1]:])
		if !ok || !alsoOK {
			continue
		}
		// Beside a time with am or pm, one without means whichever makes the hours fewer.
		switch long := (last.minute-first.minute+2*minutesADay-1)%minutesADay >= noon; {
		case long && first.open && last.halved:
			first.minute += noon
		case long && last.open && first.halved:
			last.minute += noon
		case long && (first.open && first.spoken || last.open && last.spoken):
			continue // "halv elva till sju" is hardly from the morning on, but does not say so.
		}
		return first.minute % minutesADay, last.minute % minutesADay, nil
	}
	return 0, 0, games.Refuse("quiet_hours")
}

// clock is a time of day as it was typed.
type clock struct {
	minute int  // after midnight. The midnight that ends the day, and the night after it, count on from 24:00.
	halved bool // the text named a half of the day
	spoken bool // it was in words, in which people count only to twelve
	open   bool // the text could be of either half of a twelve-hour clock
}

var clockFace = regexp.MustCompile(`^(?:(?:at|kl|klockan|klokka|klokken|@)\.? ?)?` +
	`(?:(half past|half|halv|quarter past|kvart över|kvart over|quarter to|kvart i|kvart på) )?` +
	`(?:(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)?|(\pL+))(?: ?h| o'?clock)?` +
	`(?: ?(a\.?m?|p\.?m?|fm|em|(?:in the|at|på|om) \pL+))?\.?$`)

// readClock reads a text that tidy has been over.
func readClock(text string) (c clock, ok bool) {
	part := clockFace.FindStringSubmatch(text)
	if part == nil {
		return c, false
	}
	relation, digits, word, half := part[1], part[2], part[4], part[5]
	hour, _ := strconv.Atoi(digits)
	minute, _ := strconv.Atoi(part[3])
	switch {
	case among(word, "noon midday"):
		return clock{minute: noon}, relation+half == ""
	case among(word, "midnight midnatt"):
		return clock{minute: minutesADay}, relation+half == ""
	case word != "":
		span, _ := table.ParseSpan(word + " hours")
		if hour = int(span / time.Hour); hour == 0 || span%time.Hour != 0 || among(word, "a an every each") {
			return c, false
		}
	}
	if hour > 24 || relation != "" && (part[3] != "" || hour == 0) {
		return c, false
	}
	c.spoken = word != "" || relation != ""
	c.open = hour >= 1 && hour <= 12 && !strings.HasPrefix(digits, "0") && half == ""
	if c.halved = half != ""; c.halved {
		if hour, ok = inHalf(hour, half[strings.LastIndex(half, " ")+1:]); !ok {
			return c, false
		}
	}
	if c.minute = hour*60 + minute + offsetOf(relation); c.minute < 0 {
		c.minute += noon // "halv 12 på förmiddagen" is just before noon.
	}
	return c, true
}

// offsetOf is the minutes that some words add to the hour after them. The
// English "half eight" is an hour later than the Nordic "halv åtta".
func offsetOf(relation string) int {
	switch relation {
	case "":
		return 0
	case "half past", "half":
		return 30
	case "halv":
		return -30
	case "quarter past", "kvart över", "kvart over":
		return 15
	}
	return -15
}

// inHalf turns an hour in a named part of the day into one of the 24.
func inHalf(hour int, part string) (int, bool) {
	switch part = strings.ReplaceAll(part, ".", ""); {
	case among(part, "a am fm morning morgonen förmiddagen morgenen formiddagen"):
		return hour % 12, hour <= 12
	case among(part, "p pm em afternoon eftermiddagen ettermiddagen dagen"):
		return hour%12 + 12, hour > 0 && hour < 24
	case among(part, "evening night kvällen kvelden natten natta"):
		if hour%12 == 0 || hour < 5 {
			return hour%12 + 24, true
		}
		return hour%12 + 12, true
	}
	return 0, false
}

// tidy gives a text small letters, plain dashes and single spaces.
func tidy(text string) string {
	text = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "’", "'", "`", "", `"`, "").Replace(norm.NFKC.String(text))
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

func among(word, list string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+word+" ")
}
