package store

import (
	"math"
	"slices"
)

// AllTime is the period of a leaderboard that never starts anew.
const AllTime = "all"

// scoreShare is how many scores one transaction deletes of a place or a leaderboard.
const scoreShare = 1000

// Leaderboard names one ranking of a place's members. The all-time leaderboard
// under a game's name follows that game's standings by itself.
type Leaderboard struct {
	Place  string `cbor:"1,keyasint" json:"server"`
	Name   string `cbor:"2,keyasint" json:"leaderboard"`
	Period string `cbor:"3,keyasint" json:"period"`
}

// Score is how a user has done on one leaderboard.
type Score struct {
	Leaderboard
	User   string `cbor:"4,keyasint" json:"-"`
	Points int    `cbor:"5,keyasint" json:"score"` // more is better
	Games  int    `cbor:"6,keyasint,omitempty" json:"games"`

	// A rating has these: what the period's games changed it by, and how many games
	// it rests on, those before the period included.
	Change     int `cbor:"7,keyasint,omitempty" json:"rating_change,omitempty"`
	RatedGames int `cbor:"8,keyasint,omitempty" json:"rated_games,omitempty"`

	// Where a day gives only so many points, these are the latest day and its points.
	Day       string `cbor:"9,keyasint,omitempty" json:"latest_day,omitempty"`
	DayPoints int    `cbor:"10,keyasint,omitempty" json:"latest_day_points,omitempty"`

	// UserName is the store's copy of [Tx.scoreName], so that a page is read from one
	// stretch of the file. It is empty if the name is not known.
	UserName string `cbor:"11,keyasint,omitempty" json:"name"`
}

// Ranked is a score as a leaderboard shows it.
type Ranked struct {
	Score
	Rank int `json:"place"` // 1 is best, and ties share
	Row  int `json:"-"`     // how many rows are above it
}

func (b Leaderboard) index(tx *Tx) countedIndex {
	return countedIndex{tx, key(b.Place, b.Name, b.Period)}
}

func (b Leaderboard) scoreKey(user string) []byte { return key(b.Place, user, b.Name, b.Period) }

// pointsKey sorts after every better score, and before all with these points.
func pointsKey(points int) []byte { return key(uint64(math.MaxInt32 - int64(points))) }

func entryOf(points int, user string) []byte { return append(pointsKey(points), key(user)...) }

func (s Score) entry() []byte { return entryOf(s.Points, s.User) }

func userOfEntry(entry []byte) string { return firstText(entry[min(8, len(entry)):]) }

// Score reads a user's score, which is zero until they have one.
func (tx *Tx) Score(b Leaderboard, user string) Score {
	score, _ := tx.findScore(b, user)
	return score
}

func (tx *Tx) findScore(b Leaderboard, user string) (Score, bool) {
	none := Score{Leaderboard: b, User: user}
	points, found := getOr(tx, scores, b.scoreKey(user), 0)
	if !found {
		return none, false
	}
	return getOr(tx, scoreOrder, b.index(tx).key(bottomLevel, entryOf(points, user)), none)
}

// PutScore stores a score, and its place on its leaderboard.
func (tx *Tx) PutScore(s Score) {
	tx.unlist(s.Leaderboard, s.User)
	s.UserName = tx.scoreName(s.Place, s.User)
	tx.put(scores, s.scoreKey(s.User), s.Points)
	s.index(tx).put(s.entry(), s)
	if _, found := tx.lookUp(scoreNames, key(s.User, s.Place)); !found {
		tx.put(scoreNames, key(s.User, s.Place), "")
	}
}

// unlist takes a user out of a leaderboard's order. If their points cannot be
// read, nothing says where they are, and the whole order is searched.
func (tx *Tx) unlist(b Leaderboard, user string) {
	var points int
	found, err := tx.read(scores, b.scoreKey(user), &points)
	if found {
		b.index(tx).remove(entryOf(points, user))
	}
	if err == nil {
		return
	}
	for _, entry := range slices.Collect(b.index(tx).from(0)) {
		if userOfEntry(entry) == user {
			b.index(tx).remove(entry)
		}
	}
}

// removeScore also deletes the user's name with the last of their scores in the place.
func (tx *Tx) removeScore(b Leaderboard, user string) {
	tx.unlist(b, user)
	tx.remove(scores, b.scoreKey(user))
	if len(tx.firstKeys(scores, key(b.Place, user), 1)) == 0 {
		tx.remove(scoreNames, key(user, b.Place))
	}
}

