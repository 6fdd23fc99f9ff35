package main

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
)

const example = "../../config.example.yaml"

type environment map[string]string

func (e environment) get(name string) string { return e[name] }

func (e environment) with(name, value string) environment {
	changed := maps.Clone(e)
	changed[name] = value
	return changed
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func parsed(t *testing.T, env environment, args ...string) (commandLine, *kong.Context) {
	t.Helper()
	var line commandLine
	command, err := parse(&line, args, &console{out: io.Discard, err: io.Discard, getenv: env.get})
	if err != nil {
		t.Fatal(err)
	}
	return line, command
}

func TestTheExampleShowsEverySettingAtItsDefault(t *testing.T) {
	defaults, command := parsed(t, nil, "serve")
	loaded, _ := parsed(t, nil, "serve", "--config", example)
	if loaded.Serve.Settings.Config = ""; loaded.Serve.Settings != defaults.Serve.Settings {
		t.Errorf("the example gives %+v, but the defaults are %+v", loaded.Serve.Settings, defaults.Serve.Settings)
	}
	text, err := os.ReadFile(example)
	if err != nil {
		t.Fatal(err)
	}
	keys := fileKeys(command.Model)
	shown, err := readSettings(strings.NewReader(string(text)), keys)
	if got := slices.Sorted(maps.Keys(shown)); err != nil || !slices.Equal(got, keys) {
		t.Errorf("the example has %q (%v), want %q", got, err, keys)
	}
	for _, flag := range command.Selected().Flags {
		if variable := variableOf(flag.Value); flag.Name != configFlag && !strings.Contains(string(text), "("+variable+")") {
			t.Errorf("the example names no variable for --%s", flag.Name)
		}
	}
}

func TestFlagsComeFirstThenTheEnvironmentThenTheFile(t *testing.T) {
	file := write(t, "\ufefftoken: file\r\ndata_dir: file\r\nlog_level: debug\r\nglobal_limit: 1200\r\nlog_format:\r\nmetrics_listen: :9090\r\n")
	env := environment{"SPELBORD_CONFIG": file, "DISCORD_TOKEN": "variable", "SPELBORD_DATA_DIR": "variable", "SPELBORD_LOG_LEVEL": ""}
	line, _ := parsed(t, env, "serve", "--token", "flag")
	want := settings{Config: file, Token: "flag", GlobalLimit: 1200, MetricsListen: ":9090", Log: logSettings{"debug", "text"}}
	want.Data.DataDir, want.Keeping = "variable", keepingSettings{BackupInterval: 6 * time.Hour, BackupKeep: 12, BackupDays: 14}
	if line.Serve.Settings != want {
		t.Errorf("got %+v, want %+v", line.Serve.Settings, want)
	}
	for _, empty := range []string{"", "# nothing\n", "---\n"} {
		parsed(t, nil, "serve", "--config", write(t, empty))
	}
}
