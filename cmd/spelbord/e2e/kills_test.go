package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

var killCount = flag.Int("kills", 0, "how many times to kill the bot, in place of the usual number")

// pursuit is something that people do with the bot, from its beginning to its
// end. A kill can come between any two of its steps, or in the middle of one.
type pursuit interface {
	// act takes the next step, and waits for the bot's word on it. It gives errOver if there is none.
	act(context.Context) error

	// audit holds the disk to what was acknowledged, and reports whether a step was unanswered.
	audit(*store.Tx) (inDoubt bool, _ error)

	// await waits for all that the bot owes, which nobody has asked for since the start.
	await() (over bool)

	// conclude checks what it has left in Discord once it is over, and clears that away.
	conclude()
}

// slot holds one pursuit after another of the same kind.
type slot struct {
	pursuit
	kind  string
	begin func() pursuit
}

// ordeal is a bot that is killed again and again under a load.
type ordeal struct {
	*world
	random *rand.Rand
	slots  []*slot
	tables []*table // also those that have ended

	kills, early, atWork, owing int
	nextCheck                   int // the kill after which the whole database is checked
	steps                       atomic.Int64
	caught, concluded           map[string]int // by kind
	botTime                     time.Duration
}

func TestKillsLoseNothing(t *testing.T) {
	t.Parallel()
	o := &ordeal{
		world: withUserInstalls(t, sandbox.Config{}), random: rand.New(rand.NewPCG(*seed, 0)),
		caught: map[string]int{}, concluded: map[string]int{},
	}
	o.env = append(o.env, "GOGC=400") // A run is over before it needs the collector.
	o.furnish()
	kills, began := sized(6, 30, 200), time.Now()
	if *killCount > 0 {
		kills = *killCount
	}
	// Little is shown until a kill has caught both a step and a board on their way.
	for o.kills < kills || o.atWork == 0 || o.owing == 0 {
		if o.kills > kills+50 {
			t.Fatal("no kill catches the bot at work")
		}
		o.killInPlay()
		// Some kills come while the bot is still starting, or mending what the last one left.
		for o.kills < kills && o.random.IntN(6) == 0 {
			o.killInRecovery()
		}
		o.SetIdentifiesLeft(1000) // or the bot would rightly slow its logins down
		o.start()
		o.takeStock()
	}
	took := time.Since(began)

	o.playOut()
	o.kill()
	o.audit(o.tables...)
	o.read(o.recountGames)
	o.checkDatabase()
	t.Logf("%d kills, each in %v, of which the bot used %v of CPU time", o.kills, took/time.Duration(o.kills), o.botTime/time.Duration(o.kills))
	t.Logf("%d came during a start, %d with a step unanswered, and %d with a message owed", o.early, o.atWork, o.owing)
	t.Logf("%d steps were acknowledged; unanswered at a kill: %v; played to the end: %v", o.steps.Load(), o.caught, o.concluded)
}

func (o *ordeal) furnish() {
	add := func(kind string, begin func() pursuit) { o.slots = append(o.slots, &slot{begin(), kind, begin}) }
	kinds := everyGame()
	for i := range sized(len(kinds), len(kinds), 50) {
		g, kind := kinds[i%len(kinds)], "table"
		if g.party() {
			kind = "party"
		}
		add(kind, func() pursuit { return o.newMatch(g) })
	}
	add("group chat", o.newChatMatch)
	add("challenge", o.newChallenge)
	add("daily", o.newDaily)
	add("tournament", o.newLeague)
}

// takeStock expects all that is owed, and begins anew where something has ended.
func (o *ordeal) takeStock() {
	var ended []*slot
	for _, s := range o.slots {
		if s.await() {
			ended = append(ended, s)
		}
	}
	for _, s := range ended {
		o.idle()
		s.conclude()
		o.concluded[s.kind]++
		s.pursuit = s.begin()
	}
}

// playOut shows that nothing is stuck: all goes on, and in the long forms to its end.
func (o *ordeal) playOut() {
	for _, s := range o.slots {
		steps := 3
		if *long || *killCount > 0 || s.kind != "table" && s.kind != "group chat" && !testing.Short() {
			steps = endless
		}
		for range steps {
			err := s.act(o.t.Context())
			if errors.Is(err, errOver) {
				break
			}
			o.must(err)
		}
		if s.await() {
			o.idle()
			s.conclude()
			o.concluded[s.kind]++
		}
	}
}

