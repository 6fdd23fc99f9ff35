package present

import (
	"fmt"
	"strings"

	"spelbord/commands/chat"
	"spelbord/games/table"
	"spelbord/render"
)

const (
	// mostRatedInText is how many players' ratings an ending's own text has room for.
	mostRatedInText = 16

	// longestRatedName lets the largest teams fit in one embed.
	longestRatedName = 16

	// longestEmbeds is the most text that all of a message's embeds hold.
	longestEmbeds = 6000
)

// ratedMembers lists those whose rating a finished game has changed.
func (s Shown) ratedMembers() (members []*table.Member) {
	for _, member := range s.Members() {
		if s.Rated && member.ID != "" {
			members = append(members, member)
		}
	}
	return members
}

func ratingChange(name string, member *table.Member) string {
	return fmt.Sprintf("%s %d (%+d)", name, member.Rating, member.Gain)
}

// ratings gives each player's new rating and its change. Large teams get theirs
// from [Shown.addTeamRatings], unless the channel takes no embeds.
func (s Shown) ratings() string {
	members := s.ratedMembers()
	if len(members) == 0 || len(members) > mostRatedInText && !s.Board.Plain {
		return ""
	}
	var ratings []string
	for _, member := range members[:min(len(members), mostRatedInText)] {
		ratings = append(ratings, ratingChange("<@"+member.ID+">", member))
	}
	if rest := len(members) - len(ratings); rest > 0 {
		ratings = append(ratings, s.say("ending.more_ratings", "Rest", rest))
	}
	return s.say("ending.ratings", "Ratings", strings.Join(ratings, " · "))
}

// addTeamRatings lists many players' changes in an embed, a line for each team.
func (s Shown) addTeamRatings(message *chat.Message) {
	if len(s.ratedMembers()) <= mostRatedInText || s.Board.Plain {
		return
	}
	var lines []string
	for _, seat := range s.Seats {
		var ratings []string
		for _, member := range seat.Members {
			if member.ID != "" {
				ratings = append(ratings, ratingChange(render.Escape(render.Clip(member.Name, longestRatedName)), &member))
			}
		}
		lines = append(lines, strings.Join(ratings, " · "))
	}
	text := render.Clip(s.say("ending.ratings", "Ratings", "\n"+Lines(lines...)), LongestEmbed)
	// A text board that is cut short can still be read in full under More.
	for i := range message.Embeds {
		message.Embeds[i].Text = render.Clip(message.Embeds[i].Text, longestEmbeds-render.Length(text))
	}
	message.Embeds = append(message.Embeds, chat.Embed{Text: text})
}
