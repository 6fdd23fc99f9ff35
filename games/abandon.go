package games

// Leavers collects the seats that leave a game, the first to go first.
type Leavers []int

// Add notes who left in a step.
func (l *Leavers) Add(played Played) {
	if played.Act == Resign || played.Act == TimeOut {
		*l = append(*l, played.Seat)
	}
	*l = append(*l, played.Out...)
}

// Places ranks the seats of a game that was [Abandoned]. Those who stayed share
// first place, and of the others the later to leave is the higher.
func (l Leavers) Places(seats int) []int {
	merits := make([]int, seats)
	for order, seat := range l {
		if seat >= 0 && seat < seats {
			merits[seat] = order - len(l)
		}
	}
	return Places(merits)
}
