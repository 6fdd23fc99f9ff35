package settings

import (
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/render/words"
)

// This file has the values that menus offer for options that take free text.

const day = 24 * time.Hour

func inLanguage(c *router.Call, phrase chat.Phrase) string {
	switch c.Language {
	case words.Swedish:
		return phrase.Swedish
	case words.Norwegian:
		return phrase.Norwegian
	}
	return phrase.English
}

func spans(c *router.Call, lengths ...time.Duration) (items []chat.Item) {
	for _, length := range lengths {
		items = append(items, chat.Item{Value: present.Span(words.English, length), Label: present.Span(c.Language, length)})
	}
	return items
}

// hours offers each whole hour of the day, by its minutes after midnight.
func hours(value func(minute int) string) (items []chat.Item) {
	for hour := range 24 {
		items = append(items, chat.Item{Value: value(60 * hour), Label: when.Clock(60 * hour)})
	}
	return items
}

// zoneRows offers the zones that most people live in, each with its present time.
func zoneRows(c *router.Call, s sheet) (rows []chat.Row, _ error) {
	for i, part := range [][2]string{
		{"setting.zones.europe", `Europe/Stockholm Europe/Oslo Europe/Copenhagen Europe/Helsinki Atlantic/Reykjavik Europe/London
			Europe/Dublin Europe/Lisbon Europe/Madrid Europe/Paris Europe/Amsterdam Europe/Berlin Europe/Rome Europe/Warsaw
			Europe/Athens Europe/Kyiv Europe/Istanbul Europe/Moscow Africa/Casablanca Africa/Lagos Africa/Cairo
			Africa/Johannesburg Africa/Nairobi UTC`},
		{"setting.zones.america", `America/St_Johns America/Halifax America/New_York America/Toronto America/Chicago America/Denver
			America/Phoenix America/Los_Angeles America/Vancouver America/Anchorage Pacific/Honolulu America/Mexico_City
			America/Bogota America/Lima America/Caracas America/Santiago America/Sao_Paulo America/Argentina/Buenos_Aires`},
		{"setting.zones.asia", `Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul Asia/Karachi Asia/Kolkata Asia/Kathmandu
			Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Jakarta Asia/Singapore Asia/Shanghai Asia/Manila Asia/Seoul Asia/Tokyo
			Australia/Perth Australia/Darwin Australia/Adelaide Australia/Brisbane Australia/Sydney Pacific/Fiji Pacific/Auckland`},
	} {
		menu := chat.Menu{Prompt: c.Say(part[0])}
		for zone := range strings.FieldsSeq(part[1]) {
			city := strings.ReplaceAll(zone[strings.LastIndex(zone, "/")+1:], "_", " ")
			menu.Items = append(menu.Items, chat.Item{Value: zone, Label: city, Detail: c.Host.Now().Time().In(when.Location(zone)).Format("15:04")})
		}
		rows = append(rows, s.menu("timezone", uint64(i), menu))
	}
	return rows, nil
}
