package games

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// OptionKind is the type of an option's value.
type OptionKind int

// The kinds of option.
const (
	Choice OptionKind = iota // one of Choices
	Number                   // a whole number from Min to Max, or one of Choices if there are any
	Flag                     // "true" or "false"
	Text                     // at most Max characters
)

// Option describes one option of /play. The slash command, the check of its
// value and the record are all made from this one description.
type Option struct {
	Name     string
	Kind     OptionKind
	Choices  []string
	Min, Max int
	Default  string // empty leaves the option unset, or to [Rules.Settle]
}

// Options holds the value of each option that is set, by name.
type Options map[string]string

// Number is the value of a number option, or 0 if it is unset.
func (o Options) Number(name string) int {
	n, _ := strconv.Atoi(o[name])
	return n
}

// Flag reports whether a flag is set to true.
func (o Options) Flag(name string) bool { return o[name] == "true" }

// Seating says who can sit at a table with given options.
type Seating struct {
	Min, Max int
	Teams    bool          // each seat is a team that any number may join
	Open     bool          // there is no lobby, and anyone takes a seat by moving
	Host     HostSeat      // where the host sits
	Pace     time.Duration // the default time for a move; 0 leaves it to the server
	Unrated  bool

	// At an open table.
	Hosted    bool // its host does not answer, and says when to reveal and to go on
	Speed     bool // a quicker answer is worth more
	OpenTeams int  // how many teams its guests are divided into, if any
}

// HostSeat says where the host of a table sits.
type HostSeat int

// The host's seats.
const (
	HostFirst HostSeat = iota
	HostLast
	HostByLot
)

// withDefaults checks each given value, and adds the defaults of the rest.
func withDefaults(described []Option, given Options) (Options, error) {
	options := Options{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(described, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return nil, Refuse("option_unknown", "Option", name)
		}
		if err := described[i].check(given[name]); err != nil {
			return nil, err
		}
		options[name] = given[name]
	}
	for _, option := range described {
		if _, set := options[option.Name]; !set && option.Default != "" {
			options[option.Name] = option.Default
		}
	}
	return options, nil
}

func (o Option) check(value string) error {
	choices := o.Choices
	if o.Kind == Flag {
		choices = []string{"true", "false"}
	}
	switch {
	case len(choices) > 0:
		if !slices.Contains(choices, value) {
			return Refuse("option_choice", "Option", o.Name, "Choices", strings.Join(choices, ", "))
		}
	case o.Kind == Number:
		if n, err := strconv.Atoi(value); err != nil || n < o.Min || n > o.Max {
			return Refuse("option_range", "Option", o.Name, "Min", o.Min, "Max", o.Max)
		}
	case utf8.RuneCountInString(value) > o.Max:
		return Refuse("option_length", "Option", o.Name, "Max", o.Max)
	}
	return nil
}
