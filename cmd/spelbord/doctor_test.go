package main

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"spelbord/bot"
	"spelbord/bot/sandbox"
	"spelbord/store"
)

// wellSetUp gives a stand-in and settings in which the doctor finds nothing wrong.
func wellSetUp(t *testing.T) (s *sandbox.Server, env environment, guild string) {
	s, env = standIn(t)
	s.SetApplication(sandbox.Application{InstallsBot: true, InstallPermissions: sandbox.DefaultPermissions})
	env["SPELBORD_ENCRYPTION_KEY"], env["SPELBORD_PRIVACY_ADDRESS"] = strings.Repeat("ab", 32), "ask@example.org"
	return s, env, s.AddGuild("Friends", "en-US")
}

// diagnose runs the doctor, and expects a status and a line that matches each pattern.
func diagnose(t *testing.T, env environment, status int, patterns ...string) string {
	t.Helper()
	r := begin(t, env, "doctor")
	got, said := r.status(), r.out.String()+r.err.String()
	token := env["DISCORD_TOKEN"]
	if got != status || strings.Count(said, "\n") != 11 || token != "" && strings.Contains(said, token) || strings.Contains(said, "abababab") {
		t.Errorf("want status %d and ten checks without secrets, got %d:\n%s", status, got, said)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)^" + strings.ReplaceAll(pattern, " ", " +")).MatchString(said) {
			t.Errorf("no line matches %s:\n%s", pattern, said)
		}
	}
	return said
}

// filesIn gives the contents of all that is under a folder, by path.
func filesIn(dir string) map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path) // A folder counts as empty.
		files[path] = string(data)
		return nil
	})
	return files
}

func TestTheDoctorJudgesTheApplication(t *testing.T) {
	t.Parallel()
	s, env, _ := wellSetUp(t)
	if said := diagnose(t, env, 0, `ok servers .*"Friends"`, `The bot can work\.`); strings.Count("\n"+said, "\nok ") != 10 {
		t.Errorf("not every check passed:\n%s", said)
	}
	const link, administrator = "https://discord.com/oauth2/authorize?client_id=1", 1 << 3
	for _, c := range []struct {
		app    sandbox.Application
		status int
		line   string
	}{
		{sandbox.Application{EndpointURL: "https://example.invalid/\n" + s.Token()}, 1, "FAIL endpoint .*example.invalid.*General Information"},
		{sandbox.Application{NoGuildInstall: true, UserInstall: true}, 1, "FAIL install .*tick Guild Install"},
		{sandbox.Application{}, 0, `warn install .*without the bot.*Installation page.*"bot".*View Channels.*Read Message History`},
		{sandbox.Application{InstallsBot: true, InstallPermissions: sandbox.DefaultPermissions &^ sandbox.AttachFiles}, 0, `warn install .*without Attach Files\.`},
		{sandbox.Application{InstallsBot: true, InstallPermissions: administrator}, 0, "ok install"},
		{sandbox.Application{InstallsBot: true, InstallPermissions: administrator}, 0, "ok install .*User Install is off.*tick User Install"},
		{sandbox.Application{InstallsBot: true, InstallPermissions: administrator, UserInstall: true}, 0, "ok install .*Guild Install and User Install are on"},
		{sandbox.Application{RequiresCodeGrant: true}, 0, "warn install .*turn off Requires OAuth2 Code Grant"},
		{sandbox.Application{CustomInstallURL: link + "&scope=bot+applications.commands&permissions=309237763072"}, 0, "ok install"},
		{sandbox.Application{CustomInstallURL: link + "&scope=applications.commands"}, 0, "warn install .*without the bot.*custom URL to https"},
		{sandbox.Application{CustomInstallURL: link}, 0, "warn install .*without the bot.*Default Install Settings"},
		{sandbox.Application{CustomInstallURL: "https://example.invalid/"}, 0, "warn install .*may not add the bot"},
	} {
		s.SetApplication(c.app)
		diagnose(t, env, c.status, c.line)
	}
}

func TestTheDoctorJudgesTheServersAndTheClock(t *testing.T) {
	t.Parallel()
	s, env, guild := wellSetUp(t)
	s.SetGuildPermissions(guild, sandbox.DefaultPermissions&^sandbox.EmbedLinks)
	s.Advance(time.Hour)
	diagnose(t, env, 0, `warn servers .*lack Embed Links in "Friends".*oauth2/authorize`, "warn clock .*behind.*timedatectl")
	s.RemoveBot(guild)
	s.Advance(-2 * time.Hour)
	diagnose(t, env, 0, "warn servers .*no server.*permissions=309237763072", "warn clock .*ahead of")
	for i := range 205 {
		s.AddGuild(fmt.Sprint("Club\x1b\n", i), "")
	}
	diagnose(t, env, 0, `ok servers .*about 205 servers, of which 200 were checked.*"Club\\x1b 0".*197 more`)
	s.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteMyGuilds, Status: http.StatusNotFound})
	diagnose(t, env, 0, "-- servers .*404")
}

