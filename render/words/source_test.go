package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// source is what the program's Go files say about keys. A key is written as
//
//   - one literal: "table.title"
//   - a sum of literals and variables: "chess.event." + kind
//   - the code of a refusal: games.Refuse("stale").
//
// A variable is taken to hold any literal of the packages that the key belongs
// to. So a key can pass as used by chance, and a variable's value without words
// is left for the tests that play games to find.
type source struct {
	keys     map[string]*i18n.Message
	owners   []string // the first parts of keys, such as a game's name, that have refusals of their own
	literals map[string][]place
	sums     []sum
	calls    []call
}

type place struct{ folder, line string }

// sum is the parts of a key that is put together. A variable is an empty part.
type sum struct {
	place
	parts []string
}

// call is a call of a function whose parameters end in "key, args ..." or
// "code, args ...".
type call struct {
	place
	refusal bool
	key     string   // or the code; empty if it is a variable
	names   []string // of the arguments; nil if they are not all written out
}

var (
	wholeKey = regexp.MustCompile(`^[a-z_]+(\.[a-z0-9_]+)+$`)
	fileName = regexp.MustCompile(`\.(png|gif|svg|html|css|js|json|yaml|txt|csv|tsv|log|db|py|go)$`)
	keyPart  = regexp.MustCompile(`^[a-z0-9_.]*$`)
)

func readSource(t *testing.T, keys map[string]*i18n.Message) *source {
	t.Helper()
	s := &source{keys: keys, literals: map[string][]place{}}
	for key := range keys {
		if owner, _, ok := strings.Cut(key, ".refuse."); ok && !slices.Contains(s.owners, owner) {
			s.owners = append(s.owners, owner)
		}
	}
	root, positions := os.DirFS("../.."), token.NewFileSet()
	var files []*ast.File
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (name[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	s.read(files, func(node ast.Node) place {
		position := positions.Position(node.Pos())
		return place{path.Dir(position.Filename), position.String()}
	})
	return s
}

func (s *source) read(files []*ast.File, at func(ast.Node) place) {
	scoped := func(name *ast.Ident) string {
		if name.IsExported() {
			return name.Name
		}
		return at(name).folder + "." + name.Name
	}
	speakers := map[string][]string{} // their parameters, up to the key or code
	prefixes := map[string]string{}   // constants that begin keys
	for _, file := range files {
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && speaking(function) != nil {
				speakers[scoped(function.Name)] = speaking(function)
			}
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && strings.HasSuffix(literal(spec.Values[0]), ".") {
				prefixes[spec.Names[0].Name] = literal(spec.Values[0])
			}
		}
	}
	for _, file := range files {
		inner := map[ast.Expr]bool{}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.BasicLit:
				if text := literal(node); text != "" {
					s.literals[text] = append(s.literals[text], at(node))
				}
			case *ast.BinaryExpr:
				parts := summed(node, prefixes)
				text := strings.Join(parts, "")
				if !inner[node] && keyPart.MatchString(text) && strings.Contains(text, ".") && strings.Trim(text, ".") != "" {
					s.sums = append(s.sums, sum{at(node), parts})
				}
				inner[node.X] = node.Op == token.ADD
			case *ast.CallExpr:
				name, _ := node.Fun.(*ast.Ident)
				if selector, ok := node.Fun.(*ast.SelectorExpr); ok {
					name = selector.Sel
				}
				if name != nil {
					s.readCall(node, speakers[scoped(name)], at(node))
				}
			}
			return true
		})
	}
}

