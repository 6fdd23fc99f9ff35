package main

import (
	"context"
	"flag"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/bot/sandbox/chat"
	"spelbord/games/gametest"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the sandbox's page")

func TestSkippedTimeBringsTheReminderAndThenTheDeadline(t *testing.T) {
	t.Parallel()
	chromium, dir := gametest.Program(t, "chromium"), t.TempDir()
	const announcement = `Open http://(\S+)/ in`
	first := begin(t, nil, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", dir)
	address := first.out.await(t, announcement)
	page := browser.Open(t, chromium, "http://"+address+"/")
	page.Resize(390)
	look := func(name string) {
		if *screenshots != "" {
			page.Screenshot(filepath.Join(*screenshots, name+".png"), 390)
		}
	}

	// A direct reminder is a message of its own, which stays when the board is replaced.
	page.Send("/settings reminders:direct")
	page.Send("/play chess opponent:@Bo side:white pace:3d")
	page.SwitchUser("Bo")
	page.Click("Accept")
	for _, turn := range [][2]string{{"Ann", "e4"}, {"Bo", "e5"}} {
		page.WaitText("Your turn, @" + turn[0])
		page.SwitchUser(turn[0])
		page.Send("/move move:" + turn[1])
	}
	page.WaitText("Your turn, @Ann")
	page.SwitchUser("Ann")
	page.WaitText("in 3 days")
	page.Skip("day")
	page.WaitText("in 2 days")
	look("one-day")

	first.stopCleanly(t)
	page.WaitFor("#status:not([hidden])")
	second := begin(t, nil, "sandbox", "--listen", address, "--data-dir", dir)
	second.out.await(t, announcement)
	page.WaitFor("#status[hidden]")
	page.Send("/board")
	page.WaitText("in 2 days")

	// The last day holds both the reminder and the deadline. The restart's own time is given back, which the hour covers.
	page.Skip("hour")
	page.Skip("day")
	if strings.Contains(page.Text(), "is out of time") {
		t.Errorf("the deadline fell early:\n%s", page.Text())
	}
	page.Skip("day")
	page.WaitText("is out of time")
	look("timeout")
	const latest = `Date.parse([...document.querySelectorAll(".byline time")].at(-1).dateTime)`
	ended := page.Eval(latest)
	page.SwitchChannel("@")
	page.WaitFor(".message [data-link]")
	look("reminder")
	// A reminder comes when a fifth of the pace is left, which is 14.4 hours.
	if hours := page.Eval(`Math.round((` + ended + ` - ` + latest + `) / 3600e3)`); hours != "14" {
		t.Errorf("the reminder came %s hours before the deadline", hours)
	}
	page.Press(".message [data-link]")
	page.WaitFor(`[data-channel="games"][aria-current]`)
	for range 3 {
		page.Skip("day")
	}
	page.WaitText("Bo wins")
	second.stopCleanly(t)
	if log := first.err.String() + second.err.String(); strings.Contains(log, "would not accept") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the sandbox logged:\n%s", log)
	}
}

func TestALostConnectionGivesNoSkippedTimeBack(t *testing.T) {
	t.Parallel()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	room, err := chat.Start(chat.Config{})
	must(err)
	defer room.Close()
	var log output
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	dir, ended := t.TempDir(), make(chan error)
	go func() { ended <- playInRoom(ctx, room, dir, io.Discard, slog.New(slog.NewTextHandler(&log, nil))) }()
	defer func() {
		stop()
		must(<-ended)
	}()
	log.await(t, "(connected to Discord)")
	log.await(t, "(commands registered)")
	s := room.Discord
	ann, channel := s.Users()[1], s.AddChannel(s.AddGuild("Friends", ""), "chess")
	_, err = ann.Run(channel, "play chess", sandbox.Options{"computers": 1, "side": "white", "pace": "3d"}).Wait(ctx)
	must(err)

	skip, err := http.Post(room.URL+"api/act", "application/json", strings.NewReader(`{"kind":"skip","span":"day","user":"`+ann.ID+`"}`))
	must(err)
	must(skip.Body.Close())
	s.BreakGateway(sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4000})
	log.await(t, "(?s)connected to Discord.*(connected to Discord)")
	answer, err := ann.Run(channel, "games", nil).Wait(ctx)
	must(err)
	stamp := regexp.MustCompile(`<t:(\d+):R>`).FindStringSubmatch(answer.Message.Text())
	if stamp == nil {
		t.Fatalf("/games has no deadline: %s", answer.Message.Text())
	}
	deadline, _ := strconv.ParseInt(stamp[1], 10, 64) // The pattern has checked it.
	if left := time.Unix(deadline, 0).Sub(s.Now()).Round(time.Hour); left != 2*day {
		t.Errorf("after a day of three, %v is left", left)
	}
}
