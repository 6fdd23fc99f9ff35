package history

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render/animation"
)

// The formats that every game has.
const (
	textFormat = "text"
	jsonFormat = "json"
	gifFormat  = "gif"
)

func formats() []string {
	all := []string{textFormat, jsonFormat}
	for _, entry := range catalog.All() {
		for _, export := range entry.Exports {
			all = append(all, export.Format)
		}
	}
	return append(all, gifFormat)
}

// formats lists the files that this game can be had as.
func (p past) formats() []string {
	all := []string{gifFormat, jsonFormat}
	for _, export := range p.Entry.Exports {
		all = append(all, export.Format)
	}
	return all
}

func (p past) fileName(extension string) string {
	return fmt.Sprintf("%s-%d.%s", p.Game, p.ID, extension)
}

func export(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := load(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	format := control.Text
	if !slices.Contains(p.formats(), format) {
		return chat.Reply{}, games.Refuse("no_such_format", "Format", format, "Formats", strings.Join(p.formats(), ", "))
	}
	if err := c.Place.Need(place.Files); err != nil {
		return chat.Reply{}, err
	}
	file := chat.File{Name: p.fileName(format)}
	if format == gifFormat {
		file.Alt = c.Say("history.gif", "Title", p.Title())
		file.Data, err = animate(c, p)
	} else {
		file.Data, err = p.write(format)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: &chat.Message{Text: "**" + p.Title() + "**", Files: []chat.File{file}}}, nil
}

func (p past) write(format string) ([]byte, error) {
	record, err := p.Record(p.Entry.Game, p.log, p.Scene.Names)
	if err != nil {
		return nil, err
	}
	for _, export := range p.Entry.Exports {
		if export.Format == format {
			return export.Write(record)
		}
	}
	data, err := json.MarshalIndent(record, "", " ")
	return append(data, '\n'), err
}

func animate(c *router.Call, p past) (gif []byte, err error) {
	if err := c.Spend(router.HeavyCost); err != nil {
		return nil, err
	}
	failed := c.Host.Background(c.Ctx, c.User.ID, func(context.Context) {
		var positions []position
		if positions, err = p.positions(func(int) bool { return true }); err == nil {
			gif, err = animation.GIF(len(positions), func(i int) []byte { return p.Entry.Board.Picture(positions[i].view, p.Scene) }, c.FileRoom())
		}
	})
	return gif, cmp.Or(failed, err)
}
