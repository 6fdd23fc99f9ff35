package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func compile(t *testing.T, source string) []*types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p; "+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("m/p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return []*types.Package{pkg}
}

func TestBreaksFailAndAdditionsPass(t *testing.T) {
	for _, c := range []struct{ change, before, after, want string }{
		{"a function is removed", "func F() {}", "", "m/p.F is gone"},
		{"a function is renamed", "func F() {}", "func G() {}", "m/p.F is gone"},
		{"a parameter changes", "func F(int) {}", "func F(int64) {}", "m/p.F has changed"},
		{"a result is added", "func F() {}", "func F() error { return nil }", "now: func() error"},
		{"a function becomes variadic", "func F([]int) {}", "func F(...int) {}", "now: func(...int)"},
		{"a constraint narrows", "func F[T any](T) {}", "func F[T comparable](T) {}", "m/p.F has changed"},
		{"a union narrows", "type N interface{ int | string }", "type N interface{ int }", "m/p.N has changed"},
		{"a variable changes type", "var V chan int", "var V <-chan int", "m/p.V has changed"},
		{"a constant changes value", "const C = 1", "const C = 2", "now: const untyped int = 2"},
		{"a constant gets a type", "const C = 1", "const C int = 1", "m/p.C has changed"},
		{"a fraction changes", "const C = 0.123456789", "const C = 0.123456788", "m/p.C has changed"},
		{"a long text changes", `const C = "` + strings.Repeat("a", 99) + `"`, `const C = "` + strings.Repeat("a", 98) + `b"`, "m/p.C has changed"},
		{"an enumeration shifts", "const (A = iota; B)", "const (A = iota; New; B)", "m/p.B has changed"},
		{"a type changes kind", "type T int", "type T string", "m/p.T has changed"},
		{"an alias changes", "type A = []int", "type A = []string", "m/p.A has changed"},
		{"two types become one", "type A int; type B int", "type A int; type B = A", "m/p.B has changed"},
		{"a field is removed", "type T struct{ A, B int }", "type T struct{ A int }", "m/p.T.B is gone"},
		{"a field changes", "type T struct{ A [2]int }", "type T struct{ A [3]int }", "m/p.T.A has changed"},
		{"a field becomes promoted", "type T struct{ A int }", "type T struct{ e }; type e struct{ A int }", "now: promoted field int"},
		{"a promoted field is removed", "type T struct{ *e }; type e struct{ A int }", "type T struct{ *e }; type e struct{}", "m/p.T.A is gone"},
		{"a struct is no longer comparable", "type T struct{ A int }", "type T struct{ A int; b []int }", "was: type struct, comparable"},
		{"a struct inside is no longer comparable", "type T struct{ a e }; type e struct{}", "type T struct{ a e }; type e struct{ f func() }", "m/p.T has changed"},
		{"a method is removed", "type T int; func (*T) M() {}", "type T int", "m/p.T.M is gone"},
		{"a method needs a pointer", "type T int; func (T) M() {}", "type T int; func (*T) M() {}", "now: pointer method()"},
		{"a generic type's method changes", "type T[E any] []E; func (T[E]) M(E) {}", "type T[E any] []E; func (T[E]) M(int) {}", "m/p.T.M has changed"},
		{"a hidden type loses a method", "type t int; func (t) M() {}; var V t", "type t int; var V t", "m/p.t.M is gone"},
		{"an interface gains a method", "type I interface{ A() }", "type I interface{ A(); B() }", "now: type interface{A; B}"},
		{"an interface gains an unexported method", "type I interface{ A() }", "type I interface{ A(); b() }", "m/p.I has changed"},
		{"an interface embeds another", "type I interface{ A() }", "type I interface{ A(); error }", "m/p.I has changed"},
		{"an interface's method changes", "type I interface{ A() }", "type I interface{ A(int) }", "m/p.I.A has changed"},

		{"names are added", "type T struct{ A int }", "type T struct{ A, B int }; func (T) M() {}; func F() {}; const C = 1; type I interface{ M() }", ""},
		{"parameters are renamed", "func F[T any](a T, f func(x int)) (n int) { return }", "func F[E any](b E, g func(y int)) int { return 0 }", ""},
		{"a type is spelt another way", "func F(uint8, interface{}) {}", "func F(byte, any) {}", ""},
		{"unexported names change", "type T struct{ a int }; func f() {}", "type T struct{ b string }", ""},
		{"a struct becomes comparable", "type T struct{ a []int }", "type T struct{}", ""},
		{"a method no longer needs a pointer", "type T int; func (*T) M() {}", "type T int; func (T) M() {}", ""},
		{"a promoted field becomes direct", "type T struct{ e }; type e struct{ A int }", "type T struct{ A int }", ""},
		{"a type is renamed behind an alias", "type T struct{ A int }; func F(T) {}", "type New struct{ A int }; type T = New; func F(New) {}", ""},
	} {
		released := parseListing(describe(compile(t, c.before), nil).String())
		got := strings.Join(describe(compile(t, c.after), released).breaks(released), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.change, got, c.want)
		}
	}
}

func TestAModuleIsCheckedAgainstItsListing(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		t.Helper()
		path := filepath.Join(dir, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o755) // The write fails if this did.
		err := os.WriteFile(path, []byte(text), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	expect := func(renew bool, want string) {
		t.Helper()
		err := run(dir, renew)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
	}
	write("go.mod", "module m\n\ngo 1.26\n")
	write("p/p.go", "package p; type T struct{ A int }; func F(T) {}")
	write("p/internal/q/q.go", "package q; func Hidden() {}")
	write("cmd/apicheck/main.go", "package main; func Tool() {}; func main() {}")
	expect(false, "released.txt")
	write(listingFile, heading)
	expect(false, "lists nothing")
	expect(true, "")

	write("cmd/apicheck/main.go", "package main; func main() {}")
	write("p/internal/q/q.go", "package q; type Moved struct{ A int }")
	write("p/p.go", `package p; import "m/p/internal/q"; type T = q.Moved; func F(q.Moved) {}`)
	expect(false, "")

	write("p/internal/q/q.go", "package q; type Moved struct{}")
	expect(false, "m/p.T.A is gone")
	expect(true, "m/p.T.A is gone")
	write("p/p.go", "package main; func main() {}")
	expect(false, "m/p is gone")
}
