package privacy

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// One file of a user's data takes games until it has this many, or about this
// many bytes. Each is replayed, and the file must stay within Discord's limit.
const (
	gamesInExport = 500
	bytesInExport = 2 << 20
)

// personalData is one file of what is stored about a user. Only the first has
// their settings and standings.
type personalData struct {
	Format    int              `json:"format"`
	User      string           `json:"user"`
	Settings  map[string]any   `json:"settings,omitempty"`
	Standings []personalResult `json:"standings,omitempty"`
	Features  map[string]any   `json:"features,omitempty"`
	Games     []personalGame   `json:"games"`
	More      bool             `json:"more"`
}

type personalResult struct {
	store.Standing
	Against map[string]store.Tally `json:"against,omitempty"`
}

// personalGame is the user's own part of a table, and what a spectator may see.
type personalGame struct {
	Number     uint64          `json:"number"`
	Unreadable bool            `json:"unreadable,omitempty"`
	Server     string          `json:"server,omitempty"`
	Channel    string          `json:"channel,omitempty"`
	Game       string          `json:"game,omitempty"`
	Name       string          `json:"name,omitempty"`
	Seat       int             `json:"seat"`
	Host       bool            `json:"host,omitempty"`
	Invited    bool            `json:"invited,omitempty"`
	Left       bool            `json:"left,omitempty"`
	LastSeen   time.Time       `json:"last_seen,omitzero"`
	Rating     int             `json:"rating,omitempty"`
	Gain       int             `json:"rating_change,omitempty"`
	Plans      [][]string      `json:"plans,omitempty"`
	Orders     []string        `json:"autoplay,omitempty"`
	Record     json.RawMessage `json:"record,omitempty"`
}

// export is the message with the caller's data, from after the table of a number.
func (p privacy) export(c *router.Call, after uint64) (chat.Message, error) {
	data, err := p.gather(c, after)
	if err != nil {
		return chat.Message{}, err
	}
	file := chat.File{Name: "spelbord-data.json"}
	if after > 0 {
		file.Name = fmt.Sprintf("spelbord-data-after-%d.json", after)
	}
	file.Data, err = json.MarshalIndent(data, "", " ")
	if err == nil && len(file.Data) > c.FileRoom() {
		file.Data, err = json.Marshal(data)
	}
	message := chat.Message{Text: c.Say("privacy.exported"), Files: []chat.File{file}}
	if data.More {
		next := present.Control{Verb: present.Privacy, Table: data.Games[len(data.Games)-1].Number, Text: privacyExport}
		message.Text += " " + c.Say("privacy.partial")
		message.Rows = present.Rows(next.Button(c.Say("privacy.more"), chat.Primary))
	}
	return message, err
}

func (p privacy) gather(c *router.Call, after uint64) (personalData, error) {
	data := personalData{Format: 1, User: c.User.ID, Games: []personalGame{}}
	held, err := c.Host.Holdings(c.User.ID)
	if err != nil {
		return data, err
	}
	if after == 0 {
		if held.HasSettings {
			data.Settings = personalSettings(c.Settings)
		}
		for i, standing := range held.Standings {
			data.Standings = append(data.Standings, personalResult{standing, held.Rivals[i]})
		}
		data.Features, _, err = p.featuresData(c)
	}
	ids := slices.DeleteFunc(held.Tables, func(id uint64) bool { return id <= after })
	size := 0
	for _, id := range ids {
		if data.More = len(data.Games) == gamesInExport || size > bytesInExport; data.More {
			break
		}
		game := exportGame(c, id)
		data.Games, size = append(data.Games, game), size+len(game.Record)
	}
	return data, err
}

func exportGame(c *router.Call, id uint64) personalGame {
	t, log, err := c.Host.Game(id)
	if err != nil {
		return personalGame{Number: id, Unreadable: true}
	}
	seat, member := t.Find(c.User.ID)
	if member == nil { // They have just left its lobby.
		return personalGame{Number: id, Left: true}
	}
	game := personalGame{
		Number: id, Server: t.Guild, Channel: t.Channel, Game: t.Game, Name: member.Name, Seat: seat,
		Host: t.Host == member.ID, Invited: member.Invited, Left: member.Left, LastSeen: timeOrZero(member.Seen),
		Rating: member.Rating, Gain: member.Gain, Plans: t.Seats[seat].Plans, Orders: t.Seats[seat].Orders,
	}
	if t.Began != 0 {
		game.Record, err = publicRecord(c, t, log)
		game.Unreadable = err != nil
	}
	return game
}

func publicRecord(c *router.Call, t *table.Table, log []games.Entry) ([]byte, error) {
	entry, err := host.GameOf(t)
	if err != nil {
		return nil, err
	}
	record, err := t.Record(entry.Game, log, present.Names(t, c.Language))
	if err != nil {
		return nil, err
	}
	return json.Marshal(record)
}

func personalSettings(user store.User) map[string]any {
	habits, reminders := user.Habits, []uint64{}
	for _, reminder := range user.Reminders {
		reminders = append(reminders, reminder.Table)
	}
	settings := map[string]any{
		"language": user.Language, "discord_language": user.Locale, "timezone": user.Zone,
		"reminders": !habits.NoReminders, "direct_reminders": user.Direct, "turn_alerts": user.Alerts, "inbox_closed": user.InboxClosed,
		"reminder_interval_seconds": habits.RemindEvery.Seconds(), "reminders_owed_for_games": reminders,
		"quiet_from_minute": user.QuietFrom, "quiet_until_minute": user.QuietUntil,
		"text_boards": habits.TextBoard, "fixed_board_side": habits.FixedSide, "auto_roll": habits.AutoRoll, "confirm": user.Confirm,
		"vacation_year": user.AwayYear, "vacation_days_booked": user.AwayUsed.Hours() / 24,
	}
	if habits.AwayUntil != 0 {
		settings["vacation_until"] = habits.AwayUntil.Time()
	}
	return settings
}

func timeOrZero(at table.Instant) time.Time {
	if at == 0 {
		return time.Time{}
	}
	return at.Time()
}
