package main

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/store"
)

// fewMembers is the size that a large leaderboard is compared with.
const fewMembers = 100

// ranked is a bot whose one server has a leaderboard with many ties and one with few.
type ranked struct {
	members int
	store   *store.Store
	service chat.Service
}

// leaderboard times the commands alone, since Discord's share would hide a difference.
func (b *bench) leaderboard() (err error) {
	b.heading("A page of a leaderboard of %d members against one of %d, medians", b.members, fewMembers)
	sides := []*ranked{{members: fewMembers}, {members: b.members}}
	for i, r := range sides {
		r.store, err = store.Open(filepath.Join(b.dir, fmt.Sprint("leaderboard", i)), store.Options{Unsynced: true})
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, r.store.Close()) }()
		if err := r.fill(); err != nil {
			return err
		}
		r.service = commands.New(host.New(r.store, host.Options{}), slog.Default())
	}
	for _, board := range []struct{ name, what string }{{"chess", "ratings"}, {"solo", "nine scores"}} {
		for _, which := range []struct {
			what string
			page func(pages, i int) int
		}{
			{"the first page", func(int, int) int { return 0 }},
			{"any page", func(pages, i int) int { return i * 7919 % pages }},
			{"the last page", func(pages, _ int) int { return pages - 1 }},
		} {
			var took [2]timings
			for i := range 2 * b.tailTurns {
				for n, r := range sides {
					once, err := r.timePage(b, board.name, which.page(r.members/10, i), i*104729%r.members)
					if took[n] = append(took[n], once); err != nil {
						return err
					}
				}
			}
			large, small := took[1].median(), took[0].median()
			b.atMost(board.what+", "+which.what, "%.2f×", ratio(large, small), 1.5, fmt.Sprintf("%d µs against %d µs", large.Microseconds(), small.Microseconds()))
		}
	}
	return nil
}

func rankedUser(i int) chat.User {
	return chat.User{ID: snowflake(uint64(i + 1)), Name: fmt.Sprintf("Member %06d", i)}
}

func (r *ranked) fill() error {
	const batch = 1000
	for from := 0; from < r.members; from += batch {
		err := r.store.Update(func(tx *store.Tx) error {
			for i := from; i < min(from+batch, r.members); i++ {
				user, scattered := rankedUser(i), i*7919
				rating := store.Score{User: user.ID, Points: 1000 + scattered%1201, RatedGames: 1 + i%20}
				rating.Leaderboard = store.Leaderboard{Place: "1", Name: "chess", Period: store.AllTime}
				tx.PutScore(rating)
				tx.PutScore(store.Score{Leaderboard: store.Leaderboard{Place: "1", Name: "solo", Period: store.AllTime}, User: user.ID, Points: scattered % 9})
				tx.PutScoreName("1", user.ID, user.Name)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// timePage has a member turn to a page, which must have their own row.
func (r *ranked) timePage(b *bench, board string, page, member int) (time.Duration, error) {
	control := present.Control{Verb: "leaders", Number: uint64(page), Text: board + " " + store.AllTime}
	request := chat.Request{Kind: chat.Click, Guild: "1", Channel: "10", User: rankedUser(member), Control: control.ID(), Private: true}
	began := time.Now()
	reply := r.service.Handle(b.ctx, request)
	took := time.Since(began)
	if reply.Message == nil || !strings.Contains(reply.Message.Text, request.User.Name) || !strings.Contains(reply.Message.Text, fmt.Sprint("page ", page+1, " ")) {
		return 0, fmt.Errorf("page %d is answered with %+v", page+1, reply.Message)
	}
	return took, nil
}
