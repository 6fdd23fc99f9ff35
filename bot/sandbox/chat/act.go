package chat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"spelbord/bot/sandbox"
)

const maxActSize = 36 << 20 // 25 MiB of files, in base64

// act is something that a user does on the page. Kind says which of the other fields count.
type act struct {
	Kind    string
	User    string
	Channel string
	Message string

	Text    string
	Files   []sandbox.File
	Command string
	Options sandbox.Options
	Uploads map[string]sandbox.File // by option
	Focused string
	Control string
	Values  []string
	Modal   sandbox.Modal
	Fields  map[string]string
	Locale  string
	Span    string // of a skip
}

type outcome struct {
	Choices  []sandbox.Choice `json:"choices,omitempty"`
	Modal    sandbox.Modal    `json:"modal,omitzero"`
	NoAnswer bool             `json:"noAnswer,omitempty"`
	Error    string           `json:"error,omitempty"`
}

func (r *Room) serveAct(w http.ResponseWriter, req *http.Request) {
	var a act
	if err := json.NewDecoder(http.MaxBytesReader(w, req.Body, maxActSize)).Decode(&a); err != nil {
		writeJSON(w, http.StatusBadRequest, outcome{Error: err.Error()})
		return
	}
	answer, err := r.perform(req.Context(), a)
	result := outcome{Choices: answer.Choices, Modal: answer.Modal, NoAnswer: errors.Is(err, sandbox.ErrNoAnswer)}
	if err != nil {
		result.Error = err.Error()
	}
	writeJSON(w, http.StatusOK, result)
}

func (r *Room) perform(ctx context.Context, a act) (sandbox.Answer, error) {
	var none sandbox.Answer
	u, m := r.Discord.User(a.User), sandbox.Message{Channel: a.Channel, ID: a.Message}
	if u == nil || u.Profile().Bot {
		return none, fmt.Errorf("there is no seat %q", a.User)
	}
	if a.Kind == "skip" {
		return none, r.skip(a.Span)
	}
	r.skipper.RLock()
	defer r.skipper.RUnlock()
	switch a.Kind {
	case "say":
		_, err := u.Say(a.Channel, a.Text, a.Files...)
		return none, err
	case "run":
		return r.run(u, a).Ack(ctx)
	case "autocomplete":
		return u.Autocomplete(a.Channel, a.Command, a.Focused, a.Text, a.Options).Ack(ctx)
	case "click":
		return u.Click(m, a.Control).Ack(ctx)
	case "pick":
		return u.PickIn(m, a.Control, a.Values...).Ack(ctx)
	case "submit":
		return u.Submit(a.Modal, a.Fields).Ack(ctx)
	case "dismiss":
		return none, u.Dismiss(m)
	case "language":
		if !slices.Contains([]string{"en-US", "sv-SE", "no"}, a.Locale) {
			return none, fmt.Errorf("there is no language %q", a.Locale)
		}
		u.Update(func(p *sandbox.Profile) { p.Locale = a.Locale })
		return none, nil
	}
	return none, fmt.Errorf("there is no act %q", a.Kind)
}

func (r *Room) run(u *sandbox.User, a act) *sandbox.Interaction {
	if a.Options == nil {
		a.Options = sandbox.Options{}
	}
	for name, f := range a.Uploads {
		a.Options[name] = f
	}
	// A user would have to reopen the thread with a message first. The page spares them that.
	if c, ok := r.Discord.Channel(a.Channel); ok && c.Archived && !c.Locked {
		r.Discord.SetThread(c.ID, false, false)
	}
	return u.Run(a.Channel, a.Command, a.Options)
}
