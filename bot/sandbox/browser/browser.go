// Package browser drives the sandbox's chat page in Chromium, for tests:
//
//	page := browser.Open(t, gametest.Program(t, "chromium"), room.URL)
//	page.Send("/play chess opponent:@Bo")
//	page.SwitchUser("Bo")
//	page.Click("Accept")
//	page.Pick("Knight g1")
//	page.WaitText("Ann to move")
//	page.Screenshot("board.png", 390)
//
// Each step waits for what it needs, and ends the test with the page's text if that never comes.
// An error in the page's console also fails the test.
package browser

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	patience     = 30 * time.Second
	desktopWidth = 1200
	height       = 844
)

// Page is the chat page, open in a browser of its own.
type Page struct {
	t   testing.TB
	ctx context.Context
}

// Open starts the Chromium at the given path, and returns once the page shows a connected bot.
func Open(t testing.TB, chromium, url string) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium refuses to start as root without it.
	for _, flag := range []string{"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	// The first action starts the browser, which lives as long as that action's context.
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(desktopWidth, height)); err != nil {
		t.Fatalf("start %s: %v", chromium, err)
	}
	p := &Page{t, ctx}
	p.watchConsole()
	p.do(chromedp.Navigate(url))
	p.WaitFor(`body[data-ready="true"]`)
	return p
}

// watchConsole reports the page's own errors. A failed connection is none, as a test may stop the server.
func (p *Page) watchConsole() {
	ctx, stop := context.WithCancel(p.ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && isFault(m) {
				p.t.Errorf("the page's console: %s", m.Text)
			}
		}
	}()
	p.t.Cleanup(func() {
		stop()
		<-done
	})
}

// SwitchUser takes the seat with that name.
func (p *Page) SwitchUser(name string) {
	p.t.Helper()
	p.Press(`[data-seat=` + quote(name) + `]`)
	p.WaitFor(`[data-seat=` + quote(name) + `][aria-pressed="true"]`)
}

// SwitchChannel opens a channel or thread by its name, or with "@" the user's direct messages.
func (p *Page) SwitchChannel(name string) {
	p.t.Helper()
	if p.Eval(`document.getElementById("drawer").checkVisibility()`) == "true" {
		p.Press("#drawer")
	}
	p.Press(`[data-channel=` + quote(name) + `]`)
	p.WaitFor(`[data-channel=` + quote(name) + `][aria-current]`)
}

// SwitchLanguage sets the present user's language: en-US, sv-SE or no.
func (p *Page) SwitchLanguage(locale string) {
	p.t.Helper()
	p.Eval(`Object.assign(document.getElementById("language"), {value: ` + quote(locale) + `}).dispatchEvent(new Event("change"))`)
	p.WaitFor(`html[lang=` + quote(locale) + `]`)
}

// Skip lets a "minute", an "hour" or a "day" pass, and waits until it has.
func (p *Page) Skip(span string) {
	p.t.Helper()
	p.Press(`[data-skip=` + quote(span) + `]`)
}

// Type adds text to the message box, and waits for the picker to catch up. "\t" is the Tab key.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.Eval(`document.getElementById("input").focus()`)
	p.do(chromedp.KeyEvent(text))
	p.WaitFor(`#suggestions:not([aria-busy="true"])`)
}

// Send replaces the text of the message box with a whole command or chat message, and presses Enter.
func (p *Page) Send(text string) {
	p.t.Helper()
	p.Eval(`Object.assign(document.getElementById("input"), {value: ` + quote(text) + `}).dispatchEvent(new Event("input"))`)
	p.Enter()
}

// Enter sends what is in the message box, and waits for the bot's acknowledgement.
func (p *Page) Enter() {
	p.t.Helper()
	// chromedp's own Enter would add a line break even though the page has claimed the key.
	p.Eval(`document.getElementById("input").dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}))`)
	p.settle()
}

// Suggest takes the picker's suggestion with that label.
func (p *Page) Suggest(label string) {
	p.t.Helper()
	p.Press(`#suggestions:not([aria-busy="true"]) [data-label=` + quote(label) + `]`)
}

// Attach gives the message box a file, for a chat message or a command's attachment option.
func (p *Page) Attach(path string) {
	p.t.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{path}))
	p.WaitFor("#pending button")
}

// Click presses the newest enabled button with that label.
func (p *Page) Click(label string) {
	p.t.Helper()
	p.insist(func() { p.Press(`[data-button][data-label=` + quote(label) + `]:enabled`) })
}

