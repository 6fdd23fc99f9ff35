package words

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// pattern is a template that only puts names in, as text and names in turn. A
// board's message has dozens, and filling one is many times cheaper than running it.
type pattern []string

// forms are a key's patterns. Only a key that counts something has a form for one.
type forms struct{ one, other pattern }

func parseForms(one, other string) (f forms, simple bool) {
	f.other, simple = parsePattern(other)
	if simple && one != "" {
		f.one, simple = parsePattern(one)
	}
	return f, simple
}

// fill relies on the rule that all three languages have: only 1 is singular.
func (f forms) fill(args []any) (_ string, filled bool) {
	if f.one == nil {
		return f.other.fill(args)
	}
	switch count, isInt := valueOf("Count", args).(int); {
	case !isInt || count < 0:
		return "", false
	case count == 1:
		return f.one.fill(args)
	}
	return f.other.fill(args)
}

func parsePattern(template string) (p pattern, simple bool) {
	for {
		text, rest, more := strings.Cut(template, "{{")
		p = append(p, text)
		if !more {
			return p, true
		}
		action, rest, closed := strings.Cut(rest, "}}")
		name, isName := strings.CutPrefix(action, ".")
		if !closed || !isName || name == "" || strings.TrimFunc(name, unicode.IsLetter) != "" {
			return nil, false
		}
		p, template = append(p, name), rest
	}
}

// fill fails unless every name has a value that prints as it would in a template.
func (p pattern) fill(args []any) (_ string, filled bool) {
	if len(p) == 1 {
		return p[0], true
	}
	text := append(make([]byte, 0, 128), p[0]...)
	for i := 1; i < len(p); i += 2 {
		switch value := valueOf(p[i], args).(type) {
		case string:
			text = append(text, value...)
		case int:
			text = strconv.AppendInt(text, int64(value), 10)
		case nil:
			return "", false
		default:
			if reflect.TypeOf(value).Kind() == reflect.Pointer { // A template prints what it points to.
				return "", false
			}
			text = fmt.Append(text, value)
		}
		text = append(text, p[i+1]...)
	}
	return string(text), true
}

func valueOf(name string, args []any) (value any) {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == name {
			value = args[i+1]
		}
	}
	return value
}
