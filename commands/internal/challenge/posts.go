package challenge

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/cardrow"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// The kinds of notice. One with answers has its page as its Revision.
const (
	openingNotice store.NoticeKind = "opening"
	answersNotice store.NoticeKind = "answers"
	bareNotice    store.NoticeKind = "bare" // an opening without the names that a filter may have refused
)

// podiumRoom is what the last page of answers leaves for the podium.
const podiumRoom = 900

func (ch *challenge) notify(tx *host.Transaction, kind store.NoticeKind, page int) {
	tx.Notify(store.Notice{Lane: postLane.Lane(ch.Number), Kind: kind, Place: ch.Place, Channel: ch.Channel, Revision: uint64(page)})
}

func (ch *challenge) postAnswers(tx *host.Transaction) {
	if server, _ := tx.Guild(ch.Place); server.PurgeAt != 0 {
		return
	}
	for page := range ch.answerPages() {
		ch.notify(tx, answersNotice, page)
	}
}

// answerPages is the finished timeline, in as many messages as its events need.
func (ch *challenge) answerPages() []string {
	pages := []string{ch.Language.Say("challenge.answers", "Title", render.Escape(ch.title(ch.Language)))}
	for _, card := range ch.Cards.ByDate() {
		line := "- " + ch.Cards.Card(card, ch.Language, 2*cardrow.CardRoom)
		if last := &pages[len(pages)-1]; render.Length(*last+line) < present.LongestMessage {
			*last += "\n" + line
		} else {
			pages = append(pages, line)
		}
	}
	if render.Length(pages[len(pages)-1]) > present.LongestMessage-podiumRoom {
		pages = append(pages, "")
	}
	return pages
}

// post words a notice, unless its challenge has been deleted.
func post(tx *store.Tx, notice store.Notice) *chat.Delivery {
	_, number := store.SplitLane(notice.Lane)
	ch, found := challenges().Get(tx, notice.Place, number)
	if !found {
		return nil
	}
	language := ch.Language
	if notice.Kind == answersNotice {
		pages := ch.answerPages()
		page := min(int(notice.Revision), len(pages)-1)
		text := pages[page]
		if page == len(pages)-1 {
			text = present.Lines(text, ch.podium(tx, language))
		}
		return puzzle.Post(ch.Channel, text, ch.resultsButton(language, notice.Revision+1))
	}
	if notice.Kind == bareNotice {
		ch.Deck, ch.MakerName = "", ""
	}
	maker := ""
	if ch.MakerName != "" {
		maker = language.Say("challenge.maker", "Name", puzzle.Name(language, ch.MakerName))
	}
	text := present.Lines("### "+render.Escape(ch.title(language)), language.Say("challenge.opening", "Count", len(ch.Cards), "Time", present.FullTime(ch.Closes)), maker)
	return puzzle.Post(ch.Channel, text, ch.playButton(language), ch.resultsButton(language, 0))
}

// posted closes a challenge whose channel turns out not to exist.
func posted(tx *host.Transaction, notice store.Notice, receipt chat.Receipt) error {
	_, number := store.SplitLane(notice.Lane)
	switch ch, found := challenges().Get(tx.Tx, notice.Place, number); {
	case !found || ch.Closed:
	case receipt.Failure == chat.Gone:
		ch.close(tx)
	case receipt.Failure == chat.Unwelcome && notice.Kind == openingNotice:
		ch.notify(tx, bareNotice, 0)
	}
	return nil
}

// podium says how many have played, and who stand first.
func (ch *challenge) podium(tx *store.Tx, language words.Language) string {
	players := ch.results().Tally(tx).Players
	if players == 0 {
		return language.Say("challenge.nobody")
	}
	return present.Lines(language.Say("challenge.players", "Count", players, "Of", len(ch.Cards)-1), ch.results().Podium(tx, language))
}

func (ch *challenge) playButton(language words.Language) chat.Button {
	return present.Control{Verb: playVerb, Table: ch.Number}.Button(language.Say("puzzle.button.play"), chat.Success)
}

// resultsButton takes a number that tells its message from the challenge's others.
func (ch *challenge) resultsButton(language words.Language, message uint64) chat.Button {
	return present.Control{Verb: resultsVerb, Table: ch.Number, Number: message}.Button(language.Say("challenge.button.results"), chat.Plain)
}
