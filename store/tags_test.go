package store

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var cborName = regexp.MustCompile(`cbor:"([^,"-][^,"]*)`)

// clashes lists the fields that share a cbor name with an earlier one of their struct.
func clashes(file *ast.File) (fields []*ast.Field) {
	for node := range ast.Preorder(file) {
		record, isStruct := node.(*ast.StructType)
		if !isStruct {
			continue
		}
		taken := map[string]bool{}
		for _, field := range record.Fields.List {
			if field.Tag == nil {
				continue
			}
			if name := cborName.FindStringSubmatch(field.Tag.Value); name != nil {
				if taken[name[1]] || len(field.Names) > 1 {
					fields = append(fields, field)
				}
				taken[name[1]] = true
			}
		}
	}
	return fields
}

// The cbor library stores neither of two fields that share a number, and says nothing.
func TestNoTwoStoredFieldsShareANumber(t *testing.T) {
	positions := token.NewFileSet()
	planted, err := parser.ParseFile(positions, "", "package p; type T struct { A int `cbor:\"1,keyasint\"`; B int `cbor:\"1,keyasint\"` }", 0)
	if err != nil || len(clashes(planted)) != 1 {
		t.Fatalf("a planted clash is not found: %v", err)
	}
	err = filepath.WalkDir("..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, field := range clashes(file) {
			t.Errorf("%s: the number is taken", positions.Position(field.Pos()))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
