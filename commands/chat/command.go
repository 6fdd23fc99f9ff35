package chat

// Command describes a slash command or a subcommand.
type Command struct {
	Name, About Phrase
	Options     []Option
	Subcommands []Command
	Managers    bool // only for those with Manage Server
	Direct      bool // also works in a direct message to the bot
	Anywhere    bool // also works where the bot is not, for those who have added the app to their account
}

// Phrase is one text in each language. Requests always carry the English name.
type Phrase struct{ English, Swedish, Norwegian string }

// OptionKind is the type of an option's value.
type OptionKind int

// The kinds of option.
const (
	TextOption OptionKind = iota
	NumberOption
	FlagOption
	UserOption
	ChannelOption
	FileOption
	RoleOption
)

// Option describes an option of a command.
type Option struct {
	Name, About Phrase
	Kind        OptionKind
	Required    bool
	Suggests    bool // it has autocomplete
	Choices     []Choice
	Min, Max    int // if Max is not 0: a number's range, or a text's length
}

// Choice is one of an option's fixed values. A number's is its digits.
type Choice struct {
	Label Phrase
	Value string
}
