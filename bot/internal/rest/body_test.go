package rest

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

func TestAnUploadIsTheFormThatTheLibraryMakes(t *testing.T) {
	payload, picture := map[string]string{"content": "<å>"}, bytes.Repeat([]byte{0, '\r', '\n'}, 9000)
	plain := func(contentType string, body []byte, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		_, boundary, _ := strings.Cut(contentType, "boundary=")
		return strings.ReplaceAll(contentType+string(body), boundary, "")
	}
	form, err := NewCall(http.MethodPost, RouteMessages, "1").
		With(payload, chat.File{Name: "board.png", Data: picture}, chat.File{Name: `a "b" \c`}).encode()
	if err != nil {
		t.Fatal(err)
	}
	request := httptest.NewRequest(http.MethodPost, "/", nil)
	form.attach(&discordgo.RequestConfig{Request: request})
	sent, err := io.ReadAll(request.Body)
	got := plain(request.Header.Get("Content-Type"), sent, err)
	want := plain(discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{
		{Name: "board.png", ContentType: "image/png", Reader: bytes.NewReader(picture)},
		{Name: `a "b" \c`, Reader: bytes.NewReader(nil)},
	}))
	if got != want {
		t.Errorf("the form begins %.400q, want %.400q", got, want)
	}
	if request.ContentLength != int64(len(sent)) {
		t.Errorf("it sends %d bytes, and says %d", len(sent), request.ContentLength)
	}
	again, _ := request.GetBody()
	if resent, _ := io.ReadAll(again); !bytes.Equal(resent, sent) {
		t.Errorf("a second attempt sends %d bytes, and the first %d", len(resent), len(sent))
	}
}
