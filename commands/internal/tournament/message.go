package tournament

import (
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/podium"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/render"
)

const (
	mostLinks = 8  // to running games, in the live message
	mostNamed = 20 // of those who have signed up, or who share a place
)

// message is the live message. The stamp is the control of its Standings button.
func (w wording) message(l live, stamp present.Control) chat.Message {
	var message chat.Message
	show, organise := stamp.Button(w.say("tournament.button.standings"), chat.Primary), w.button(organiseAction, 0, w.say("tournament.button.organise"), chat.Plain)
	lines, buttons := []string{w.heading(), w.status()}, []chat.Button{show}
	if w.Rounds == 0 {
		show = stamp.Button(w.say("tournament.button.players"), chat.Plain)
		buttons[0] = show
	}
	switch w.Phase {
	case signingUp:
		lines = append(lines, w.signUp()...)
		buttons = []chat.Button{
			w.button(joinAction, 0, w.say("button.join"), chat.Primary), w.button(askLeaveAction, 0, w.say("button.leave"), chat.Plain),
			w.button(startAction, 0, w.say("button.start"), chat.Success), show, organise,
		}
	case running:
		if l.Trouble != "" {
			lines = append(lines, w.trouble(l.Trouble))
		}
		lines = append(lines, w.runningGames())
		buttons = append(buttons, organise)
	case finished:
		lines = append(lines, w.podiumText())
		fallthrough
	case stopped:
		buttons = append(buttons, w.button(againAction, 0, w.say("tournament.button.again"), chat.Success))
	}
	message.Rows = present.Rows(buttons...)

	footer := w.terms()
	if len(l.Ping) > 0 {
		message.Ping = l.Ping[:min(len(l.Ping), mostNamed)]
		footer += "\n-# " + present.Mentions(w.language, message.Ping...)
	}
	if w.Rounds > 0 {
		switch page := w.page(w.mainPage()); {
		case l.Plain:
			lines = append(lines, page.text)
		case w.Phase == finished:
			message.Files = []chat.File{w.podium()}
		default:
			message.Files = []chat.File{page.file()}
		}
	}
	message.Text = fit(present.Lines(lines...), present.LongestMessage-render.Length(footer)-1) + "\n" + footer
	return message
}

// fit drops whole lines from the end of a text, so that no link or escape is cut.
func fit(text string, limit int) string {
	if render.Length(text) <= limit {
		return text
	}
	text = render.Clip(text, limit-1)
	return text[:strings.LastIndex(text, "\n")+1] + "…"
}

func (w wording) heading() string {
	return w.title() + " · " + w.say(w.Settings.Game+".name") + " · " + w.say("option.tournament.format."+string(w.Settings.Format))
}

func (w wording) status() string {
	switch {
	case w.Phase == signingUp:
		return w.say("tournament.format." + string(w.Settings.Format))
	case w.Phase == running:
		return "**" + w.progress() + "**"
	case w.Phase == stopped && w.Rounds == 0:
		return w.say("tournament.status.unplayed")
	case w.Phase == stopped:
		return w.say("tournament.status.stopped")
	case w.round() < w.Rounds:
		return w.say("tournament.status.short", "Round", w.round())
	}
	return ""
}

func (w wording) progress() string {
	if w.Phase == finished {
		return w.say("tournament.status.final")
	}
	return w.say("tournament.status.round", "Round", w.round(), "Rounds", w.Rounds)
}

// terms is the small print: the pace, the rating, the game's options and the organiser.
func (w wording) terms() string {
	parts := []string{w.say("table.pace", "Span", present.Span(w.language, w.Settings.Pace))}
	if w.Settings.Clock.Base != 0 {
		parts[0] = present.TimeControl(w.language, w.Settings.Clock)
	}
	if w.Settings.Rated {
		parts = append(parts, w.say("table.rated"))
	}
	if w.Organiser != "" {
		parts = append(parts, w.say("tournament.organiser", "Name", present.Mentions(w.language, w.Organiser)))
	}
	entry, known := catalog.Find(w.Settings.Game)
	if !known {
		return "-# " + strings.Join(parts, " · ")
	}
	return "-# " + strings.Join(parts, " · ") + present.ChosenOptions(entry, w.Settings.Options, w.language)
}

