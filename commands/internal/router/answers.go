package router

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/store"
)

// This file is for tables whose board can be shown only in answers: see [table.Table.AnswerOnly].

// admit checks that the caller may use a command or a button. If that is about a
// table which was opened before its server added the bot, the request goes to that
// table's place, so that the game is played to its end as it began.
func (c *Call) admit(access Access, id uint64) error {
	if err := c.Check(access); err != nil {
		return err
	}
	c.atTable = access.Needs == place.Tables
	twin, exists := c.Place.BeforeTheBot()
	if !c.atTable || !exists {
		return nil
	}
	there, err := host.Ask(c.Host, func(tx *store.Tx) (bool, error) {
		if _, used := tx.Guild(twin.Key); !used {
			return false, nil
		}
		_, missing := host.Find(tx, host.Ref{Guild: twin.Key, Channel: c.Channel, ID: id})
		return missing == nil, nil
	})
	if there {
		c.Place = twin
	}
	return err
}

// boardToAnswerWith gives the lane of the table in the caller's channel whose board
// may be the request's answer, or 0. A board that has been waiting for a request is
// owed again, which is how a late player or a computer's move shows at the next tap.
func (c *Call) boardToAnswerWith() chat.Lane {
	if c.Kind == chat.Suggest || c.Place.Has(place.Community) || !c.atTable && len(c.lanes) == 0 {
		return 0
	}
	var found *table.Table
	for _, lane := range append(slices.Clone(c.lanes), chat.Lane(c.clicked.Table), 0) {
		t, err := c.Host.Table(c.Here(uint64(lane)))
		if err == nil && t.AnswerOnly && (found == nil || t.Board.Owed() && !found.Board.Owed()) {
			found = t
		}
	}
	if found == nil {
		return 0
	}
	if found.Board.Owed() && !slices.Contains(c.lanes, chat.Lane(found.ID)) {
		_, lanes, err := c.Host.Change(c.Here(found.ID), func(v *table.Visit) error {
			v.Wake()
			return nil
		})
		if err != nil {
			c.Log.Warn("a board that was waiting for a request is still waiting", "table", found.ID, "error", err)
		}
		c.Owe(lanes)
	}
	return chat.Lane(found.ID)
}
