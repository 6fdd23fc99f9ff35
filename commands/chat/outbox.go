package chat

import "time"

// Lane is a queue of deliveries that must not overtake each other: a table's,
// or the direct messages to one user.
type Lane uint64

// Outbox holds what is owed to Discord. It is stored, so it outlives a crash,
// and a board is drawn only when it is asked for, so it is always the latest.
type Outbox interface {
	// Owed lists the lanes that have deliveries, for start-up.
	Owed() ([]Lane, error)

	// Watch names a function to call when a lane gets a delivery that no request
	// caused. It must not block.
	Watch(func(Lane))

	// Next gives a lane's first delivery, or nil. Until that one is Done, Next
	// gives it again, or a newer board in its place. A lane is served by one
	// goroutine at a time.
	Next(Lane) (*Delivery, error)

	// Done records that a delivery arrived, or never will. A failure that is
	// worth a retry is not reported.
	Done(*Delivery, Receipt) error
}

// Delivery is a public message, or a direct one, that is to be sent.
type Delivery struct {
	Lane    Lane
	Serial  uint64 // with Lane and whether Board is set, it names this delivery for good
	Channel string
	User    string // set instead of Channel, for a direct message
	Message Message
	Board   *Board // nil for a notice, which is posted once and stays

	// Obsolete are messages in Channel to delete once this one has arrived. It is
	// no failure if one of them cannot be deleted.
	Obsolete []string

	// AnswerOnly is set if the bot cannot post in Channel, so that only the token of
	// an interaction there can make the delivery.
	AnswerOnly bool

	// Thread is set instead of Message, if a thread is to be opened in Channel.
	Thread *Thread

	// Archive is set instead of Message, if Channel is a thread to archive.
	Archive bool

	// Rename is set instead of Message, if Channel is a thread to give this name.
	Rename string
}

// Thread is a public thread that is to be opened. Its names are unique in its
// channel, so a thread whose opening was never confirmed is recognised by them.
type Thread struct {
	Guild     string
	Name      string
	PlainName string   // has no text of a user's, for when a filter refuses Name
	Members   []string // the users to add
}

// ThreadClosed is the reason when a thread exists, but takes no message.
const ThreadClosed NoThread = "closed"

// Board says how a delivery takes the place of its table's live board.
type Board struct {
	Live    string // the live board's message, to edit or to delete afterwards; may be empty
	InPlace bool   // edit Live instead of posting anew

	// Every board of this table has a button whose ID begins with Tag, and on
	// this very board that ID is Stamp. By them a board is recognised whose
	// posting was never confirmed.
	Tag, Stamp string

	// OwedSince is set on a post that had better be missed than doubled. If it is in
	// doubt and the history may not be read, any message since then is taken for it.
	OwedSince time.Time

	// Stage rises when the lane's private panels should be drawn again: see [Panel].
	Stage uint64
}

// Receipt is what became of a delivery.
type Receipt struct {
	Message string // the ID of the message that now shows it
	Failure Failure

	// The delivery of a thread gives either the thread's ID or why there is none.
	Thread   string
	NoThread NoThread
}

// Failure is why a delivery will never arrive as it is.
type Failure int

// The failures.
const (
	Delivered Failure = iota
	Gone              // the channel or server no longer exists
	Forbidden         // the bot may not post there, or the user's inbox is closed
	Unwelcome         // Discord refuses this very message, as invalid or filtered

	// NoToken is for a delivery that is AnswerOnly, and that no token could post. The
	// receipt names a message if an edit has shown the board, though without its ping.
	NoToken
)

// Listener is told what happens on Discord besides requests.
type Listener interface {
	// Connected says that requests come through. Clocks run only while it holds.
	// A [ShardListener] is told once one shard is ready, and others once all are.
	Connected()

	// Disconnected says that requests have not come through since a time.
	Disconnected(since time.Time)

	// ChannelDeleted is for channels and threads. A channel's threads go with it.
	ChannelDeleted(guild, channel string)

	ThreadArchived(guild, thread string)

	// Guilds lists all the servers that a shard has the bot in, as it becomes
	// ready. Any other of that shard's has removed the bot meanwhile.
	Guilds(guilds []string, onShard func(guild string) bool)

	GuildJoined(guild string)
	GuildLeft(guild string)
}
