package sandbox

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Option types.
const (
	optionSubcommand = 1 + iota
	optionGroup
	optionString
	optionInteger
	optionBoolean
	optionUser
	optionChannel
	optionRole
	optionMentionable
	optionNumber
	optionAttachment
)

const (
	slashCommand   = 1
	entryPoint     = 4 // the command that launches an Activity
	contextGuild   = 0
	contextBotDM   = 1
	maxSafeInteger = 1<<53 - 1
	maxCreates     = 200 // commands a day
	locales        = " id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko "
)

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// Naming is the name and description of a command or an option, with their translations by locale.
type Naming struct {
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
}

// Command is a command as the bot registered it.
type Command struct {
	Naming
	ID               string       `json:"id"`
	Application      string       `json:"application_id"`
	Version          string       `json:"version"`
	Type             int          `json:"type"`
	Options          []Option     `json:"options,omitempty"`
	Permissions      *decimalText `json:"default_member_permissions"`
	DMPermission     *bool        `json:"dm_permission,omitempty"`
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
	Handler          int          `json:"handler,omitempty"` // of an entry-point command
}

// Option is a subcommand, a group of them, or a value that a command takes.
type Option struct {
	Naming
	Type         int      `json:"type"`
	Required     bool     `json:"required,omitempty"`
	Autocomplete bool     `json:"autocomplete,omitempty"`
	Choices      []Choice `json:"choices,omitempty"`
	Options      []Option `json:"options,omitempty"`
	ChannelTypes []int    `json:"channel_types,omitempty"`
	MinValue     *float64 `json:"min_value,omitempty"`
	MaxValue     *float64 `json:"max_value,omitempty"`
	MinLength    *int     `json:"min_length,omitempty"`
	MaxLength    *int     `json:"max_length,omitempty"`
}

// Choice is a fixed or suggested value of an option: a string or a float64.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value any               `json:"value"`
}

// decimalText is a bit set that is read from a number or a string, and written as a string.
type decimalText string

func (d *decimalText) UnmarshalJSON(data []byte) error {
	var n json.Number
	err := json.Unmarshal(data, &n)
	*d = decimalText(n)
	return err
}

// quota counts uses in a day.
type quota struct {
	used   int
	resets time.Time
}

func (q *quota) today(now time.Time) *quota {
	if !now.Before(q.resets) {
		*q = quota{resets: now.Add(24 * time.Hour)}
	}
	return q
}

// Commands lists the global commands that the bot has registered.
func (s *Server) Commands() []Command {
	defer s.lock()()
	return slices.Clone(s.commands[""])
}

// EnableActivities gives the application the global entry-point command that Discord makes when Activities
// are turned on. A list of global commands that leaves it out is then refused with 50240.
func (s *Server) EnableActivities() {
	defer s.lock()()
	if slices.ContainsFunc(s.commands[""], Command.isEntryPoint) {
		return
	}
	s.commands[""] = append(slices.Clip(s.commands[""]), Command{
		Naming: Naming{Name: "launch", Names: map[string]string{"sv-SE": "starta"}, Description: "Launch an activity"},
		ID:     s.newID(), Application: ApplicationID, Version: s.newID(), Type: entryPoint, Handler: 2, Contexts: []int{0, 1, 2},
	})
	s.save(commandsBucket, "all", s.commands)
}

func (c Command) isEntryPoint() bool { return c.Type == entryPoint }

// registered tells whether the bot has registered its commands. An entry point is not its doing.
func (s *Server) registered() bool {
	for _, list := range s.commands {
		if len(list) != 1 || !list[0].isEntryPoint() {
			return true
		}
	}
	return false
}

func (s *Server) commandScope(c *call) (string, *refusal) {
	id := c.web.PathValue("guild_id")
	if g := s.guild(id); id != "" && (g == nil || g.Removed) {
		return "", missingAccess()
	}
	return id, nil
}

func (s *Server) getCommands(c *call) (any, *refusal) {
	scope, r := s.commandScope(c)
	list := orEmpty(slices.Clone(s.commands[scope]))
	if c.web.URL.Query().Get("with_localizations") != "true" {
		for i := range list {
			list[i].Names, list[i].Descriptions, list[i].Options = nil, nil, untranslated(list[i].Options)
		}
	}
	return list, r
}

func untranslated(options []Option) []Option {
	options = slices.Clone(options)
	for i := range options {
		o := &options[i]
		o.Names, o.Descriptions, o.Options, o.Choices = nil, nil, untranslated(o.Options), slices.Clone(o.Choices)
		for j := range o.Choices {
			o.Choices[j].Names = nil
		}
	}
	return options
}