// Pick opens the newest enabled menu that has an option with that label, and chooses it.
// A menu that takes several options is given them all.
func (p *Page) Pick(label string, more ...string) {
	p.t.Helper()
	p.insist(func() {
		p.Press(`[data-menu][data-options*=` + quote(quote(label)) + `]:enabled`)
		for _, label := range append([]string{label}, more...) {
			p.Press(`#menu[open] [data-label=` + quote(label) + `]`)
		}
		if p.Count("#menu[open] [data-done]") > 0 {
			p.Press("#menu [data-done]")
		}
	})
}

// missed is the stand-in's refusal of a control that the bot has just replaced. Nothing then reaches the bot.
var missed = regexp.MustCompile(`deleted or not visible|no enabled button|no menu`)

// insist uses a control again, as a person would, if it changed before the page had shown that.
func (p *Page) insist(use func()) {
	p.t.Helper()
	for range 3 {
		if use(); !missed.MatchString(p.Eval(`document.getElementById("problem").textContent`)) {
			return
		}
	}
}

// Press clicks the last element that matches a selector, once it is in view with nothing over it.
func (p *Page) Press(selector string) {
	p.t.Helper()
	p.until("press "+selector, `
		const target = [...document.querySelectorAll(`+quote(selector)+`)].at(-1);
		if (!target) return false;
		target.scrollIntoView({block: "nearest"});
		const box = target.getBoundingClientRect();
		if (!target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) return false;
		target.click();
		return true;`)
	p.settle()
}

// WaitFor waits until an element matches the selector.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.until("find "+selector, `return document.querySelector(`+quote(selector)+`);`)
}

// WaitText waits until the text is among the messages or the page's own notes.
func (p *Page) WaitText(text string) {
	p.t.Helper()
	p.until("find the text "+quote(text), `return document.querySelector("main").innerText.includes(`+quote(text)+`);`)
}

// Text is the visible text of the channel's messages.
func (p *Page) Text() string {
	p.t.Helper()
	return p.Eval(`document.getElementById("messages").innerText`)
}

// Count is the number of elements that match a selector.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return evaluate[int](p, `document.querySelectorAll(`+quote(selector)+`).length`)
}

// Download fetches the newest attachment whose name ends so, through its link.
func (p *Page) Download(suffix string) []byte {
	p.t.Helper()
	selector := `a[data-file$=` + quote(suffix) + `]`
	p.WaitFor(selector)
	data, err := base64.StdEncoding.DecodeString(p.Eval(`fetch([...document.querySelectorAll(` + quote(selector) + `)].at(-1).href)
		.then((reply) => reply.arrayBuffer())
		.then((data) => btoa(Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte)).join("")))`))
	if err != nil {
		p.t.Fatal(err)
	}
	return data
}

// Eval gives the value of a JavaScript expression as text.
func (p *Page) Eval(expression string) string {
	p.t.Helper()
	return evaluate[string](p, `Promise.resolve(`+expression+`).then(String)`)
}

// Resize sets the window's width, such as 390 for a phone.
func (p *Page) Resize(width int) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(int64(width), height))
	p.until("finish drawing", fmt.Sprintf(`return innerWidth === %d && document.getAnimations().length === 0 &&
		[...document.images].every((image) => image.complete);`, width))
}

// Screenshot resizes the window, which then stays so, and writes a PNG of it.
func (p *Page) Screenshot(path string, width int) {
	p.t.Helper()
	p.Resize(width)
	if err := os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

func (p *Page) settle() {
	p.t.Helper()
	p.WaitFor(`body:not([aria-busy="true"])`)
}

// until runs the body of a function in the page until it returns something true.
func (p *Page) until(purpose, body string) {
	p.t.Helper()
	script := fmt.Sprintf(`(async () => {
		const attempt = () => { %s };
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((wake) => setTimeout(wake, 15))) {
			if (attempt()) return true;
		}
		return false;
	})()`, body, patience.Milliseconds())
	if !evaluate[bool](p, script) {
		p.t.Fatalf("could not %s. The page says:\n%s", purpose, p.Eval("document.body.innerText"))
	}
}

func (p *Page) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, action)
}

func evaluate[T any](p *Page, script string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 2*patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("the browser: %v", err)
	}
	return result
}

// quote makes a string literal for JavaScript or CSS, as JSON.stringify would.
func quote(text string) string {
	var literal strings.Builder
	encoder := json.NewEncoder(&literal)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes.
	return strings.TrimSpace(literal.String())
}

func isFault(m chromedp.ConsoleMessage) bool {
	// A board can be replaced before its picture has loaded.
	outrun := strings.Contains(m.URL, "/files/") && strings.Contains(m.Text, "404")
	return (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) && !strings.Contains(m.Text, "net::ERR_") && !outrun
}