// scoreName gives the name that a place's leaderboards show for a user.
func (tx *Tx) scoreName(place, user string) string {
	name, _ := getOr(tx, scoreNames, key(user, place), "")
	return name
}

// PutScoreName stores that name. It keeps none for a user without a score there.
func (tx *Tx) PutScoreName(place, user, name string) {
	if _, found := tx.lookUp(scoreNames, key(user, place)); !found || name == "" || name == tx.scoreName(place, user) {
		return
	}
	tx.put(scoreNames, key(user, place), name)
	for k := range tx.keys(scores, key(place, user)) {
		if score, found := tx.findScore(scoreOf(k)); found {
			score.UserName = name
			score.index(tx).put(score.entry(), score)
		}
	}
}

// LeaderboardSize counts a leaderboard's rows.
func (tx *Tx) LeaderboardSize(b Leaderboard) int { return b.index(tx).size() }

// LeaderboardRows lists at most limit rows after the first few. The cost does not
// depend on how many are skipped. A score that cannot be read is left out.
func (tx *Tx) LeaderboardRows(b Leaderboard, skip, limit int) []Ranked {
	var rows []Ranked
	index, row := b.index(tx), skip
	for entry := range index.from(skip) {
		if row-skip >= limit {
			break
		}
		if score, found := getOr(tx, scoreOrder, index.key(bottomLevel, entry), Score{}); found {
			ranked := Ranked{Score: score, Rank: row + 1, Row: row}
			if len(rows) == 0 {
				ranked.Rank = index.before(pointsKey(score.Points)) + 1
			} else if above := rows[len(rows)-1]; above.Points == score.Points {
				ranked.Rank = above.Rank
			}
			rows = append(rows, ranked)
		}
		row++
	}
	return rows
}

// RankOf gives a user's own row, and reports whether they have one.
func (tx *Tx) RankOf(b Leaderboard, user string) (Ranked, bool) {
	score, found := tx.findScore(b, user)
	if !found {
		return Ranked{}, false
	}
	index := b.index(tx)
	return Ranked{score, index.before(pointsKey(score.Points)) + 1, index.before(score.entry())}, true
}

// Leaderboards lists those of a place that have any row.
func (tx *Tx) Leaderboards(place string) []Leaderboard {
	var all []Leaderboard
	for _, name := range tx.nextTexts(scoreOrder, key(place)) {
		for _, period := range tx.nextTexts(scoreOrder, key(place, name)) {
			all = append(all, Leaderboard{place, name, period})
		}
	}
	return all
}

// LeaderboardsOf lists those that a user is on, in every place.
func (tx *Tx) LeaderboardsOf(user string) []Leaderboard {
	var all []Leaderboard
	for _, place := range tx.nextTexts(scoreNames, key(user)) {
		for k := range tx.keys(scores, key(place, user)) {
			b, _ := scoreOf(k)
			all = append(all, b)
		}
	}
	return all
}

// scoreOf reads a score's key.
func scoreOf(k []byte) (b Leaderboard, user string) {
	for _, text := range []*string{&b.Place, &user, &b.Name, &b.Period} {
		*text = firstText(k)
		k = k[min(len(*text)+1, len(k)):]
	}
	return b, user
}

// ClearLeaderboard deletes a share of a leaderboard's rows. Once it has none,
// [Tx.Leaderboards] no longer lists it.
func (tx *Tx) ClearLeaderboard(b Leaderboard) {
	index := b.index(tx)
	prefix := index.key(bottomLevel, nil)
	share := tx.firstKeys(scoreOrder, prefix, scoreShare)
	for _, k := range share {
		index.remove(k[len(prefix):])
		tx.removeScore(b, userOfEntry(k[len(prefix):]))
	}
	if len(share) < scoreShare {
		tx.removeAll(scoreOrder, index.prefix) // only damage leaves anything
	}
}

// purgeScores deletes a share of a place's scores, and reports whether that was
// the last of them. The rest stay in order, since the bot may be invited back.
func (tx *Tx) purgeScores(place string) bool {
	share := tx.firstKeys(scores, key(place), scoreShare)
	for _, k := range share {
		tx.removeScore(scoreOf(k))
	}
	return len(share) < scoreShare
}

func (tx *Tx) forgetScores(user string) {
	for _, b := range tx.LeaderboardsOf(user) {
		tx.removeScore(b, user)
	}
	tx.removeAll(scoreNames, key(user))
}
