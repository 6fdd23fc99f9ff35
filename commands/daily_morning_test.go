package commands_test

import (
	"slices"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/when"
	"spelbord/games/timeline/deck"
)

// mornings turns the post on in channel 10, and notes when each attempt at one is made.
func (r *room) mornings(options ...any) (manager *person, times *[]time.Time) {
	manager, times = r.managerOf("1"), new([]time.Time)
	r.watch = func(string, *chat.Delivery) { *times = append(*times, r.now()) }
	r.says(manager.run("server", append([]any{"daily", "10"}, options...)...), "posted in <#10>")
	return manager, times
}

func (r *room) lastPost() *posted { return r.channels["10"][len(r.channels["10"])-1] }

func TestTheMorningPost(t *testing.T) {
	r := newRoom(t)
	manager, times := r.mornings()
	ann, bo := r.person("Ann"), r.person("<@1> Bo")
	_, asked := ann.playOut(ann.run("daily"), deck.BuiltIn(), 3)
	bo.playDaily(3, 5)
	r.person("Cy").playDaily(1)
	r.pass(day)
	r.equal("times", *times, []time.Time{time.Date(2030, 3, 5, 8, 0, 0, 0, time.UTC)})
	today := ann.click(r.lastPost(), "Play")
	r.says(today, "5 March")
	r.says(r.lastPost(), "5 March", "3 players", "🥇 Ann and Cy · 7 points", "🥉 \\<@\u200b1> Bo · 6 points",
		"Hardest card: ||", asked[3]+" · 1 of 3 right||", "!"+today.asked())
	r.equal("pings", len(r.pings), 0)

	r.says(manager.run("server", "daily_time", "kl 19.30"), "at 19:30 `UTC`")
	r.says(manager.run("server", "daily_time", "soon", "daily", "11"), "soon")
	r.says(manager.run("server", "daily", "10", "daily_off", true), "only one of them")
	r.pass(day)
	r.equal("posts on a date that has had its own", len(*times), 1)
	r.pass(day)
	r.equal("the second", (*times)[1], time.Date(2030, 3, 6, 19, 30, 0, 0, time.UTC))
	r.says(r.lastPost(), "!Yesterday")

	r.says(manager.run("server", "daily_off", true), "not posted")
	r.pass(3 * day)
	r.equal("posts", len(*times), 2)
	manager.Lacks = []chat.Permission{chat.SendMessages}
	r.says(manager.run("server", "daily", "10"), "Send Messages")
}

func TestMorningsKeepToTheClocksThroughDaylightSaving(t *testing.T) {
	for _, c := range []struct {
		zone, at string
		from     time.Time
		want     []string
	}{
		{"Europe/Oslo", "08:00", time.Date(2030, 3, 29, 12, 0, 0, 0, time.UTC), []string{"30 08:00 +01", "31 08:00 +02", "01 08:00 +02"}},
		{"Europe/Oslo", "02:30", time.Date(2030, 3, 29, 12, 0, 0, 0, time.UTC), []string{"30 02:30 +01", "31 03:30 +02", "01 02:30 +02"}},
		{"Europe/Oslo", "02:30", time.Date(2030, 10, 25, 12, 0, 0, 0, time.UTC), []string{"26 02:30 +02", "27 02:30 +02", "28 02:30 +01"}},
		{"Pacific/Kiritimati", "00:00", time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC), []string{"06 00:00 +14", "07 00:00 +14", "08 00:00 +14"}},
	} {
		t.Run(c.zone, func(t *testing.T) {
			r := newRoom(t)
			r.pass(c.from.Sub(r.now()))
			r.setZone("1", c.zone)
			_, times := r.mornings("daily_time", c.at)
			ann := r.person("Ann")
			for range 3 {
				ann.playDaily()
				r.pass(day)
				r.says(r.lastPost(), "🥇 Ann")
			}
			r.says(ann.playDaily(), "Streak: 4 days")
			var got []string
			for _, at := range *times {
				got = append(got, at.In(when.Location(c.zone)).Format("02 15:04 -07"))
			}
			r.equal("mornings", got, c.want)
		})
	}
}

