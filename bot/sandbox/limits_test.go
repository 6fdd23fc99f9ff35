package sandbox_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

// sized fills a template's * with n letters, or its «…» with n copies that are numbered at each #.
func sized(template string, n int) string {
	before, rest, isList := strings.Cut(template, "«")
	if !isList {
		return strings.Replace(template, "*", strings.Repeat("å", n), 1)
	}
	item, after, _ := strings.Cut(rest, "»")
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
	}
	return before + strings.Join(items, ",") + after
}

func row(components string) string {
	return `{"components":[{"type":1,"components":[` + components + `]}]}`
}
func menu(options string) string {
	return row(`{"type":3,"custom_id":"m","options":[` + options + `]}`)
}
func option(options string) string {
	return `[{"name":"a","description":"d","options":[` + options + `]}]`
}

func TestEachLimitIsExact(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	messages := map[string]int{
		`{"content":"*"}`:                                       2000,
		`{"content":"x","nonce":"*"}`:                           25,
		`{"embeds":[«{"title":"#"}»]}`:                          10,
		`{"embeds":[{"title":"*"}]}`:                            256,
		`{"embeds":[{"description":"*"}]}`:                      4096,
		`{"embeds":[{"footer":{"text":"*"}}]}`:                  2048,
		`{"embeds":[{"author":{"name":"*"}}]}`:                  256,
		`{"embeds":[{"fields":[«{"name":"n","value":"v"}»]}]}`:  25,
		`{"embeds":[{"fields":[{"name":"*","value":"v"}]}]}`:    256,
		`{"embeds":[{"fields":[{"name":"n","value":"*"}]}]}`:    1024,
		`{"content":"x","allowed_mentions":{"users":[«"1#"»]}}`: 100,

		`{"embeds":[{"description":"*"},{"description":"` + strings.Repeat("x", 4000) + `"}]}`:          2000,
		`{"components":[«{"type":1,"components":[{"type":2,"style":1,"label":"l","custom_id":"#"}]}»]}`: 5,

		row(`«{"type":2,"style":1,"label":"l","custom_id":"#"}»`):                                 5,
		row(`{"type":2,"style":1,"label":"*","custom_id":"c"}`):                                   80,
		row(`{"type":2,"style":1,"label":"l","custom_id":"*"}`):                                   100,
		row(`{"type":2,"style":5,"label":"l","url":"https://a.invalid/*"}`):                       512 - 18,
		row(`{"type":3,"custom_id":"m","placeholder":"*","options":[{"label":"l","value":"v"}]}`): 150,
		menu(`«{"label":"l","value":"#"}»`):                                                       25,
		menu(`{"label":"*","value":"v"}`):                                                         100,
		menu(`{"label":"l","value":"*"}`):                                                         100,
		menu(`{"label":"l","value":"v","description":"*"}`):                                       100,
	}
	for template, limit := range messages {
		w.post(w.channel, sized(template, limit), 0)
		w.post(w.channel, sized(template, limit+1), 50035)
	}
	long := strings.Repeat("x", 100)
	commands := map[string]int{
		`[«{"name":"c#","description":"d"}»]`:                                     100,
		`[{"name":"*","description":"d"}]`:                                        32,
		`[{"name":"a","description":"*"}]`:                                        100,
		`[{"name":"a","description":"d","description_localizations":{"no":"*"}}]`: 100,

		option(`«{"type":3,"name":"o#","description":"d"}»`):                                     25,
		option(`{"type":3,"name":"o","description":"d","choices":[«{"name":"n","value":"#"}»]}`): 25,
		option(`{"type":3,"name":"o","description":"d","choices":[{"name":"n","value":"*"}]}`):   100,

		option(`«{"type":3,"name":"o#","description":"d","description_localizations":{"no":"` + long + `"},"choices":[` +
			`{"name":"` + long + `","value":"` + long + `"},{"name":"` + long + `","value":"` + long + `"}]}»`): 15,
	}
	for template, limit := range commands {
		w.call("PUT", commandsPath, sized(template, limit), 0)
		w.call("PUT", commandsPath, sized(template, limit+1), 50035)
	}
	equal(w, "violations", len(w.Violations()), len(messages)+len(commands))
}

