package commands_test

import (
	"slices"
	"strings"
	"testing"

	"spelbord/commands/chat"
)

// After a kill the bot looks for a post by its stamp, and deletes others that have its tag.
func TestEachPostWithAButtonCanBeFoundAfterAKill(t *testing.T) {
	r := newRoom(t)
	r.mornings()
	var posts []*chat.Delivery
	r.watch = func(_ string, d *chat.Delivery) { posts = append(posts, d) }
	ann := r.person("Ann")
	for range 2 {
		ann.click(ann.playDaily(), "Share")
		ann.click(ann.run("leaderboard"), "Share")
		ann.run("challenge new", "until", "1 hour")
		ann.run("play timeline", "mode", "party", "starts", "in 5 days")
		r.pass(day)
	}
	r.equal("posts", len(posts), 12)
	for _, d := range posts {
		if d.Board == nil {
			t.Fatalf("no stamp on: %s", d.Message.Text)
		}
		for _, other := range posts {
			tagged := slices.ContainsFunc(other.Message.Rows[0].Buttons, func(b chat.Button) bool { return strings.HasPrefix(b.ID, d.Board.Tag) })
			r.equal("whether "+d.Board.Tag+" is on "+other.Message.Text, tagged, other == d)
		}
	}
}
