package history

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// review shows each player's costliest moves, with the better one on a picture.
func review(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := load(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.Phase != table.Over || p.Entry.Review == nil {
		return chat.Reply{}, games.Refuse("no_review")
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	slips, err := c.Host.Review(c.Ctx, p.Table, p.log)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Message{Text: c.Say("review.heading", "Title", p.Title())}
	numbers := message.NewPrinter(language.Make(string(c.Language)))
	for seat, worst := range slips {
		p.Scene.Facing, p.Scene.Past = seat, false // each picture is of a move that is yet to be made
		if len(worst) == 0 {
			reply.Text += "\n" + c.Say("review.flawless", "Name", p.Scene.Name(seat))
		}
		for _, slip := range worst {
			label := func(move string) string { return render.Escape(p.Entry.Board.Label(slip.View, move, p.Scene)) }
			embed := chat.Embed{Text: c.Say("review.slip", "Name", p.Scene.Name(seat), "Number", slip.Number,
				"Played", label(slip.Played), "Better", label(slip.Better),
				"Cost", c.Say(p.Game+".cost", "Cost", numbers.Sprintf("%.2f", slip.Cost)))}
			embed.Text = dotted(p.partName(slip.Part), embed.Text)
			if c.NoPictures() {
				reply.Text += "\n" + embed.Text
				continue
			}
			file := p.Pointed(slip.View, slip.Better)
			file.Name = fmt.Sprintf("review%d.png", len(reply.Files)+1)
			embed.Image = file.Name
			reply.Files, reply.Embeds = append(reply.Files, file), append(reply.Embeds, embed)
		}
	}
	return c.Show(reply)
}