func TestANewZoneMovesTheMorning(t *testing.T) {
	r := newRoom(t)
	_, times := r.mornings()
	r.setZone("1", "Europe/Helsinki")
	r.pass(day)
	r.setZone("1", "America/Los_Angeles") // where the morning of that date is still to come
	r.pass(day)
	r.equal("times", *times, []time.Time{time.Date(2030, 3, 5, 6, 0, 0, 0, time.UTC)})
}

func TestAfterAnOutageOnlyTodaysIsPosted(t *testing.T) {
	r := newRoom(t)
	r.mornings()
	r.watch = func(_ string, d *chat.Delivery) { r.equal("since when it is owed", d.Board.OwedSince.UTC(), r.now()) }
	// The bot is killed with a post owed.
	r.clock.Add(day.Milliseconds())
	if _, err := r.host.Work(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.restart(4 * day)
	r.restart(time.Minute)
	r.equal("posts", len(r.channels["10"]), 1)
	r.says(r.lastPost(), "9 March")
}

func TestThePostRestsAfterFourteenDaysWithoutAPlayer(t *testing.T) {
	r := newRoom(t)
	manager, times := r.mornings()
	r.pass(15 * time.Hour)
	ann := r.person("Ann")
	ann.playDaily() // on 5 March, before its post
	r.pass(40 * day)
	r.equal("the last", (*times)[len(*times)-1], time.Date(2030, 3, 20, 8, 0, 0, 0, time.UTC))
	r.says(r.lastPost(), "14 days", "rests")
	r.says(manager.run("server"), "rests until somebody plays")

	ann.playOut(ann.click(r.lastPost(), "Play"), deck.BuiltIn())
	r.pass(2 * day)
	r.says(r.lastPost(), "15 April", "🥇 Ann")
}

func TestAChannelThatTakesNoPostIsGivenUp(t *testing.T) {
	for failure, attempts := range map[chat.Failure]int{chat.Gone: 1, chat.Forbidden: 3, chat.Unwelcome: 6} {
		t.Run("", func(t *testing.T) {
			r := newRoom(t)
			manager, times := r.mornings()
			r.refuse["10"] = failure
			r.pass(10 * day)
			r.equal("attempts", len(*times), attempts)
			r.says(manager.run("server"), "could not post in <#10>")
			manager.run("server", "daily", "11")
			r.pass(day)
			r.equal("posts", len(r.channels["11"]), 1)
		})
	}
}

func TestAServerThatRemovesTheBotGetsNoPostsAndIsPurged(t *testing.T) {
	r := newRoom(t)
	_, times := r.mornings()
	r.service.GuildLeft("1")
	r.pass(31 * day)
	r.equal("attempts", len(*times), 0)
	r.equal("the post is stored", r.storedAnywhere("daily_morning"), false)
}

func TestAMonthsWinnersAreNamedOnTheFirst(t *testing.T) {
	r := newRoom(t)
	r.pass(25 * day)
	r.mornings()
	r.person("Ann").playDaily()
	r.pass(4 * day)
	posts := slices.Clone(r.channels["10"])
	r.says(posts[1], "31 March", "!Ann")
	r.says(posts[2], "1 April", "Ann")
	r.says(posts[3], "2 April", "!Ann")
}

func TestAMonthsWinnersWaitForAPostThatArrives(t *testing.T) {
	for name, missTheFirst := range map[string]func(*room){
		"it is refused": func(r *room) {
			r.refuse["10"] = chat.Forbidden
			r.pass(day)
			clear(r.refuse)
		},
		"the bot is killed while it is owed": func(r *room) {
			r.clock.Add(day.Milliseconds())
			_, err := r.host.Work(r.Context())
			r.must(err)
			r.restart(13 * time.Hour)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			r.pass(26 * day)
			r.mornings()
			r.person("Ann").playDaily()
			r.pass(day)
			missTheFirst(r)
			r.pass(day)
			r.says(r.lastPost(), "2 April", "March 2030", "Ann")
			r.pass(day)
			r.says(r.lastPost(), "3 April", "!Ann")
		})
	}
}
