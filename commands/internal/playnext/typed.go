package playnext

import (
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
)

// TableOption is the name of the option of /move that names a table in any channel.
const TableOption = "table"

// Typed runs a command at the table that the caller has named, and goes on to the most urgent.
func Typed(c *router.Call, run func(there *router.Call, id uint64) (chat.Reply, error)) (chat.Reply, error) {
	id, err := namedTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return act(c, id, spot{}, func(there *router.Call) (chat.Reply, error) { return run(there, id) })
}

// Suggested gives the suggestions for another option at the table that the caller has named.
func Suggested(c *router.Call, suggest func(there *router.Call, id uint64) ([]chat.Suggestion, error)) ([]chat.Suggestion, error) {
	id, err := namedTable(c)
	if err != nil {
		return nil, err
	}
	t, err := c.OwnTable(id)
	if err != nil {
		return nil, err
	}
	reply, err := c.At(t, func(there *router.Call) (reply chat.Reply, err error) {
		reply.Suggestions, err = suggest(there, id)
		return reply, err
	})
	return reply.Suggestions, err
}

// NamesTable reports whether the caller has named a table.
func NamesTable(c *router.Call) bool { return strings.TrimSpace(c.Options[TableOption]) != "" }

func namedTable(c *router.Call) (uint64, error) {
	id, numbered := router.TableNumber(c.Options[TableOption])
	if !numbered {
		return 0, games.Refuse("table_number", "Text", c.Options[TableOption])
	}
	return id, nil
}

// SuggestTables offers the tables at which the caller can move, the most urgent first.
func SuggestTables(c *router.Call) ([]chat.Suggestion, error) {
	q, err := loadQueue(c)
	tables := slices.DeleteFunc(q.tables, func(t *table.Table) bool {
		_, refusal := t.MayMove(c.User.ID, table.AnyRevision)
		return refusal != nil
	})
	return c.SuggestTables(c.Options[TableOption], tables), err
}
