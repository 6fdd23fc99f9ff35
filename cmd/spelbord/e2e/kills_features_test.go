package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"spelbord/bot/sandbox"
	life "spelbord/games/table"
	"spelbord/store"
)

// The stored records of the features are internal, so these types repeat what the test reads of them.
type storedRun struct {
	Marks    []bool `cbor:"2,keyasint"`
	Finished bool   `cbor:"3,keyasint"`
}

// typeInto sends any move that a command suggests. A typed move names no card, so one that came twice would count twice.
func (s *steps) typeInto(ctx context.Context, who *sandbox.User, channel, command, phrase string) error {
	for {
		answer, err := who.Autocomplete(channel, command, "move", "", nil).Wait(ctx)
		if err == nil && len(answer.Choices) > 0 {
			_, err = s.take(ctx, who.Run(channel, command, sandbox.Options{"move": answer.Choices[0].Value}), phrase)
			return err
		}
		if err != nil || answer.Took < prompt {
			return errors.Join(err, fmt.Errorf("/%s offers nothing", command))
		}
	}
}

// play takes a step in a run through some cards. The first begins it.
func (s *steps) play(ctx context.Context, who *sandbox.User, channel, command string, step, cards int) error {
	phrase := fmt.Sprintf("Card %d of %d", step+2, cards)
	if step == cards-1 {
		phrase = fmt.Sprintf("of %d right", cards-1)
	}
	if step > 0 {
		return s.typeInto(ctx, who, channel, command, phrase)
	}
	_, err := s.take(ctx, who.Run(channel, command, nil), phrase)
	return err
}

func (o *ordeal) textChannel(name string) string {
	channel := o.AddChannel(o.guild, name)
	o.SetPermissions(channel, sandbox.DefaultPermissions&^sandbox.AttachFiles)
	return channel
}

// challenge is made, played by each of some people, and closed.
type challenge struct {
	steps
	o       *ordeal
	channel string
	people  []*sandbox.User
}

const challengeCards = 4

func (o *ordeal) newChallenge() pursuit {
	return &challenge{o: o, channel: o.textChannel("homework"), people: []*sandbox.User{o.person("Teacher"), o.person("Pupil")}}
}

func (c *challenge) allSteps() int { return 2 + challengeCards*len(c.people) }

func (c *challenge) act(ctx context.Context) error {
	switch maker := c.people[0]; c.done {
	case 0:
		_, err := c.take(ctx, maker.Run(c.channel, "challenge new", sandbox.Options{"cards": challengeCards}), "Your challenge has")
		return err
	case c.allSteps():
		return errOver
	case c.allSteps() - 1:
		panel, err := expect(ctx, maker.Run(c.channel, "challenge results", nil), "closes")
		if err == nil {
			panel, err = expect(ctx, maker.Click(panel, "Close early…"), "Close the challenge now?")
		}
		if err == nil {
			_, err = c.take(ctx, maker.Click(panel, "Close it"), "closed")
		}
		return err
	}
	return c.play(ctx, c.people[(c.done-1)/challengeCards], c.channel, "challenge play", (c.done-1)%challengeCards, challengeCards)
}

func (c *challenge) audit(tx *store.Tx) (bool, error) {
	type stored struct {
		Closed bool `cbor:"10,keyasint"`
	}
	type entry struct {
		Run storedRun `cbor:"3,keyasint"`
	}
	number, found := store.Collection[uint64]{Name: "challenge_latest"}.Get(tx, c.o.guild, c.channel)
	if !found {
		return c.settle(0)
	}
	onDisk := 1
	if ch, _ := (store.Collection[stored]{Name: "challenges"}).Get(tx, c.o.guild, number); ch.Closed {
		onDisk++
	}
	for e := range (store.Collection[entry]{Name: "puzzle_entries"}).All(tx, c.o.guild, fmt.Sprint("challenge ", number)) {
		onDisk += 1 + len(e.Run.Marks)
	}
	return c.settle(onDisk)
}

