package domino

// The kinds of event, with their numbers. A tile is given as its two digits: 63.
const (
	EventRolled      = "rolled"       // for the first lead: a seat and its die, for each who rolled
	EventPicked      = "picked"       // for the first lead: a seat and its tile, for each who drew
	EventLot         = "lot"          // the seat won the lead by lot
	EventDealt       = "dealt"        // the seat leads: the round, and the size of a hand
	EventLed         = "led"          // the tile, and its score
	EventLaid        = "laid"         // the tile, its score, and the number that it matched
	EventSpinner     = "spinner"      // the tile that became the spinner
	EventSpinnerOpen = "spinner_open" // the number that its two ends now take
	EventDrew        = "drew"         // how many tiles the boneyard has left
	EventSkipped     = "skipped"
	EventOut         = "out"
	EventBlocked     = "blocked"
	EventCounted     = "counted"    // a seat and the pips left in its hand, for each player
	EventPenalised   = "penalised"  // the same in block, where they are minus points
	EventRoundWon    = "round_won"  // the points that the seat got
	EventRoundTied   = "round_tied" // the fewest pips were tied, so nobody scored
	EventGameTied    = "game_tied"  // the highest score is shared, so play goes on
	EventLeft        = "left"       // the seat's tiles are out of play
)

// digits is a tile as an event gives it.
func digits(tile Tile) int { return 10*tile.High() + tile.Low() }