func speaking(function *ast.FuncDecl) []string {
	var names []string
	for _, field := range function.Type.Params.List {
		if _, variadic := field.Type.(*ast.Ellipsis); variadic {
			if n := len(names); n > 0 && field.Names[0].Name == "args" && (names[n-1] == "key" || names[n-1] == "code") {
				return names
			}
		}
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return nil
}

func (s *source) readCall(node *ast.CallExpr, parameters []string, at place) {
	n := len(parameters)
	if n == 0 || len(node.Args) < n {
		return
	}
	c := call{place: at, refusal: parameters[n-1] == "code", key: literal(node.Args[n-1])}
	// A function that takes more before a code adds arguments of its own.
	if !node.Ellipsis.IsValid() && (n == 1 || !c.refusal) {
		c.names = []string{}
		for i := n; i < len(node.Args); i += 2 {
			c.names = append(c.names, literal(node.Args[i]))
		}
	}
	s.calls = append(s.calls, c)
}

func literal(expression ast.Expr) string {
	if basic, ok := expression.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

func summed(expression ast.Expr, prefixes map[string]string) []string {
	switch e := expression.(type) {
	case *ast.BinaryExpr:
		if e.Op == token.ADD {
			return append(summed(e.X, prefixes), summed(e.Y, prefixes)...)
		}
	case *ast.SelectorExpr:
		return summed(e.Sel, prefixes)
	case *ast.Ident:
		return []string{prefixes[e.Name]}
	}
	return []string{literal(expression)}
}

// belongsTo reports whether a place is in one of an owner's packages, such as
// games/chess or render/chessboard. The empty owner has them all.
func (p place) belongsTo(owner string) bool { return strings.Contains("/"+p.folder, "/"+owner) }

func (s *source) uses(key string) bool {
	owner, rest, _ := strings.Cut(key, ".")
	if !slices.Contains(s.owners, owner) {
		owner, rest = "", key
	}
	if code, ok := strings.CutPrefix(rest, "refuse."); ok {
		return s.refuses(code, owner)
	}
	if reason, ok := strings.CutPrefix(rest, "reason."); ok {
		return s.holds(reason, owner)
	}
	if dot := strings.LastIndex(key, "."); strings.HasPrefix(rest, "option.") && s.keys[key[:dot]+".name"] != nil {
		return s.holds(key[:dot], owner) && (key[dot:] == ".name" || key[dot:] == ".about" || s.holds(key[dot+1:], owner))
	}
	return s.holds(key, owner)
}

// refuses reports whether a code is given to a refusal, at once or by way of a
// variable in the same package.
func (s *source) refuses(code, owner string) bool {
	return slices.ContainsFunc(s.calls, func(c call) bool {
		beside := func(p place) bool { return p.folder == c.folder }
		return c.refusal && c.belongsTo(owner) && (c.key == code || c.key == "" && slices.ContainsFunc(s.literals[code], beside))
	})
}

// holds reports whether a variable could hold a text.
func (s *source) holds(text, owner string) bool {
	written := func(text string) bool {
		return slices.ContainsFunc(s.literals[text], func(p place) bool {
			return p.belongsTo(owner) || p.folder == "games" || strings.Contains(text, ".")
		})
	}
	if i := strings.LastIndex(text, "_"); written(text) || i > 0 && written(text[:i]) && written(text[i:]) {
		return true
	}
	return slices.ContainsFunc(s.sums, func(sum sum) bool {
		return spells(sum.parts, text, func(value string) bool { return s.holds(strings.TrimSuffix(value, "."), owner) })
	})
}

// spells reports whether parts add up to a text, with values in the variables
// that they may have. Of two variables in a row, the first may be empty.
func spells(parts []string, text string, may func(string) bool) bool {
	if len(parts) == 0 {
		return text == ""
	}
	if parts[0] != "" {
		rest, ok := strings.CutPrefix(text, parts[0])
		return ok && spells(parts[1:], rest, may)
	}
	for end := range len(text) + 1 {
		if spells(parts[1:], text[end:], may) && (end == 0 && len(parts) > 1 && parts[1] == "" || end > 0 && may(text[:end])) {
			return true
		}
	}
	return false
}

// faults lists the keys and codes that lack words, or values for placeholders.
func (s *source) faults() (faults []string) {
	for _, c := range s.calls {
		message := s.wordsOf(c)
		switch {
		case c.key == "":
		case message == nil:
			faults = append(faults, fmt.Sprintf("%s: %q has no words", c.line, c.key))
		case c.names != nil:
			needed := placeholders(message.One + message.Other)
			if message.One != "" {
				needed = append(needed, "Count")
			}
			for _, name := range needed {
				if !slices.Contains(c.names, name) {
					faults = append(faults, fmt.Sprintf("%s: %s gets no %s", c.line, message.ID, name))
				}
			}
		}
	}

	// What only looks like a key is known by a first part that real keys have.
	stems := map[string]bool{}
	for key := range s.keys {
		parts := strings.Split(key, ".")
		for i := range parts {
			stems[strings.Join(parts[:i+1], ".")] = true
		}
	}
	familiar := func(text string) bool {
		first, _, dotted := strings.Cut(text, ".")
		return dotted && stems[first]
	}
	for text, places := range s.literals {
		if wholeKey.MatchString(text) && !fileName.MatchString(text) && familiar(text) && !stems[text] {
			faults = append(faults, fmt.Sprintf("%s: %q has no words", places[0].line, text))
		}
	}
	for _, sum := range s.sums {
		found := !familiar(sum.parts[0])
		for stem := range stems {
			found = found || spells(sum.parts, stem, func(string) bool { return true })
		}
		if !found {
			faults = append(faults, fmt.Sprintf("%s: no key fits %q", sum.line, sum.parts))
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func (s *source) wordsOf(c call) *i18n.Message {
	if !c.refusal {
		return s.keys[c.key]
	}
	// The innermost name on the file's path decides: games/timeline/deck and
	// commands/deck.go have the deck's words.
	file, _, _ := strings.Cut(c.line, ".go:")
	for folder := file; folder != "."; folder = path.Dir(folder) {
		for _, owner := range s.owners {
			if message := s.keys[owner+".refuse."+c.key]; message != nil && strings.HasPrefix(path.Base(folder), owner) {
				return message
			}
		}
	}
	return s.keys["refuse."+c.key]
}
