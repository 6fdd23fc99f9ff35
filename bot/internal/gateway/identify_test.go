package gateway

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

func TestACrashLoopCannotUseUpTheIdentifies(t *testing.T) {
	for _, shards := range []int{1, 4, 64} {
		left, free := 1000, 0
		for day := 24 * time.Hour; day > 0; {
			wait, enough := identifyWait(discordgo.SessionInformation{Total: 1000, Remaining: left, ResetAfter: int(day.Milliseconds())}, shards)
			if day -= wait; enough && day > 0 {
				if left -= shards; wait == 0 {
					free += shards
				}
			}
		}
		if left < spareIdentifies || left > 100 || free < 500 {
			t.Errorf("%d shards: %d identifies left after a day, and %d came without a wait", shards, left, free)
		}
	}
}

func TestAShardWaitsForTheGapInItsOwnBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := newTurns(2, 5*time.Second)
		var identified atomic.Int32
		for shard := range 3 {
			go func() {
				if turns.take(t.Context(), shard) == nil {
					identified.Add(1)
					turns.end(shard, true)
				}
			}()
		}
		for _, step := range []struct {
			after time.Duration
			want  int32
		}{{0, 2}, {5*time.Second - 1, 2}, {1, 3}} {
			time.Sleep(step.after)
			synctest.Wait()
			if got := identified.Load(); got != step.want {
				t.Fatalf("%d shards have identified, want %d", got, step.want)
			}
		}
	})
}
