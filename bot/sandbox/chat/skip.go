package chat

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

// Skip lets time pass for a bot. It moves the stand-in's clock through moveClock,
// in as many steps as it likes, so that the bot can do what falls due at each.
type Skip func(by time.Duration, moveClock func(time.Duration)) error

// skipper runs one skip at a time.
type skipper struct {
	// A user's act holds the lock for reading, since a skip would use up the three seconds that the bot has to answer it.
	sync.RWMutex
	skip Skip
}

// OnSkip sets what the page's buttons for skipping time do. Without it, they move only the stand-in's clock.
// It waits for a skip that is under way.
func (r *Room) OnSkip(skip Skip) {
	r.skipper.Lock()
	defer r.skipper.Unlock()
	r.skipper.skip = skip
}

func (r *Room) skip(span string) error {
	by, known := map[string]time.Duration{"minute": time.Minute, "hour": time.Hour, "day": 24 * time.Hour}[span]
	if !known {
		return fmt.Errorf("a skip is a minute, an hour or a day, not %q", span)
	}
	r.skipper.Lock()
	defer r.skipper.Unlock()
	switch {
	case !r.Discord.Connected(): // The bot would count the time as an outage, and give it back.
		return errors.New("time can be skipped only while the bot is connected")
	case r.skipper.skip == nil:
		r.Discord.Advance(by)
		return nil
	}
	return r.skipper.skip(by, r.Discord.Advance)
}