func TestMalformedBodies(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	const button = `{"type":2,"style":1,"label":"l","custom_id":"c"}`
	for _, body := range []string{
		`{"content":"` + strings.Repeat("🎲", 1001) + `"}`,
		`{"content":7}`,
		`{"content":"x","flags":64}`,
		`{"content":"x","flags":32768}`,
		`{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`,
		`{"embeds":[{"image":{"url":"attachment://none.png"}}]}`,
		`{"embeds":[{"fields":[{"name":"n","value":" "}]}]}`,
		`{"components":[` + button + `]}`,
		row(``),
		row(button + "," + button),
		row(`{"type":2,"style":1,"custom_id":"c"}`),
		row(`{"type":2,"style":5,"label":"l","custom_id":"c","url":"https://a.invalid"}`),
		row(button + `,{"type":3,"custom_id":"m","options":[{"label":"l","value":"v"}]}`),
		row(`{"type":3,"custom_id":"m","max_values":2,"options":[{"label":"l","value":"v"}]}`),
		menu(``),
		menu(`{"label":"a","value":"v"},{"label":"b","value":"v"}`),
	} {
		w.post(w.channel, body, 50035)
	}
	w.post(w.channel, `{"content":" ","embeds":null}`, 50006)
	w.post(w.channel, `{"content"`, 50109)
	w.post(w.channel, `{}`, 50035, "")
	w.post(w.channel, `{}`, 50035, strings.Split("0123456789a", "")...)
	w.post(w.channel, `{}`, 40005, strings.Repeat("x", 10<<20+1))
	w.post(w.channel, sized(`{"attachments":[{"id":0,"description":"*"}]}`, 1025), 50035, "x")
	for _, body := range []string{
		`[{"name":"Play","description":"d"}]`,
		`[{"name":"a","description":"d"},{"name":"a","description":"d"}]`,
		`[{"name":"a","description":"d","name_localizations":{"sv":"b"}}]`,
		`[{"name":"a","description":"d","name_localizations":{"no":"to ord"}}]`,
		option(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}`),
		option(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","name_localizations":{"no":"a"}}`),
		option(`{"type":1,"name":"a","description":"d"},{"type":3,"name":"b","description":"d"}`),
		option(`{"type":1,"name":"a","description":"d","options":[{"type":1,"name":"b","description":"d"}]}`),
		option(`{"type":3,"name":"a","description":"d","autocomplete":true,"choices":[{"name":"n","value":"v"}]}`),
		option(`{"type":5,"name":"a","description":"d","autocomplete":true}`),
	} {
		w.call("PUT", commandsPath, body, 50035)
	}
	equal(w, "messages", len(w.ann.Messages(w.channel)), 0)
	equal(w, "commands", len(w.Commands()), 0)
}

func TestHeadersAndRoutes(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	const agent = "DiscordBot (https://a.invalid, 1)"
	for _, c := range []struct {
		url, agent, auth, kind string
		status                 int
	}{
		{w.APIURL(), agent, "Bot " + w.Token(), "application/json", 200},
		{w.APIURL(), agent, "Bot wrong", "application/json", 401},
		{w.APIURL(), agent, w.Token(), "application/json", 401},
		{w.APIURL(), "Go", "Bot " + w.Token(), "application/json", 403},
		{w.APIURL(), agent, "Bot " + w.Token(), "text/plain", 400},
		{strings.Replace(w.APIURL(), "v10", "v9", 1), agent, "Bot " + w.Token(), "application/json", 404},
	} {
		request, _ := http.NewRequest(http.MethodPost, c.url+"/channels/"+w.channel+"/messages", strings.NewReader(`{"content":"x"}`))
		request.Header = http.Header{"User-Agent": {c.agent}, "Authorization": {c.auth}, "Content-Type": {c.kind}}
		response, err := http.DefaultClient.Do(request)
		w.ok(err)
		response.Body.Close()
		equal(w, fmt.Sprint(c), response.StatusCode, c.status)
	}
	w.blamed("Unauthorized", "User-Agent", "content type", "unknown route")
}

func TestCommandsKeepTheirIDs(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	w.call("PUT", commandsPath, testCommands, 0)
	first := w.Commands()[0]
	w.call("PUT", commandsPath, testCommands, 0)
	listed, err := w.bot.ApplicationCommands(sandbox.ApplicationID, "")
	w.ok(err)
	equal(w, "id", listed[0].ID, first.ID)
	equal(w, "permissions", *listed[2].DefaultMemberPermissions, 32)
	w.call("PUT", commandsPath, sized(`[«{"name":"a#","description":"d"}»]`, 100), 0)
	w.call("PUT", commandsPath, sized(`[«{"name":"b#","description":"d"}»]`, 100), 30034)
}
