package formats

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// harvest holds the cards of a JSON file, in a table for each way to write one.
type harvest struct {
	objects, lists, lines Table
	asides                []Aside

	columns        map[columnKey]int // of objects
	entries, cells int
	line           int // the line being read, where lines and not entries are counted
	err            error
}

// columnKey tells apart the repeats of a key within one object.
type columnKey struct {
	name   string
	repeat int
}

// place is what the keys above an entry say of it.
type place struct {
	group string // a category
	key   string // an id, or the entry's year or text
}

func (p place) under(name string) place {
	if name = plain.Clip(name, 300); dates.Parse(name).LikeYear() {
		p.key = name
	} else {
		p.group = name
	}
	return p
}

func (h *harvest) tables(options Options) ([]Table, error) {
	if h.err != nil {
		return nil, h.err
	}
	t := h.objects
	switch rest := slices.Concat(h.objects.Rows, h.lines.Rows); {
	case len(h.columns) > 0:
		// Beside objects, other entries are strays: they are named, not guessed at.
		for _, stray := range slices.Concat(h.lists.Rows, h.lines.Rows) {
			t.Rows = append(t.Rows, Row{Number: stray.Number, Broken: true})
		}
	case len(h.lists.Rows) > 0:
		t = h.lists
		t.Rows = append(t.Rows, rest...)
	default:
		t = h.lines
		t.Rows = rest
		for _, r := range rest {
			for i, cell := range r.Cells {
				r.Cells[i] = plain.Markdown(plain.Clean(cell))
			}
		}
		t = t.CutColumn(0, 0, nil, options)
	}
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return a.Number - b.Number })
	t.Asides = append(t.Asides, h.asides...)
	return []Table{t}, nil
}

func (h *harvest) add(t *Table, r Row) {
	h.entries++
	h.cells += len(r.Cells)
	switch {
	case h.entries > MaxRows:
		h.err = TooManyCards()
	case h.cells > MaxCells:
		h.err = tooManyCells()
	default:
		r.Number = cmp.Or(h.line, h.entries)
		if NamesEra(r.Group) {
			r.Heading = r.Group
		}
		t.Rows = append(t.Rows, r)
	}
}

// container finds the cards in a value that is not itself an entry of a list.
func (h *harvest) container(n node, at place) {
	if n.isList() {
		h.list(n.children, at)
		return
	}
	wrapped := n.has(isWrapper)
	if !wrapped && n.has(namesYear) && !n.has(holdsEntries) {
		h.object(n, at)
		return
	}
	// What stands beside a list named "cards" describes the deck, unless it has
	// cards too. TimelineJS has its title slide and its eras there.
	var parts, rest []node
	for _, child := range n.children {
		slide := child.key == "title" || child.key == "eras" || child.key == "era"
		if child.nests() && (!wrapped || isWrapper(child) || holdsCards(child) && !slide) {
			parts = append(parts, child)
		} else if len(rest) <= MaxRows {
			rest = append(rest, child)
		}
		if len(parts) > MaxRows {
			h.err = TooManyCards()
			return
		}
	}
	for _, part := range parts {
		if h.err == nil {
			h.part(part, at, len(parts) == 1)
		}
	}
	for _, child := range rest {
		switch {
		case !wrapped && isYear(child.key) && len(parts) > 0:
			h.list([]node{child}, at.under(child.key))
		case len(parts) == 0: // as in {"Moon landing": 1969}
			h.add(&h.lists, Row{Cells: []string{child.key, child.value}, Group: at.group})
		case (at == place{} || !namesYear(child) && !namesGroup(child)) && len(h.asides) < MaxColumns:
			h.asides = append(h.asides, Aside{Text: plain.Excerpt(child.key)})
		}
	}
}

// part reads a value under a key, which may be a wrapper, a category, an id or a year.
func (h *harvest) part(n node, at place, alone bool) {
	switch {
	case isWrapper(n):
		h.container(n, at)
	case n.isObject() && isCard(n):
		at.key = cmp.Or(at.key, n.key)
		h.object(n, at)
	case n.isList() && n.isFlat() && n.has(holdsYear) && !isYear(n.key):
		h.list([]node{n}, at)
	case alone && !isYear(n.key) && names.CategoryOf(n.key) == "" && !NamesEra(n.key):
		h.container(n, at)
	default:
		h.container(n, at.under(n.key))
	}
}

