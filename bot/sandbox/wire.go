package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"
)

// This file gives the world the shapes in which Discord sends it.

type object = map[string]any

func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // Only the stand-in's own types come here.
	}
	return data
}

func orNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// orEmpty makes a list that is never null in JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func wireTime(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000000+00:00")
}

func (u *User) wire() object {
	if u.profile.Bot {
		return object{"id": u.ID, "username": u.profile.Name, "global_name": nil, "discriminator": "0", "avatar": nil, "bot": true}
	}
	return object{"id": u.ID, "username": "user" + u.ID, "global_name": orNull(u.profile.Name), "discriminator": "0", "avatar": nil}
}

// wireMember lacks "user", as a resolved member does.
func (u *User) wireMember(g *guild) object {
	return object{
		"nick": orNull(u.profile.Nick), "roles": g.rolesOf(u.ID), "flags": 0,
		"joined_at": wireTime(time.UnixMilli(snowflakeEpoch)), "permissions": u.permissions().decimal(),
	}
}

func (s *Server) wireApplication() object {
	bot := s.users[ApplicationID]
	return object{"id": ApplicationID, "name": bot.profile.Name, "description": "", "icon": nil, "flags": 0, "bot_public": true, "bot": bot.wire()}
}

func (s *Server) wireGuild(g *guild) object {
	channels, threads := []object{}, []object{}
	for _, ch := range s.channels {
		switch {
		case ch.guild != g || ch.Archived || s.shutOut(ch):
		case ch.IsThread():
			threads = append(threads, s.wireChannel(ch))
		default:
			channels = append(channels, s.wireChannel(ch))
		}
	}
	var roles []object
	for _, role := range g.allRoles() {
		roles = append(roles, role.wire())
	}
	return object{
		"id": g.ID, "name": g.Name, "preferred_locale": g.Locale, "unavailable": false, "member_count": len(s.users),
		"channels": channels, "threads": threads, "members": []object{}, "roles": roles,
	}
}

func (s *Server) wireChannel(ch *channel) object {
	if ch.amongFriends() { // Its recipients are reported to be missing at times, so here they always are.
		return object{"id": ch.ID, "type": ch.Type}
	}
	if ch.Type == DirectChannel {
		return object{"id": ch.ID, "type": ch.Type, "recipients": []object{s.users[ch.Members[0]].wire()}}
	}
	o := object{"id": ch.ID, "type": ch.Type, "name": ch.Name, "guild_id": ch.Guild, "parent_id": orNull(cmp.Or(ch.Parent, ch.Category))}
	if len(ch.public) > 0 {
		o["last_message_id"] = ch.public[len(ch.public)-1].ID
	}
	if ch.IsThread() {
		o["owner_id"] = cmp.Or(ch.Owner, ApplicationID)
		o["thread_metadata"] = object{
			"archived": ch.Archived, "locked": ch.Locked,
			"auto_archive_duration": ch.AutoArchive, "archive_timestamp": wireTime(ch.Active),
		}
	}
	return o
}

func (s *Server) wireFile(channelID string, f File) object {
	address := s.attachmentURL(channelID, f)
	o := object{"id": f.ID, "filename": f.Name, "size": len(f.Data), "content_type": f.ContentType, "url": address, "proxy_url": address}
	if f.Title != "" {
		o["title"] = f.Title
	}
	if f.AltText != "" {
		o["description"] = f.AltText
	}
	return o
}

func (s *Server) wireMessage(m *Message) object {
	files := []object{}
	for _, f := range m.Files {
		files = append(files, s.wireFile(m.Channel, f))
	}
	embeds := slices.Clone(m.Embeds)
	for i := range embeds {
		for _, picture := range []*EmbedImage{&embeds[i].Image, &embeds[i].Thumbnail} {
			if f, ok := m.File(picture.URL); ok {
				picture.URL = s.attachmentURL(m.Channel, f)
			}
		}
	}
	mentions := []object{}
	for _, id := range m.Pinged {
		if u := s.users[id]; u != nil {
			mentions = append(mentions, u.wire())
		}
	}
	o := object{
		"id": m.ID, "channel_id": m.Channel, "type": 0, "author": s.users[m.Author].wire(), "content": m.Content,
		"embeds": orEmpty(embeds), "components": orEmpty(m.Components), "attachments": files, "flags": m.Flags,
		"timestamp": wireTime(m.Created), "edited_timestamp": wireTime(m.Edited), "tts": false, "pinned": false,
		"mentions": mentions, "mention_roles": []string{}, "mention_everyone": slices.Contains(m.Pinged, "everyone"),
	}
	if m.Author != ApplicationID { // Others' words need the Message Content intent.
		o["content"], o["attachments"] = "", []object{}
	}
	if m.Caller != "" {
		o["webhook_id"], o["application_id"] = ApplicationID, ApplicationID
	}
	if m.Command != "" {
		o["type"] = 20
	}
	if m.ReplyTo != "" {
		o["type"], o["message_reference"] = 19, object{"channel_id": m.Channel, "message_id": m.ReplyTo}
	}
	return o
}
