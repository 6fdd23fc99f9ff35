package commands_test

import (
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/render/words"
)

func TestCategoriesAreReadAndShownInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	for _, locale := range []string{"en-US", "sv-SE", "no"} {
		asker := r.person("Ann")
		asker.Locale = locale
		request := asker.command("play timeline", "category", "")
		request.Kind, request.Focused = chat.Suggest, "category"
		offered := asker.send(request).Suggestions
		r.equal("the categories offered", len(offered), 4)
		for _, category := range offered {
			r.equal("the label", category.Label, words.Match(locale).Say("timeline.category."+category.Value))
			r.says(asker.run("play timeline", "category", "Ships"), category.Label, "!discovery")

			// The caller's own language need not be that of the name.
			host := r.person("Bo").in("2" + locale + category.Value)
			host.Locale = "sv-SE"
			host.run("play timeline", "category", " "+strings.ToUpper(category.Label))
			r.equal("the option", host.table().Options["category"], category.Value)
			r.says(host.board(), "kategori: "+words.Swedish.Say("timeline.category."+category.Value))
			r.says(asker.in(host.Channel).press("Mer"), ": "+category.Label)
		}
	}
}
