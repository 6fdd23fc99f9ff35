package domino

import "spelbord/games"

// Outdated implements [games.Snapshotter]. The first release did not keep the
// last round's tiles, but a game goes on well without them.
func (Rules) Outdated(*State) bool { return false }

// Compact implements [games.Snapshotter].
func (Rules) Compact(*State, []games.Pile) {}

// Align implements [games.Snapshotter].
func (Rules) Align(stored, replayed *State, _ []games.Pile) {
	if stored.Last.Laid == nil {
		replayed.Last.Laid = nil
	}
}
