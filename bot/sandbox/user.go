package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// ErrGone is the error for acting on a channel or message that is deleted, or hidden from the user.
var ErrGone = errors.New("deleted or not visible")

// Profile describes a user, who is the same in every guild.
type Profile struct {
	Name         string `json:"name"`           // the display name
	Nick         string `json:"nick,omitempty"` // the name in guilds
	Locale       string `json:"locale"`         // en-US unless set
	ManageServer bool   `json:"manageServer,omitempty"`
	ClosedDMs    bool   `json:"closedDMs,omitempty"` // the bot's direct messages are refused
	Bot          bool   `json:"bot,omitempty"`

	// HasApp means that they have added the application to their account. It counts while [Application.UserInstall] is on.
	HasApp bool `json:"hasApp,omitempty"`
	// NoExternalApps means that they lack Use External Apps, so that a user's install answers them in private on a server.
	NoExternalApps bool `json:"noExternalApps,omitempty"`
	// Stranger means that they share no server with the bot, which therefore cannot write to them.
	Stranger bool `json:"stranger,omitempty"`
}

// User is a person at a Discord client.
type User struct {
	ID string

	server  *Server
	profile Profile
	direct  string // the id of the conversation with the bot, once there is one
}

// AddUser makes a user who is a member of every guild.
func (s *Server) AddUser(p Profile) *User {
	s.mu.Lock()
	u := &User{ID: s.newID(), server: s}
	s.users[u.ID] = u
	s.mu.Unlock()
	u.Update(func(profile *Profile) { *profile = p })
	return u
}

// User finds a user, or returns nil. The bot's own has the id [ApplicationID].
func (s *Server) User(id string) *User {
	defer s.lock()()
	return s.users[id]
}

// Users lists all users, the bot included, by id.
func (s *Server) Users() []*User {
	defer s.lock()()
	return slices.SortedFunc(maps.Values(s.users), func(a, b *User) int { return compareIDs(a.ID, b.ID) })
}

// Profile returns the user's present profile.
func (u *User) Profile() Profile {
	defer u.server.lock()()
	return u.profile
}

// Update changes the user's profile. The function must not use the stand-in.
func (u *User) Update(change func(*Profile)) {
	defer u.server.lock()()
	change(&u.profile)
	u.profile.Locale = cmp.Or(u.profile.Locale, "en-US")
	u.server.save(usersBucket, u.ID, u.profile)
	u.server.changed.fire()
}

// DM returns the id of the user's direct conversation with the bot.
func (u *User) DM() string {
	defer u.server.lock()()
	return u.directChannel().ID
}

func (u *User) directChannel() *channel {
	s := u.server
	if s.channels[u.direct] == nil {
		u.direct = s.newID()
		s.putChannel(&channel{
			Channel:     Channel{ID: u.direct, Type: DirectChannel, Members: []string{u.ID}},
			Permissions: ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory,
		}, "CREATE")
	}
	return s.channels[u.direct]
}

// Messages lists a channel as the user sees it, oldest first: the public messages, and the latest fifty
// ephemeral ones that are theirs.
func (u *User) Messages(channelID string) []Message {
	defer u.server.lock()()
	ch, err := u.open(channelID)
	if err != nil {
		return nil
	}
	list := make([]Message, 0, len(ch.public)+len(ch.ephemeral[u.ID]))
	for _, m := range slices.Concat(ch.public, ch.ephemeral[u.ID]) {
		list = append(list, *m)
	}
	slices.SortFunc(list, func(a, b Message) int { return compareIDs(a.ID, b.ID) })
	return list
}

// Message returns a message as it is now, if the user can see it.
func (u *User) Message(channelID, messageID string) (Message, bool) {
	defer u.server.lock()()
	_, m, err := u.find(Message{Channel: channelID, ID: messageID})
	if err != nil {
		return Message{}, false
	}
	return *m, true
}

// Say posts a plain chat message, of which a bot without message intents hears nothing. In a thread,
// a mention such as <@id> adds that user or bot to it.
func (u *User) Say(channelID, text string, files ...File) (Message, error) {
	s := u.server
	defer s.lock()()
	ch, err := u.open(channelID)
	switch {
	case err != nil:
		return Message{}, err
	case ch.Locked:
		return Message{}, errors.New("the thread is locked")
	case length(text) > maxContent || text == "" && len(files) == 0:
		return Message{}, fmt.Errorf("a message holds 1 to %d characters", maxContent)
	case len(files) > maxFiles:
		return Message{}, fmt.Errorf("a message holds at most %d files", maxFiles)
	}
	m := &Message{Author: u.ID, Content: text}
	for _, f := range files {
		if f, err = s.acceptUpload(f); err != nil {
			return Message{}, err
		}
		m.Files = append(m.Files, f)
	}
	s.post(ch, m, allowedMentions{Parse: []string{"users"}})
	return *m, nil
}

// Dismiss removes one of the user's ephemeral messages.
func (u *User) Dismiss(message Message) error {
	defer u.server.lock()()
	ch, m, err := u.find(message)
	if err != nil {
		return err
	}
	if !m.Ephemeral() {
		return errors.New("only an ephemeral message can be dismissed")
	}
	u.server.dropMessage(ch, m)
	return nil
}

func (u *User) open(channelID string) (*channel, error) {
	ch := u.server.channel(channelID)
	if ch == nil || !ch.visibleTo(u.ID) || !ch.holdsMessages() {
		return nil, fmt.Errorf("channel %s: %w", channelID, ErrGone)
	}
	return ch, nil
}

func (u *User) find(message Message) (*channel, *Message, error) {
	ch, err := u.open(message.Channel)
	if err != nil {
		return nil, nil, err
	}
	m := ch.message(message.ID, u.ID)
	if m == nil {
		return nil, nil, fmt.Errorf("message %s: %w", message.ID, ErrGone)
	}
	return ch, m, nil
}
