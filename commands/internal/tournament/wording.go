package tournament

import (
	"fmt"
	"strconv"
	"strings"

	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/words"
)

// longestShownName lets a page of players fit in a message, and two in a thread's name.
const longestShownName = 24

// wording is a tournament in one reader's language.
type wording struct {
	*state
	language words.Language
}

func (s *state) in(language words.Language) wording { return wording{s, language} }

func (w wording) say(key string, args ...any) string { return w.language.Say(key, args...) }

func (w wording) title() string { return "🏆 **" + render.Escape(w.Settings.Name) + "**" }

// plainName is a player's whole name, not escaped.
func (w wording) plainName(player int) string {
	switch p := w.Players[player]; {
	case p.Computer != 0:
		return present.ComputerName(w.language, p.Computer)
	case p.ID == "":
		return w.say("seat.former")
	default:
		return p.Name
	}
}

func (w wording) shortName(player int) string {
	return render.Clip(w.plainName(player), longestShownName)
}

// name is a player's name for a message.
func (w wording) name(player int) string { return render.Escape(w.shortName(player)) }

// drawnName is a player's name for a picture, whose font lacks some scripts.
func (w wording) drawnName(player int) string {
	return canvas.Name(w.plainName(player), w.say("tournament.seed", "Number", player+1))
}

// id names a player in the exported files, also one who is no user.
func (s *state) id(player int) string {
	switch p := s.Players[player]; {
	case p.Computer != 0:
		return fmt.Sprint("computer-", p.Computer)
	case p.ID == "":
		return fmt.Sprint("former-", player+1)
	default:
		return p.ID
	}
}

// versus names a game's players, not escaped.
func (w wording) versus(g game) string {
	return w.shortName(g.Players[0]) + " – " + w.shortName(g.Players[1])
}

// gameLabel is a game in a menu. It begins with the number of its table, if it has one.
func (w wording) gameLabel(g game) string {
	if g.Table == 0 {
		return w.summary(g)
	}
	return fmt.Sprint(g.Table, " · ", w.summary(g))
}

// summary is a game's round, players and result, not escaped.
func (w wording) summary(g game) string {
	label := w.say("tournament.round", "Round", g.Round) + " · " + w.versus(g)
	if g.Result != pairing.Undecided {
		label += " · " + scoreOf(g.Result)
	}
	return label
}

// gameLine is a game in a message, with its result or its thread.
func (w wording) gameLine(g game) string {
	if g.IsBye() {
		return w.say("tournament.bye_line", "Name", w.name(g.Players[0]))
	}
	line := w.name(g.Players[0]) + " – " + w.name(g.Players[1])
	switch {
	case g.Forfeit:
		return line + " **" + scoreOf(g.Result) + "** " + w.say("tournament.forfeit")
	case g.Result != pairing.Undecided:
		return line + " **" + scoreOf(g.Result) + "**"
	}
	return line + w.link(g)
}

func (s *state) link(g game) string {
	if s.Phase != running || !g.running() || g.Thread == "" {
		return ""
	}
	return " <#" + g.Thread + ">"
}

func (w wording) trouble(what string) string {
	return "⚠️ " + what + " " + w.say("tournament.trouble.waits")
}

func scoreOf(result pairing.Result) string {
	return points(result.Points(0)) + "–" + points(result.Points(1))
}

// points writes a multiple of a quarter as players do, which suits every language.
func points(p float64) string {
	whole, quarters := strconv.Itoa(int(p)), int(4*p)%4
	if quarters == 0 {
		return whole
	}
	return strings.TrimPrefix(whole, "0") + []string{"¼", "½", "¾"}[quarters-1]
}

// moment is a time that Discord shows to each reader in their own zone.
func moment(at table.Instant) string { return fmt.Sprintf("<t:%d:F>", at.Time().Unix()) }
