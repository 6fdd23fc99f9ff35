package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A promise is one line of the listing.
type promise struct {
	name string // such as spelbord/store.Options.Key
	says string // such as "field []byte"
}

func (p promise) String() string { return p.name + " " + p.says }

func parseListing(text string) []promise {
	var promises []promise
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if name, says, ok := strings.Cut(strings.TrimSpace(line), " "); ok && !strings.HasPrefix(name, "#") {
			promises = append(promises, promise{name, says})
		}
	}
	return promises
}

// api is all that some packages promise.
type api struct {
	listed []promise
	// implied are weaker forms of listed promises. For example, a method of a value is also a method of a pointer to it.
	implied []promise
}

// String gives the text of the listing.
func (a *api) String() string {
	var text strings.Builder
	for _, p := range slices.SortedFunc(slices.Values(a.listed), func(p, q promise) int { return cmp.Compare(p.String(), q.String()) }) {
		fmt.Fprintln(&text, p)
	}
	return text.String()
}

// breaks describes each released promise that is no longer kept.
func (a *api) breaks(released []promise) []string {
	kept, today := map[promise]bool{}, map[string]string{}
	for _, p := range slices.Concat(a.implied, a.listed) {
		kept[p], today[p.name] = true, p.says
	}
	var broken []string
	for _, p := range released {
		switch now, exists := today[p.name]; {
		case kept[p]:
		case exists:
			broken = append(broken, fmt.Sprintf("%s has changed\n\twas: %s\n\tnow: %s", p.name, p.says, now))
		default:
			broken = append(broken, fmt.Sprintf("%s is gone\n\twas: %s", p.name, p.says))
		}
	}
	return broken
}
