package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games/table"
)

func offerCommand() command {
	var choices []string
	for _, kind := range table.OfferKinds() {
		choices = append(choices, string(kind))
	}
	return command{
		name:    "offer",
		options: []chat.Option{option("option.offer.what", chat.Option{Required: true}, append(choices, "resume")...)},
		run: func(c *call) (chat.Reply, error) {
			if c.Options["what"] == "resume" {
				return resume(c, present.Control{})
			}
			return propose(c, present.Control{Text: c.Options["what"]})
		},
		clicks: clicks{
			present.Offer: propose, present.Resume: resume, present.Agree: answerOffer, present.Refuse: answerOffer,
			present.Claim: judgeLateness, present.GiveTime: judgeLateness,
		},
	}
}

func propose(c *call, control present.Control) (chat.Reply, error) {
	err := c.change(control.Table, func(v *table.Visit) error { return v.Propose(c.User.ID, table.OfferKind(control.Text)) })
	if err == nil && c.table.Offer != nil {
		return c.done(nil, "offer.made")
	}
	return c.done(err, "offer.granted")
}

func resume(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.play(control.Table, func(v *table.Visit) error { return v.Resume(c.User.ID) }), "offer.resumed")
}

func answerOffer(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.change(control.Table, func(v *table.Visit) error {
		return v.Answer(c.User.ID, control.Number, control.Verb == present.Agree)
	}), "offer.answered")
}

// judgeLateness holds a late player to their deadline, or gives them more time.
func judgeLateness(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.play(control.Table, func(v *table.Visit) error {
		if control.Verb == present.Claim {
			return v.Claim(c.User.ID, control.Number)
		}
		return v.GiveTime(c.User.ID, control.Number)
	}), "offer.answered")
}
