package quiz

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// receipt is one guest's private message: what they answered, and how they stand.
type receipt struct {
	poll.Poll
	guest poll.Guest
}

// readReceipt reads a user's receipt. It has no outline if the table has no poll.
func readReceipt(h *host.Host, place string, id uint64, user string) (receipt, error) {
	return host.Ask(h, func(tx *store.Tx) (receipt, error) {
		p, found := poll.Find(tx, place, id)
		if !found {
			return receipt{}, nil
		}
		guest, _ := p.Guest(tx, user)
		return receipt{p, guest}, nil
	})
}

// reply gives the receipt under a line of text, and has it follow the quiz.
func (r receipt) reply(c *router.Call, line string) (chat.Reply, error) {
	h, place, id, user, language, wantsText := c.Host, c.Place.Key, r.Outline.ID, c.User.ID, c.Language, c.Settings.Habits.TextBoard
	message := r.message(language, wantsText)
	message.Text = present.Lines(line, message.Text)
	return chat.Reply{Message: message, Replace: c.Private, Panel: &chat.Panel{
		Lane: chat.Lane(id), Name: "receipt", Stage: present.Stage(r.Outline),
		Draw: func() (*chat.Message, error) {
			later, err := readReceipt(h, place, id, user)
			if later.Outline == nil || err != nil {
				return nil, err
			}
			return later.message(language, wantsText), nil
		},
	}}, nil
}

func (r receipt) message(language words.Language, wantsText bool) *chat.Message {
	message := &chat.Message{Text: present.Lines(r.answer(language), r.verdict(language), r.standing(language), r.team(language))}
	if message.Text == "" {
		message.Text = language.Say("quiz.receipt.nothing")
	}
	if !wantsText || !r.Outline.Asking() {
		return message
	}
	if entry, state, err := host.Position(r.Outline); err == nil {
		view, scene := state.View(games.Spectator()), present.Private(r.Outline, entry, language, "").Scene
		message.Embeds = []chat.Embed{{Text: present.Lines(entry.Board.Text(view, scene), entry.Board.Status(view, scene))}}
	}
	return message
}

func (r receipt) answer(language words.Language) string {
	switch label := render.Escape(r.guest.Label); {
	case label == "" || r.Outline.Phase == table.Over:
		return ""
	case r.Outline.Quiz.Closed:
		return language.Say("quiz.receipt.locked", "Move", label)
	case !r.Outline.TimesAnswers():
		return language.Say("quiz.receipt.sealed", "Move", label)
	default:
		return language.Say("move.sealed", "Move", label)
	}
}

// verdict says what became of the guest's answer in the latest round that was revealed.
func (r receipt) verdict(language words.Language) string {
	switch result := r.guest.Result; {
	case result.Label == "":
		return ""
	case result.Gain > 0:
		return language.Say("quiz.receipt.right", "Round", r.Revealed, "Move", render.Escape(result.Label), "Count", result.Gain)
	default:
		return language.Say("quiz.receipt.wrong", "Round", r.Revealed, "Move", render.Escape(result.Label))
	}
}

func (r receipt) standing(language words.Language) string {
	result := r.guest.Result
	place := min(result.Place, r.Ranked) // without points, even a lone guest is second
	switch {
	case r.Outline.Cut:
		return language.Say("quiz.receipt.called_off")
	case result.Place == 0:
		return ""
	case r.Outline.Phase == table.Over:
		return language.Say("quiz.receipt.final", "Count", result.Points, "Place", place, "Of", r.Ranked)
	default:
		return language.Say("quiz.receipt.standing", "Count", result.Points, "Place", place, "Of", r.Ranked)
	}
}

func (r receipt) team(language words.Language) string {
	if r.guest.Team == 0 || r.Outline.Cut {
		return ""
	}
	name, score := language.Say("seat.team", "Number", r.guest.Team), r.Teams[r.guest.Team-1]
	if score.Points == 0 {
		return language.Say("quiz.receipt.team", "Team", name)
	}
	return language.Say("quiz.receipt.team_standing", "Team", name, "Place", score.Place, "Points", present.Points(language, score.Points))
}

// Follow shows a half-made answer in the place of the caller's receipt, which it
// turns back into when the round closes.
func Follow(c *router.Call, t *table.Table, message chat.Message) (chat.Reply, error) {
	r, err := readReceipt(c.Host, c.Place.Key, t.ID, c.User.ID)
	if err != nil || r.Outline == nil {
		return c.Show(message)
	}
	reply, err := r.reply(c, "")
	reply.Message = &message
	return reply, err
}

func showReceipt(c *router.Call, control present.Control) (chat.Reply, error) {
	return receiptAfter(c, control.Table, nil)
}

// receiptAfter gives the caller's receipt, under the reason why their tap was refused, if it was.
func receiptAfter(c *router.Call, id uint64, refusal *games.Refusal) (chat.Reply, error) {
	r, err := readReceipt(c.Host, c.Place.Key, id, c.User.ID)
	if err == nil && (r.Outline == nil || r.Outline.Channel != c.Channel) {
		r, err = receiptFromTable(c, id)
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.Outline.Quiz.Hosted && r.Outline.Host == c.User.ID:
		return chat.Reply{}, games.Refuse("quizmaster")
	case refusal == nil:
		return r.reply(c, "")
	case refusal.Code == "stale":
		return r.reply(c, c.Say("quiz.receipt.too_late"))
	}
	line, _ := render.Refusal(c.Language, r.Outline.Game, refusal)
	return r.reply(c, line)
}

// receiptFromTable makes a receipt for a quiz whose poll has been deleted.
func receiptFromTable(c *router.Call, id uint64) (receipt, error) {
	shown, state, err := lookAtQuiz(c, id)
	if err != nil {
		return receipt{}, err
	}
	board := games.ScoreboardOf(shown.Entry.Game, state.View(games.Spectator()))
	r := receipt{Poll: poll.Of(shown.Table, board)}
	if seat, member := shown.Find(c.User.ID); member != nil {
		r.guest = poll.Seated(member, seat, board)
	}
	return r, nil
}

// lookAtQuiz loads the whole of an open table in the caller's channel.
func lookAtQuiz(c *router.Call, id uint64) (present.Shown, games.State, error) {
	shown, state, err := c.Look(c.Here(id))
	if err == nil && !shown.Open {
		err = games.Refuse("unknown_button")
	}
	return shown, state, err
}
