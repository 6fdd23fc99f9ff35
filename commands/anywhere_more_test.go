package commands_test

import (
	"fmt"
	"testing"

	"spelbord/commands/catalog"
)

func TestMoreGivesAFriendWithoutCommandsTheRestInEveryGame(t *testing.T) {
	r := newRoom(t)
	for i, entry := range catalog.All() {
		ann := r.person("Ann").inChat(fmt.Sprint(20 + i))
		ann.run("play "+entry.Spec().Name, "computers", 1, "level", "easy")
		more := ann.press("More")
		r.says(more, "[Alerts]", "[My data]")
		if entry.Spec().Chance {
			r.says(more, ann.table().Seed.Commitment())
		}
	}
}
