package bot

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestAMemberWhoMayNotWriteIsMuted(t *testing.T) {
	const text, thread = discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildPublicThread
	for _, c := range []struct {
		guild       string
		channel     discordgo.ChannelType
		permissions int64
		muted       bool
	}{
		{"1", text, discordgo.PermissionSendMessages, false},
		{"1", text, discordgo.PermissionSendMessagesInThreads, true},
		{"1", thread, discordgo.PermissionSendMessages, true},
		{"1", thread, discordgo.PermissionSendMessagesInThreads, false},
		{"1", text, discordgo.PermissionAdministrator, false},
		{"", discordgo.ChannelTypeDM, 0, false},
	} {
		var in interaction
		event := fmt.Sprintf(`{"type": 2, "guild_id": %q, "channel": {"type": %d}, "member": {"permissions": "%d"}}`, c.guild, c.channel, c.permissions)
		if err := json.Unmarshal([]byte(event), &in); err != nil {
			t.Fatal(err)
		}
		if request, _ := in.request(); request.Muted != c.muted {
			t.Errorf("%+v gives %v", c, request.Muted)
		}
	}
}
