package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// use is an import by code that is not a test, or a name that the code takes from the import.
// The project's own packages are named from its top folder.
type use struct {
	by, of, name string
	ours         bool
}

// layoutRules are the layout of docs/architecture.md. None needs to know a new game.
var layoutRules = []struct {
	says     string
	brokenBy func(use) bool
}{
	{"imports point down: cmd, bot, commands, render, store, games", func(u use) bool {
		return layer(u.by) < 0 || u.ours && layer(u.of) < layer(u.by)
	}},
	{"only package bot and its internal packages know discordgo", func(u use) bool {
		return within(u.of, "github.com/bwmarrin/discordgo") && owner(u.by) != "bot"
	}},
	{"the stand-in knows nothing of the bot", func(u use) bool {
		return within(u.by, "bot/sandbox") && u.ours && !within(u.of, "bot/sandbox")
	}},
	{"render knows no storage", func(u use) bool {
		return within(u.by, "render") && within(u.of, "store", "go.etcd.io/bbolt")
	}},
	{"only the catalog and the tools know which games there are", func(u use) bool {
		tool := within(u.by, "cmd") && !within(u.by, "cmd/spelbord")
		return gameOf(u.of) != "" && gameOf(u.of) != gameOf(u.by) && owner(u.by) != "commands/catalog" && !tool && !withoutTables(u)
	}},
	{"games do no I/O", pure(func(u use) bool {
		return within(u.of, "os", "net", "syscall", "log", "io/ioutil", "path/filepath", "database", "plugin", "golang.org/x/sys", "go.etcd.io/bbolt") ||
			u.of == "fmt" && (strings.HasPrefix(u.name, "Print") || strings.HasPrefix(u.name, "Scan")) ||
			u.ours && isTestKit(u.of)
	})},
	{"games have no clock", pure(func(u use) bool {
		return u.of == "time" && among(u.name, "Now Since Until Sleep After AfterFunc Tick NewTicker NewTimer Local LoadLocation") ||
			u.of == "context" && among(u.name, "WithTimeout WithTimeoutCause WithDeadline WithDeadlineCause")
	})},
	{"games are given their randomness", pure(func(u use) bool {
		return u.of == "crypto/rand" ||
			within(u.of, "math/rand") && u.name != "" && !strings.HasPrefix(u.name, "New") && !among(u.name, "Rand Source PCG ChaCha8 Zipf")
	})},
	{"games know no languages", pure(func(u use) bool {
		return within(u.of, "github.com/nicksnyder/go-i18n", "golang.org/x/text/language", "golang.org/x/text/message")
	})},
	{"games name what they import, so that its use can be checked", pure(func(u use) bool { return u.name == "." })},
}

// withoutTables lists the exceptions. Decks belong to a server and outlive its
// tables, so they are read, dealt from and shown outside the timeline game. A
// challenge is the timeline's cards without a table, and a daily puzzle a position without one.
func withoutTables(u use) bool {
	return u.of == "games/timeline/deck" && among(owner(u.by), "cmd/spelbord commands commands/host") ||
		u.of == "games/timeline" && u.by == "commands/internal/cardrow" ||
		u.by == "commands/internal/"+gameOf(u.of)+"puzzle" ||
		u.of == "render/timelineboard" && owner(u.by) == "commands"
}

// owner is the package that an internal one belongs to, and whose rights it has. Any other package is its own.
func owner(pkg string) string {
	above, _, _ := strings.Cut(pkg+"/", "/internal/")
	return strings.TrimSuffix(above, "/")
}

// gameOf names the one game that a package belongs to, if any.
func gameOf(pkg string) string {
	top, rest, _ := strings.Cut(owner(pkg), "/")
	folder, _, _ := strings.Cut(rest, "/")
	if game, isBoard := strings.CutSuffix(folder, "board"); top == "render" && isBoard {
		return game
	}
	if top == "games" && !among(folder, "table rating review gametest") {
		return folder
	}
	return ""
}

func pure(brokenBy func(use) bool) func(use) bool {
	return func(u use) bool { return within(u.by, "games") && !isTestKit(u.by) && brokenBy(u) }
}

func isTestKit(pkg string) bool { return strings.HasSuffix(pkg, "test") }

func layer(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	return slices.Index([]string{"cmd", "bot", "commands", "render", "store", "games"}, top)
}

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return strings.HasPrefix(pkg+"/", tree+"/") })
}

func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

func usesIn(pkg string, file *ast.File) []use {
	var uses []use
	imports := map[string]use{}
	for _, spec := range file.Imports {
		u := use{by: pkg}
		imported, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
		u.of, u.ours = strings.CutPrefix(imported, "spelbord/")
		local := path.Base(strings.TrimSuffix(imported, "/v2"))
		if spec.Name != nil {
			local = spec.Name.Name
		}
		if local == "." {
			u.name = local
		}
		imports[local], uses = u, append(uses, u)
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if u, ok := imports[fmt.Sprint(selector.X)]; ok {
				u.name = selector.Sel.Name
				uses = append(uses, u)
			}
		}
	}
	return uses
}