// killInPlay lets some of the people go on as fast as they can, and kills the bot after a random number of steps.
func (o *ordeal) killInPlay() {
	ctx, stop := context.WithCancel(o.t.Context())
	var (
		people       sync.WaitGroup
		left, acting atomic.Int64
		dead         atomic.Bool
	)
	chosen := o.random.Perm(len(o.slots))[:sized(6, 6, len(o.slots))]
	left.Store(1 + o.random.Int64N(3*int64(len(chosen))))
	acting.Store(int64(len(chosen)))
	moment := make(chan struct{})
	strike := sync.OnceFunc(func() { close(moment) })
	for _, i := range chosen {
		people.Go(func() {
			err := o.slots[i].act(ctx)
			for ; err == nil; err = o.slots[i].act(ctx) {
				if o.steps.Add(1); left.Add(-1) == 0 {
					strike()
				}
			}
			if !errors.Is(err, errOver) && (!dead.Load() || errors.Is(err, errRefused)) {
				o.t.Errorf("%s: %v", o.slots[i].kind, err)
				strike()
			}
			if acting.Add(-1) == 0 {
				strike()
			}
		})
	}
	<-moment
	time.Sleep(time.Duration(o.random.Int64N(int64(5 * time.Millisecond))))
	dead.Store(true)
	o.kill()
	stop()
	people.Wait()
	o.examine()
}

// killInRecovery kills a bot within its first calls, or before it has made any.
func (o *ordeal) killInRecovery() {
	calls := o.Stats().Requests + o.random.IntN(10)
	o.launch()
	ctx, cancel := context.WithTimeout(o.t.Context(), 300*time.Millisecond)
	defer cancel()
	_ = o.Wait(ctx, func() bool { return o.Stats().Requests >= calls }) // It may have fewer to make.
	time.Sleep(time.Duration(o.random.Int64N(int64(30 * time.Millisecond))))
	o.kill()
	o.early++
	o.examine()
}

// examine goes through what a kill has left on disk.
func (o *ordeal) examine() {
	o.kills++
	o.botTime += o.bot.command.ProcessState.UserTime() + o.bot.command.ProcessState.SystemTime()
	o.forgetEarlierRuns()
	if o.t.Failed() {
		o.t.Fatalf("that was at kill %d", o.kills)
	}
	o.read(func(tx *store.Tx) error {
		o.owing += min(len(tx.OwedLanes()), 1)
		unanswered := 0
		for _, s := range o.slots {
			inDoubt, err := s.audit(tx)
			if err != nil {
				return fmt.Errorf("at kill %d, %s: %w", o.kills, s.kind, err)
			}
			if inDoubt {
				unanswered++
				o.caught[s.kind]++
			}
		}
		o.atWork += min(unanswered, 1)
		return nil
	})
	// A check replays every game, so it costs more the longer the test has run.
	if o.kills >= o.nextCheck {
		o.nextCheck = o.kills + 1 + o.kills/10
		o.checkDatabase()
	}
	if o.kills%500 == 0 {
		o.t.Logf("%d kills", o.kills)
	}
}

// recountGames expects each game that has ended to count once for each of its people.
func (o *ordeal) recountGames(tx *store.Tx) error {
	type player struct{ place, game, user string }
	played := map[player]int{}
	for _, tb := range o.tables {
		stored, err := tx.Table(tb.number)
		if err != nil {
			return err
		}
		if stored.Ended != 0 && !stored.Open && len(stored.Seats) > 1 {
			for _, member := range stored.Members() {
				played[player{stored.Guild, stored.Game, member.ID}]++
			}
		}
	}
	for p, games := range played {
		if s := tx.Standing(p.place, p.game, p.user); s.Rated.Games()+s.Unrated.Games() != games {
			return fmt.Errorf("after %d games there is the standing %+v", games, s)
		}
	}
	return nil
}

// steps is how far a pursuit has come, by the bot's word.
type steps struct {
	done  int
	doubt bool // one more was sent, and not answered
}

// take waits for the answer to a step, which must hold a phrase.
func (s *steps) take(ctx context.Context, in *sandbox.Interaction, phrase string) (sandbox.Message, error) {
	s.doubt = in.Err() == nil
	answer, err := expect(ctx, in, phrase)
	if err == nil {
		s.done, s.doubt = s.done+1, false
	}
	return answer, err
}

// settle expects the disk to have each acknowledged step once, and at most the one in doubt besides.
func (s *steps) settle(onDisk int) (inDoubt bool, err error) {
	if onDisk != s.done && (!s.doubt || onDisk != s.done+1) {
		err = fmt.Errorf("%d steps are on disk, after %+v", onDisk, *s)
	}
	inDoubt, *s = s.doubt, steps{done: onDisk}
	return inDoubt, err
}
