package gateway

import (
	"maps"
	"slices"
	"sync"
	"time"

	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

// status knows which shards are down, and tells the listener when that changes.
// A [chat.ShardListener] hears of each shard, and is connected while any is up. Any
// other listener is connected only while all are.
type status struct {
	listener chat.Listener
	queue    *queue
	recorder *telemetry.Recorder
	now      func() time.Time // the listener's clock

	mu        sync.Mutex
	count     int
	downSince map[int]time.Time // by the shard's index
	untold    int               // changes that are still in the queue
}

// expect starts with every shard down.
func (s *status) expect(count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count, s.downSince = count, map[int]time.Time{}
	for i := range count {
		s.downSince[i] = s.now()
	}
	s.recorder.Shards.Set(float64(count))
}

func (s *status) healthy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.count > 0 && len(s.downSince) == 0 && s.untold == 0
}

// up notes that a shard is ready. It closes told once the listener knows.
func (s *status) up(shard chat.Shard, told chan<- struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	first := len(s.downSince) == s.count
	delete(s.downSince, shard.Index)
	all := len(s.downSince) == 0

	listener, byShard := s.listener.(chat.ShardListener)
	if byShard && first {
		for _, i := range slices.Sorted(maps.Keys(s.downSince)) {
			since := s.downSince[i]
			s.queue.add("ShardDown", func() { listener.ShardDown(chat.Shard{Index: i, Count: shard.Count}, since) })
		}
	}
	if byShard {
		s.queue.add("ShardUp", func() { listener.ShardUp(shard) })
	}
	if byShard && first || !byShard && all {
		s.queue.add("Connected", s.listener.Connected)
	}
	s.changed(told)
	if all {
		s.queue.add("log", func() { s.recorder.Log.Info("connected to Discord", "shards", shard.Count) })
	}
}

// down notes that a shard has carried nothing since a time. It closes told once the listener knows.
func (s *status) down(shard chat.Shard, since time.Time, told chan<- struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	since = s.now().Add(-time.Since(since)) // A shard goes by the wall clock.
	first := len(s.downSince) == 0
	s.downSince[shard.Index] = since
	last := len(s.downSince) == s.count

	switch listener, byShard := s.listener.(chat.ShardListener); {
	case byShard && !last:
		s.queue.add("ShardDown", func() { listener.ShardDown(shard, since) })
	case byShard || first:
		s.queue.add("Disconnected", func() { s.listener.Disconnected(since) })
	}
	s.changed(told)
}

// changed queues the closing of told behind the listener's calls. The caller holds the lock.
func (s *status) changed(told chan<- struct{}) {
	s.recorder.ShardsReady.Set(float64(s.count - len(s.downSince)))
	s.untold++
	s.queue.add("status", func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.untold--
		close(told)
	})
}
