package deck

import (
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"spelbord/games"
)

var (
	jsonStart = regexp.MustCompile("^\\s*(?:```\\w*\\s*)?" + `(?:\{\s*["}]|\[\s*[\[{"\]]|\[\s*-?\d+\s*,)`)
	codeFence = regexp.MustCompile("^\\s*```\\w*|```\\s*$") // around what a chat has written
)

func isJSON(name, text string) bool {
	extension := strings.ToLower(path.Ext(name))
	named := extension == ".json" || extension == ".jsonl" || extension == ".ndjson"
	return jsonStart.MatchString(text) || named && strings.ContainsAny(text[:min(len(text), 1024)], "{[")
}

// harvest holds the cards of a JSON file, in a table for each way to write one.
type harvest struct {
	objects, lists, lines table

	columns map[columnKey]int // of objects
	entries int
	line    int // the line being read, in JSON Lines
	err     error
}

// columnKey tells apart the repeats of a key within one object.
type columnKey struct {
	name   string
	repeat int
}

func readJSON(text string) ([]table, error) {
	if strings.Contains(text, "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	h := harvest{columns: map[columnKey]int{}}
	var parser jsonParser
	var refusal *games.Refusal
	if isJSONLines(text) {
		for line := range strings.Lines(text) {
			if h.line++; strings.TrimSpace(line) == "" {
				continue
			}
			documents, _, err := parser.parse(strings.TrimSuffix(strings.TrimSpace(line), ","))
			if errors.As(err, &refusal) || h.err != nil {
				return nil, cmp.Or(h.err, err)
			}
			if err != nil {
				h.add(&h.objects, row{broken: true})
			}
			h.list(documents, "")
		}
		return h.tables()
	}

	documents, offset, err := parser.parse(text)
	switch {
	case errors.As(err, &refusal):
		return nil, err
	case err != nil:
		return nil, games.Refuse("bad_json", "Line", 1+strings.Count(text[:min(offset, len(text))], "\n"))
	case len(documents) == 1:
		h.container(documents[0], "")
	default:
		h.list(documents, "")
	}
	h.objects.entries, h.lists.entries, h.lines.entries = true, true, true
	return h.tables()
}

// isJSONLines reports whether several lines each begin a value, and one of the
// first two also ends it. In one document over many lines they do not.
func isJSONLines(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	second, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	whole := func(line string) bool { return json.Valid([]byte(strings.TrimSuffix(strings.TrimSpace(line), ","))) }
	return second != "" && (whole(first) || first[0] != '[' && second[0] == '{' && whole(second) && !strings.Contains(first, "["))
}

func (h *harvest) tables() ([]table, error) {
	if h.err != nil {
		return nil, h.err
	}
	if h.objects.keys == nil {
		h.objects.keys = []string{}
	}
	// Beside objects, other entries are strays: they are named, not guessed at.
	if len(h.columns) > 0 {
		for _, stray := range slices.Concat(h.lists.rows, h.lines.rows) {
			h.objects.rows = append(h.objects.rows, row{number: stray.number, broken: true})
		}
		slices.SortStableFunc(h.objects.rows, func(a, b row) int { return a.number - b.number })
		return []table{h.objects}, nil
	}
	rest := slices.Concat(h.objects.rows, h.lines.rows)
	if len(h.lists.rows) > 0 {
		h.lists.rows = append(h.lists.rows, rest...)
		slices.SortStableFunc(h.lists.rows, func(a, b row) int { return a.number - b.number })
		return []table{h.lists}, nil
	}
	h.lines.rows = rest
	lines, err := splitLines(h.lines)
	return []table{lines}, err
}

func (h *harvest) add(t *table, r row) {
	if h.entries++; h.entries > maxRows {
		h.err = tooManyCards()
		return
	}
	r.number = cmp.Or(h.line, h.entries)
	t.rows = append(t.rows, r)
}

// container finds the cards in a value that is not itself an entry of a list.
func (h *harvest) container(n node, category string) {
	if n.isList() {
		h.list(n.children, category)
		return
	}
	wrapped := n.has(isWrapper)
	if !wrapped && n.has(namesYear) && !n.has(holdsEntries) {
		h.object(n, category)
		return
	}
	// What stands beside a list named "cards" describes the deck, unless it has cards too.
	parts := slices.DeleteFunc(slices.Clone(n.children), func(child node) bool {
		return !child.nests() || wrapped && !isWrapper(child) && !holdsCards(child)
	})
	for _, part := range parts {
		switch {
		case part.isObject() && part.has(namesYear), isWrapper(part), len(parts) == 1 && builtInCategory(part.key) == "":
			h.container(part, category)
		default:
			h.container(part, part.key)
		}
	}
	if len(parts) == 0 {
		for _, pair := range n.children { // as in {"Moon landing": 1969}
			h.add(&h.lists, row{cells: []string{pair.key, pair.value}, group: category})
		}
	}
}

func (h *harvest) list(entries []node, category string) {
	for _, entry := range entries {
		switch {
		case h.err != nil:
			return
		case entry.isObject() && !entry.has(namesYear) && entry.has(holdsEntries):
			h.container(entry, cmp.Or(groupName(entry), category))
		case entry.isObject():
			h.object(entry, category)
		case entry.isList():
			r := row{group: category}
			for _, cell := range entry.children[:min(len(entry.children), maxColumns)] {
				r.cells = append(r.cells, cell.text())
			}
			h.add(&h.lists, r)
		default:
			h.add(&h.lines, row{cells: []string{entry.value}, group: category})
		}
	}
}

// object adds a card, with a column for each key. Keys of inner objects are
// joined to the outer one, so {"date": {"year": 1969}} has a "date year".
func (h *harvest) object(card node, category string) {
	r := row{group: category}
	repeats := map[string]int{}
	var put func(n node, name string)
	put = func(n node, name string) {
		if n.isObject() {
			for _, child := range n.children {
				put(child, strings.TrimSpace(name+" "+excerpt(child.key)))
			}
			return
		}
		key := columnKey{name: simplify(name)}
		key.repeat = repeats[key.name]
		repeats[key.name]++
		index, known := h.columns[key]
		if !known {
			if index = len(h.columns); index == maxColumns {
				h.err = tooManyCells()
				return
			}
			h.columns[key] = index
			h.objects.keys = append(h.objects.keys, name)
		}
		r.cells = append(r.cells, make([]string, max(0, index+1-len(r.cells)))...)
		r.cells[index] = n.text()
	}
	put(card, "")
	h.add(&h.objects, r)
}

func namesYear(n node) bool {
	named, _ := roleOf(n.key)
	return named == yearRole
}

func holdsEntries(n node) bool { return n.isList() && n.has(node.nests) }

func holdsCards(n node) bool {
	return n.has(func(child node) bool { return child.has(namesYear) || holdsCards(child) })
}

func isWrapper(n node) bool {
	return n.nests() && slices.Contains([]string{
		"cards", "events", "items", "entries", "questions", "data", "rows", "deck", "timeline", "categories",
		"kort", "handelser", "hendelser", "fragor", "sporsmal", "kategorier",
	}, simplify(n.key))
}

// groupName is the category of an entry such as {"name": "Sport", "cards": […]}.
func groupName(group node) string {
	name := ""
	for _, child := range group.children {
		if named, _ := roleOf(child.key); child.value != "" && (named == categoryRole || named == textRole && name == "") {
			name = child.value
		}
	}
	return name
}
