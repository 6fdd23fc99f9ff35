package table

import (
	"slices"

	"spelbord/games"
)

// News is something that has happened to people, such as a knock-out. It outlasts
// the story in [Table.Recent], which anybody's move begins anew.
type News struct {
	Event games.Event `cbor:"1,keyasint"`

	// For is the seats that it happened to, and that have not moved since. It is
	// empty for what a player brought on themselves, which is kept only while
	// computers and forced moves follow.
	For []int `cbor:"2,keyasint,omitempty"`

	At int `cbor:"3,keyasint"` // the length of the log with its step
}

// noteNews keeps those events of the latest step that happened to people.
func (v *Visit) noteNews(played games.Played) {
	if v.Open {
		return
	}
	for _, event := range played.Events {
		news, befell := News{Event: event, At: v.Log.Len()}, false
		for seat := range v.Seats {
			if v.Seats[seat].Computer != "" || v.Seats[seat].Left || !games.IsNews(v.match.State, event, seat) {
				continue
			}
			befell = true
			if seat != played.Seat || played.Auto || played.Act != "" {
				news.For = append(news.For, seat)
			}
		}
		if befell {
			v.News = append(v.News, news)
		}
	}
}

// readNews notes that a seat has made a move, and so has seen the board. A
// computer's move leaves the news alone, since nobody had time to read it.
func (v *Visit) readNews(seat int) {
	if v.Seats[seat].Computer != "" {
		return
	}
	for i := range v.News {
		v.News[i].For = slices.DeleteFunc(v.News[i].For, func(other int) bool { return other == seat || v.Seats[other].Left })
	}
	v.News = slices.DeleteFunc(v.News, func(news News) bool { return len(news.For) == 0 })
}

// retractNews drops the news of moves that have been taken back.
func (v *Visit) retractNews() {
	v.News = slices.DeleteFunc(v.News, func(news News) bool { return news.At > v.Log.Len() })
}