func (c *challenge) await() bool {
	posts := min(c.done, 1) + c.done/c.allSteps()
	c.o.until("the challenge's posts", func() bool { return len(c.o.public(c.channel)) >= posts })
	return c.done == c.allSteps()
}

func (c *challenge) conclude() {
	if posts := c.o.public(c.channel); len(posts) != 2 || !strings.Contains(posts[1].Content, "2 ") {
		c.o.t.Fatalf("the challenge has left %+v", posts)
	}
	c.o.DeleteChannel(c.channel)
}

// daily is a newcomer's run of the daily challenge.
type daily struct {
	steps
	o       *ordeal
	channel string
	player  *sandbox.User
}

const dailyCards = 9

func (o *ordeal) newDaily() pursuit {
	d := &daily{o: o, channel: o.textChannel("daily"), player: o.person("Newcomer")}
	told(o.t, d.player.Run(d.channel, "settings", sandbox.Options{"timezone": atNoon()}))
	return d
}

func (d *daily) act(ctx context.Context) error {
	if d.done == dailyCards {
		return errOver
	}
	return d.play(ctx, d.player, d.channel, "daily", d.done, dailyCards)
}

func (d *daily) audit(tx *store.Tx) (bool, error) {
	type player struct {
		Runs []struct {
			Play storedRun `cbor:"1,keyasint"`
		} `cbor:"1,keyasint"`
	}
	onDisk, counted, points := 0, 0, 0
	stored, _ := store.Collection[player]{Name: "daily_players"}.Get(tx, "person:"+d.player.ID, "timeline")
	for _, run := range stored.Runs {
		if onDisk += 1 + len(run.Play.Marks); run.Play.Finished {
			counted, points = counted+1, points+len(slices.DeleteFunc(run.Play.Marks, func(right bool) bool { return !right }))
		}
	}
	if s := tx.Score(store.Leaderboard{Place: d.o.guild, Name: "daily", Period: store.AllTime}, d.player.ID); s.Games != counted || s.Points != points {
		return false, fmt.Errorf("%d runs with %d points have given the row %+v", counted, points, s)
	}
	return d.settle(onDisk)
}

func (d *daily) await() bool { return d.done == dailyCards }

func (d *daily) conclude() { d.o.DeleteChannel(d.channel) }

// league is a tournament of chess. Its steps are those up to its start.
type league struct {
	steps
	cup
	o      *ordeal
	random *rand.Rand
	games  []*leagueGame
}

// leagueGame has two moves, and then the one who is to move resigns. That is its only step.
type leagueGame struct {
	*table
	steps
	loser string
}

const leaguePlayers, leagueGames = 4, 6

func (o *ordeal) newLeague() pursuit {
	l := &league{cup: cup{world: o.world, channel: o.textChannel("league")}, o: o, random: rand.New(rand.NewPCG(o.random.Uint64(), 0))}
	for i := range leaguePlayers {
		l.people = append(l.people, o.person(fmt.Sprint("Player", i)))
	}
	return l
}

func (l *league) act(ctx context.Context) (err error) {
	switch {
	case l.done == 0:
		_, err = l.take(ctx, l.people[0].Run(l.channel, "tournament new chess", sandbox.Options{"name": "Winter", "format": "league"}), "sign-up is open")
	case l.done <= leaguePlayers:
		_, err = l.take(ctx, l.people[l.done-1].Run(l.channel, "tournament join", nil), "signed up")
	case l.done == leaguePlayers+1:
		_, err = l.take(ctx, l.people[0].Run(l.channel, "tournament start", nil), "has started")
	default:
		var running []*leagueGame
		if running, err = l.running(ctx); err == nil {
			err = running[l.random.IntN(len(running))].act(ctx)
		}
	}
	return err
}

