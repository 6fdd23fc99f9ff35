package formats

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ankiHeader is a line that Anki writes above its notes. A spreadsheet may have
// added empty cells to it.
var ankiHeader = regexp.MustCompile(`^#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]+ column):(.*)`)

func isAnki(text string) bool {
	return ankiHeader.MatchString(strings.TrimLeft(text[:min(len(text), 100)], "\n"))
}

// readAnki reads Anki's "Notes in Plain Text". Its decks become categories.
func readAnki(text string) ([]Table, error) {
	headers := map[string]string{}
	skipped, rest := 0, text
	for ; rest != "" && skipped < headerRows; skipped++ {
		line, after, _ := strings.Cut(rest, "\n")
		if m := ankiHeader.FindStringSubmatch(line[:min(len(line), 4096)]); m != nil {
			headers[m[1]] = m[2]
		} else if line != "" {
			break
		}
		rest = after
	}
	written := strings.ToLower(strings.TrimRight(headers["separator"], "\t "))
	named := map[string]string{"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", ",": ",", ";": ";", "|": "|", ":": ":"}
	separator := cmp.Or(named[written], named[strings.TrimRight(written, ",;")], "\t")
	// A spreadsheet saves the file with its own separator, and leaves the header as it was.
	if sample := rest[:min(len(rest), sampleSize)]; !strings.Contains(sample, separator) {
		found, _ := findSeparator(sample)
		separator = cmp.Or(strings.Trim(found, ":"), separator)
	}
	t, err := readSeparated(strings.Repeat("\n", skipped)+rest, separator)
	if err != nil {
		return nil, err
	}
	t.Keys = make([]string, UsualWidth(t.Rows))
	for _, r := range t.Rows {
		t.Keys = append(t.Keys, make([]string, max(0, len(r.Cells)-len(t.Keys)))...)
	}
	copy(t.Keys, strings.Split(headers["columns"], separator))
	column := func(name string) int {
		n, _ := strconv.Atoi(strings.TrimRight(headers[name+" column"], "\t,; ")) // without one, it is no column
		if n < 1 || n > len(t.Keys) {
			return -1
		}
		return n - 1
	}
	for _, name := range []string{"guid", "notetype", "tags"} {
		if i := column(name); i >= 0 {
			t.Keys[i] = name
		}
	}
	if i := column("deck"); i >= 0 {
		t.Keys[i] = "category"
		for _, r := range t.Rows {
			if at := strings.LastIndex(r.Cell(i), "::"); at >= 0 {
				r.Cells[i] = r.Cells[i][at+2:]
			}
		}
	}
	if !slices.ContainsFunc(t.Keys, func(key string) bool { return key != "" }) {
		t.Keys = nil
	}
	return []Table{t}, nil
}
