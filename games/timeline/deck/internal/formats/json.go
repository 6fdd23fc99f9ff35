package formats

import (
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"regexp"
	"strings"

	"spelbord/games"
)

var (
	jsonStart = regexp.MustCompile("^\\s*(?:```\\w*\\s*)?" + `(?:\{\s*["}]|\[\s*[\[{"\]]|\[\s*-?\d+\s*,)`)
	codeFence = regexp.MustCompile("^\\s*```\\w*") // around what a chat has written
)

func isJSON(name, text string) bool {
	extension := strings.ToLower(path.Ext(name))
	named := extension == ".json" || extension == ".jsonl" || extension == ".ndjson"
	return jsonStart.MatchString(text) || named && strings.ContainsAny(text[:min(len(text), 1024)], "{[")
}

func readJSON(text string, options Options) ([]Table, error) {
	if strings.Contains(text, "```") {
		text = strings.TrimSuffix(strings.TrimRight(text, " \n"), "```")
		text = text[len(codeFence.FindString(text)):]
	}
	h := harvest{columns: map[columnKey]int{}}
	var parser jsonParser
	var refusal *games.Refusal
	if isJSONLines(text) {
		for line := range strings.Lines(text) {
			h.line++
			if strings.TrimSpace(line) == "" {
				continue
			}
			documents, _, err := parser.parse(strings.TrimSuffix(strings.TrimSpace(line), ","))
			if errors.As(err, &refusal) || h.err != nil {
				return nil, cmp.Or(h.err, err)
			}
			if err != nil {
				h.add(&h.objects, Row{Broken: true})
			}
			h.list(documents, place{})
		}
		return h.tables(options)
	}

	documents, offset, err := parser.parse(text)
	switch {
	case errors.As(err, &refusal):
		return nil, err
	case err != nil:
		return nil, games.Refuse("bad_json", "Line", 1+strings.Count(text[:min(offset, len(text))], "\n"))
	case len(documents) == 1:
		h.container(documents[0], place{})
	default:
		h.list(documents, place{})
	}
	h.objects.Entries, h.lists.Entries, h.lines.Entries = true, true, true
	return h.tables(options)
}

// isJSONLines reports whether several lines each begin a value, and one of the
// first two also ends it. In one document over many lines they do not.
func isJSONLines(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	second, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	whole := func(line string) bool { return json.Valid([]byte(strings.TrimSuffix(strings.TrimSpace(line), ","))) }
	return second != "" && (whole(first) || first[0] != '[' && second[0] == '{' && whole(second) && !strings.Contains(first, "["))
}
