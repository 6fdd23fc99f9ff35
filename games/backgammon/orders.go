package backgammon

import "spelbord/games"

// The standing orders.
const (
	skipCube = "skip_cube" // roll without being asked whether to double
	playRace = "race"      // play out a game in which no checker can be hit
)

func orders() []games.Order { return []games.Order{{Name: skipCube}, {Name: playRace, PlaysOut: true}} }

// OrderHolds implements [games.Delegator]. A race ends with its game, since the
// next one begins with contact.
func (Rules) OrderHolds(v View, order string) bool {
	if order == skipCube {
		return v.HasCube && v.Length != 1
	}
	position := v.Position()
	return !position.Contact()
}

// FollowOrder implements [games.Delegator]. No order answers a double or an offer
// to resign, since the stake is the player's own to decide.
func (Rules) FollowOrder(v View, order string) (string, bool) {
	switch {
	case v.CanDouble(), v.Phase == Rolling && order == playRace:
		return string(Roll), true
	default:
		return "", v.Phase == Playing && order == playRace
	}
}
