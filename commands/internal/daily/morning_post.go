package daily

import (
	"cmp"

	"spelbord/commands/chat"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// morningPost words a morning's notice, unless its date or its channel is no longer the server's.
func morningPost(tx *store.Tx, notice store.Notice, now table.Instant) (*chat.Delivery, error) {
	server, _ := tx.Guild(notice.Place)
	m, on := loadMorning(tx, notice.Place), date(notice.Revision)
	stale := on < dateAt(now, server.Zone)
	if notice.Kind == restNotice {
		stale = !m.Resting
	}
	if stale || m.Channel != notice.Channel {
		return nil, nil
	}
	language := words.Language(cmp.Or(server.Language, m.Language))
	lines := []string{language.Say("daily.morning", "Date", on.name(language))}
	if notice.Kind == restNotice {
		lines = []string{language.Say("daily.rests", "Count", mostQuiet)}
	}
	var buttons []chat.Button
	for _, k := range kinds() {
		label := language.Say("daily.button.play." + k.name)
		buttons = append(buttons, present.Control{Verb: playVerb, Table: m.Number, Number: uint64(on), Text: k.name}.Button(label, chat.Success))
		if notice.Kind == greetingNotice {
			report, err := yesterday(tx, server.ID, k, on-1, now, language)
			if err != nil {
				return nil, err
			}
			lines = append(lines, report)
		}
	}
	if notice.Detail == newMonth && notice.Kind != bareNotice {
		lines = append(lines, leaderboard.MonthWinners(tx, server.ID, (on.firstOfMonth()-1).utc(), language))
	}
	// What does not fit goes below, since a cut could lay a spoiler open.
	fitting := len(lines)
	for fitting > 1 && render.Length(present.Lines(lines[:fitting]...)) > present.LongestMessage {
		fitting--
	}
	post := puzzle.Post(m.Channel, present.Lines(lines[:fitting]...), buttons...)
	post.Board.OwedSince = m.Owed.Time()
	for _, part := range lines[fitting:] {
		if part != "" {
			post.Message.Embeds = append(post.Message.Embeds, chat.Embed{Text: part})
		}
	}
	return post, nil
}

// yesterday is a date's podium, and what was hardest. That is behind a spoiler
// while the date is still being played further west.
func yesterday(tx *store.Tx, server string, k kind, on date, now table.Instant, language words.Language) (string, error) {
	results := resultsOf(server, k, on)
	tally := results.Tally(tx)
	p, err := puzzleOf(tx, k, on)
	if err != nil || p == nil || tally.Players == 0 {
		return "", err
	}
	hardest := p.Hardest(tally, language)
	if hardest != "" {
		if on >= oldestDate(now.Add(-grace)) {
			hardest = "||" + hardest + "||"
		}
		hardest = language.Say("daily.hardest."+k.name, "Hardest", hardest)
	}
	heading := language.Say("daily.yesterday", "Game", language.Say(k.name+".name"), "Count", tally.Players)
	return present.Lines(heading, results.Podium(tx, language), hardest), nil
}