func TestTheDoctorSaysWhyDiscordCannotBeAsked(t *testing.T) {
	t.Parallel()
	s, env, _ := wellSetUp(t)
	diagnose(t, env.with("DISCORD_TOKEN", ""), 1, "FAIL token .*DISCORD_TOKEN", "-- endpoint", "-- clock", "ok data")
	diagnose(t, env.with("DISCORD_TOKEN", "hunter2"), 1, "FAIL token Discord refused", "ok clock")
	diagnose(t, env.with("SPELBORD_DISCORD_API_URL", "127.0.0.1"), 1, "FAIL token .*write it like")
	ends(t, env.with("SPELBORD_LOG_LEVEL", "loud"), []string{"doctor"}, 1, "SPELBORD_LOG_LEVEL")
	for kind, advice := range map[sandbox.FaultKind]string{
		sandbox.ServerError: "502.*try again", sandbox.EdgeLimited: "429.*try again", sandbox.LostReply: "network",
	} {
		s.Inject(sandbox.Fault{Kind: kind, Times: 1})
		diagnose(t, env, 1, "FAIL token .*"+advice)
	}
	for _, body := range []string{"<html>", "{}", ""} {
		other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }))
		diagnose(t, env.with("SPELBORD_DISCORD_API_URL", other.URL), 1, "FAIL token .*not one of Discord's.*discord_api_url")
		other.Close()
	}
}

func TestTheDoctorJudgesTheDataAndChangesNothing(t *testing.T) {
	t.Parallel()
	_, env, _ := wellSetUp(t)
	top := env["SPELBORD_DATA_DIR"]
	dir := filepath.Join(top, "not", "yet")
	env["SPELBORD_DATA_DIR"] = dir
	look := func(env environment, status int, patterns ...string) {
		t.Helper()
		before := filesIn(top)
		if diagnose(t, env, status, patterns...); !maps.Equal(filesIn(top), before) {
			t.Error("the doctor changed the folder")
		}
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	look(env.with("SPELBORD_ENCRYPTION_KEY", "").with("SPELBORD_PRIVACY_ADDRESS", "").with("SPELBORD_BACKUP_INTERVAL", "0"), 0,
		"ok data There is no database", "warn encryption .*openssl", "warn privacy .*privacy_address", "warn backup Backups are off")
	look(env.with("SPELBORD_ENCRYPTION_KEY", "abababab"), 1, "FAIL encryption .*32 random bytes")
	look(env.with("SPELBORD_DATA_DIR", filepath.Join(write(t, ""), "data")), 1, "FAIL data .*choose a folder")

	r := begin(t, env, "serve")
	r.err.await(t, "(connected to Discord)")
	diagnose(t, env, 0, "ok data A running bot", "warn backup There is none yet")
	r.stopCleanly(t)
	must(os.Remove(filepath.Join(dir, "spelbord.lock")))
	look(env, 0, "ok data The database is in", "ok encryption")
	look(env.with("SPELBORD_ENCRYPTION_KEY", strings.Repeat("cd", 32)), 1, "FAIL encryption .*another key")

	must(os.Mkdir(filepath.Join(dir, "backups"), 0o700))
	for _, c := range []struct {
		age        time.Duration
		kind, line string
	}{{7 * time.Hour, "backup", "warn backup .*overdue"}, {2 * time.Hour, "backup", "ok backup"}, {time.Hour, "faulty", "warn backup .*db check"}} {
		must(os.WriteFile(filepath.Join(dir, "backups", time.Now().Add(-c.age).UTC().Format("20060102T150405Z-")+c.kind+".db"), nil, 0o600))
		look(env, 0, c.line)
	}
	must(os.Truncate(filepath.Join(dir, "spelbord.db"), 9000))
	look(env, 1, "FAIL data .*damaged.*db restore")
	must(os.Remove(filepath.Join(dir, "spelbord.db")))
	look(env, 1, "FAIL data .*although it has backups")
}

func TestFreeSpaceIsJudgedByWhatTheBackupsNeed(t *testing.T) {
	keeping := keepingSettings{BackupInterval: time.Hour, BackupKeep: 12}
	for _, c := range []struct {
		database, backups, free int64
		want                    bot.Verdict
	}{
		{0, 0, 4096, bot.Fault}, {0, 0, 50e6, bot.Warning}, {0, 0, 200e6, bot.Fine},
		{1e9, 0, 13e9, bot.Warning}, {1e9, 12e9, 3e9, bot.Fine}, {1e9, 20e9, 1e9, bot.Warning},
	} {
		if got := keeping.spaceFinding(store.Survey{Bytes: c.database, BackupBytes: c.backups}, c.free, nil); got.Verdict != c.want {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestServeStopsIfItWouldBeDeaf(t *testing.T) {
	t.Parallel()
	s, env := standIn(t)
	s.SetApplication(sandbox.Application{EndpointURL: "https://example.invalid/hook"})
	ends(t, env, []string{"serve"}, 78, "Interactions Endpoint URL")
	s.Inject(sandbox.Fault{Kind: sandbox.ServerError, Route: sandbox.RouteApplication, Times: 1})
	ends(t, env, []string{"serve"}, 78, "the bot goes on", "Interactions Endpoint URL")
}

func TestServeOutlastsChecksThatCannotBeMade(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]sandbox.Fault{
		"an outage":       {Kind: sandbox.ServerError, Times: 2},
		"a missing route": {Kind: sandbox.Refused, Route: sandbox.RouteMyGuilds, Status: http.StatusNotFound},
		"a refused route": {Kind: sandbox.Refused, Route: sandbox.RouteMyGuilds, Status: http.StatusUnauthorized},
		"a stuck route":   {Kind: sandbox.Stuck, Route: sandbox.RouteMyGuilds},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, env := standIn(t)
			s.Inject(fault)
			r := begin(t, env, "serve")
			for _, check := range []string{"install", "encryption", "privacy"} {
				r.err.await(t, "level=WARN .* (check="+check+")")
			}
			r.err.await(t, "(connected to Discord)")
			r.stopCleanly(t)
		})
	}
}