// layoutFaults reads the files for every system, whatever their build tags.
func layoutFaults(t *testing.T, project fs.FS) (faults []string, files int) {
	t.Helper()
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || among(name, "data dist") || among(entry.Name(), "testdata node_modules")):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files++
		uses := usesIn(path.Dir(name), file)
		for _, rule := range layoutRules {
			if i := slices.IndexFunc(uses, rule.brokenBy); i >= 0 {
				faults = append(faults, fmt.Sprintf("%s uses %s, but %s", name, strings.TrimRight(uses[i].of+"."+uses[i].name, "."), rule.says))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return faults, files
}

func TestImportsKeepToTheLayout(t *testing.T) {
	faults, files := layoutFaults(t, os.DirFS("../.."))
	if files < 100 {
		t.Errorf("only %d files were found", files)
	}
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestTheLayoutRulesCatchWhatTheyShould(t *testing.T) {
	for _, c := range []struct{ pkg, imports, fault string }{
		{"commands", `"spelbord/bot"`, "point down"},
		{"games/ludo", `"spelbord/render/words"`, "point down"},
		{"internal", `"fmt"`, "point down"},
		{"commands", `"github.com/bwmarrin/discordgo"`, "discordgo"},
		{"bot/sandbox", `"github.com/bwmarrin/discordgo"`, "discordgo"},
		{"bot/sandbox/chat", `"spelbord/bot"`, "stand-in"},
		{"render/ludoboard", `"spelbord/store"`, "storage"},
		{"store", `"spelbord/games/ludo"`, "which games"},
		{"store", `"spelbord/games/timeline/deck"`, "which games"},
		{"commands", `"spelbord/games/timeline"`, "which games"},
		{"commands/present", `"spelbord/render/ludoboard"`, "which games"},
		{"cmd/spelbord", `"spelbord/games/ludo"`, "which games"},
		{"games/table", `"spelbord/games/ludo"`, "which games"},
		{"games/ludo/ai", `"spelbord/games/chess"`, "which games"},
		{"games/ludo", `"os/exec"`, "I/O"},
		{"games/ludo", `"fmt"; var _ = fmt.Println`, "I/O"},
		{"games/ludo", `"spelbord/games/gametest"`, "I/O"},
		{"games", `clock "time"; var _ = clock.Now().Unix()`, "time.Now, but games have no clock"},
		{"games/ludo/ai", `"context"; var _ = context.WithTimeout`, "clock"},
		{"games/ludo", `. "time"`, "name what they import"},
		{"games/ludo", `"math/rand/v2"; var _ = rand.IntN(6)`, "randomness"},
		{"games/ludo", `"crypto/rand"`, "randomness"},
		{"games/ludo", `"golang.org/x/text/language"`, "languages"},
		{"store/internal/index", `"spelbord/commands/chat"`, "point down"},
		{"commands/internal/tournament", `"github.com/bwmarrin/discordgo"`, "discordgo"},
		{"bot/sandbox/internal/wire", `"github.com/bwmarrin/discordgo"`, "discordgo"},
		{"bot/sandbox", `"spelbord/bot/internal/rest"`, "stand-in"},
		{"render/internal/chart", `"spelbord/store"`, "storage"},
		{"commands/internal/tournament", `"spelbord/games/ludo"`, "which games"},
		{"games/internal/dice", `"spelbord/games/ludo"`, "which games"},
		{"games/internal/dice", `"os"`, "I/O"},

		{"bot/internal/rest", `("github.com/bwmarrin/discordgo"; "spelbord/commands/chat")`, ""},
		{"commands/internal/challenge", `("spelbord/games/timeline/deck"; "spelbord/render/timelineboard")`, ""},
		{"games/table", `"spelbord/games/internal/dice"`, ""},
		{"games/ludo", `("spelbord/games/internal/dice"; "spelbord/games/ludo/internal/track")`, ""},
		{"render/ludoboard", `"spelbord/render/internal/scoreboard"`, ""},
		{"render/ludoboard/internal/track", `"spelbord/games/ludo"`, ""},
		{"store", `"spelbord/store/internal/index"`, ""},
		{"games/ludo", `("time"; "math/rand/v2"); func f(time.Duration, *rand.Rand)`, ""},
		{"games/ludo/ai", `"spelbord/games/ludo"`, ""},
		{"games/ludo/ludotest", `"os"`, ""},
		{"render/ludoboard", `"spelbord/games/ludo"`, ""},
		{"commands/catalog", `("spelbord/games/ludo"; "spelbord/render/ludoboard")`, ""},
		{"cmd/arena", `"spelbord/games/ludo/ai"`, ""},
	} {
		faults, _ := layoutFaults(t, fstest.MapFS{c.pkg + "/a.go": {Data: []byte("package a; import " + c.imports)}})
		if got := strings.Join(faults, "\n"); !strings.Contains(got, c.fault) || c.fault == "" && got != "" {
			t.Errorf("%s imports %s: got %q, want %q", c.pkg, c.imports, got, c.fault)
		}
	}
}
