package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"spelbord/games"
)

// node is a JSON value. Unlike a map, it keeps the order of keys and their repeats.
type node struct {
	kind     json.Delim // '{', '[', or 0 for a single value
	key      string     // its name in the object that holds it
	value    string
	children []node
}

func (n node) isObject() bool { return n.kind == '{' }
func (n node) isList() bool   { return n.kind == '[' }
func (n node) nests() bool    { return n.kind != 0 }

func (n node) has(child func(node) bool) bool { return slices.ContainsFunc(n.children, child) }

// isFlat reports whether the node holds single values only.
func (n node) isFlat() bool { return !n.has(node.nests) }

// text gives a single value, or those of a list with commas between.
func (n node) text() string {
	if !n.isList() {
		return n.value
	}
	var values []string
	for _, child := range n.children {
		if child.value != "" {
			values = append(values, child.value)
		}
	}
	return strings.Join(values, ", ")
}

// jsonParser counts values across the documents of one file.
type jsonParser struct{ values int }

// parse reads JSON values until the text ends. An error is a refusal if a limit
// was passed, and otherwise comes with the offset of the fault.
func (p *jsonParser) parse(text string) (documents []node, offset int, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	for decoder.More() {
		document, err := p.next(decoder, 0)
		if err != nil {
			return nil, int(decoder.InputOffset()), err
		}
		documents = append(documents, document)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, int(decoder.InputOffset()), errors.New("stray closing bracket")
	}
	return documents, 0, nil
}

func (p *jsonParser) next(decoder *json.Decoder, depth int) (node, error) {
	const mostValues = 25 * MaxCards
	if p.values++; p.values > mostValues {
		return node{}, tooManyCells()
	}
	token, err := decoder.Token()
	if err != nil || token == nil {
		return node{}, err
	}
	kind, opens := token.(json.Delim)
	if !opens {
		return node{value: fmt.Sprint(token)}, nil
	}
	if depth == MaxNesting {
		return node{}, games.Refuse("too_deep", "Max", MaxNesting)
	}
	n := node{kind: kind}
	for decoder.More() {
		var key json.Token
		if n.isObject() {
			if key, err = decoder.Token(); err != nil {
				return node{}, err
			}
		}
		child, err := p.next(decoder, depth+1)
		if err != nil {
			return node{}, err
		}
		// One more than a deck holds is enough to be refused, if these are its cards.
		child.key, _ = key.(string)
		if len(n.children) <= MaxRows {
			n.children = append(n.children, child)
		}
	}
	_, err = decoder.Token()
	return n, err
}
