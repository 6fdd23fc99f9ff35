package rest

import (
	"bytes"
	"net/http"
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
	got := plain(NewCall(http.MethodPost, RouteMessages, "1").
		With(payload, chat.File{Name: "board.png", Data: picture}, chat.File{Name: `a "b" \c`}).encode())
	want := plain(discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{
		{Name: "board.png", ContentType: "image/png", Reader: bytes.NewReader(picture)},
		{Name: `a "b" \c`, Reader: bytes.NewReader(nil)},
	}))
	if got != want {
		t.Errorf("the form begins %.400q, want %.400q", got, want)
	}
}
