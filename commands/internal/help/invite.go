package help

import (
	"cmp"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/play"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// The verbs that open a table for friends. The text of each is a game, a way to play and
// any stamp, with colons between them.
const (
	askWhomVerb present.Verb = "whom"
	inviteVerb  present.Verb = "invite" // 0 for a table that anyone may join, or 1 for the menu of people
)

// The ways to play.
const (
	together = "together"
	overDays = "days"
)

// livePace is quick enough for each player to roll their own die, and leaves time to answer the door.
const livePace = 10 * time.Minute

func wayButtons(c *router.Call, game string) (buttons []chat.Button) {
	for _, way := range []string{together, overDays} {
		buttons = append(buttons, present.Control{Verb: askWhomVerb, Text: game + ":" + way}.Button(c.Say("way."+way+".button"), chat.Success))
	}
	return buttons
}

// way is how friends have chosen to play a game.
type way struct {
	game  chosenGame
	name  string
	stamp string // when its button was shown
	pace  time.Duration
	seats int
}

func readWay(c *router.Call, control present.Control) (way, error) {
	text, name, _ := strings.Cut(control.Text, ":")
	name, stamp, _ := strings.Cut(name, ":")
	game, found := readChosenGame(text)
	if !found || name != together && name != overDays {
		return way{}, games.Refuse("unknown_button")
	}
	_, seating, err := game.Settle(game.options())
	if err != nil {
		return way{}, err
	}
	w := way{game, name, stamp, cmp.Or(seating.Pace, livePace), seating.Max}
	if name == together {
		return w, nil
	}
	server, err := c.Host.Server(c.Place.Key)
	if w.pace = server.Pace; w.pace < 24*time.Hour {
		w.pace = table.DefaultPace
	}
	return w, err
}

func askWhom(c *router.Call, control present.Control) (chat.Reply, error) {
	w, err := readWay(c, control)
	if err != nil {
		return chat.Reply{}, err
	}
	return showWhom(c, w, "")
}

func showWhom(c *router.Call, w way, note string) (chat.Reply, error) {
	text := w.game.text + ":" + w.name + ":" + c.Stamp()
	pick, open := present.Control{Verb: inviteVerb, Number: 1, Text: text}, present.Control{Verb: inviteVerb, Text: text}
	people := &chat.Menu{Kind: chat.UserMenu, ID: pick.ID(), Most: w.seats - 1, Prompt: c.Say("way.pick", "Count", w.seats-1)}
	back := present.Control{Verb: present.Choose, Text: w.game.text}.Button(c.Say("way.back"), chat.Plain)
	return c.Show(chat.Message{
		Text: present.Lines("### "+w.game.title(c)+" · "+c.Say("way."+w.name+".button"),
			c.Say("way."+w.name+".about", "Span", present.Span(c.Language, w.pace)), note),
		Rows: []chat.Row{{Menu: people}, {Buttons: []chat.Button{open.Button(c.Say("way.anyone"), chat.Success), back}}},
	})
}

// invite opens a table for the people who were picked, or for whoever comes.
func invite(c *router.Call, control present.Control) (chat.Reply, error) {
	w, err := readWay(c, control)
	if err != nil || c.Hasty(w.stamp) {
		return chat.Reply{}, err
	}
	o := w.game.opening(c)
	o.Pace, o.Rated = w.pace, w.name == overDays
	for _, user := range c.PickedUsers {
		if user.Bot {
			return showWhom(c, w, c.Say("way.no_bots"))
		}
		if user.ID != c.User.ID { // A host who picks the whole family picks themselves too.
			o.Seating.Invited = append(o.Seating.Invited, table.Member{ID: user.ID, Name: render.Clean(user.Name)})
		}
	}
	if control.Number != 0 && len(o.Seating.Invited) == 0 {
		return showWhom(c, w, c.Say("way.only_you"))
	}
	return play.Open(c, o, "")
}
