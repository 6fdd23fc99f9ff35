package store

import (
	"time"

	"spelbord/games/table"
)

// User is a person's settings, and the reminders that they are owed. Most
// people have no record, which reads as the zero User.
type User struct {
	Habits   table.Habits `cbor:"1,keyasint,omitzero"`
	Language string       `cbor:"2,keyasint,omitempty"` // empty follows their Discord

	Direct      bool   `cbor:"3,keyasint,omitempty"` // reminders come as direct messages
	InboxClosed bool   `cbor:"4,keyasint,omitempty"` // Direct was turned off because one was refused
	Zone        string `cbor:"5,keyasint,omitempty"`
	QuietFrom   int    `cbor:"6,keyasint,omitempty"` // minutes after midnight
	QuietUntil  int    `cbor:"7,keyasint,omitempty"`

	AwayYear int           `cbor:"8,keyasint,omitempty"`
	AwayUsed time.Duration `cbor:"9,keyasint,omitempty"` // vacation booked in AwayYear

	Reminders []Reminder    `cbor:"10,keyasint,omitempty"`
	RemindAt  table.Instant `cbor:"11,keyasint,omitempty"`

	// Locale is the language of their Discord when they last changed a setting,
	// since a direct message answers no request that could say.
	Locale string `cbor:"12,keyasint,omitempty"`

	// Alerts is set if they want a direct message for each turn at tables where the bot cannot call them.
	Alerts bool `cbor:"20,keyasint,omitempty"`

	// Confirm is set if they want to see a tapped move before it is played, in slow games.
	Confirm bool `cbor:"70,keyasint,omitempty"`
}

// Reminder is a turn that a user should be told of, if it still stands.
type Reminder struct {
	Table    uint64 `cbor:"1,keyasint"`
	Revision uint64 `cbor:"2,keyasint"`
}

// User reads a user's record.
func (tx *Tx) User(id string) User {
	user, _ := getOr(tx, users, key(id), User{})
	return user
}

// HasUser reports whether a user has a record.
func (tx *Tx) HasUser(id string) bool {
	_, found := tx.lookUp(users, key(id))
	return found
}

// PutUser stores a user's record.
func (tx *Tx) PutUser(id string, user User) {
	tx.reschedule(Work{Kind: UserWork, ID: id}, tx.User(id).RemindAt, user.RemindAt)
	tx.put(users, key(id), user)
}

// Guild is a server's settings.
type Guild struct {
	ID       string        `cbor:"1,keyasint"`
	Language string        `cbor:"2,keyasint,omitempty"` // empty follows the server's own
	Pace     time.Duration `cbor:"3,keyasint,omitempty"`
	Channels []string      `cbor:"4,keyasint,omitempty"` // where tables may open; empty is anywhere
	PurgeAt  table.Instant `cbor:"5,keyasint,omitempty"` // set for every place but a server that has the bot

	Organisers string `cbor:"6,keyasint,omitempty"` // the role that may organise without Manage Server
	Zone       string `cbor:"7,keyasint,omitempty"` // the name of its time zone; empty if it has not chosen one
}

// Guild reads a server's record, and reports whether it has one.
func (tx *Tx) Guild(id string) (guild Guild, found bool) {
	guild, found = getOr(tx, guilds, key(id), Guild{})
	guild.ID = id
	return guild, found
}

// PutGuild stores a server's record.
func (tx *Tx) PutGuild(guild Guild) {
	old, _ := tx.Guild(guild.ID)
	tx.reschedule(Work{Kind: GuildWork, ID: guild.ID}, old.PurgeAt, guild.PurgeAt)
	tx.put(guilds, key(guild.ID), guild)
}

// Guilds reads every server that anything is stored about.
func (tx *Tx) Guilds() []Guild { return records[Guild](tx, guilds, nil) }
