package delivery

import (
	"context"
	"net/http"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// renameWithin is the longest that a thread's new name may hold up its board.
const renameWithin = 2 * time.Second

// rename makes a single attempt to give a thread a new name. Discord can make a rename wait
// for minutes, and a filter can refuse it. Neither must stop a game, so the old name then stays.
func (s *sender) rename(ctx context.Context, d *chat.Delivery) {
	ctx, cancel := context.WithTimeout(ctx, renameWithin)
	defer cancel()
	_ = s.byChannel(ctx, rest.NewCall(http.MethodPatch, rest.RouteChannel, d.Channel).With(map[string]string{"name": threadName(d.Rename)}))
}
