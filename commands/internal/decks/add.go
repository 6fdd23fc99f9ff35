package decks

import (
	"cmp"
	"context"
	"errors"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
)

// reading is what came of reading an upload with its answers.
type reading struct {
	deck.Deck
	refusal string // why it cannot be played, in the caller's words; empty if it can
}

func (r reading) inDoubt() bool {
	return slices.ContainsFunc(r.Questions, func(q deck.Question) bool { return q.Open })
}

// add stores a clear file at once under a new name. In every other case it asks first.
func (w *uploads) add(c *router.Call) (chat.Reply, error) {
	file, given := c.Uploads["file"]
	if !given {
		return guide(c)
	}
	name := cmp.Or(render.Clean(c.Options["name"]), nameOfFile(file.Name))
	if name == "" || render.Length(name) > longestName {
		return chat.Reply{}, games.Refuse("deck_name", "Max", longestName)
	}
	if file.Size > deck.MaxFileSize {
		return unusable(c, reading{refusal: inWords(c, games.Refuse("too_big", "Max", deck.MaxFileSize>>20))})
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	data, err := c.Discord.Fetch(c.Ctx, file, deck.MaxFileSize)
	if err != nil {
		c.Log.Warn("an upload could not be fetched", "error", err)
		return chat.Reply{}, games.Refuse("fetch_failed")
	}
	u := newUpload(c, name, file.Name, data)
	read, err := w.read(c, u)
	if err != nil {
		return chat.Reply{}, err
	}
	if read.refusal != "" && !read.inDoubt() {
		return unusable(c, read)
	}
	w.keep(u)
	if read.inDoubt() {
		return w.showQuestions(c, u, read, 0)
	}
	return w.store(c, u, read, "")
}

// nameOfFile names a deck after its file. Only an extension that we know is taken
// off, since any other dot belongs to the name.
func nameOfFile(file string) string {
	extension := path.Ext(file)
	if slices.Contains(strings.Fields(".csv .tsv .tab .txt .text .md .markdown .json .jsonl .ndjson .xlsx .xlsm"), strings.ToLower(extension)) {
		file = strings.TrimSuffix(file, extension)
	}
	// A Mac writes å as two characters, which nobody could type as the deck's name.
	return render.Clip(render.Clean(norm.NFC.String(file)), longestName)
}

func (w *uploads) read(c *router.Call, u upload) (read reading, err error) {
	options := deck.Options{Answers: u.answers, ThisYear: c.Host.Now().Time().Year()}
	failed := c.Host.Background(c.Ctx, c.User.ID, func(context.Context) {
		w.reading.Lock()
		defer w.reading.Unlock()
		read.Deck, err = deck.ReadWith(u.fileName, u.data, options)
		// The collector would let the heap grow to twice what the reading held, while the deck is stored.
		runtime.GC()
	})
	if failed != nil {
		return reading{}, failed
	}
	if read.refusal = inWords(c, err); read.refusal != "" {
		return read, nil
	}
	return read, err
}

// readAgain is for a click on an upload's button or menu.
func (w *uploads) readAgain(c *router.Call, u upload) (reading, error) {
	if err := c.Spend(router.HintCost); err != nil {
		return reading{}, err
	}
	return w.read(c, u)
}

// reopen finds the upload that a button is about, and reads it as it is answered.
func (w *uploads) reopen(c *router.Call, control present.Control) (upload, reading, error) {
	u, err := w.find(c, control.Table)
	if err != nil {
		return u, reading{}, err
	}
	read, err := w.readAgain(c, u)
	return u, read, err
}

func unusable(c *router.Call, read reading) (chat.Reply, error) {
	return showWithTemplate(c, withFindings(c, present.Lines(read.refusal, c.Say("decks.unchanged")), read.Deck, templateRoom))
}

// store saves the cards, unless that would replace another edition than the one agreed.
func (w *uploads) store(c *router.Call, u upload, read reading, replaces string) (chat.Reply, error) {
	err := storeDeck(c, u.name, replaces, read.Cards)
	if errors.Is(err, errNotAgreed) {
		return askToReplace(c, u, read)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	u.saved = true
	w.update(u)
	key := "decks.added"
	if replaces != "" {
		key = "decks.replaced"
	}
	message := withFindings(c, preview(c, c.Say(key, "Name", render.Escape(u.name), "Count", len(read.Cards)), read.Deck), read.Deck, 0)
	// The spent button stays in its place, so that a double tap meets no other.
	spent := u.button(c, saveVerb, "decks.button.saved", chat.Success)
	spent.Disabled = true
	message.Rows = append(present.Rows(useButtons(c)...), present.Rows(append([]chat.Button{spent}, u.chooseButton(c, read)...)...)...)
	return c.Show(message)
}

func askToReplace(c *router.Call, u upload, read reading) (chat.Reply, error) {
	old, err := storedDeck(c, u.name)
	if err != nil {
		return chat.Reply{}, err
	}
	heading := present.Lines(replaceWarning(c, old), c.Say("decks.file_has", "Count", len(read.Cards)))
	message := withFindings(c, preview(c, heading, read.Deck), read.Deck, 0)
	buttons := []chat.Button{u.saveButton(c, old), u.button(c, cancelVerb, "decks.button.cancel", chat.Plain)}
	message.Rows = present.Rows(append(buttons, u.chooseButton(c, read)...)...)
	return c.Show(message)
}

func replaceWarning(c *router.Call, old stored) string {
	return c.Say("decks.ask_replace", "Name", render.Escape(old.Name), "Count", old.size)
}

func (u upload) button(c *router.Call, verb present.Verb, key string, style chat.Style) chat.Button {
	return present.Control{Verb: verb, Table: u.ticket}.Button(c.Say(key), style)
}

// chooseButton leads to the menus, if the file has anything to choose.
func (u upload) chooseButton(c *router.Call, read reading) []chat.Button {
	if len(read.Questions) == 0 {
		return nil
	}
	return []chat.Button{u.button(c, chooseVerb, "decks.button.choose", chat.Plain)}
}

func (u upload) saveButton(c *router.Call, old stored) chat.Button {
	if old.Edition == "" {
		return u.button(c, saveVerb, "decks.button.add", chat.Success)
	}
	return present.Control{Verb: saveVerb, Table: u.ticket, Text: old.Edition}.Button(c.Say("decks.button.replace"), chat.Danger)
}

func (w *uploads) save(c *router.Call, control present.Control) (chat.Reply, error) {
	u, read, err := w.reopen(c, control)
	if err != nil {
		return chat.Reply{}, err
	}
	if read.refusal != "" {
		return w.showQuestions(c, u, read, 0)
	}
	return w.store(c, u, read, control.Text)
}

func (w *uploads) cancel(c *router.Call, control present.Control) (chat.Reply, error) {
	w.drop(func(u upload) bool { return u.ticket == control.Table && u.user == c.User.ID })
	return c.Tell("decks.unchanged")
}
