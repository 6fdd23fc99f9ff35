package interaction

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
		var in Payload
		event := fmt.Sprintf(`{"type": 2, "guild_id": %q, "channel": {"type": %d}, "member": {"permissions": "%d"}}`, c.guild, c.channel, c.permissions)
		if err := json.Unmarshal([]byte(event), &in); err != nil {
			t.Fatal(err)
		}
		if request, _ := in.Request(); request.Muted != c.muted {
			t.Errorf("%+v gives %v", c, request.Muted)
		}
	}
}

func TestAnUploadIsNamedAsItsUserNamedIt(t *testing.T) {
	// Discord does not say whether a title has the extension.
	for title, want := range map[string]string{"Släkt.CSV": "Släkt.CSV", "Släkt.xlsx": "Släkt.xlsx.csv", " ": "a.csv"} {
		if got := (attachment{Filename: "a.csv", Title: title}).upload().Name; got != want {
			t.Errorf("the title %q gives %q, want %q", title, got, want)
		}
	}
}
