package main

import (
	"io"
	"log/slog"
)

// settings are what an operator can set. A new one is a field here, with its
// variable, and an entry in config.example.yaml. Its flag and its key in the file
// follow from the field's name: DataDir is --data-dir and data_dir.
type settings struct {
	Config string `variable:"SPELBORD_CONFIG" placeholder:"FILE" help:"A YAML file of settings, like config.example.yaml."`

	Token         string `variable:"DISCORD_TOKEN" help:"The bot's token. Prefer the variable or the file: other users can see a flag."`
	DiscordAPIURL string `variable:"SPELBORD_DISCORD_API_URL" name:"discord-api-url" placeholder:"URL" help:"Another base for Discord's REST API, such as a proxy."`
	GlobalLimit   uint16 `variable:"SPELBORD_GLOBAL_LIMIT" default:"50" placeholder:"N" help:"The requests a second that Discord allows this bot."`
	MetricsListen string `variable:"SPELBORD_METRICS_LISTEN" placeholder:"ADDR" help:"Where to serve /healthz and /metrics. Off unless set."`

	Data    dataSettings    `embed:""`
	Keeping keepingSettings `embed:""`
	Log     logSettings     `embed:""`
}

type logSettings struct {
	LogLevel  string `variable:"SPELBORD_LOG_LEVEL" default:"info" enum:"debug,info,warn,error" placeholder:"LEVEL" help:"One of ${enum}."`
	LogFormat string `variable:"SPELBORD_LOG_FORMAT" default:"text" enum:"text,json" placeholder:"FORMAT" help:"One of ${enum}."`
}

func (s logSettings) logger(w io.Writer) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(s.LogLevel)) // The parser lets through only names that slog knows.
	options := &slog.HandlerOptions{Level: level}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
