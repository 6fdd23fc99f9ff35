// Package chat is the boundary between Discord and the commands: plain requests
// in, plain replies and deliveries out. Package bot is on one side of it and
// package commands on the other, so neither needs the other to be tested.
package chat

import "context"

// Service is all that the bot asks of the commands. Every method may be called
// from several goroutines at once.
type Service interface {
	// Commands lists the slash commands to register.
	Commands() []Command

	// Handle answers a request. What it changes is on disk when it returns.
	Handle(context.Context, Request) Reply

	Outbox
	Listener
}

// Kind is what the user did.
type Kind int

// The kinds of request.
const (
	Run     Kind = iota // ran a slash command
	Click               // pressed a button, or picked from a menu
	Suggest             // is typing an option that has autocomplete
)

// Request is one interaction.
type Request struct {
	Kind        Kind
	Guild       string // empty in a direct message
	Channel     string
	Parent      string // the channel that a thread belongs to; empty if Channel is not a thread
	User        User
	Manages     bool         // the user has Manage Server
	Roles       []string     // the IDs of the user's roles on the server
	Locale      string       // the user's, as Discord names it
	GuildLocale string       // the server's
	Lacks       []Permission // what the bot needs and does not have in this channel
	Voice       bool         // the channel is the chat of a voice or stage channel, which has no threads
	FileLimit   int          // the most bytes that a reply may attach

	Command string            // with its subcommand, in English: "play chess"
	Options map[string]string // by English name; numbers, flags and IDs as text
	Users   map[string]User   // the user options, by name
	Uploads map[string]Upload // the attachment options, by name
	Focused string            // the option being typed

	Control string // the custom_id that was clicked
	Picked  string // the value picked from a menu
	Message string // the message that was clicked
	Private bool   // that message is the user's alone

	// PickedUsers are all who were picked from a menu of users. They may be bots.
	PickedUsers []User

	// Controls are all the custom_ids on the message that was clicked, if known.
	Controls []string

	// PrivateThread is set if Channel is a thread that only its members can see.
	PrivateThread bool

	// Muted is set if the user may use commands in Channel, but not send messages there.
	Muted bool

	// UserInstall is set if the bot is not in the channel, and the request comes through
	// somebody's own install of the app. Without a Guild, it is a chat among friends.
	UserInstall bool
	Unheard     bool   // there, Discord would make the caller's public answer private
	Invite      string // outside the bot's servers: the link that adds it to one

	Discord Discord
	Lookup  Lookup // may be nil, and the bot is then taken to be admitted

	// StartLanes may be nil. A command can call it with all of its [Reply.Lanes] once its change
	// is on disk, so that they need not wait while it draws a panel. The reply may not name a Board.
	StartLanes func([]Lane)
}

// Lookup answers questions about the channel of one request. An answer may cost
// a call to Discord, so a command asks only when it must know.
type Lookup interface {
	// Admission says whether the bot can post in the channel by itself. If
	// Discord cannot be asked, the bot counts as admitted.
	Admission(context.Context) Admission

	// Category gives the ID of the category that holds the channel, or that holds
	// a thread's parent. It is empty if there is none.
	Category(context.Context) string

	// MayPostIn says whether the bot can post in another channel of the server. If
	// Discord cannot be asked, it counts as able to.
	MayPostIn(ctx context.Context, channel string) bool
}

// Admission is what keeps the bot out of a channel that its commands reach. It
// is zero if nothing does.
type Admission struct {
	Invite  string // if the server has the commands but not the bot: the link that adds it
	Mention string // if the bot is not in this private thread: the mention that adds it
}

// User is a Discord user, under the name that the server shows.
type User struct {
	ID, Name string
	Bot      bool
}

// Upload is a file attached to a command.
type Upload struct {
	Name, URL string
	Size      int
}

// Permission is something that the bot must be allowed to do.
type Permission string

// The permissions. A request lacks SendInThreads only in a thread, and
// SendMessages only outside one. It lacks CreateThreads also if the bot could
// not post in the thread.
const (
	ViewChannel   Permission = "view_channel"
	SendMessages  Permission = "send_messages"
	SendInThreads Permission = "send_in_threads"
	CreateThreads Permission = "create_threads"
	EmbedLinks    Permission = "embed_links"
	AttachFiles   Permission = "attach_files"
	ReadHistory   Permission = "read_history"
)

// Discord is what a command may ask of Discord before it replies.
type Discord interface {
	// OpenThread makes a public thread in a channel, with the caller in it, and
	// returns its ID. Where none can be made, the error is a [NoThread].
	OpenThread(ctx context.Context, channel, name string) (string, error)

	// Fetch downloads an upload from one of Discord's own hosts, or the
	// configured one. It fails rather than read more than limit bytes.
	Fetch(ctx context.Context, upload Upload, limit int) ([]byte, error)
}

// NoThread is why a thread could not be made.
type NoThread string

// The reasons for having no thread.
const (
	ThreadForbidden NoThread = "forbidden" // a permission is missing
	ThreadWrongKind NoThread = "kind"      // this kind of channel has no threads
	ThreadsFull     NoThread = "full"      // the server has too many active threads
	ThreadFiltered  NoThread = "filtered"  // a filter refuses the name
)

func (n NoThread) Error() string { return "no thread can be made: " + string(n) }

// Reply is the answer to a request. Only the caller sees it. Whatever is public
// follows from the [Outbox].
type Reply struct {
	// Message may be nil only for a click, which is then acknowledged silently.
	Message *Message

	// Replace puts Message in the place of the private message that was clicked.
	Replace bool

	// Discard deletes the message that was clicked: a leftover board, or a spent panel.
	Discard bool

	// Panel is set if Message is to follow a game.
	Panel *Panel

	Suggestions []Suggestion

	// Board names a lane whose deliveries are [Delivery.AnswerOnly], or is 0. If that
	// owes a board, the board may be the answer, and Message then follows it.
	Board Lane

	// Lanes now have deliveries. The outbox's watcher is not told of these, so
	// that they can go by the request's own token once it is answered.
	Lanes []Lane
}

// Suggestion is one line of autocomplete.
type Suggestion struct{ Label, Value string }