func (w wording) signUp() []string {
	begins := w.say("tournament.signup.by_organiser", "Min", w.needs())
	switch {
	case w.Waiting:
		begins = w.say("tournament.signup.waiting", "Min", w.needs(), "Time", present.Relative(w.Until))
	case w.Starts != 0:
		begins = w.say("tournament.signup.starts", "Time", moment(w.Starts)) + " " + w.say("tournament.signup.needs", "Min", w.needs())
	}
	return []string{w.duration(), begins, w.entrants(0, mostNamed)}
}

// entrants names some of those who have signed up, and counts the rest.
func (w wording) entrants(from, count int) string {
	var names []string
	for player := from; player < min(len(w.Players), from+count); player++ {
		names = append(names, w.name(player))
	}
	if rest := len(w.Players) - from - len(names); rest > 0 {
		names = append(names, w.say("tournament.others", "Count", rest))
	}
	if computers := w.Settings.Computers; computers > 0 {
		names = append(names, w.say("tournament.signup.computers", "Count", computers, "Level", w.say("level."+string(w.Settings.Level))))
	}
	if len(names) == 0 {
		return w.say("tournament.signup.nobody")
	}
	return w.say("tournament.signup.players", "Players", w.signedUp(), "Max", w.Settings.Format.MostPlayers(), "Names", w.language.List(names))
}

// runningGames links to the first few threads, and tells of this round's other games.
func (w wording) runningGames() string {
	var links, byes []string
	offstage, round := 0, w.round()
	for _, g := range w.games {
		switch {
		case w.link(g) != "":
			links = append(links, "-"+w.link(g))
		case g.running() && w.offstage(g):
			offstage++
		case g.IsBye() && g.Round == round && w.Settings.Format != pairing.Knockout:
			byes = append(byes, w.gameLine(g))
		}
	}
	if rest := len(links) - mostLinks; rest > 0 {
		links = append(links[:mostLinks], w.say("tournament.status.more", "Count", rest))
	}
	if offstage > 0 {
		links = append(links, w.say("tournament.status.offstage", "Count", offstage))
	}
	return present.Lines(append(links, byes...)...)
}

// medallists are those in the first three places.
func (w wording) medallists() []pairing.Standing {
	return slices.DeleteFunc(w.field().Standings(), func(s pairing.Standing) bool { return s.Place > podium.Steps })
}

func (w wording) podiumText() string {
	var names [podium.Steps][]string
	best := w.medallists()
	for _, s := range best[:min(len(best), mostNamed)] {
		names[s.Place-1] = append(names[s.Place-1], w.name(s.Player))
	}
	var lines []string
	for i, medal := range []string{"🥇", "🥈", "🥉"} {
		if len(names[i]) > 0 {
			lines = append(lines, medal+" **"+w.language.List(names[i])+"**")
		}
	}
	if rest := len(best) - mostNamed; rest > 0 {
		lines = append(lines, w.say("tournament.others", "Count", rest))
	}
	return present.Lines(lines...)
}

func (w wording) podium() chat.File {
	const mostDrawn = 8
	var entries []podium.Entry
	best := w.medallists()
	for _, s := range best[:min(len(best), mostDrawn)] {
		entry := podium.Entry{Place: s.Place, Name: w.drawnName(s.Player)}
		if w.Settings.Format != pairing.Knockout {
			entry.Score = points(s.Points)
		}
		entries = append(entries, entry)
	}
	steps := min(len(entries), podium.Steps)
	return chat.File{Name: "podium.png", Alt: w.alt("tournament.alt.podium", w.ranking(best)), Data: podium.Picture(w.drawnTitle(), entries[:steps], entries[steps:])}
}
