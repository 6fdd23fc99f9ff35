package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
)

func offerCommand() router.Command {
	var choices []string
	for _, kind := range table.OfferKinds() {
		choices = append(choices, string(kind))
	}
	return router.Command{
		Name: "offer", Access: atTables(),
		Options: []chat.Option{router.Option("option.offer.what", chat.Option{Required: true}, append(choices, "resume")...)},
		Run: func(c *router.Call) (chat.Reply, error) {
			if c.Options["what"] == "resume" {
				return resume(c, present.Control{})
			}
			return propose(c, present.Control{Text: c.Options["what"]})
		},
		Clicks: router.Clicks{
			present.Offer: propose, present.Resume: resume, present.Agree: answerOffer, present.Refuse: answerOffer,
			present.Claim: judgeLateness, present.GiveTime: judgeLateness,
		},
	}
}

func propose(c *router.Call, control present.Control) (chat.Reply, error) {
	err := c.Change(control.Table, func(v *table.Visit) error { return v.Propose(c.User.ID, table.OfferKind(control.Text)) })
	switch {
	case err != nil:
	case c.Table.Open && c.Table.Phase == table.Over:
		return c.Done(nil, "quiz.ended")
	case c.Table.Open:
		return c.Done(nil, "quiz.paused")
	case c.Table.Offer != nil:
		return c.Done(nil, "offer.made")
	}
	return c.Done(err, "offer.granted")
}

func resume(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Play(control.Table, func(v *table.Visit) error { return v.Resume(c.User.ID) }), "offer.resumed")
}

func answerOffer(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Change(control.Table, func(v *table.Visit) error {
		return v.Answer(c.User.ID, control.Number, control.Verb == present.Agree)
	}), "offer.answered")
}

// judgeLateness holds a late player to their deadline, or gives them more time.
func judgeLateness(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Play(control.Table, func(v *table.Visit) error {
		if control.Verb == present.Claim {
			return v.Claim(c.User.ID, control.Number)
		}
		return v.GiveTime(c.User.ID, control.Number)
	}), "offer.answered")
}
