package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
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
	slashCommand = 1
	entryPoint   = 4 // the command that launches an Activity
	contextGuild = 0
	contextBotDM = 1
	maxCreates   = 200 // commands a day
)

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
