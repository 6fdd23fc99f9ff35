package store

import (
	"bytes"
	"math"
	"slices"

	"spelbord/games/rating"
)

// Tally counts results.
type Tally struct {
	Won   int `cbor:"1,keyasint,omitempty" json:"won"`
	Drawn int `cbor:"2,keyasint,omitempty" json:"drawn"`
	Lost  int `cbor:"3,keyasint,omitempty" json:"lost"`
}

// Games is how many results were counted.
func (t Tally) Games() int { return t.Won + t.Drawn + t.Lost }

// Standing is how a user has done in one game on one server.
type Standing struct {
	Guild   string        `cbor:"1,keyasint" json:"server"`
	Game    string        `cbor:"2,keyasint" json:"game"`
	User    string        `cbor:"3,keyasint" json:"user"`
	Rating  rating.Rating `cbor:"4,keyasint" json:"rating"`
	Rated   Tally         `cbor:"5,keyasint,omitzero" json:"rated"`
	Unrated Tally         `cbor:"6,keyasint,omitzero" json:"unrated"`
	Streak  int           `cbor:"7,keyasint,omitempty" json:"streak"` // rated wins in a row
	Best    int           `cbor:"8,keyasint,omitempty" json:"best_streak"`
}

func (s Standing) rankKey() []byte {
	return key(s.Guild, s.Game, uint64(math.MaxInt32-s.Rating.Shown()), s.User)
}

// score is the standing's row on its game's all-time leaderboard.
func (s Standing) score() Score {
	return Score{
		Leaderboard: Leaderboard{s.Guild, s.Game, AllTime}, User: s.User,
		Points: s.Rating.Shown(), Games: s.Rated.Games(), RatedGames: s.Rated.Games(),
	}
}

// Standing reads a user's standing, which starts at a newcomer's rating.
func (tx *Tx) Standing(guild, game, user string) Standing {
	standing, _ := getOr(tx, standings, key(guild, game, user), Standing{Guild: guild, Game: game, User: user, Rating: rating.Newcomer()})
	return standing
}

// PutStanding stores a standing, and its place on the leaderboard.
func (tx *Tx) PutStanding(s Standing) {
	tx.unrank(s.Guild, s.Game, s.User)
	if s.Rated.Games() > 0 {
		tx.set(ranking, s.rankKey(), nil)
		tx.PutScore(s.score())
	}
	tx.put(standings, key(s.Guild, s.Game, s.User), s)
}

// unrank takes a user off a leaderboard. If their standing cannot be read, it
// does not say where they are, and the whole leaderboard is searched.
func (tx *Tx) unrank(guild, game, user string) {
	var standing Standing
	found, err := tx.read(standings, key(guild, game, user), &standing)
	if found {
		tx.remove(ranking, standing.rankKey())
	}
	if err == nil {
		return
	}
	prefix := key(guild, game)
	for _, k := range slices.Collect(tx.keys(ranking, prefix)) {
		if firstText(k[len(prefix)+8:]) == user {
			tx.remove(ranking, k)
		}
	}
}

// ranked reads the standing that an entry of a leaderboard leads to, and reports
// whether that is readable and has this very place.
func (tx *Tx) ranked(k []byte) (Standing, bool) {
	guild := firstText(k)
	game := firstText(k[len(guild)+1:])
	user := firstText(k[len(key(guild, game))+8:])
	standing, found := getOr(tx, standings, key(guild, game, user), Standing{})
	return standing, found && bytes.Equal(standing.rankKey(), k)
}

// Leaders lists the best rated in a game on a server, at most limit.
func (tx *Tx) Leaders(guild, game string, limit int) []Standing {
	var leaders []Standing
	for k := range tx.keys(ranking, key(guild, game)) {
		if standing, current := tx.ranked(k); current {
			leaders = append(leaders, standing)
		}
		if len(leaders) == limit {
			break
		}
	}
	return leaders
}

// Rivalry reads how a user has done against another in rated games.
func (tx *Tx) Rivalry(guild, game, user, other string) Tally {
	tally, _ := getOr(tx, rivalries, key(guild, game, user, other), Tally{})
	return tally
}

// PutRivalry stores how a user has done against another.
func (tx *Tx) PutRivalry(guild, game, user, other string, tally Tally) {
	tx.put(rivalries, key(guild, game, user, other), tally)
}

// Rivals gives how a user has done against each of at most limit others.
func (tx *Tx) Rivals(guild, game, user string, limit int) map[string]Tally {
	rivals := map[string]Tally{}
	prefix := key(guild, game, user)
	for k := range tx.keys(rivalries, prefix) {
		other := string(k[len(prefix) : len(k)-1])
		rivals[other] = tx.Rivalry(guild, game, user, other)
		if len(rivals) == limit {
			break
		}
	}
	return rivals
}
