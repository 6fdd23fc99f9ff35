package doctor

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
)

const (
	// pageSize is how many servers Discord lists in one call. Reading more would slow the start of a large bot.
	pageSize  = 200
	mostNamed = 3
)

// servers finds out whether the bot is in any server, and has its permissions there.
func (d Doctor) servers(ctx context.Context, app application) Finding {
	var guilds []struct {
		Name        string      `json:"name"`
		Permissions json.Number `json:"permissions"`
	}
	answer := d.get(ctx, "/users/@me/guilds", &guilds)
	if answer.err != nil {
		return Finding{"servers", Unchecked, fmt.Sprintf("They could not be listed (%s). The bot does not need the list. "+
			"To have it checked, try again, and see that any proxy lets GET /users/@me/guilds through.", d.plain(answer.err.Error()))}
	}
	invite := d.InviteLink(d.plain(app.ID))
	if len(guilds) == 0 {
		return Finding{"servers", Warning, "The bot is in no server. Invite it with " + invite}
	}
	var names, lacking []string
	for _, guild := range guilds {
		names = append(names, d.quote(guild.Name))
		if missing := d.missing(guild.Permissions); missing != "" && guild.Permissions != "" {
			lacking = append(lacking, fmt.Sprintf("%s in %s", missing, d.quote(guild.Name)))
		}
	}
	count := fmt.Sprintf("The bot is in %d servers", len(guilds))
	if len(guilds) == 1 {
		count = "The bot is in 1 server"
	} else if len(guilds) >= pageSize {
		count = fmt.Sprintf("The bot is in about %d servers, of which %d were checked", max(app.Guilds, len(guilds)), len(guilds))
	}
	if len(lacking) > 0 {
		return Finding{"servers", Warning, fmt.Sprintf("%s. Its roles lack %s. Unless the channels allow that, "+
			"have a manager there invite it again with %s", count, firstFew(lacking, "; "), invite)}
	}
	return Finding{"servers", Fine, fmt.Sprintf("%s, with its permissions: %s.", count, firstFew(names, ", "))}
}

func firstFew(items []string, separator string) string {
	if len(items) <= mostNamed {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:mostNamed], separator), len(items)-mostNamed)
}
