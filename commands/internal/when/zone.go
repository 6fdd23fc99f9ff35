package when

import (
	"cmp"
	_ "embed" // for the list of zones
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // zones must work on a machine without a zone database
	"unicode"

	"golang.org/x/text/unicode/norm"

	"spelbord/games"
)

//go:embed zones.txt
var zoneList string

// zone is a line of the list.
type zone struct {
	name    string
	aliases []string
	keys    []string // the name, its city and then the aliases, each folded
}

var zones = sync.OnceValue(func() (all []zone) {
	for line := range strings.Lines(zoneList) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		name, aliases, found := strings.Cut(line, ": ")
		z := zone{name: name, keys: []string{fold(name), fold(name[strings.LastIndex(name, "/")+1:])}}
		if found {
			z.aliases = strings.Split(aliases, ", ")
		}
		for _, alias := range z.aliases {
			z.keys = append(z.keys, fold(alias))
		}
		all = append(all, z)
	}
	return all
})

// fold makes the spellings of a place alike: "São_Paulo" and "sao paulo", "Tromsø" and "Tromsö".
func fold(text string) string {
	text = strings.NewReplacer("ø", "o", "æ", "a", "ł", "l", ".", "", "'", "").Replace(norm.NFD.String(tidy(text)))
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, text)
	// A dash before a digit is the sign of an offset, and must stay.
	return strings.Join(strings.Fields(wordBreak.ReplaceAllString(text, " $1")), " ")
}

const labelJoint = " · "

var (
	wordBreak  = regexp.MustCompile(`[_/]|-(\D)`)
	offset     = regexp.MustCompile(`^(?:(?:utc|gmt|ut) ?([+±-]?)|([+-])) ?(\d\d?)(?:[:.]?(00|15|30|45)|[.,](5))? ?h?$`)
	zoneSuffix = regexp.MustCompile(`(?: (?:standard|daylight|summer))? (?:time ?zone|time|tid)$`)
)

// Zone reads a time zone, and gives the name to store it by. It takes a zone's
// name, a city, a country with one zone, an abbreviation such as CET, an offset
// such as UTC+1, and the labels of SuggestZones.
func Zone(text string) (string, error) {
	typed, _, _ := strings.Cut(strings.TrimSpace(text), labelJoint)
	if seconds, ok := readOffset(typed); ok {
		return offsetName(seconds), nil
	}
	if name, ok := findZone(typed); ok {
		return name, nil
	}
	// The machine's own zone database may be newer than the list.
	if _, err := time.LoadLocation(typed); err == nil && strings.Contains(typed, "/") {
		return typed, nil
	}
	// "Europe/Göteborg" and "Oslo, Norway" name their city too. "Paris, Texas" names another.
	if continent, city, found := strings.Cut(typed, "/"); found {
		if name, ok := findZone(city); ok && len(continent) >= 4 && strings.HasPrefix(fold(name), fold(continent)[:min(4, len(fold(continent)))]) {
			return name, nil
		}
	} else if city, country, found := strings.Cut(typed, ","); found {
		name, ok := findZone(city)
		if other, _ := findZone(country); ok && (other == name || among(fold(country), "us usa") && strings.HasPrefix(name, "America/")) {
			return name, nil
		}
	}
	return "", games.Refuse("zone", "Text", text)
}

// findZone gives the first zone of the list that goes by a name.
func findZone(text string) (string, bool) {
	key := fold(text)
	for _, key := range []string{key, zoneSuffix.ReplaceAllString(key, "")} {
		same := func(other string) bool { return strings.ReplaceAll(other, " ", "") == strings.ReplaceAll(key, " ", "") }
		for _, z := range zones() {
			if slices.ContainsFunc(z.keys, same) {
				return z.name, true
			}
		}
	}
	return "", false
}

// readOffset reads "UTC+1", "GMT-3:30" or "+0530" as seconds east of Greenwich.
func readOffset(text string) (int, bool) {
	part := offset.FindStringSubmatch(tidy(text))
	if part == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(part[3])
	minutes, _ := strconv.Atoi(part[4])
	if part[5] != "" {
		minutes = 30
	}
	seconds := hours*3600 + minutes*60
	if part[1]+part[2] == "-" {
		seconds = -seconds
	}
	return seconds, seconds >= -12*3600 && seconds <= 14*3600
}

func offsetName(seconds int) string {
	switch {
	case seconds > 0:
		return "UTC+" + Clock(seconds/60)
	case seconds < 0:
		return "UTC-" + Clock(-seconds/60)
	}
	return "UTC"
}

// Location loads a zone by the name that Zone gave it. No name, or one that is
// not known, gives UTC.
func Location(name string) *time.Location {
	if seconds, ok := readOffset(name); ok {
		return time.FixedZone(name, seconds)
	}
	location, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	return location
}

// Suggestion is a zone for autocomplete. Zone reads both its label and its name as that zone.
type Suggestion struct{ Label, Name string }

// SuggestZones lists at most limit zones for what has been typed so far, the best
// first. Each label has the zone's present time.
func SuggestZones(typed string, now time.Time, limit int) []Suggestion {
	type match struct {
		name, alias string
		rank        int
	}
	var matches []match
	exact, err := Zone(typed)
	if err == nil {
		matches = append(matches, match{name: exact, rank: -1})
	}
	key := fold(typed)
	for _, z := range zones() {
		for rank, fits := range []func(string) bool{
			func(k string) bool { return strings.HasPrefix(k, key) },
			func(k string) bool { return strings.Contains(k, " "+key) },
			func(k string) bool { return strings.Contains(k, key) },
		} {
			if i := slices.IndexFunc(z.keys, fits); i >= 0 && z.name != exact {
				matches = append(matches, match{name: z.name, rank: rank})
				if i >= 2 {
					matches[len(matches)-1].alias = labelJoint + z.aliases[i-2]
				}
				break
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.rank, b.rank) })
	var suggestions []Suggestion
	for _, m := range matches[:min(len(matches), limit)] {
		label := fmt.Sprint(m.name, m.alias, labelJoint, now.In(Location(m.name)).Format("15:04"))
		suggestions = append(suggestions, Suggestion{Label: label, Name: m.name})
	}
	return suggestions
}
