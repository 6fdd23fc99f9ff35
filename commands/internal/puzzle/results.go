package puzzle

import (
	"iter"
	"math"
	"slices"

	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// Results is how the members of one place have done in one contest. Storing a
// run, and reading the tally or the podium, cost the same however many have played.
type Results struct{ Place, Contest string }

// Entry is one person's part of the results.
type Entry struct {
	User string `cbor:"1,keyasint"`
	Name string `cbor:"2,keyasint"`
	Run  Run    `cbor:"3,keyasint"`
}

// Tally is the sum of all entries.
type Tally struct {
	Players  int   `cbor:"1,keyasint,omitempty"`
	Answered []int `cbor:"2,keyasint,omitempty"` // by question
	Right    []int `cbor:"3,keyasint,omitempty"` // by question
	Scores   []int `cbor:"4,keyasint,omitempty"` // how many have each score
}

// entries are filed by contest and user.
func entries() store.Collection[Entry] { return store.Collection[Entry]{Name: "puzzle_entries"} }

// ranking holds the users' IDs, filed by contest, score downwards, time and user.
func ranking() store.Collection[string] { return store.Collection[string]{Name: "puzzle_ranking"} }

func tallies() store.Collection[Tally] { return store.Collection[Tally]{Name: "puzzle_tallies"} }

func downwards(score int) uint64 { return math.MaxUint32 - uint64(score) }

func (r Results) rank(e Entry) []any {
	return []any{r.Contest, downwards(e.Run.Score()), uint64(e.Run.At), e.User}
}

// Get reads a user's entry, and reports whether they have one.
func (r Results) Get(tx *store.Tx, user string) (Entry, bool) {
	return entries().Get(tx, r.Place, r.Contest, user)
}

// Tally reads the tally.
func (r Results) Tally(tx *store.Tx) Tally {
	tally, _ := tallies().Get(tx, r.Place, r.Contest)
	return tally
}

// Put stores an entry, in the place of any that its user had.
func (r Results) Put(tx *store.Tx, e Entry) {
	r.Remove(tx, e.User)
	entries().Put(tx, e, r.Place, r.Contest, e.User)
	ranking().Put(tx, e.User, r.Place, r.rank(e)...)
	r.count(tx, e.Run, 1)
}

// Remove takes a user out of the results.
func (r Results) Remove(tx *store.Tx, user string) {
	if old, found := r.Get(tx, user); found {
		entries().Delete(tx, r.Place, r.Contest, user)
		ranking().Delete(tx, r.Place, r.rank(old)...)
		r.count(tx, old.Run, -1)
	}
}

func (r Results) count(tx *store.Tx, run Run, by int) {
	add := func(counts []int, index, amount int) []int {
		counts = append(counts, make([]int, max(index+1-len(counts), 0))...)
		counts[index] += amount
		return counts
	}
	t := r.Tally(tx)
	t.Players, t.Scores = t.Players+by, add(t.Scores, run.Score(), by)
	for question, right := range run.Marks {
		t.Answered, t.Right = add(t.Answered, question, by), add(t.Right, question, 0)
		if right {
			t.Right[question] += by
		}
	}
	if t.Players == 0 {
		tallies().Delete(tx, r.Place, r.Contest)
		return
	}
	tallies().Put(tx, t, r.Place, r.Contest)
}

// ClearShare is how many entries [Results.Clear] removes, which keeps its transaction short.
const ClearShare = 200

// Clear removes a share of the entries, and gives their users. There may be more
// if they are as many as [ClearShare].
func (r Results) Clear(tx *store.Tx) (users []string) {
	for e := range entries().All(tx, r.Place, r.Contest) {
		users = append(users, e.User)
		if len(users) == ClearShare {
			break
		}
	}
	for _, user := range users {
		r.Remove(tx, user)
	}
	return users
}

// Ranked goes through the entries, best first. Among equals the earliest is first.
func (r Results) Ranked(tx *store.Tx) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for user := range ranking().All(tx, r.Place, r.Contest) {
			if e, _ := r.Get(tx, user); !yield(e) {
				return
			}
		}
	}
}

// Place gives the place of a score. Equal scores share one: 1, 2, 2, 4.
func (t Tally) Place(score int) int {
	place := 1
	for _, count := range t.Scores[min(score+1, len(t.Scores)):] {
		place += count
	}
	return place
}

// Solvers says how many of the players have scored. There must be some players.
func (t Tally) Solvers(language words.Language) string {
	return language.Say("puzzle.solvers", "Right", t.Players-t.Scores[0], "Of", t.Players)
}

// On gives how many have answered a question, and how many of them were right.
func (t Tally) On(question int) (answered, right int) {
	if question >= len(t.Answered) {
		return 0, 0
	}
	return t.Answered[question], t.Right[question]
}

// Missed lists the questions that anybody has missed, by the share that did. The
// hardest is first.
func (t Tally) Missed() []int {
	var questions []int
	for question, answered := range t.Answered {
		if t.Right[question] < answered {
			questions = append(questions, question)
		}
	}
	slices.SortStableFunc(questions, func(a, b int) int { return t.Right[a]*t.Answered[b] - t.Right[b]*t.Answered[a] })
	return questions
}

// Podium has a line for each of the first three places. It takes a point to stand on it.
func (r Results) Podium(tx *store.Tx, language words.Language) string {
	const mostNames = 4
	medals, tally := []string{"🥇", "🥈", "🥉"}, r.Tally(tx)
	var lines []string
	for score := len(tally.Scores) - 1; score > 0 && tally.Place(score) <= len(medals); score-- {
		var names []string
		for user := range ranking().All(tx, r.Place, r.Contest, downwards(score)) {
			e, _ := r.Get(tx, user)
			names = append(names, Name(language, e.Name))
			if len(names) == mostNames {
				break
			}
		}
		if more := tally.Scores[score] - len(names); more > 0 {
			names = append(names, language.Say("puzzle.more", "Count", more))
		}
		if len(names) > 0 {
			lines = append(lines, language.Say("puzzle.podium", "Medal", medals[tally.Place(score)-1], "Names", language.List(names), "Count", score))
		}
	}
	return present.Lines(lines...)
}

// Name is a person's name for a message.
func Name(language words.Language, name string) string {
	return render.Scene{Language: language, Names: []string{name}}.Name(0)
}
