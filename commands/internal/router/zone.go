package router

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/when"
)

// SuggestZones offers time zones for the option that is being typed.
func (c *Call) SuggestZones() ([]chat.Suggestion, error) {
	var suggestions []chat.Suggestion
	for _, zone := range when.SuggestZones(c.Options[c.Focused], c.Host.Now().Time(), MostSuggestions) {
		suggestions = append(suggestions, chat.Suggestion{Label: zone.Label, Value: zone.Name})
	}
	return suggestions, nil
}

// SayZone names a stored time zone with its present time, by which anyone can
// tell whether it is theirs.
func (c *Call) SayZone(name string) string {
	zone := when.Location(name)
	return c.Say("zone.now", "Zone", zone.String(), "Time", c.Host.Now().Time().In(zone).Format("15:04"))
}
