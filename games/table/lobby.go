package table

import (
	"slices"
	"time"

	"spelbord/games"
)

const (
	// shortestLobby is how long a lobby lasts, unless one pace is longer.
	shortestLobby = 24 * time.Hour

	// largestTeam keeps a board's mentions within a message.
	largestTeam = 10

	// LargestParty is the most guests who can answer at an open table.
	LargestParty = 1000

	// AnyTeam asks for the smallest team.
	AnyTeam = -1
)

// The reasons that a lobby closes for without a game.
const (
	expired  games.Reason = "expired"
	declined games.Reason = "declined"
	closed   games.Reason = "closed"
)

// Seating is whom a new table is for.
type Seating struct {
	Host      Member
	Invited   []Member
	Computers int
	Size      int    // 0 leaves it to the game and to who is named
	Again     []Seat // for a rematch: the seats in playing order, in place of Invited and Computers
	Timed     bool   // the pace was named, so it closes the answers of a hosted quiz

	Clock TimeControl // in place of the table's pace
}

// Lay readies a new table, which has its place, game, options, pace and seed.
// A table that is full at once begins.
func (v *Visit) Lay(s Seating) error {
	options, seating, err := v.Rules.Settle(v.Options)
	if err != nil {
		return err
	}
	if err := v.layClock(s.Clock); err != nil {
		return err
	}
	v.Options, v.Teams, v.Open, v.Host = options, seating.Teams, seating.Open, s.Host.ID
	v.Rated = v.Rated && !seating.Unrated
	v.Clock.Deadline = v.Now.Add(max(shortestLobby, v.Pace))
	s.Host.Seen = v.Now
	switch {
	case v.Open && (len(s.Invited) > 0 || s.Computers > 0 || s.Size > 0):
		return games.Refuse("open_table")
	case v.Open:
		v.Seats = []Seat{{Members: []Member{s.Host}}}
		v.Quiz = Quiz{Hosted: seating.Hosted, Timed: s.Timed, Speed: seating.Speed, Teams: seating.OpenTeams}
		return v.begin(v.Host)
	case s.Again != nil:
		v.Seats, v.Size, v.Arranged = s.Again, len(s.Again), true
		v.nameHostsSeat(seating)
	default:
		if err := v.seatParty(s, seating); err != nil {
			return err
		}
	}
	v.RatedAmongPeople, v.Rated = v.Rated, v.Rated && v.Computers() == 0
	v.Repost(v.invited()...)
	return v.beginIfFull(v.Host)
}

func (v *Visit) seatParty(s Seating, seating games.Seating) error {
	named := 1 + len(s.Invited) + s.Computers
	switch {
	case s.Size != 0:
		v.Size = s.Size
	case named > 1 && !v.Teams:
		v.Size = min(max(named, seating.Min), seating.Max)
	default:
		v.Size = seating.Max
	}
	if v.Size < seating.Min || v.Size > seating.Max {
		return games.Refuse("table_size", "Min", seating.Min, "Max", seating.Max)
	}
	if s.Computers >= v.Size || named > v.Size && !v.Teams {
		return games.Refuse("too_many_named", "Named", named, "Count", v.Size)
	}
	if v.Teams {
		v.Seats = make([]Seat, v.Size)
		for i := range s.Computers {
			v.Seats[v.Size-1-i].Computer = v.Level
		}
	}
	for i, member := range append([]Member{s.Host}, s.Invited...) {
		if _, twice := v.Find(member.ID); twice != nil {
			return games.Refuse("invited_twice")
		}
		member.Invited = i > 0
		if err := v.seat(member, AnyTeam); err != nil {
			return err
		}
	}
	for !v.Teams && len(v.Seats) < named {
		v.Seats = append(v.Seats, Seat{Computer: v.Level})
	}
	return nil
}

// seat puts a member in a seat of their own, or in a team.
func (v *Visit) seat(member Member, team int) error {
	if !v.Teams {
		if len(v.Seats) >= v.Size {
			return games.Refuse("table_full")
		}
		v.Seats = append(v.Seats, Seat{Members: []Member{member}})
		return nil
	}
	if team == AnyTeam {
		for i, seat := range v.Seats {
			if seat.Computer == "" && (team == AnyTeam || len(seat.Members) < len(v.Seats[team].Members)) {
				team = i
			}
		}
	}
	switch {
	case team < 0 || team >= len(v.Seats):
		return games.Refuse("no_such_team", "Max", len(v.Seats))
	case v.Seats[team].Computer != "" || len(v.Seats[team].Members) >= largestTeam:
		return games.Refuse("team_full")
	}
	v.Seats[team].Members = append(v.Seats[team].Members, member)
	return nil
}

