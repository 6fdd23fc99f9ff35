package sandbox

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// optional tells a field that was left out from one that is null.
type optional[T any] struct {
	value     T
	set, null bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.null = string(data) == "null"
	o.set = !o.null
	return json.Unmarshal(data, &o.value)
}

func (o optional[T]) or(old T) T {
	if o.set {
		return o.value
	}
	return old
}

// draft is the body of a request that creates or edits a message.
type draft struct {
	Content      optional[string]       `json:"content"`
	Embeds       optional[[]Embed]      `json:"embeds"`
	Components   optional[[]Component]  `json:"components"`
	Attachments  optional[[]listedFile] `json:"attachments"`
	Mentions     *allowedMentions       `json:"allowed_mentions"`
	Flags        optional[int]          `json:"flags"`
	Nonce        json.RawMessage        `json:"nonce"`
	EnforceNonce bool                   `json:"enforce_nonce"`
	Reference    *struct {
		Message  string `json:"message_id"`
		Required *bool  `json:"fail_if_not_exists"`
	} `json:"message_reference"`
}

type listedFile struct {
	ID          json.Number `json:"id"` // a number or a string
	Filename    string      `json:"filename"`
	Description *string     `json:"description"`
}

// compose lays a draft over a message and checks the result.
func (s *Server) compose(c *call, d *draft, m Message, allowedFlags int) (Message, *refusal) {
	var f form
	if d.Content.set || d.Content.null {
		m.Content = strings.TrimSpace(d.Content.value)
		f.text("content", d.Content.value, 0, maxContent)
	}
	m.Embeds, m.Components = d.Embeds.or(m.Embeds), d.Components.or(m.Components)
	m.Files = s.attach(&f, d.Attachments, m.Files, c.files)
	f.require(d.Flags.value&^allowedFlags == 0, "flags", "%d cannot be set here", d.Flags.value&^allowedFlags)
	if d.Mentions != nil {
		d.Mentions.check(&f)
	}
	checkMessage(&f, &m)
	if r := f.refusal(); r != nil {
		return m, r
	}
	if m.Content == "" && len(m.Embeds)+len(m.Components)+len(m.Files) == 0 {
		return m, emptyMessage()
	}
	return m, nil
}

// attach gives a message's files after a request: with a list, those that it names; without, old and new.
func (s *Server) attach(f *form, listed optional[[]listedFile], old []File, uploads map[int]File) []File {
	fresh := map[string]File{}
	all := slices.Clone(old)
	for _, n := range slices.Sorted(maps.Keys(uploads)) {
		file := uploads[n]
		f.require(len(file.Data) > 0, at("files", n), "is empty")
		f.require(file.Name != "", at("files", n), "has no filename")
		file.ID = s.newID()
		fresh[strconv.Itoa(n)] = file
		all = append(all, file)
	}
	if !listed.set {
		return all
	}
	var files []File
	for i, entry := range listed.value {
		id, where := entry.ID.String(), at("attachments", i)
		file, found := fresh[id]
		delete(fresh, id)
		if j := slices.IndexFunc(old, func(f File) bool { return f.ID == id }); j >= 0 {
			file, found = old[j], true
		}
		f.require(found, where+".id", "%q is neither an upload nor a file of the message", id)
		file.Name, file.AltText = cmp.Or(entry.Filename, file.Name), valueOr(entry.Description, file.AltText)
		f.text(where+".description", file.AltText, 0, 1024)
		files = append(files, file)
	}
	for n := range fresh {
		f.require(false, "attachments", "leaves out the upload files[%s]", n)
	}
	return files
}

// edit changes a message in place. It notifies nobody.
func (s *Server) edit(c *call, d *draft, ch *channel, m *Message) *refusal {
	if d.Embeds.null || d.Components.null || d.Attachments.null {
		s.violate(c.where(), "a list is null in an edit: leave it out to keep it, or send [] to clear it")
	}
	if !m.Ephemeral() {
		if r := s.threadRefusal(ch, false); r != nil {
			return r
		}
	}
	// Whether a message is ephemeral is fixed when it is made, so that flag is ignored.
	edited, r := s.compose(c, d, *m, flagSuppressEmbeds|flagEphemeral|flagSilent)
	if r != nil {
		return r
	}
	if !m.Loading() {
		edited.Edited = s.now()
	}
	edited.Flags = m.Flags&(flagEphemeral|flagSilent) | d.Flags.or(m.Flags)&flagSuppressEmbeds
	s.forgetFiles(m)
	*m = edited
	s.keep(ch, m)
	return nil
}
