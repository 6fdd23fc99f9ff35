package rest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"mime"
	"mime/multipart"
	"net/textproto"
	"path"
	"strconv"

	"spelbord/commands/chat"
)

func (c Call) encode() (contentType string, body []byte, err error) {
	if c.body == nil {
		return "", nil, nil
	}
	payload, err := json.Marshal(c.body)
	if err != nil || len(c.files) == 0 {
		return "application/json", payload, err
	}
	contentType, body = withFiles(payload, c.files)
	return contentType, body, nil
}

// withFiles makes the form that discordgo would, but in a buffer of the right size.
// The library's is doubled by the form's last line, just after the picture has filled it.
func withFiles(payload []byte, files []chat.File) (contentType string, body []byte) {
	const framing = 300 // of each part
	size := len(payload) + framing
	for _, f := range files {
		size += len(f.Data) + framing
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size))
	form := multipart.NewWriter(buffer)
	add := func(disposition, kind string, data []byte) {
		// A bytes.Buffer takes every write.
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {kind}})
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, "application/json", payload)
	for i, f := range files {
		kind := cmp.Or(mime.TypeByExtension(path.Ext(f.Name)), "application/octet-stream")
		add(multipart.FileContentDisposition("files["+strconv.Itoa(i)+"]", f.Name), kind, f.Data)
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes()
}
