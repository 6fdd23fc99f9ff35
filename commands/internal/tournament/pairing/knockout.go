package pairing

// mostDraws is how many draws a match takes before the better seed goes on.
const mostDraws = 3

// Unknown is a player of a match who is still to be decided.
const Unknown = -2

// Match is one place in a knockout's bracket.
type Match struct {
	Players [2]int // the upper and the lower, who may be Nobody or Unknown
	Games   []int  // by index: the first, and its replays
	Winner  int    // or Unknown
}

// seeding lists the seeds from the top of a bracket to its foot. Each round
// halves the field, and the better half is left if the favourites win.
func seeding(rounds int) []int {
	order := []int{0}
	for range rounds {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	return order
}

// Bracket gives a knockout's matches, round by round and from the top.
func (t Tournament) Bracket() [][]Match {
	bracket := make([][]Match, t.Rounds)
	for round := range bracket {
		bracket[round] = make([]Match, 1<<(t.Rounds-1-round))
	}
	for i, g := range t.Games {
		match := &bracket[g.Round-1][g.Board]
		match.Games = append(match.Games, i)
	}
	field := seeding(t.Rounds)
	for i, seed := range field {
		if seed >= len(t.Left) {
			field[i] = Nobody
		}
	}
	for round, matches := range bracket {
		winners := make([]int, len(matches))
		for board := range matches {
			match := &matches[board]
			match.Players = [2]int{field[2*board], field[2*board+1]}
			match.Winner = t.winner(*match)
			if round+1 < len(bracket) {
				match.Winner = t.wentOn(*match, bracket[round+1][board/2])
			}
			winners[board] = match.Winner
		}
		field = winners
	}
	return bracket
}

func (t Tournament) winner(match Match) int {
	if len(match.Games) == 0 {
		return Unknown
	}
	switch last := t.Games[match.Games[len(match.Games)-1]]; {
	case last.Result == FirstWins || last.Result == SecondWins:
		return last.Players[last.Result-FirstWins]
	case last.Result == BothLose || last.Result == Draw && len(match.Games) >= mostDraws:
		return min(last.Players[0], last.Players[1])
	}
	return Unknown
}

// wentOn gives the winner of a match. If the next one is already paired, that
// stands, whatever result has been set since.
func (t Tournament) wentOn(match, next Match) int {
	for _, player := range match.Players {
		if len(next.Games) > 0 && t.Games[next.Games[0]].Seat(player) != Nobody {
			return player
		}
	}
	return match.Winner
}

func (t Tournament) nextInKnockout() (games []Game) {
	seats := t.histories()
	for round, matches := range t.Bracket() {
		for board, match := range matches {
			game := Game{Round: round + 1, Board: board, Players: match.Players}
			switch {
			case match.Winner != Unknown || match.Players[0] == Unknown || match.Players[1] == Unknown:
				continue
			case len(match.Games) > 0:
				last := t.Games[match.Games[len(match.Games)-1]]
				if last.Result == Undecided {
					continue
				}
				game.Players = [2]int{last.Players[1], last.Players[0]}
			case game.IsBye():
				game.Result = FirstWins
			default:
				better, worse := min(game.Players[0], game.Players[1]), max(game.Players[0], game.Players[1])
				game.Players = seat(seats, better, worse, false)
			}
			games = append(games, game)
		}
	}
	return games
}

// reached gives the last round that each player of a knockout has come to. The
// winner has come to one more than there are.
func (t Tournament) reached() []int {
	reached := make([]int, len(t.Left))
	for round, matches := range t.Bracket() {
		for _, match := range matches {
			for _, player := range match.Players {
				if player >= 0 {
					reached[player] = round + 1
				}
			}
			if match.Winner != Unknown {
				reached[match.Winner] = round + 2
			}
		}
	}
	return reached
}
