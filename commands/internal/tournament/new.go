package tournament

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/gameclock"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/play"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

const (
	longestName   = 40
	mostComputers = 7
	mostOnServer  = 10
)

func formats() []string {
	return []string{string(pairing.Knockout), string(pairing.League), string(pairing.Swiss)}
}

func newCommand() router.Command {
	group := router.Command{Name: "new"}
	for _, entry := range catalog.All() {
		spec := entry.Spec()
		options := append(sharedOptions(entry), gameclock.Options(spec)...)
		for _, own := range ownOptions(entry) {
			options = append(options, play.OwnOption(spec, own))
		}
		group.Subcommands = append(group.Subcommands, router.Command{
			Name: spec.Name, Title: router.Phrase(spec.Name + ".command"), About: router.Phrase("tournament.about"), Options: options,
			Run:     func(c *router.Call) (chat.Reply, error) { return runNew(c, entry) },
			Suggest: func(c *router.Call) ([]chat.Suggestion, error) { return decks.SuggestOption(c, spec.Name) },
		})
	}
	return group
}

func sharedOptions(entry catalog.Entry) []chat.Option {
	return []chat.Option{
		router.Option("option.tournament.name", chat.Option{Required: true, Min: 1, Max: longestName}),
		router.Option("option.tournament.format", chat.Option{}, formats()...),
		router.Option("option.tournament.rounds", chat.Option{Kind: chat.NumberOption, Min: 1, Max: pairing.MostRounds}),
		router.Option("option.tournament.starts", chat.Option{Min: 1, Max: 100}),
		router.Option("option.play.pace", chat.Option{Min: 1, Max: 40}),
		router.Option("option.play.rated", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.play.computers", chat.Option{Kind: chat.NumberOption, Max: mostComputers}),
		router.LevelOption(entry),
	}
}

// ownOptions are those of a game's options that make sense for two given seats.
// That leaves out any that changes who sits where, or needs another that does.
func ownOptions(entry catalog.Entry) []games.Option {
	_, usual, _ := entry.Settle(games.Options{})
	return slices.DeleteFunc(slices.Clone(entry.Spec().Options), func(own games.Option) bool {
		values, usable := own.Choices, own.Kind == games.Text
		switch {
		case own.Kind == games.Flag:
			values = []string{"true"}
		case own.Kind == games.Number && len(values) == 0:
			values = []string{strconv.Itoa(own.Min), strconv.Itoa(own.Max)}
		}
		for _, value := range values {
			_, seating, err := entry.Settle(games.Options{own.Name: value})
			seating.Unrated = usual.Unrated
			if err == nil && seating != usual {
				return true
			}
			usable = usable || err == nil && value != own.Default
		}
		return !usable || slices.ContainsFunc(sharedOptions(entry), func(o chat.Option) bool { return o.Name.English == own.Name })
	})
}

func runNew(c *router.Call, entry catalog.Entry) (_ chat.Reply, err error) {
	chosen := settings{
		Name: render.Clean(c.Options["name"]), Game: entry.Spec().Name, Options: games.Options{}, Rated: c.Options["rated"] != "false",
		Format: pairing.Format(c.Options["format"]), Level: games.Level(c.Options["level"]),
	}
	chosen.Rounds, _ = c.Number("rounds")
	chosen.Computers, _ = c.Number("computers")
	for _, own := range ownOptions(entry) {
		if value, given := c.Options[own.Name]; given {
			chosen.Options[own.Name] = strings.TrimSpace(value)
		}
	}
	chosen.Clock, err = gameclock.Read(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if text, given := c.Options["pace"]; given {
		chosen.Pace, err = table.ParsePace(text)
		if err != nil {
			return chat.Reply{}, err
		}
	}
	return create(c, chosen, c.Options["starts"])
}

// quickCup opens a knockout with every default.
func quickCup(c *router.Call, game string) (chat.Reply, error) {
	if _, found := catalog.Find(game); !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	language := c.PublicLanguage()
	return create(c, settings{Name: language.Say("tournament.usual_name", "Game", language.Say(game+".name")), Game: game, Rated: true}, "")
}

func nextSeason(c *router.Call, number uint64) (chat.Reply, error) {
	s, err := look(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	s.Settings.Name = nextName(s.Settings.Name)
	return create(c, s.Settings, "")
}

var lastNumber = regexp.MustCompile(`^(.* )(\d{1,6})$`)

// nextName makes "Winter 2" of "Winter", and "Winter 2031" of "Winter 2030".
func nextName(name string) string {
	season := 1
	if match := lastNumber.FindStringSubmatch(name); match != nil {
		name = strings.TrimSpace(match[1])
		season, _ = strconv.Atoi(match[2])
	}
	suffix := " " + strconv.Itoa(season+1)
	return render.Clip(name, longestName-len(suffix)) + suffix
}

// create opens a sign-up in the caller's channel.
func create(c *router.Call, chosen settings, starts string) (chat.Reply, error) {
	c.Game = chosen.Game
	server, err := c.Host.Server(c.Place.Key)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := mayCreate(c, server.Organisers != ""); err != nil {
		return chat.Reply{}, err
	}
	chosen.Pace = cmp.Or(chosen.Pace, server.Pace, table.DefaultPace)
	if err := chosen.settle(c); err != nil {
		return chat.Reply{}, err
	}
	t := tournament{
		Place: c.Place.Key, Channel: c.Channel, Organiser: c.User.ID, Settings: chosen,
		Language: words.Language(cmp.Or(server.Language, string(c.PublicLanguage()))),
	}
	reply := present.Lines(c.Say("tournament.reply.opened"), gameclock.Understood(c, chosen.Clock))
	if starts != "" {
		zone := cmp.Or(c.Settings.Zone, server.Zone)
		at, err := when.Start(starts, c.Host.Now().Time(), when.Location(zone))
		if err != nil {
			return chat.Reply{}, err
		}
		t.Starts = table.At(at)
		reply = present.Lines(reply, c.Say("tournament.signup.starts", "Time", moment(t.Starts)))
		if c.Settings.Zone == "" {
			reply += " " + c.Say("tournament.reply.zone", "Zone", c.SayZone(zone))
		}
	}
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error { return change{&state{tournament: t}, tx}.openSignUp(c.NoPictures()) })
	c.Owe(lanes)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Show(chat.Message{Text: reply})
}

func mayCreate(c *router.Call, restricted bool) error {
	if restricted {
		if err := c.Check(router.Access{Who: router.Organisers}); err != nil {
			return err
		}
	}
	if c.Parent != "" {
		return games.Refuse("tournament_in_thread")
	}
	if c.Voice {
		return games.Refuse("tournament_in_voice")
	}
	if err := c.MayPostHere(); err != nil {
		return err
	}
	if !c.Place.Allows(place.Threads) {
		return games.Refuse("tournament_no_threads")
	}
	return c.Spend(router.TableCost)
}

// settle checks the settings and fills in their defaults. Whatever would keep a
// game from opening is refused now, rather than when the players have come.
func (s *settings) settle(c *router.Call) error {
	if s.Rounds != 0 {
		s.Format = cmp.Or(s.Format, pairing.Swiss) // naming rounds can mean nothing else
	}
	s.Format, s.Level = cmp.Or(s.Format, pairing.Knockout), cmp.Or(s.Level, games.Medium)
	entry, known := catalog.Find(s.Game)
	switch {
	case s.Name == "" || len([]rune(s.Name)) > longestName:
		return games.Refuse("tournament_name", "Max", longestName)
	case !known || !slices.Contains(formats(), string(s.Format)):
		return games.Refuse("unknown_command")
	case entry.Choose != nil && entry.CheckLevel(s.Level) != nil:
		return entry.CheckLevel(s.Level)
	case s.Clock.Base != 0 && !entry.Spec().Clocks:
		return games.Refuse("option_unknown", "Option", "clock")
	case s.Rounds < 0 || s.Rounds > pairing.MostRounds:
		return games.Refuse("option_range", "Option", "rounds", "Min", 1, "Max", pairing.MostRounds)
	case s.Rounds != 0 && s.Format != pairing.Swiss:
		return games.Refuse("tournament_rounds_format")
	case s.Computers < 0 || s.Computers > mostComputers || s.Computers > 0 && entry.Choose == nil:
		return games.Refuse("option_range", "Option", "computers", "Min", 0, "Max", mostComputers)
	}
	_, seating, err := entry.Settle(s.Options)
	s.Rated = s.Rated && !seating.Unrated
	if err != nil || !entry.Spec().Cards {
		return err
	}
	return c.Host.Try(host.Opening{Guild: c.Place.Key, Game: s.Game, Options: s.Options, Seating: table.Seating{Host: c.Person()}})
}

func (ch change) openSignUp(plain bool) error {
	if here, _ := channels().Get(ch.tx.Tx, ch.Place, ch.Channel); here.Open {
		return games.Refuse("tournament_busy")
	}
	open := 0
	for other := range channels().All(ch.tx.Tx, ch.Place) {
		if other.Open {
			open++
		}
	}
	if open >= mostOnServer {
		return games.Refuse("tournament_too_many", "Max", mostOnServer)
	}
	ch.tx.NoteServer(ch.Place)
	ch.Number, ch.Until = ch.tx.NextNumber(), max(ch.tx.Now, ch.Starts).Add(signUpLife)
	ch.save()
	involvements().Put(ch.tx.Tx, ch.Number, ch.Place, ch.Organiser, ch.Number)
	ch.redraw(ch.tx, func(l *live) { l.Plain = plain })
	return ch.carryOn()
}
