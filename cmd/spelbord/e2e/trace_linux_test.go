package e2e

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// call is a system call of the program's that changes a folder, or tells somebody something.
type call struct {
	kind     callKind
	path, to string // within the folder
	at       int    // the offset of a write, or a file's new size
	data     []byte

	// overlap is how many of the calls just before it ended after it began. A sync does not cover those.
	overlap int
}

type callKind string

const (
	creating   callKind = "openat"
	making     callKind = "mkdirat"
	linking    callKind = "linkat"
	renaming   callKind = "renameat"
	unlinking  callKind = "unlinkat"
	writing    callKind = "pwrite64"
	truncating callKind = "ftruncate"
	syncing    callKind = "fsync"
	saying     callKind = "write" // to Discord or to the operator
)

// straceArgs has strace run the program and write its calls to a file. The tracer
// detaches itself, so the process that was started is the program. A file that
// grows is held up, which gives moves the time to come in the middle of a copy.
func straceArgs(file string, args ...string) []string {
	return append([]string{
		"-D", "-f", "--seccomp-bpf", "-qq", "-y", "-xx", "-s", "16777216", "-o", file, "-e", "signal=none",
		"-e", "trace=openat,mkdirat,linkat,/^renameat,unlinkat,pwrite64,ftruncate,fsync,fdatasync,write",
		"-e", "inject=ftruncate:delay_exit=40000", program,
	}, args...)
}

var resumed = regexp.MustCompile(`^<\.\.\. \w+ resumed>`)

// readTrace lists the calls that concern a folder. A change stands where it
// ended, and what is said stands where it began.
func readTrace(file, folder string) (calls []call, _ error) {
	trace, err := os.ReadFile(file)
	type begun struct {
		text string
		at   int
	}
	unfinished := map[string]begun{} // by thread
	for line := range strings.Lines(string(trace)) {
		thread, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		text, overlap := strings.TrimSpace(text), 0
		text, waits := strings.CutSuffix(text, " <unfinished ...>")
		if waits && !strings.HasPrefix(text, "write(") {
			unfinished[thread] = begun{text, len(calls)}
			continue
		}
		if mark := resumed.FindString(text[:min(len(text), 40)]); mark != "" {
			start := unfinished[thread]
			text, overlap = start.text+text[len(mark):], len(calls)-start.at
			delete(unfinished, thread)
		}
		if c, matters := parseCall(text, folder); matters {
			c.overlap = overlap
			calls = append(calls, c)
		}
	}
	return calls, err
}

// parseCall reads a line such as `fsync(8<\x2f\x64>) = 0`, in which every text is in hex.
func parseCall(line, folder string) (c call, matters bool) {
	name, rest, _ := strings.Cut(line, "(")
	list, result, _ := strings.Cut(rest, ")")
	args := strings.Split(list, ", ")
	text := func(i int) []byte {
		escaped := strings.ReplaceAll(args[i][strings.IndexAny(args[i], `<"`)+1:], `\x`, "")
		data, _ := hex.DecodeString(escaped) // It stops at the closing mark.
		return data
	}
	path := func(i int) string {
		within, _ := filepath.Rel(folder, string(text(i)))
		return within
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(args[i])
		return n
	}
	switch c.kind = callKind(strings.NewReplacer("fdatasync", "fsync", "renameat2", "renameat").Replace(name)); c.kind {
	case saying:
		c.data = text(1)
		return c, true
	case creating, making, unlinking:
		c.path = path(1)
	case linking, renaming:
		c.path, c.to = path(1), path(3)
	case writing:
		c.path, c.data, c.at = path(0), text(1), number(3)
	case truncating:
		c.path, c.at = path(0), number(1)
	case syncing:
		c.path = path(0)
	}
	failed := strings.Contains(result, "= -1")
	return c, filepath.IsLocal(c.path) && !failed && (c.kind != creating || strings.Contains(args[2], "O_CREAT"))
}
