package sandbox

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
)

// RouteMyGuilds lists the guilds that the bot is in.
const RouteMyGuilds = "/users/@me/guilds"

const mostGuildsListed = 200

// Application is what the bot's owner has set in the Developer Portal. The zero
// value is a new application, whose "Add App" installs the commands and no bot.
type Application struct {
	// EndpointURL is the Interactions Endpoint URL. While it is set, no interaction comes by the gateway.
	EndpointURL string
	// InstallsBot adds the scope "bot", with InstallPermissions, to the Default Install Settings.
	InstallsBot        bool
	InstallPermissions Permissions
	CustomInstallURL   string
	NoGuildInstall     bool
	UserInstall        bool
	RequiresCodeGrant  bool
}

// SetApplication changes the application's settings. They are not saved.
func (s *Server) SetApplication(a Application) {
	defer s.lock()()
	s.application = a
}

// getApplication describes the application with its settings.
func (s *Server) getApplication(*call) (any, *refusal) {
	a, o := s.application, s.wireApplication()
	install := object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	installs := object{}
	if a.UserInstall {
		installs["1"] = object{"oauth2_install_params": install}
	}
	if a.InstallsBot {
		install = object{"scopes": []string{"applications.commands", "bot"}, "permissions": a.InstallPermissions.decimal()}
	}
	if !a.NoGuildInstall {
		installs["0"] = object{"oauth2_install_params": install}
	}
	if a.CustomInstallURL != "" {
		o["custom_install_url"] = a.CustomInstallURL
	}
	o["integration_types_config"], o["interactions_endpoint_url"] = installs, orNull(a.EndpointURL)
	o["bot_require_code_grant"], o["approximate_guild_count"] = a.RequiresCodeGrant, len(s.joinedGuilds())
	return o, nil
}

func (s *Server) joinedGuilds() []*guild {
	return slices.DeleteFunc(slices.Clone(s.guilds), func(g *guild) bool { return g.Removed })
}

// SetGuildPermissions sets what the bot's roles allow in a guild, which the list of its guilds shows.
// Each channel keeps its own permissions, as if it had overwrites.
func (s *Server) SetGuildPermissions(guildID string, p Permissions) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	g.Permissions = &p
	s.save(guildsBucket, g.ID, g)
}

func (s *Server) listMyGuilds(c *call) (any, *refusal) {
	query := c.web.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), strconv.Itoa(mostGuildsListed)))
	if err != nil || limit < 1 || limit > mostGuildsListed {
		return nil, invalid("limit", "must be 1 to %d", mostGuildsListed)
	}
	after, before, list := query.Get("after"), query.Get("before"), []object{}
	for _, g := range s.joinedGuilds() {
		if compareIDs(g.ID, after) > 0 && (before == "" || compareIDs(g.ID, before) < 0) {
			list = append(list, object{
				"id": g.ID, "name": g.Name, "icon": nil, "banner": nil, "owner": false, "features": []string{},
				"permissions": valueOr(g.Permissions, DefaultPermissions).decimal(),
			})
		}
	}
	if before != "" {
		return list[max(len(list)-limit, 0):], nil
	}
	return list[:min(len(list), limit)], nil
}

// dated gives every reply a Date header by the stand-in's clock.
func (s *Server) dated(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", s.Now().UTC().Format(http.TimeFormat))
		next.ServeHTTP(w, r)
	})
}