func (s *Server) putCommands(c *call) (any, *refusal) {
	var list []Command
	scope, r := s.commandScope(c)
	if r = cmp.Or(r, decode(c.Body, &list), checkCommands(list), s.checkInstalls(list)); r != nil {
		return nil, r
	}
	if slices.ContainsFunc(s.commands[scope], Command.isEntryPoint) && !slices.ContainsFunc(list, Command.isEntryPoint) {
		return nil, badRequest(50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
	}
	created := 0
	for i := range list {
		command := &list[i]
		command.Type, command.Application, command.Version = cmp.Or(command.Type, slashCommand), ApplicationID, s.newID()
		old := s.commands[scope]
		if j := slices.IndexFunc(old, func(o Command) bool { return o.Name == command.Name && o.Type == command.Type }); j >= 0 {
			command.ID = old[j].ID
		} else {
			command.ID = s.newID()
			created++
		}
	}
	if s.created.today(s.now()).used+created > maxCreates {
		return nil, badRequest(30034, "Max number of daily application command creates has been reached (200)").blame()
	}
	s.created.used += created
	s.commands[scope] = list
	s.save(commandsBucket, "all", s.commands)
	return orEmpty(list), nil
}

func checkCommands(list []Command) *refusal {
	var f form
	names := map[int][]string{}
	for i, c := range list {
		where, kind := strconv.Itoa(i), cmp.Or(c.Type, slashCommand)
		f.between(where+".type", kind, slashCommand, entryPoint)
		f.require(!slices.Contains(names[kind], c.Name), where+".name", "%q is used twice", c.Name)
		names[kind] = append(names[kind], c.Name)
		f.require(isSnowflake(string(valueOr(c.Permissions, "0"))), where+".default_member_permissions", "is not a bit set")
		for _, context := range c.Contexts {
			f.between(where+".contexts", context, 0, 2)
		}
		for _, install := range c.IntegrationTypes {
			f.between(where+".integration_types", install, 0, 1)
		}
		if kind == entryPoint {
			checkTranslated(&f, where+".name", c.Name, c.Names, 32)
			f.between(where+".handler", c.Handler, 1, 2)
			continue
		}
		if kind != slashCommand {
			checkTranslated(&f, where+".name", c.Name, c.Names, 32)
			f.require(c.Description == "" && len(c.Options) == 0, where, "can have no description or options")
			continue
		}
		size := c.check(&f, where) + checkOptions(&f, where+".options", c.Options, 0)
		f.require(size <= 8000, where, "holds %d characters, more than 8000", size)
	}
	f.require(len(names[1]) <= 100 && len(names[2]) <= 15 && len(names[3]) <= 15 && len(names[entryPoint]) <= 1, "commands", "are too many")
	return f.refusal()
}

// checkTranslated checks a text in all its languages, and returns the length of the longest.
func checkTranslated(f *form, where, text string, translations map[string]string, most int) int {
	f.text(where, text, 1, most)
	longest := length(text)
	for locale, translation := range translations {
		f.require(strings.Contains(locales, " "+locale+" "), where+"_localizations", "%q is not one of Discord's locales", locale)
		f.text(where+"_localizations."+locale, translation, 1, most)
		longest = max(longest, length(translation))
	}
	return longest
}

func (n Naming) check(f *form, where string) (size int) {
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		f.require(namePattern.MatchString(name) && name == strings.ToLower(name), where+".name", "%q is not a lower-case word", name)
	}
	return checkTranslated(f, where+".name", n.Name, n.Names, 32) +
		checkTranslated(f, where+".description", n.Description, n.Descriptions, 100)
}

func (o Option) nests() bool { return o.Type == optionSubcommand || o.Type == optionGroup }

// checkOptions checks the options under a command (parent 0) or an option of the given type.
func checkOptions(f *form, list string, options []Option, parent int) (size int) {
	f.between(list, len(options), 0, maxChoices)
	for i, o := range options {
		where := at(list, i)
		f.between(where+".type", o.Type, optionSubcommand, optionAttachment)
		fits := parent == 0 && o.nests() == options[0].nests() ||
			parent == optionGroup && o.Type == optionSubcommand || parent == optionSubcommand && !o.nests()
		f.require(fits, where+".type", "%d cannot stand here", o.Type)
		f.require(!o.Required || !o.nests() && (i == 0 || options[i-1].Required), where+".required", "is only for values that come first")
		for j, other := range options {
			f.require(j >= i || o.Name != other.Name, where+".name", "%q is used twice", o.Name)
			for locale, name := range o.Names {
				f.require(i == j || name != other.Name && name != other.Names[locale], where+".name_localizations."+locale, "%q is another option's name", name)
			}
		}
		o.checkBounds(f, where)
		size += o.check(f, where) + checkChoices(f, where+".choices", o.Choices, o.Type) + checkOptions(f, where+".options", o.Options, o.Type)
	}
	return size
}

func (o Option) checkBounds(f *form, where string) {
	numeric := o.Type == optionInteger || o.Type == optionNumber
	f.require(numeric || o.Type == optionString || !o.Autocomplete && len(o.Choices) == 0, where, "can have no choices or autocomplete")
	f.require(!o.Autocomplete || len(o.Choices) == 0, where+".autocomplete", "excludes choices")
	f.require(o.Type == optionString || o.MinLength == nil && o.MaxLength == nil, where, "can have no length")
	f.require(o.Type == optionChannel || len(o.ChannelTypes) == 0, where, "can have no channel types")
	for _, kind := range o.ChannelTypes {
		f.require(kind >= 0 && kind <= 5 || kind >= 10 && kind <= 16, where+".channel_types", "%d is no type of channel", kind)
	}
	f.between(where+".min_length", valueOr(o.MinLength, 0), 0, valueOr(o.MaxLength, 6000))
	f.between(where+".max_length", valueOr(o.MaxLength, 1), 1, 6000)
	for _, bound := range []*float64{o.MinValue, o.MaxValue} {
		f.require(bound == nil || numeric && fitsNumber(*bound, o.Type), where, "has a bound that does not fit its type")
	}
}

func fitsNumber(n float64, kind int) bool {
	return math.Abs(n) <= maxSafeInteger && (kind == optionNumber || kind == optionInteger && n == math.Trunc(n))
}

func checkChoices(f *form, list string, choices []Choice, kind int) (size int) {
	f.between(list, len(choices), 0, maxChoices)
	for i, c := range choices {
		where := at(list, i)
		size += checkTranslated(f, where+".name", c.Name, c.Names, 100)
		if text, ok := c.Value.(string); ok && kind == optionString {
			f.text(where+".value", text, 0, 100)
			size += length(text)
		} else {
			n, ok := c.Value.(float64)
			f.require(ok && fitsNumber(n, kind), where+".value", "does not fit the option's type")
			size += len(strconv.FormatFloat(n, 'f', -1, 64))
		}
	}
	return size
}
