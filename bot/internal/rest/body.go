package rest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"mime"
	"mime/multipart"
	"net"
	"net/textproto"
	"path"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

// body is what a call sends. It is in pieces, so that a picture is sent from where it lies.
type body struct {
	contentType string
	pieces      net.Buffers
}

func (c Call) encode() (body, error) {
	if c.body == nil {
		return body{}, nil
	}
	payload, err := json.Marshal(c.body)
	if err != nil || len(c.files) == 0 {
		return body{"application/json", net.Buffers{payload}}, err
	}
	return withFiles(payload, c.files), nil
}

// withFiles makes the form that discordgo would, but without copying the files into it.
func withFiles(payload []byte, files []chat.File) body {
	const framing = 256 // of each part
	frames := bytes.NewBuffer(make([]byte, 0, framing*(len(files)+1)))
	form, pieces, taken := multipart.NewWriter(frames), make(net.Buffers, 0, 2*len(files)+3), 0
	add := func(disposition, kind string, data []byte) {
		// A bytes.Buffer takes every write.
		_, _ = form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {kind}})
		pieces, taken = append(pieces, frames.Bytes()[taken:], data), frames.Len()
	}
	add(`form-data; name="payload_json"`, "application/json", payload)
	for i, f := range files {
		add(multipart.FileContentDisposition("files["+strconv.Itoa(i)+"]", f.Name), typeOf(f.Name), f.Data)
	}
	_ = form.Close()
	return body{form.FormDataContentType(), append(pieces, frames.Bytes()[taken:])}
}

// typeOf gives a file's content type. Package mime keeps the system's whole list once it
// is asked, which is thousands of objects for every collection, so pictures go without it.
func typeOf(name string) string {
	if path.Ext(name) == ".png" {
		return "image/png"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}

func (b body) size() (size int) {
	for _, piece := range b.pieces {
		size += len(piece)
	}
	return size
}

// open reads the body from its start. The transport opens it again if a connection closes before taking the call.
func (b body) open() (io.ReadCloser, error) {
	if len(b.pieces) == 1 { // net/http knows this reader, and sends it in one write with the headers.
		return io.NopCloser(bytes.NewReader(b.pieces[0])), nil
	}
	return io.NopCloser(new(slices.Clone(b.pieces))), nil
}

// attach puts the body into a request, since discordgo itself takes only one piece.
func (b body) attach(config *discordgo.RequestConfig) {
	if len(b.pieces) == 0 {
		return
	}
	request := config.Request
	request.Header.Set("Content-Type", b.contentType)
	request.ContentLength, request.GetBody = int64(b.size()), b.open
	request.Body, _ = b.open() // It has no way to fail.
}
