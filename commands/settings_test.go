package commands_test

import (
	"testing"
	"time"

	"spelbord/commands/chat"
)

func TestAnswersSayHowTimesWereUnderstood(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.run("settings", "quiet", "10pm to 7am", "timezone", "new york", "interval", "every other hour"),
		"22:00–07:00", "`America/New_York`, where it is now 07:00", "2 hours")
	r.says(ann.run("settings", "timezone", "gmt-3:30", "quiet", "never"), "`UTC-03:30`, where it is now 08:30", "Quiet hours: off")
	r.says(ann.run("play chess", "pace", "half an hour"), "Time for each move: 30 minutes")
	ann.Manages = true
	r.says(ann.run("server", "pace", "en vecka"), "7 days a move")
}

func TestEveryZoneLabelIsAccepted(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for _, typed := range []string{"göte", "utc+5:30", "kathm"} {
		request := ann.command("settings", "timezone", typed)
		request.Kind, request.Focused = chat.Suggest, "timezone"
		first := ann.send(request).Suggestions[0]
		r.says(ann.run("settings", "timezone", first.Label), "`"+first.Value+"`")
	}
}

func TestQuietHoursFollowAFixedOffset(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("pace", "1d")
	ann.run("settings", "timezone", "UTC+5:30", "quiet", "5pm-11pm", "interval", "1h") // until 17:30 UTC
	r.pass(5*time.Hour + 29*time.Minute)
	r.equal("the reminders in quiet hours", r.pingsOf(ann, "reminder"), 0)
	r.pass(2 * time.Minute)
	r.equal("the reminders after them", r.pingsOf(ann, "reminder"), 1)
}

func TestTheVacationBalanceCountsWhatIsBooked(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.run("settings", "vacation", 3), "this year: 27")
	r.pass(time.Minute)
	r.says(ann.run("settings", "vacation", 14), "this year: 16")
	r.pass(time.Minute)
	r.says(ann.run("settings", "vacation", 0), "this year: 30")

	// Short vacations add up, so that many of them are not free.
	for range 3 {
		ann.run("settings", "vacation", 1)
		r.pass(30 * time.Minute)
		ann.run("settings", "vacation", 0)
	}
	r.says(ann.run("settings"), "this year: 29")
}
