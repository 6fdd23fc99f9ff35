package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	runningOneIn   = 11 // of a database's games; the others are finished
	homeGames      = 110
	peopleOnServer = 20
	longestPlayed  = 200 // moves, after which somebody resigns
	fillBatch      = 2000
)

// samplePlayer is a player whose server holds the same games in every filled database,
// so that /games and /stats have the same to show.
type samplePlayer struct {
	*sandbox.User
	channel string
}

// snowflake is an ID of the length of Discord's.
func snowflake(n uint64) string { return strconv.FormatUint(1_200_000_000_000_000_000+n, 10) }

// strangers are people whom the stand-in does not know.
func strangers(server uint64, count int) []table.Member {
	people := make([]table.Member, count)
	for i := range people {
		people[i] = table.Member{ID: snowflake(server*peopleOnServer + uint64(i)), Name: playerName(i % 4)}
	}
	return people
}

// original plays a game, to its end or its middle, and gives its table with the whole log.
func (s *offlineDB) original(f fixture, moves int, finished bool) (t *table.Table, err error) {
	ref, err := s.open(f, snowflake(0), snowflake(0), strangers(0, f.seats))
	if err != nil {
		return nil, err
	}
	script, ended, err := s.rehearse(ref, f, moves, nil)
	if err != nil {
		return nil, err
	}
	if ended && !finished {
		script = script[:len(script)/2]
	}
	if err := s.perform(ref, script); err != nil {
		return nil, err
	}
	_, _, err = s.host.Change(ref, func(v *table.Visit) (err error) {
		if finished && !ended {
			err = v.Leave(script[len(script)-1].player.ID)
		}
		v.Shown(v.Board.Serial, snowflake(0))
		return err
	})
	if err != nil {
		return nil, err
	}
	err = s.store.Update(func(tx *store.Tx) (err error) {
		if t, err = tx.Table(ref.ID); err != nil {
			return err
		}
		log, err := tx.Log(t)
		tx.DeleteTable(t)
		t.Log.Filed, t.Log.Tail = 0, log
		return err
	})
	return t, err
}

// fill gives the database so many games, on the benchmark's number of servers.
func (s *offlineDB) fill(total int) error {
	var running, finished []*table.Table
	for range s.rounds {
		for _, f := range usualGames() {
			middle, err := s.original(f, f.skip, false)
			if err != nil {
				return err
			}
			whole, err := s.original(f, min(4*f.skip, longestPlayed), true)
			if running, finished = append(running, middle), append(finished, whole); err != nil {
				return err
			}
		}
	}
	// Its copies have no channels in the stand-in, so work that fell due would swamp what is measured.
	if i := slices.IndexFunc(running, func(t *table.Table) bool { return t.Due() < table.At(time.Now().Add(time.Hour)) }); i >= 0 {
		return fmt.Errorf("a running game of %s falls due within the hour", running[i].Game)
	}
	pick := func(i int) *table.Table {
		if i%runningOneIn == 0 {
			return running[i/runningOneIn%len(running)]
		}
		return finished[i%len(finished)]
	}

	home := s.discord.AddGuild("Home", "en-US")
	s.samplePlayer = samplePlayer{s.discord.AddUser(sandbox.Profile{Name: playerName(0)}), s.discord.AddChannel(home, "games")}
	friends := strangers(0, 4)
	friends[0].ID = s.samplePlayer.ID
	if err := s.copyGames(home, friends, 0, homeGames, pick); err != nil {
		return err
	}
	for server, from := 1, homeGames; server < s.servers; server++ {
		to := homeGames + (total-homeGames)*server/(s.servers-1)
		if err := s.copyGames(s.discord.AddGuild("Elsewhere", "en-US"), strangers(uint64(server), peopleOnServer), from, to, pick); err != nil {
			return err
		}
		from = to
	}
	return nil
}

// copyGames stores copies of played games on a server, among its people, with
// their indexes and standings.
func (s *offlineDB) copyGames(guild string, people []table.Member, from, to int, pick func(int) *table.Table) error {
	for ; from < to; from += fillBatch {
		err := s.store.Update(func(tx *store.Tx) error {
			tx.PutGuild(store.Guild{ID: guild})
			wins := map[meeting]int{}
			for i := from; i < min(from+fillBatch, to); i++ {
				first := i / 5 % len(people)
				second := (first + 1 + i/100%(len(people)-1)) % len(people)
				t := copyOf(pick(i), tx.NewTableID(), guild, people[first].ID, people[second].ID)
				if t.Phase == table.Over {
					wins[meeting{t.Game, people[first].ID, people[second].ID}]++
				} else if t.Cards.Edition != "" {
					tx.Hold(t.Cards.Edition)
				}
				tx.PutTable(t)
			}
			putResults(tx, guild, wins)
			return context.Cause(s.ctx)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// copyOf is a game of two in a channel of its own, with other players.
func copyOf(original *table.Table, id uint64, guild string, players ...string) *table.Table {
	t := *original
	t.ID, t.Guild, t.Channel, t.Host, t.Seats = id, guild, snowflake(id), players[0], slices.Clone(t.Seats)
	for i := range t.Seats {
		member := t.Seats[i].Members[0]
		member.ID = players[i]
		t.Seats[i].Members = []table.Member{member}
	}
	if t.Phase != table.Over {
		later := time.Duration(id) * 100 * time.Millisecond
		t.Clock.Started, t.Clock.Deadline = t.Clock.Started.Add(later), t.Clock.Deadline.Add(later)
	}
	return &t
}

type meeting struct{ game, winner, loser string }

func putResults(tx *store.Tx, guild string, wins map[meeting]int) {
	add := func(game, user, other string, won, lost int) {
		standing, rivalry := tx.Standing(guild, game, user), tx.Rivalry(guild, game, user, other)
		standing.Rated.Won, standing.Rated.Lost = standing.Rated.Won+won, standing.Rated.Lost+lost
		rivalry.Won, rivalry.Lost = rivalry.Won+won, rivalry.Lost+lost
		tx.PutStanding(standing)
		tx.PutRivalry(guild, game, user, other, rivalry)
	}
	for m, count := range wins {
		add(m.game, m.winner, m.loser, count, 0)
		add(m.game, m.loser, m.winner, 0, count)
	}
}
