package store

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"spelbord/games/table"
)

// BenchmarkLarge shows that the time to open levels off as the games grow many,
// and how long a change waits during a backup or a compaction.
func BenchmarkLarge(b *testing.B) {
	dir, stored := b.TempDir(), 0
	for _, size := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("open with ", size), func(b *testing.B) {
			s := open(b, dir, unsynced)
			for ; stored < size; stored += 1000 {
				update(b, s, func(tx *Tx) {
					game := begin(tx, fmt.Sprint(stored), "ann", "bo")
					finish(tx, game)
					for range 999 {
						game.ID = tx.NewTableID()
						tx.PutTable(game)
					}
				})
			}
			must(b, s.db.Sync())
			must(b, s.Close())
			for b.Loop() {
				s, err := Open(dir, Options{})
				must(b, err)
				must(b, s.Close())
			}
			info, err := os.Stat(s.path)
			must(b, err)
			b.ReportMetric(float64(info.Size()>>20), "MiB")
		})
	}
	s := open(b, dir, Options{})
	whileChanging(b, s, "nothing", func(context.Context) error { time.Sleep(3 * time.Second); return nil })
	whileChanging(b, s, "a backup", func(ctx context.Context) error { _, err := s.backUp(ctx, scheduled, noon); return err })
	whileChanging(b, s, "a compaction", s.compact)
}

func whileChanging(b *testing.B, s *Store, name string, chore func(context.Context) error) {
	b.Run("changes during "+name, func(b *testing.B) {
		var (
			changing sync.WaitGroup
			longest  time.Duration
		)
		ctx, stop := context.WithCancel(b.Context())
		defer stop()
		changing.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
				began := time.Now()
				if err := s.Update(func(tx *Tx) error { tx.PutUptime(Uptime{Alive: table.At(began)}); return nil }); err != nil {
					b.Error(err)
				}
				longest = max(longest, time.Since(began))
			}
		})
		for b.Loop() {
			must(b, chore(ctx))
		}
		stop()
		changing.Wait()
		b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-change")
	})
}
