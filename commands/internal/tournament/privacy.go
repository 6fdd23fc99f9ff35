package tournament

import (
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/titles"
	"spelbord/store"
)

// personalData is what the tournaments keep about a user, as they download it.
type personalData struct {
	Entries []personalEntry `json:"entries,omitempty"`
	Titles  []personalTitle `json:"titles,omitempty"`
}

type personalEntry struct {
	Server     string        `json:"server"`
	Channel    string        `json:"channel"`
	Tournament string        `json:"tournament"`
	Organiser  bool          `json:"organiser,omitempty"`
	Player     *recordPlayer `json:"player,omitempty"`
	Games      []recordGame  `json:"games,omitempty"`
}

type personalTitle struct {
	Server     string    `json:"server"`
	Tournament string    `json:"tournament"`
	Game       string    `json:"game"`
	Won        time.Time `json:"won"`
}

// involving loads the tournaments of a place that a user plays or organises.
func involving(tx *store.Tx, place, user string) (all []*state) {
	for number := range involvements().All(tx, place, user) {
		if s, found := load(tx, place, number); found {
			all = append(all, s)
		}
	}
	return all
}

func findPersonal(c *router.Call, tx *store.Tx) (any, string) {
	var data personalData
	user := c.User.ID
	for _, server := range tx.Guilds() {
		for _, s := range involving(tx, server.ID, user) {
			whole := s.in(c.Language).record()
			entry := personalEntry{
				Server: s.Place, Channel: s.Channel, Tournament: whole.Name, Organiser: s.Organiser == user,
				Games: slices.DeleteFunc(whole.Games, func(g recordGame) bool { return !slices.Contains(g.Players, user) }),
			}
			if i := slices.IndexFunc(whole.Players, func(p recordPlayer) bool { return p.ID == user }); i >= 0 {
				entry.Player = &whole.Players[i]
			}
			data.Entries = append(data.Entries, entry)
		}
		for _, title := range titles.Of(tx, server.ID, user) {
			data.Titles = append(data.Titles, personalTitle{server.ID, title.Name, title.Game, title.Won.Time()})
		}
	}
	if data.Entries == nil && data.Titles == nil {
		return nil, ""
	}
	return data, c.Say("tournament.privacy", "Entries", len(data.Entries), "Titles", len(data.Titles))
}

// forget withdraws a user from their tournaments. Their results stay without a
// name, since the others' places depend on them.
func forget(tx *host.Transaction, user string) error {
	for _, server := range tx.Guilds() {
		for _, s := range involving(tx.Tx, server.ID, user) {
			if err := (change{s, tx}).forget(user); err != nil {
				return err
			}
		}
		involvements().Delete(tx.Tx, server.ID, user)
		titles.Forget(tx.Tx, server.ID, user)
	}
	return nil
}

func (ch change) forget(user string) error {
	if player := ch.find(user); ch.open() && ch.stillIn(player) {
		if err := ch.takeOut(player, true); err != nil {
			return err
		}
	}
	if i := ch.find(user); i >= 0 {
		ch.Players[i] = player{Left: ch.Players[i].Left || ch.open()}
	}
	if ch.Organiser == user {
		ch.Organiser = ""
	}
	ch.save()
	l, _ := lives().Get(ch.tx.Tx, ch.Place, ch.Number)
	l.Ping = slices.DeleteFunc(l.Ping, func(other string) bool { return other == user })
	if ch.open() { // An old podium is left alone, since an edit that fails would post it anew.
		l.Serial++
	}
	ch.keep(ch.tx, l)
	ch.tx.Schedule(ch.work(progressWork), ch.tx.Now)
	return nil
}
