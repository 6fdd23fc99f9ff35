package host

import (
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// ChangeServer changes the settings of a place.
func (tx *Transaction) ChangeServer(place string, change func(*store.Guild) error) (store.Guild, error) {
	server, _ := tx.Guild(place)
	if err := change(&server); err != nil {
		return server, err
	}
	tx.PutGuild(server)
	return server, nil
}

// NoteServer gives a place a record if it has none. A feature calls it when it stores
// something there, since only a server with a record is purged when it removes the bot.
func (tx *Transaction) NoteServer(place string) {
	if server, known := tx.Guild(place); !known {
		tx.PutGuild(server)
	}
}

// EndTable ends one of a place's tables for a manager, without a result.
func (tx *Transaction) EndTable(place string, id uint64) error {
	t, err := Find(tx.Tx, Ref{Guild: place, ID: id})
	if err != nil {
		return err
	}
	if t.Phase == table.Over {
		return games.Refuse("game_over")
	}
	return tx.Visit(t, func(v *table.Visit) error {
		v.AbortFor(table.EndedByManager)
		return nil
	})
}
