package sandbox

import (
	"regexp"
	"slices"
	"strings"
)

var mentionPattern = regexp.MustCompile(`<@!?(&?\d+)>|@everyone|@here`)

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
	Roles []string `json:"roles"`
}

func (a allowedMentions) check(f *form) {
	for _, kind := range a.Parse {
		f.require(kind == "users" || kind == "roles" || kind == "everyone", "allowed_mentions.parse", "%q is no kind of mention", kind)
	}
	for kind, ids := range map[string][]string{"users": a.Users, "roles": a.Roles} {
		f.between("allowed_mentions."+kind, len(ids), 0, 100)
		f.require(len(ids) == 0 || !slices.Contains(a.Parse, kind), "allowed_mentions."+kind, "is both parsed and listed")
		for _, id := range ids {
			f.require(isSnowflake(id), "allowed_mentions."+kind, "%q is not a snowflake", id)
		}
	}
}

// targets lists those whom a new message notifies.
func (a allowedMentions) targets(m *Message) []string {
	var targets []string
	for _, match := range mentionPattern.FindAllStringSubmatch(m.Content, -1) {
		target, allowed := match[1], false
		switch role, isRole := strings.CutPrefix(target, "&"); {
		case target == "":
			target, allowed = "everyone", slices.Contains(a.Parse, "everyone")
		case isRole:
			allowed = slices.Contains(a.Parse, "roles") || slices.Contains(a.Roles, role)
		default:
			allowed = slices.Contains(a.Parse, "users") || slices.Contains(a.Users, target)
		}
		if allowed && (!m.Ephemeral() || target == m.Viewer) && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return targets
}
