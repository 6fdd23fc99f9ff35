package pairing

// nextInLeague makes the whole schedule at once, by FIDE's Berger tables. In an
// odd field, whoever meets the highest number has a bye.
func (t Tournament) nextInLeague() (games []Game) {
	if len(t.Games) > 0 {
		return nil
	}
	last := League.Rounds(len(t.Left)) // This number stays put, while the others go round.
	half := (last + 1) / 2
	for round := range last {
		pivot := round * half % last
		first := Game{Round: round + 1, Players: [2]int{pivot, last}}
		switch {
		case last == len(t.Left):
			first.Players[1], first.Result = Nobody, BothLose
		case round%2 == 1:
			first.Players = [2]int{last, pivot}
		}
		games = append(games, first)
		for board := 1; board < half; board++ {
			games = append(games, Game{Round: round + 1, Board: board, Players: [2]int{(pivot + board) % last, (pivot - board + last) % last}})
		}
	}
	return games
}