// running waits until a thread shows a game that is still to be played, or the channel the podium.
func (l *league) running(ctx context.Context) (running []*leagueGame, _ error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := l.Wait(ctx, func() bool {
		for _, thread := range l.Threads(l.channel) {
			if slices.ContainsFunc(l.games, func(g *leagueGame) bool { return g.channel == thread.ID }) {
				continue
			}
			if number := numberIn(l.public(thread.ID)); number != 0 {
				tb := &table{game: chess(), w: l.world, channel: thread.ID, people: l.people, random: l.random, number: number, textOnly: true}
				l.games = append(l.games, &leagueGame{table: tb})
			}
		}
		running = slices.DeleteFunc(slices.Clone(l.games), func(g *leagueGame) bool { return g.done > 0 })
		return len(running) > 0 || slices.ContainsFunc(l.public(l.channel), func(m sandbox.Message) bool {
			_, isPodium := m.Control("Next season")
			return isPodium
		})
	})
	if err == nil && len(running) == 0 {
		err = errOver
	}
	return running, err
}

func (g *leagueGame) act(ctx context.Context) error {
	if len(g.made) < 2 {
		return g.step(ctx, typing)
	}
	b, err := g.latest(ctx)
	if err != nil {
		return err
	}
	question, err := expect(ctx, b.movers[0].Run(g.channel, "resign", nil), "")
	if err == nil {
		g.loser = b.movers[0].ID
		_, err = g.take(ctx, b.movers[0].Click(question, "Resign"), "")
	}
	return err
}

func (l *league) audit(tx *store.Tx) (bool, error) {
	type latest struct {
		Number uint64 `cbor:"1,keyasint"`
	}
	type tournament struct {
		Players []struct{} `cbor:"8,keyasint"`
		Rounds  int        `cbor:"9,keyasint"` // 0 until the start
	}
	onDisk := 0
	if here, found := (store.Collection[latest]{Name: "tournament_channels"}).Get(tx, l.guild, l.channel); found {
		stored, _ := store.Collection[tournament]{Name: "tournaments"}.Get(tx, l.guild, here.Number)
		onDisk = 1 + len(stored.Players) + min(stored.Rounds, 1)
	}
	inDoubt, err := l.settle(onDisk)
	for _, g := range l.games {
		stored, missing := tx.Table(g.number)
		if missing != nil {
			return false, missing
		}
		resigned := 0
		if stored.Phase == life.Over {
			resigned = 1
		}
		resigning, lost := g.settle(resigned)
		inDoubt = inDoubt || resigning || g.table.doubt != nil
		err = errors.Join(err, lost, g.audit(tx))
	}
	return inDoubt, err
}

func (l *league) await() bool {
	l.until("the tournament's message", func() bool { return len(l.public(l.channel)) >= min(l.done, 1) })
	if l.done < leaguePlayers+2 {
		return false
	}
	for _, g := range l.games {
		g.shown(l.t)
	}
	_, err := l.running(l.t.Context())
	if !errors.Is(err, errOver) {
		l.must(err)
	}
	return err != nil
}

// conclude expects one message, one thread and one result for each pair, and the points that were played for.
func (l *league) conclude() {
	var record struct {
		Games []struct {
			Table   uint64
			Players []string
			Points  []float64
		}
	}
	l.SetPermissions(l.channel, sandbox.DefaultPermissions) // for the file
	l.must(json.Unmarshal(told(l.t, l.people[0].Run(l.channel, "tournament standings", sandbox.Options{"format": "json"})).Files[0].Data, &record))
	counts := []int{len(record.Games), len(l.games), len(l.Threads(l.channel)), len(l.public(l.channel))}
	if !slices.Equal(counts, []int{leagueGames, leagueGames, leagueGames, 1}) {
		l.t.Fatalf("the league's pairings, games, threads and messages number %v", counts)
	}
	for _, recorded := range record.Games {
		g := l.games[slices.IndexFunc(l.games, func(g *leagueGame) bool { return g.number == recorded.Table })]
		loser := slices.Index(recorded.Players, g.loser)
		if recorded.Points[loser] != 0 || recorded.Points[1-loser] != 1 || len(l.public(g.channel)) != 1 {
			l.t.Fatalf("%s resigned in %+v, whose thread has %d messages", g.loser, recorded, len(l.public(g.channel)))
		}
		l.o.tables = append(l.o.tables, g.table)
	}
	l.DeleteChannel(l.channel)
}
