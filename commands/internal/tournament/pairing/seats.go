package pairing

// history is what a player's games so far mean for their next.
type history struct {
	points  float64
	balance int // first seats less second seats
	streak  int // first seats in a row, or second seats as a negative number
	hadBye  bool
}

func (t Tournament) histories() []history {
	all := make([]history, len(t.Left))
	for _, g := range t.Games {
		first := &all[g.Players[0]]
		first.points += g.Result.Points(0)
		if g.IsBye() {
			first.hadBye = true
			continue
		}
		second := &all[g.Players[1]]
		second.points += g.Result.Points(1)
		first.balance, first.streak = first.balance+1, max(first.streak, 0)+1
		second.balance, second.streak = second.balance-1, min(second.streak, 0)-1
	}
	return all
}

// faults counts the players who would have one seat a third time running, or
// three times more than the other.
func faults(first, second history) (count int) {
	if first.streak >= 2 || first.balance >= 2 {
		count++
	}
	if second.streak <= -2 || second.balance <= -2 {
		count++
	}
	return count
}

// claim is how strongly a player is due the first seat. It is negative if they
// are due the second.
func (h history) claim() int { return -3*h.balance - h.streak }

// seat seats two players. If neither has the better claim, the higher gets the
// seat that they are due, and at the start the first unless swap is set.
func seat(all []history, higher, lower int, swap bool) [2]int {
	a, b := all[higher], all[lower]
	switch {
	case faults(a, b) != faults(b, a):
		swap = faults(a, b) > faults(b, a)
	case a.claim() != b.claim():
		swap = a.claim() < b.claim()
	case a.claim() != 0:
		swap = a.claim() < 0
	}
	if swap {
		return [2]int{lower, higher}
	}
	return [2]int{higher, lower}
}
