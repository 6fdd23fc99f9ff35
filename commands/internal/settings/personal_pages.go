package settings

import (
	"strconv"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
)

func personalSheet() sheet {
	return sheet{verb: personalVerb, options: personalOptions(), run: runSettings, pages: []page{
		{"setting.title.interval", []string{"interval"}, intervalRows},
		{"setting.title.quiet", []string{"quiet"}, quietRows},
		{"setting.title.timezone", []string{"timezone"}, zoneRows},
		{"setting.title.auto_roll", []string{"auto_roll"}, nil},
		{"setting.title.confirm", []string{"confirm"}, nil},
		{"", []string{"vacation"}, vacationRows},
	}}
}

func intervalRows(c *router.Call, s sheet) ([]chat.Row, error) {
	items := spans(c, shortestInterval, 30*time.Minute, time.Hour, 2*time.Hour, 3*time.Hour, 6*time.Hour, 12*time.Hour, day, 2*day)
	menu := s.menu("interval", 0, chat.Menu{Prompt: c.Say("setting.every"), Items: items})
	return append([]chat.Row{menu}, present.Rows(s.button("interval", "off", c.Say("setting.turn_off")))...), nil
}

// quietRows changes either end of the quiet hours. Without any, the other end is a common one.
func quietRows(c *router.Call, s sheet) ([]chat.Row, error) {
	from, until := c.Settings.QuietFrom, c.Settings.QuietUntil
	if from == until {
		from, until = 22*60, 7*60
	}
	span := func(from, until int) string { return when.Clock(from) + "-" + when.Clock(until) }
	menu := func(number uint64, prompt string, otherEnd int, value func(minute int) string) chat.Row {
		m := chat.Menu{Prompt: prompt}
		for _, item := range hours(value) {
			if item.Label != when.Clock(otherEnd) {
				item.Detail = item.Value
				m.Items = append(m.Items, item)
			}
		}
		return s.menu("quiet", number, m)
	}
	return append([]chat.Row{
		menu(0, c.Say("setting.from"), until, func(minute int) string { return span(minute, until) }),
		menu(1, c.Say("setting.until"), from, func(minute int) string { return span(from, minute) }),
	}, present.Rows(s.button("quiet", "off", c.Say("setting.turn_off")))...), nil
}

func vacationRows(c *router.Call, s sheet) (rows []chat.Row, _ error) {
	menu, left := chat.Menu{Prompt: c.Say("setting.how_long")}, host.VacationLeft(c.Settings, c.Host.Now())
	for days := 1; days <= left; days++ {
		if days <= 21 || days%7 == 0 || days == left { // A menu has room for 25.
			menu.Items = append(menu.Items, chat.Item{Value: strconv.Itoa(days), Label: present.Span(c.Language, time.Duration(days)*day)})
		}
	}
	if len(menu.Items) > 0 {
		rows = append(rows, s.menu("vacation", 0, menu))
	}
	return append(rows, present.Rows(s.button("vacation", "0", c.Say("setting.no_vacation")))...), nil
}
