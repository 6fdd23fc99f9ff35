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
	defer s.lock()()
	g, role := s.mustGuild(guildID), Role{ID: s.newID(), Name: name}
	for _, u := range members {
		role.Members = append(role.Members, u.ID)
	}
	g.Roles = append(g.Roles, role)
	s.save(guildsBucket, g.ID, g)
	s.changed.fire()
	return role.ID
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
