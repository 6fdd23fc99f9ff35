package sandbox

import (
	"cmp"
	"slices"
	"strconv"
)

const mostGuildsListed = 200

type guild struct {
	ID, Name, Locale string
	Removed          bool         // the bot is not in it
	CommandsOnly     bool         // it has the commands all the same
	Permissions      *Permissions // of the bot's roles; nil is the default
	Roles            []Role
	Blocked          []string // words that no thread's name may hold

	threadWindow window
}

// AddGuild makes a server that the bot and every user are in, and returns its id.
// Guilds take the shards in turn, starting with shard 0.
func (s *Server) AddGuild(name, locale string) string {
	return s.addGuild(&guild{Name: name, Locale: locale})
}

// AddGuildWithoutBot makes a server that has installed the commands but not the bot, as "Add App" does
// by default. Interactions and their tokens work there, and their app_permissions give nothing away.
// The gateway does not list the server, and channel routes fail until [Server.AddBot].
func (s *Server) AddGuildWithoutBot(name, locale string) string {
	return s.addGuild(&guild{Name: name, Locale: locale, Removed: true, CommandsOnly: true})
}

func (s *Server) addGuild(g *guild) string {
	defer s.lock()()
	id := s.newID()
	for s.shardOf(id) != len(s.guilds)%s.config.Shards {
		s.lastID += 1 << snowflakeShift
		id = s.newID()
	}
	g.ID, g.Locale = id, cmp.Or(g.Locale, "en-US")
	s.guilds = append(s.guilds, g)
	s.save(guildsBucket, id, g)
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
	return id
}

// RemoveBot takes the bot out of a guild.
func (s *Server) RemoveBot(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	s.announce(g, "GUILD_DELETE", object{"id": g.ID})
	g.Removed = true
	s.save(guildsBucket, g.ID, g)
}

// AddBot puts the bot in a guild that it is not in.
func (s *Server) AddBot(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	g.Removed, g.CommandsOnly = false, false
	s.save(guildsBucket, g.ID, g)
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
}

// Outage reports a guild as unavailable and then as back, which must not be taken for a removal.
func (s *Server) Outage(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	s.announce(g, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
}

func (s *Server) guild(id string) *guild {
	if i := slices.IndexFunc(s.guilds, func(g *guild) bool { return g.ID == id }); i >= 0 {
		return s.guilds[i]
	}
	return nil
}

func (s *Server) mustGuild(id string) *guild {
	g := s.guild(id)
	if g == nil {
		panic("sandbox: no guild " + id)
	}
	return g
}

func (s *Server) joinedGuilds() []*guild {
	return slices.DeleteFunc(slices.Clone(s.guilds), func(g *guild) bool { return g.Removed })
}

func (s *Server) shardOf(guildID string) int {
	id, _ := strconv.ParseUint(guildID, 10, 64) // A direct channel has no guild, and belongs to shard 0.
	return int(id>>snowflakeShift) % s.config.Shards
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
