package chat

// Message is the whole of a message. As an edit it replaces everything.
type Message struct {
	Text   string
	Embeds []Embed
	Files  []File
	Rows   []Row
	Ping   []string // the users whom their mention in Text notifies; nobody else is
}

// Embed is a box of text, for what is too long for the message itself.
type Embed struct {
	Title, Text string
	Image       string // the name of one of the message's files
}

// File is an attachment. Its name is plain ASCII.
type File struct {
	Name, Alt string
	Data      []byte
}

// Row holds up to five buttons, or else one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// Button sends a click with its ID.
type Button struct {
	ID, Label string
	Style     Style
	Disabled  bool
}

// Style is how a button looks.
type Style int

// The styles.
const (
	Plain Style = iota
	Primary
	Success
	Danger
)

// Menu sends a click with its ID and one picked value.
type Menu struct {
	ID, Prompt string
	Items      []Item

	Kind MenuKind
	Most int // how many users may be picked at once; 0 is one
}

// MenuKind is what a menu offers. Discord fills all but an ItemMenu itself, and the
// value picked is then an ID.
type MenuKind int

// The kinds of menu.
const (
	ItemMenu MenuKind = iota
	UserMenu
	RoleMenu
	ChannelMenu
)

// Item is a line of a menu.
type Item struct{ Value, Label, Detail string }
