package sandbox

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf16"
)

// refusal is an error reply.
type refusal struct {
	status   int
	code     int
	message  string
	problems []problem
	blamed   bool // the bot should have known better
}

type problem struct{ path, text string }

func (r refusal) blame() *refusal {
	r.blamed = true
	return &r
}

func unknown(what string, code int) *refusal {
	return &refusal{status: http.StatusNotFound, code: code, message: "Unknown " + what}
}

func forbidden(code int, message string) *refusal {
	return &refusal{status: http.StatusForbidden, code: code, message: message}
}

func badRequest(code int, message string) *refusal {
	return &refusal{status: http.StatusBadRequest, code: code, message: message}
}

func unknownChannel() *refusal     { return unknown("Channel", 10003) }
func unknownMessage() *refusal     { return unknown("Message", 10008) }
func missingAccess() *refusal      { return forbidden(50001, "Missing Access") }
func missingPermissions() *refusal { return forbidden(50013, "Missing Permissions") }
func threadArchived() *refusal     { return badRequest(50083, "Thread is archived") }
func threadLocked() *refusal       { return forbidden(160005, "Thread is locked") }
func emptyMessage() *refusal       { return badRequest(50006, "Cannot send an empty message").blame() }
func wrongChannelType() *refusal {
	return badRequest(50024, "Cannot execute action on this channel type")
}

func (r refusal) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %s", r.code, r.message)
	for _, p := range r.problems {
		fmt.Fprintf(&text, "; %s %s", p.path, p.text)
	}
	return text.String()
}

// body is the JSON of the reply, with each problem as a leaf in a tree of field names.
func (r refusal) body() object {
	body := object{"code": r.code, "message": r.message}
	for _, p := range r.problems {
		node := body
		for key := range strings.SplitSeq("errors."+p.path, ".") {
			child, ok := node[key].(object)
			if !ok {
				child = object{}
				node[key] = child
			}
			node = child
		}
		leaves, _ := node["_errors"].([]object)
		node["_errors"] = append(leaves, object{"code": "BASE_TYPE_INVALID", "message": p.text})
	}
	return body
}

// form collects what is wrong with a request's body.
type form struct{ problems []problem }

func (f *form) require(ok bool, path, format string, args ...any) {
	if !ok {
		f.problems = append(f.problems, problem{path, fmt.Sprintf(format, args...)})
	}
}

func (f *form) between(path string, n, least, most int) {
	if n < least || n > most {
		f.require(false, path, "comes to %d, outside %d to %d", n, least, most)
	}
}

// text checks a length. White space alone does not fill a required field, as Discord trims it.
func (f *form) text(path, text string, least, most int) {
	if n := length(text); n > most || length(strings.TrimSpace(text)) < least {
		f.require(false, path, "must be %d to %d characters long, not %d", least, most, n)
	}
}

func (f *form) refusal() *refusal {
	if len(f.problems) == 0 {
		return nil
	}
	return refusal{status: http.StatusBadRequest, code: 50035, message: "Invalid Form Body", problems: f.problems}.blame()
}

func invalid(path, format string, args ...any) *refusal {
	var f form
	f.require(false, path, format, args...)
	return f.refusal()
}

// length counts UTF-16 units, the strictest reading of Discord's "characters".
func length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

func at(path string, i int) string { return path + "." + strconv.Itoa(i) }

func isSnowflake(id string) bool {
	_, err := strconv.ParseUint(id, 10, 64)
	return err == nil
}

func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}
