package chat_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/chat"
)

type reply struct {
	status int
	header http.Header
	body   string
}

func get(t *testing.T, url string, headers map[string]string) reply {
	request, _ := http.NewRequest(http.MethodGet, url, nil)
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	request.Host = headers["Host"]
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Error(err)
		return reply{}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(body)}
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	room := startRoom(t, chat.Config{})
	for _, c := range []struct {
		path    string
		headers map[string]string
		status  int
	}{
		{"", nil, 200},
		{"api/view", map[string]string{"Origin": strings.TrimSuffix(room.URL, "/")}, 200},
		{"api/view", map[string]string{"Host": "localhost:1"}, 200},
		{"", map[string]string{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200},
		{"", map[string]string{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}, 403},
		{"api/view", map[string]string{"Sec-Fetch-Site": "same-site"}, 403},
		{"api/view", map[string]string{"Origin": "http://other.invalid"}, 403},
		{"api/view", map[string]string{"Origin": "null"}, 403},
		{"api/view", map[string]string{"Host": "other.invalid"}, 403},
		{"", map[string]string{"Host": "localhost.other.invalid:80"}, 403},
	} {
		r := get(t, room.URL+c.path, c.headers)
		if r.status != c.status || r.status == 200 && !strings.Contains(r.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("/%s with %v: got %d %v, want %d", c.path, c.headers, r.status, r.header, c.status)
		}
	}
}

func TestListensOnLoopbackOnly(t *testing.T) {
	for address, cause := range map[string]string{"0.0.0.0:0": "loopback", "8080": "host and a port"} {
		if _, err := chat.Start(chat.Config{Listen: address}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestAnUploadedPageIsOnlyADownload(t *testing.T) {
	room := startRoom(t, chat.Config{})
	ann := room.Discord.Users()[1]
	m, err := ann.Say(ann.DM(), "", sandbox.File{Name: "page.html", Data: []byte("<html><b>hello</b>")})
	if err != nil {
		t.Fatal(err)
	}
	path := "/" + m.Channel + "/" + m.ID + "/" + m.Files[0].ID
	r := get(t, room.URL+"files/"+ann.ID+path, nil)
	if r.header.Get("Content-Type") != "application/octet-stream" || r.header.Get("Content-Disposition") != "attachment; filename=page.html" {
		t.Errorf("got %v", r.header)
	}
	if r := get(t, room.URL+"files/"+room.Discord.Users()[2].ID+path, nil); r.status != http.StatusNotFound {
		t.Errorf("another seat got %d", r.status)
	}
}

func TestASkipIsRefusedWithItsReason(t *testing.T) {
	room, err := chat.Start(chat.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer room.Close()
	for span, reason := range map[string]string{"week": "a minute, an hour or a day", "day": "only while the bot is connected"} {
		act := `{"kind":"skip","user":"` + room.Discord.Users()[1].ID + `","span":"` + span + `"}`
		response, err := http.Post(room.URL+"api/act", "application/json", strings.NewReader(act))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(body), reason) {
			t.Errorf("a skip of a %s gave %s", span, body)
		}
	}
	if view := get(t, room.URL+"api/view", nil).body; !strings.Contains(view, `"ahead":0,`) {
		t.Errorf("the clock moved: %s", view)
	}
}