func (h *harvest) list(entries []node, at place) {
	for _, entry := range entries {
		switch {
		case h.err != nil:
			return
		case entry.isObject() && !entry.has(namesYear) && entry.has(holdsEntries) && (entry.has(isWrapper) || holdsCards(entry) || !entry.has(holdsYear)):
			h.container(entry, at.under(cmp.Or(groupName(entry), at.group)))
		case entry.isObject() && yearOfGroup(entry) != "":
			h.container(entry, at.under(yearOfGroup(entry)))
		case entry.isObject():
			h.object(entry, at)
		case entry.isList():
			r := Row{Group: at.group}
			for _, cell := range entry.children[:min(len(entry.children), MaxColumns)] {
				r.Cells = append(r.Cells, cell.text())
			}
			h.lists.Wide = h.lists.Wide || len(entry.children) > MaxColumns
			h.add(&h.lists, r)
		case at.key != "":
			h.object(node{kind: '{', children: []node{{key: "text", value: entry.value}}}, at)
		default:
			h.add(&h.lines, Row{Cells: []string{entry.value}, Group: at.group})
		}
	}
}

// object adds a card, with a column for each key. Keys of inner objects are
// joined to the outer one, so {"date": {"year": 1969}} has a "date year".
func (h *harvest) object(card node, at place) {
	var cells [MaxColumns]string
	width := 0
	repeats := map[string]int{}
	var put func(n node, name string)
	put = func(n node, name string) {
		if h.err != nil {
			return
		}
		if n.isObject() {
			for _, child := range n.children {
				put(child, strings.TrimSpace(name[max(0, len(name)-60):]+" "+plain.Excerpt(child.key)))
			}
			return
		}
		key := columnKey{name: plain.Simplify(name)}
		key.repeat = repeats[key.name]
		repeats[key.name]++
		index, known := h.columns[key]
		if !known {
			if index = len(h.columns); index == MaxColumns {
				h.err = tooManyCells()
				return
			}
			h.columns[key] = index
			h.objects.Keys = append(h.objects.Keys, plain.Clean(name))
		}
		cells[index], width = n.text(), max(width, index+1)
	}
	put(card, "")
	if at.key != "" {
		put(node{value: at.key}, "key")
	}
	if h.err == nil {
		h.add(&h.objects, Row{Cells: slices.Clone(cells[:width]), Group: at.group})
	}
}

func namesYear(n node) bool { return names.Of(n.key).IsYear() }

func holdsYear(n node) bool { return isYear(n.value) }

func holdsEntries(n node) bool { return n.isList() && n.has(node.nests) }

func holdsCards(n node) bool {
	return n.has(func(child node) bool { return child.has(namesYear) || holdsCards(child) })
}

// isCard reports whether an object under a key is one card, and not a group of them.
func isCard(n node) bool {
	named := func(child node) bool {
		name := names.Of(child.key)
		return name.IsYear() && !child.has(namesText) || name.IsText() && name.Whole && !child.nests()
	}
	return n.has(named) && !n.has(func(child node) bool { return isWrapper(child) && (child.isList() || holdsCards(child)) })
}

func namesText(n node) bool { return names.Of(n.key).IsText() }

func namesGroup(n node) bool { return namesText(n) || names.Of(n.key).IsCategory() }

func isWrapper(n node) bool {
	return n.key == "date" && holdsEntries(n) || n.nests() && slices.Contains([]string{
		"cards", "events", "items", "entries", "questions", "data", "rows", "deck", "timeline", "categories",
		"kort", "handelser", "hendelser", "fragor", "sporsmal", "kategorier",
	}, plain.Simplify(n.key))
}

// groupName is the category of an entry such as {"name": "Sport", "cards": […]}.
func groupName(group node) string {
	name := ""
	for _, child := range group.children {
		if named := names.Of(child.key); child.value != "" && (named.IsCategory() || named.IsText() && name == "") {
			name = child.value
		}
	}
	return name
}

// yearOfGroup is the year of an entry such as {"year": 1969, "events": […]}, or "".
func yearOfGroup(group node) string {
	events := func(n node) bool { return n.isList() && isWrapper(n) && (namesText(n) || holdsEntries(n)) }
	i := slices.IndexFunc(group.children, func(n node) bool { return holdsYear(n) && namesYear(n) })
	if i < 0 || !group.has(events) {
		return ""
	}
	return group.children[i].value
}
