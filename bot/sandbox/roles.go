package sandbox

import "slices"

// Role is a role in a guild. It grants nothing: see [Profile] for Manage Server.
type Role struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Members []string `json:"members,omitempty"`
}

// AddRole makes a role that some users have, and returns its id.
func (s *Server) AddRole(guildID, name string, members ...*User) string {
	s.mu.Lock()
	g, id := s.mustGuild(guildID), s.newID()
	g.Roles = append(g.Roles, Role{ID: id, Name: name})
	s.mu.Unlock()
	s.setRoleMembers(guildID, id, members...)
	return id
}

// setRoleMembers gives a role to these users, and takes it from all others.
func (s *Server) setRoleMembers(guildID, roleID string, members ...*User) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	i := slices.IndexFunc(g.Roles, func(r Role) bool { return r.ID == roleID })
	if i < 0 {
		panic("sandbox: no role " + roleID)
	}
	g.Roles[i].Members = nil
	for _, u := range members {
		g.Roles[i].Members = append(g.Roles[i].Members, u.ID)
	}
	s.save(guildsBucket, g.ID, g)
	s.changed.fire()
}

// Roles lists a guild's roles. The first is @everyone, which has the guild's id and lists no members.
func (s *Server) Roles(guildID string) []Role {
	defer s.lock()()
	return s.mustGuild(guildID).allRoles()
}

func (g *guild) allRoles() []Role { return append([]Role{{ID: g.ID, Name: "@everyone"}}, g.Roles...) }

// role finds a role. The guild is nil in a direct conversation, which has none.
func (g *guild) role(id string) (Role, bool) {
	if g != nil {
		for _, r := range g.allRoles() {
			if r.ID == id {
				return r, true
			}
		}
	}
	return Role{}, false
}

// rolesOf lists a member's roles as Discord does, without @everyone.
func (g *guild) rolesOf(userID string) []string {
	ids := []string{}
	for _, r := range g.Roles {
		if slices.Contains(r.Members, userID) {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

func (r Role) wire() object {
	return object{"id": r.ID, "name": r.Name, "permissions": DefaultPermissions.decimal(), "managed": false}
}
