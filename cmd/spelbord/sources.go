package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"
)

const configFlag = "config"

// sources gives the settings that no flag has given: from the environment, and
// then from the file. An empty value counts as none.
type sources struct {
	getenv func(string) string
	file   map[string]string // by key; nil until it is read
	path   string
	err    error // what is wrong with a source, in words that name it
}

func variableOf(v *kong.Value) string { return v.Tag.Get("variable") }

func keyOf(flag *kong.Flag) string { return strings.ReplaceAll(flag.Name, "-", "_") }

func helpWithVariable(v *kong.Value) string {
	help := v.Help
	if v.Default != "" {
		help += " Default: " + v.Default + "."
	}
	if variable := variableOf(v); variable != "" {
		help += " ($" + variable + ")"
	}
	return help
}

// fileKeys lists the keys that a file may have: one file serves every subcommand.
func fileKeys(app *kong.Application) []string {
	var keys []string
	for _, command := range app.Leaves(false) {
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			if variableOf(flag.Value) != "" && flag.Name != configFlag {
				keys = append(keys, keyOf(flag))
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Validate is part of kong.Resolver. The file is checked as it is read.
func (s *sources) Validate(*kong.Application) error { return nil }

// Resolve is part of kong.Resolver.
func (s *sources) Resolve(line *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	variable := variableOf(flag.Value)
	if variable == "" {
		return nil, nil
	}
	if s.file == nil {
		if s.err = s.read(line); s.err != nil {
			return nil, s.err
		}
	}
	value, source := s.getenv(variable), variable
	if value == "" {
		value, source = s.file[keyOf(flag)], s.path+": "+keyOf(flag)
	}
	if value == "" {
		return nil, nil
	}
	if s.err = check(flag, value, source); s.err != nil {
		return nil, s.err
	}
	return value, nil
}

// check refuses a bad value here, since the parser would blame a flag that was never given.
func check(flag *kong.Flag, value, source string) error {
	if flag.Enum != "" && !flag.EnumMap()[value] {
		return fmt.Errorf("%s cannot be %q: use one of %s", source, value, strings.Join(flag.EnumSlice(), ", "))
	}
	scanner := kong.Scan().PushTyped(value, kong.FlagValueToken)
	if err := flag.Mapper.Decode(&kong.DecodeContext{Value: flag.Value, Scan: scanner}, flag.Target); err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return nil
}

// read loads the file, if the subcommand takes one and one is named.
func (s *sources) read(line *kong.Context) error {
	s.file = map[string]string{}
	for _, flag := range line.Flags() {
		if flag.Name == configFlag {
			given, _ := line.FlagValue(flag).(string)
			s.path = cmp.Or(given, s.getenv(variableOf(flag.Value)))
		}
	}
	if s.path == "" {
		return nil
	}
	file, err := os.Open(s.path)
	if err != nil {
		return fmt.Errorf("cannot read the settings: %w; check the path, or start from a copy of config.example.yaml", err)
	}
	defer file.Close()
	if s.file, err = readSettings(file, fileKeys(line.Model)); err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	return nil
}

// readSettings reads YAML of the form "key: value". Its errors never quote a value, which may be a secret.
func readSettings(r io.Reader, known []string) (map[string]string, error) {
	values := map[string]string{}
	decoder := yaml.NewDecoder(r)
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, fmt.Errorf("%w; compare it with config.example.yaml", err)
		}
		root := document.Content[0]
		if root.Kind != yaml.MappingNode && root.Tag != "!!null" {
			return nil, fmt.Errorf(`line %d: write each setting as "name: value", with a space after the colon`, root.Line)
		}
		for pair := range slices.Chunk(root.Content, 2) {
			key, value := pair[0], pair[1]
			_, repeated := values[key.Value]
			switch {
			case !slices.Contains(known, key.Value):
				return nil, fmt.Errorf("line %d: unknown setting %.30q: the settings are %s", key.Line, key.Value, strings.Join(known, ", "))
			case repeated:
				return nil, fmt.Errorf("line %d: %s is set twice: remove one", key.Line, key.Value)
			case value.Kind != yaml.ScalarNode:
				return nil, fmt.Errorf("line %d: %s takes one plain value: put it in quotes", key.Line, key.Value)
			case value.Tag == "!!null":
				value.Value = ""
			}
			values[key.Value] = value.Value
		}
	}
}
