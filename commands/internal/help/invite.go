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

	// withComputer follows together, if the even computer is to take a seat too.
	withComputer = "+computer"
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

	computer bool
}

func readWay(c *router.Call, control present.Control) (way, error) {
	text, name, _ := strings.Cut(control.Text, ":")
	name, stamp, _ := strings.Cut(name, ":")
	name, computer := strings.CutSuffix(name, withComputer)
	game, found := readChosenGame(text)
	if !found || name != together && name != overDays {
		return way{}, games.Refuse("unknown_button")
	}
	_, seating, err := game.Settle(game.options())
	if err != nil {
		return way{}, err
	}
	w := way{game, name, stamp, cmp.Or(seating.Pace, livePace), seating.Max, computer}
	if computer && !w.fitsComputer() {
		return way{}, games.Refuse("unknown_button")
	}
	if name == together {
		return w, nil
	}
	server, err := c.Host.Server(c.Place.Key)
	if w.pace = server.Pace; w.pace < 24*time.Hour {
		w.pace = table.DefaultPace
	}
	return w, err
}

// fitsComputer reports whether a computer can sit beside two people. That makes a
// game unrated, so it is offered only for the way that is unrated anyway.
func (w way) fitsComputer() bool {
	return w.name == together && w.seats > 2 && w.game.CheckLevel(games.Even) == nil
}

// text is the way as its controls name it.
func (w way) text(computer bool) string {
	if computer {
		return w.game.text + ":" + w.name + withComputer
	}
	return w.game.text + ":" + w.name
}

func askWhom(c *router.Call, control present.Control) (chat.Reply, error) {
	w, err := readWay(c, control)
	if err != nil {
		return chat.Reply{}, err
	}
	return showWhom(c, w, "")
}

func showWhom(c *router.Call, w way, note string) (chat.Reply, error) {
	text := w.text(w.computer) + ":" + c.Stamp()
	pick, open := present.Control{Verb: inviteVerb, Number: 1, Text: text}, present.Control{Verb: inviteVerb, Text: text}
	free, label := w.seats-1, "way.computer.add"
	if w.computer {
		free, label = free-1, "way.computer.remove"
		note = present.Lines(c.Say("way.computer.seated"), note)
	}
	people := &chat.Menu{Kind: chat.UserMenu, ID: pick.ID(), Most: free, Prompt: c.Say("way.pick", "Count", free)}
	var rows []chat.Row
	if w.fitsComputer() {
		rows = present.Rows(present.Control{Verb: askWhomVerb, Text: w.text(!w.computer)}.Button(c.Say(label), chat.Plain))
	}
	back := present.Control{Verb: present.Choose, Text: w.game.text}.Button(c.Say("way.back"), chat.Plain)
	return c.Show(chat.Message{
		Text: present.Lines("### "+w.game.title(c)+" · "+c.Say("way."+w.name+".button"),
			c.Say("way."+w.name+".about", "Span", present.Span(c.Language, w.pace)), note),
		Rows: append(rows, chat.Row{Menu: people}, chat.Row{Buttons: []chat.Button{open.Button(c.Say("way.anyone"), chat.Success), back}}),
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
	if w.computer {
		o.Seating.Computers, o.Level = 1, games.Even
		if control.Number == 0 {
			o.Seating.Size = w.seats // Otherwise the host and the computer would fill the table.
		}
	}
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