func (v *Visit) unseat(user string) {
	for i := range v.Seats {
		v.Seats[i].Members = slices.DeleteFunc(v.Seats[i].Members, func(m Member) bool { return m.ID == user })
	}
	if !v.Teams {
		v.Seats = slices.DeleteFunc(v.Seats, Seat.Empty)
	}
}

func (v *Visit) invited() []string {
	var users []string
	for _, member := range v.Members() {
		if member.Invited {
			users = append(users, member.ID)
		}
	}
	return users
}

func (v *Visit) inLobby() error {
	switch {
	case v.Phase == Over:
		return games.Refuse("game_over")
	case v.Open:
		return games.Refuse("open_table")
	case v.Phase == Playing:
		return games.Refuse("already_started")
	}
	return nil
}

// Join takes a seat, accepts an invitation, or changes team.
func (v *Visit) Join(person Member, team int) error {
	if err := v.inLobby(); err != nil {
		return err
	}
	person.Seen = v.Now
	seat, member := v.Find(person.ID)
	stays := member != nil && (team == AnyTeam || team == seat)
	switch {
	case team != AnyTeam && !v.Teams:
		return games.Refuse("no_teams")
	case stays && !member.Invited:
		return games.Refuse("already_seated")
	case stays:
		*member = person
	default:
		v.unseat(person.ID)
		if err := v.seat(person, team); err != nil {
			return err
		}
	}
	v.redraw()
	return v.beginIfFull(person.ID)
}

// leaveLobby gives up a seat, or declines an invitation.
func (v *Visit) leaveLobby(user string) error {
	_, member := v.Find(user)
	if member == nil {
		return games.Refuse("spectator")
	}
	// An invitation is all that a table waits for only if it has no other seat to fill.
	awaited := member.Invited && (v.Arranged || !v.Teams && len(v.Seats) == v.Size)
	v.unseat(user)
	v.redraw()
	invited := v.invited()
	seated := slices.DeleteFunc(v.Everyone(), func(user string) bool { return slices.Contains(invited, user) })
	switch {
	case len(seated) == 0:
		v.end(closed, user)
	case awaited && len(seated) == 1 && len(invited) == 0:
		v.end(declined, user)
	case user == v.Host:
		v.Host = seated[0]
	}
	return nil
}

// AddComputer lets the host give an empty seat to a computer.
func (v *Visit) AddComputer(user string) error {
	if err := v.hostsLobby(user); err != nil {
		return err
	}
	if empty := slices.IndexFunc(v.Seats, Seat.Empty); empty >= 0 {
		v.Seats[empty].Computer = v.Level
	} else if len(v.Seats) < v.Size {
		v.Seats = append(v.Seats, Seat{Computer: v.Level})
	} else {
		return games.Refuse("table_full")
	}
	v.RatedAmongPeople, v.Rated = v.RatedAmongPeople || v.Rated, false
	v.redraw()
	return v.beginIfFull(user)
}

// RemoveComputer lets the host take the last computer off again.
func (v *Visit) RemoveComputer(user string) error {
	if err := v.hostsLobby(user); err != nil {
		return err
	}
	for seat := len(v.Seats) - 1; seat >= 0 && !v.Arranged; seat-- {
		if v.Seats[seat].Computer == "" {
			continue
		}
		v.Seats[seat].Computer = ""
		if !v.Teams {
			v.Seats = slices.Delete(v.Seats, seat, seat+1)
		}
		v.Rated = v.RatedAmongPeople && v.Computers() == 0
		v.redraw()
		return nil
	}
	return games.Refuse("no_computer")
}

func (v *Visit) hostsLobby(user string) error {
	if err := v.inLobby(); err != nil {
		return err
	}
	if user != v.Host {
		return games.Refuse("host_only")
	}
	_, host := v.Find(user)
	host.Seen = v.Now
	return nil
}
