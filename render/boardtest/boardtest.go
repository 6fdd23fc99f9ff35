// Package boardtest is the suite that every game's board passes.
package boardtest

import (
	"bytes"
	"fmt"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/words"
)

// stride is how many steps pass between the slower checks.
const stride = 29

// Run plays one seeded game of each kind in the suite. It checks that the board
// keeps its limits in every language and with awkward names, that every legal
// move can be made by its controls, and that nothing in it depends on a secret.
func Run[S, V any](t *testing.T, suite gametest.Suite[S], typed render.Board[V]) {
	t.Helper()
	board := render.Adapt(typed)
	for _, language := range words.Languages() {
		checkWords(t, suite.Game.Spec(), board, language)
	}
	suite.Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		g := begin(1)
		for step := 0; ; step++ {
			scene := awkwardScene(g, step)
			checkTexts(t, g, board, scene)
			if step%stride == 1 || g.Over() {
				checkPicture(t, board.Picture(g.View(games.Spectator()), scene))
				checkSecrets(t, suite, g, board, scene)
			}
			if g.Over() {
				return
			}
			if step%stride < 2 {
				checkControls(t, g, board, scene)
			}
			g.Step(t)
		}
	})
}

// Story tells events in order, and leaves out those that have no words.
func Story(board render.AnyBoard, events []games.Event, scene render.Scene) []string {
	var sentences []string
	for _, event := range events {
		if sentence := board.Tell(event, scene); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

func awkwardScene(g *gametest.Game, step int) render.Scene {
	names := []string{"@everyone **bold**", strings.Repeat("Ｗ", 32), "\u202eevil 🎲\n# x", strings.Repeat("_", 32)}
	return render.Scene{
		Language: words.Languages()[step%3],
		Names:    slices.Repeat(names, 2)[:g.Seats()],
		Facing:   step % g.Seats(),
	}
}

func fits(t *testing.T, what, text string, least, most int) {
	t.Helper()
	if n := render.Length(text); n < least || n > most || strings.Contains(text, words.Missing) {
		t.Fatalf("%s must be whole and have %d to %d characters, but has %d: %s", what, least, most, n, text)
	}
}

func markdown(t *testing.T, what, text string, least, most int) {
	t.Helper()
	fits(t, what, text, least, most)
	if strings.Contains(text, "@everyone") || strings.Contains(text, "**bold**") || strings.Contains(text, "\u202e") {
		t.Fatalf("%s holds a name that is not escaped: %q", what, text)
	}
}

func checkWords(t *testing.T, spec games.Spec, board render.AnyBoard, language words.Language) {
	say := func(key string, most int) { fits(t, key, language.Say(spec.Name+"."+key), 1, most) }
	say("name", 32)
	say("command", 32)
	say("about", 100)
	for _, option := range spec.Options {
		say("option."+option.Name+".name", 32)
		say("option."+option.Name+".about", 100)
		for _, choice := range option.Choices {
			if option.Kind == games.Choice {
				say("option."+option.Name+"."+choice, 100)
			}
		}
	}
	lessons := board.Lessons(language)
	if len(lessons) == 0 {
		t.Fatal("there are no rules to read")
	}
	for _, lesson := range lessons {
		fits(t, "a lesson's title", lesson.Title, 1, 80)
		fits(t, "a lesson", lesson.Text, 1, 3000)
		if lesson.Picture != nil {
			checkPicture(t, lesson.Picture)
			fits(t, "a lesson's alt text", lesson.Alt, 1, 1024)
		}
	}
}

func checkTexts(t *testing.T, g *gametest.Game, board render.AnyBoard, scene render.Scene) {
	view := g.View(games.Spectator())
	fits(t, "the alt text", board.Alt(view, scene), 1, 1024)
	fits(t, "a role", board.Role(0, view, scene), 0, 32)
	markdown(t, "the text board", board.Text(view, scene), 1, 1800)
	markdown(t, "the status", board.Status(view, scene), 0, 700)
	for _, sentence := range Story(board, g.Last.Events, scene) {
		markdown(t, "an event", sentence, 1, 900)
	}
	name := g.Rules.Spec().Name
	if outcome, over := g.Outcome(); over {
		fits(t, "the reason", render.Reason(scene.Language, name, outcome.Reason), 1, 100)
		return
	}
	for _, typed := range []string{"@everyone", g.Log[g.Random.IntN(len(g.Log))].Move} {
		if _, err := g.Read(g.Mover(), typed); err != nil {
			text, _ := render.Refusal(scene.Language, name, err)
			markdown(t, "a refusal", text, 1, 700)
		}
	}
}

func checkPicture(t *testing.T, picture []byte) {
	t.Helper()
	config, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil || config.Width < canvas.Width || len(picture) > canvas.MaxBytes {
		t.Fatalf("the picture is %d px wide and %d bytes (%v)", config.Width, len(picture), err)
	}
}

// checkControls follows every draft from the public board, and expects to find
// exactly the legal moves.
func checkControls(t *testing.T, g *gametest.Game, board render.AnyBoard, scene render.Scene) {
	seat := g.Mover()
	view, legal := g.View(games.SeatedAt(seat)), g.Legal(seat)
	if len(legal) > 40 && len(g.Log) > 2 {
		return // following every order of a long play's steps would take seconds
	}
	found, opened := map[string]bool{}, map[string]bool{}
	queue := choices(t, board.Controls(g.View(games.Spectator()), scene), 4)
	for ; len(queue) > 0; queue = queue[1:] {
		switch choice := queue[0]; {
		case choice.Move != "":
			move, err := g.Read(seat, choice.Move)
			if err != nil {
				t.Fatalf("step %d: the choice %+v is refused: %v", len(g.Log), choice, err)
			}
			found[move] = true
		case !opened[choice.Draft]:
			opened[choice.Draft] = true
			panel, err := board.Panel(view, choice.Draft, scene)
			if err != nil {
				t.Fatalf("step %d: the choice %+v is refused: %v", len(g.Log), choice, err)
			}
			markdown(t, "a panel", panel.Text, 1, 1500)
			if panel.Picture != nil {
				checkPicture(t, panel.Picture)
				fits(t, "a panel's alt text", panel.Alt, 1, 1024)
			}
			queue = append(queue, choices(t, panel.Controls, 5)...)
		}
	}
	for _, move := range legal {
		fits(t, "a label", board.Label(view, move, scene), 1, 80)
		if !found[move] {
			t.Fatalf("step %d: no control makes the move %q", len(g.Log), move)
		}
	}
	if _, err := board.Panel(view, "¿forged?", scene); err == nil {
		t.Fatal("a forged draft opens a panel")
	}
}

// choices checks controls against Discord's limits, and lists what they offer.
func choices(t *testing.T, controls render.Controls, rows int) []render.Choice {
	if n := len(controls.Menus) + len(controls.Padded()); n > rows {
		t.Fatalf("%d rows of controls, where %d fit", n, rows)
	}
	groups := [][]render.Choice{slices.Concat(controls.Buttons...)}
	for _, row := range controls.Padded() {
		if len(row) < 1 || len(row) > 5 {
			t.Fatalf("a row of %d buttons", len(row))
		}
		for _, button := range row {
			fits(t, "a label", button.Label, 1, 80)
		}
	}
	for _, menu := range controls.Menus {
		fits(t, "a menu's prompt", menu.Prompt, 1, 150)
		if len(menu.Choices) < 1 || len(menu.Choices) > 25 {
			t.Fatalf("a menu of %d choices", len(menu.Choices))
		}
		groups = append(groups, menu.Choices)
	}
	for _, group := range groups {
		seen := map[[2]string]bool{}
		for _, choice := range group {
			fits(t, "a label", choice.Label, 1, 80)
			fits(t, "a detail", choice.Detail, 0, 100)
			does := [2]string{choice.Move, choice.Draft}
			if (choice.Move == "") == (choice.Draft == "") || len(choice.Move+choice.Draft) > 60 || seen[does] {
				t.Fatalf("the choice %+v needs one move or draft of its own, of at most 60 bytes", choice)
			}
			seen[does] = true
		}
	}
	return slices.Concat(groups...)
}

// checkSecrets compares all that each viewer is shown of two states that differ
// only in what that viewer may not know.
func checkSecrets[S any](t *testing.T, suite gametest.Suite[S], g *gametest.Game, board render.AnyBoard, scene render.Scene) {
	if suite.Disguise == nil {
		return
	}
	seats := []int{games.Nobody, g.Random.IntN(g.Seats())}
	if !g.Over() {
		seats = append(seats, g.Mover())
	}
	for _, seat := range seats {
		shown := func(state games.State) []any {
			view := state.View(games.SeatedAt(seat))
			all := []any{board.Picture(view, scene), board.Alt(view, scene), board.Text(view, scene), board.Status(view, scene)}
			if !g.Over() {
				all = append(all, board.Controls(state.View(games.Spectator()), scene))
			}
			if seat >= 0 && suite.Game.Spec().Hands {
				panel, err := board.Panel(view, render.Hand, scene)
				all = append(all, panel, fmt.Sprint(err))
			}
			for _, move := range state.Legal(seat) {
				all = append(all, move, board.Label(view, move, scene))
			}
			return all
		}
		if plain, disguised := suite.Twins(t, g, games.SeatedAt(seat)); !reflect.DeepEqual(shown(plain), shown(disguised)) {
			t.Fatalf("step %d: what seat %d is shown depends on a secret", len(g.Log), seat)
		}
	}
}
