package render

import (
	"strings"
	"testing"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"Åsa-Britt 2.0":     "Åsa-Britt 2.0",
		"**a** _b_ `c` ||d": `\*\*a\*\* \_b\_ \` + "`c\\`" + ` \|\|d`,
		"@everyone <@1>":    `@¦everyone \<@¦1>`,
		"[a](https://b.c)":  `\[a\](https:¦//b.c)`,
		"Discord.gg/x":      "Discord.¦gg/x",
		"# big\n> quote":    `\# big > quote`,
		"12. list":          `12\. list`,
		"12.":               `12\.`, // the sentence around a name brings the space
		"-# small":          `\-# small`,
		"\u202eevil\x00\\":  `evil\\`,
	} {
		if got := strings.ReplaceAll(Escape(text), "\u200b", "¦"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestClipCountsAsDiscordMay(t *testing.T) {
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "åäöø": "åäöø", "🎲🎲": "🎲🎲", "🎲🎲a": "🎲…"} {
		if got := Clip(text, 4); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
