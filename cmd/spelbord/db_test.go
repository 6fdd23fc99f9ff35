package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/games/gametest"
)

// ends expects a command line to end with a status, having said some things.
func ends(t *testing.T, env environment, line []string, status int, phrases ...string) {
	t.Helper()
	r := begin(t, env, line...)
	got, said := r.status(), r.out.String()+r.err.String()
	for _, phrase := range phrases {
		if got != status || !strings.Contains(said, phrase) || strings.Contains(said, "abababab") {
			t.Fatalf("%q gave status %d and %q, want %d and %q", line, got, said, status, phrase)
		}
	}
}

func TestFromBackupToRestore(t *testing.T) {
	t.Parallel()
	s, env := standIn(t)
	env["SPELBORD_ENCRYPTION_KEY_FILE"] = write(t, strings.Repeat("ab", 32)+"\n")
	dir, backup := env["SPELBORD_DATA_DIR"], filepath.Join(t.TempDir(), "copy.db")
	check, serve, restore := []string{"db", "check"}, []string{"serve"}, []string{"db", "restore", backup}
	ends(t, env, check, 1, "there is no database in "+dir)

	channel, ann := s.AddChannel(s.AddGuild("Friends", "en-US"), "games"), s.AddUser(sandbox.Profile{Name: "Annika"})
	r := begin(t, env, "serve", "--backup-interval", "1s", "--privacy-address", "ask@example.org")
	r.err.await(t, "(connected to Discord)")
	r.err.await(t, "(commands registered)")
	for command, says := range map[string]string{"play chess": "open", "privacy": "ask@example.org"} {
		if answer, err := ann.Run(channel, command, nil).Wait(t.Context()); err != nil || !strings.Contains(answer.Message.Text(), says) {
			t.Fatalf("/%s gave %q, %v", command, answer.Message.Text(), err)
		}
	}
	ends(t, env, []string{"db", "backup", backup}, 0, "1 open and 0 finished tables, encrypted")
	ends(t, env, []string{"db", "backup", backup}, 1, "already exists: choose another name")
	ends(t, env, check, 0, "The bot is running", "is sound")
	ends(t, env, restore, 1, "stop the bot first")
	r.err.await(t, "(made a backup)")
	r.stopCleanly(t)
	if data, err := os.ReadFile(backup); err != nil || strings.Contains(string(data), "Annika") {
		t.Errorf("the backup shows a name, or %v", err)
	}

	keyless := env.with("SPELBORD_ENCRYPTION_KEY_FILE", "")
	ends(t, keyless, serve, 78, "no key is set", "set encryption_key")
	ends(t, keyless.with("SPELBORD_ENCRYPTION_KEY", strings.Repeat("cd", 32)), serve, 78, "another key")
	ends(t, keyless, restore, 1, "was not restored", "no key is set")

	path := filepath.Join(dir, "spelbord.db")
	if err := os.Truncate(path, 9000); err != nil {
		t.Fatal(err)
	}
	ends(t, env, serve, 78, "damaged", "untouched", "spelbord db restore FILE")
	ends(t, env, check, 1, "cut short")
	ends(t, env, restore, 0, "-replaced.db", "Restored")
	ends(t, keyless.with("SPELBORD_DATA_DIR", ""), []string{"db", "check", "--config",
		write(t, "token: x\ndata_dir: "+dir+"\nencryption_key: "+strings.Repeat("ab", 32))}, 0, "sound: 1 open")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	ends(t, env, serve, 78, "although it has backups", "spelbord db restore FILE")
}

func TestBadDataSettings(t *testing.T) {
	t.Parallel()
	_, env := standIn(t)
	for says, flags := range map[string][]string{
		"openssl rand -hex 32":             {"--encryption-key", "abababab"},
		"32 random bytes":                  {"--encryption-key-file", write(t, "")},
		"cannot read encryption_key_file":  {"--encryption-key-file", "missing"},
		"remove one":                       {"--encryption-key-file", "a", "--encryption-key", "abababab"},
		"old_encryption_key: a key is":     {"--old-encryption-key", "abababab"},
		"backup_keep must be at least 1":   {"--backup-keep", "0"},
		"backup_days must be 1 to":         {"--backup-days", "0"},
		"backup_interval must be 0, or":    {"--backup-interval", "400h"},
		"privacy_address can have at most": {"--privacy-address", strings.Repeat("x", 301)},
	} {
		ends(t, env, append([]string{"serve"}, flags...), 78, says)
	}
}

func TestSystemdAcceptsTheUnit(t *testing.T) {
	t.Parallel()
	analyze := gametest.Program(t, "systemd-analyze")
	unit, err := os.ReadFile(filepath.Join(gametest.Root(t), "spelbord.service"))
	if err != nil || !strings.Contains(string(unit), "\nRestartPreventExitStatus=78\n") {
		t.Fatalf("the unit would restart a hopeless bot, or %v", err)
	}
	// The program must exist, so the test's own stands in for it.
	self, _ := os.Executable()
	path := filepath.Join(t.TempDir(), "spelbord.service")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(string(unit), "/usr/local/bin/spelbord", self)), 0o600); err != nil {
		t.Fatal(err)
	}
	// An unknown setting is only a warning, which names the unit.
	if out, err := exec.Command(analyze, "verify", path).CombinedOutput(); err != nil || strings.Contains(string(out), "spelbord.service") {
		t.Errorf("%v: %s", err, out)
	}
}
