// Package limits holds Discord's limits on the parts of a message. Those on its
// text are in package present.
package limits

// How many there may be.
const (
	Rows       = 5  // of controls, in a message
	RowButtons = 5  // in a row
	MenuItems  = 25 // in a menu
)

// How long they may be, as render.Length counts.
const (
	ButtonLabel = 80
	ItemText    = 100  // a menu's prompt, and each line of an item
	Alt         = 1024 // a picture's description
)
