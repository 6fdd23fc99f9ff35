package timeline

import (
	"slices"
	"strings"
	"unicode"
)

// builtInCategory gives the key of the built-in category that a name stands
// for, in English, Swedish or Norwegian. A deck's reader gives these names the
// same keys, so no deck has one of them as a category of its own.
func builtInCategory(name string) (key string, builtIn bool) {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return unicode.IsSpace(r) || r == '&' })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "and" || part == "och" || part == "og" })
	for key, names := range map[string][]string{
		"sport":     {"sports", "sport miscellany", "sport blandat", "sport blanding"},
		"history":   {"historia", "historie"},
		"discovery": {"discoveries", "discoveries inventions", "upptäckter", "upptäckter uppfinningar", "oppdagelser", "oppdagelser oppfinnelser"},
		"culture":   {"culture entertainment", "kultur", "kultur underhållning", "kultur underholdning"},
	} {
		if slices.Contains(append(names, key), strings.Join(parts, " ")) {
			return key, true
		}
	}
	return "", false
}
