package decks

import (
	"maps"
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/router"
	"spelbord/store"
)

// personalData is what the decks keep about a user, as they download it.
type personalData struct {
	Reports []personalReport `json:"reports,omitempty"`
	Uploads []personalUpload `json:"uploads,omitempty"`
}

type personalReport struct {
	Server string `json:"server"`
	Deck   string `json:"deck,omitempty"`
	Year   int    `json:"year"`
	Text   string `json:"text"`
}

type personalUpload struct {
	Server string    `json:"server"`
	Deck   string    `json:"deck"`
	File   string    `json:"file"`
	Bytes  int       `json:"bytes"`
	Until  time.Time `json:"until"`
}

func (w *uploads) personal() *feature.Personal {
	return &feature.Personal{Name: "decks", Find: w.findPersonal, Forget: func(tx *host.Transaction, user string) error {
		tx.WithdrawReports(user)
		w.drop(func(u upload) bool { return u.user == user })
		return nil
	}}
}

func (w *uploads) findPersonal(c *router.Call, tx *store.Tx) (any, string) {
	var data personalData
	reports := tx.ReportsBy(c.User.ID)
	for _, server := range slices.Sorted(maps.Keys(reports)) {
		for _, report := range reports[server] {
			data.Reports = append(data.Reports, personalReport{server, report.Deck, report.Card.Year, report.Card.In(string(c.Language))})
		}
	}
	for _, u := range w.of(c) {
		data.Uploads = append(data.Uploads, personalUpload{u.place, u.name, u.fileName, len(u.data), u.expires.Time()})
	}
	if data.Reports == nil && data.Uploads == nil {
		return nil, ""
	}
	return data, c.Say("decks.privacy", "Reports", len(data.Reports), "Uploads", len(data.Uploads))
}
