// Package telemetry holds the log and the metrics that the parts of the bot
// share, and turns a panic into an entry in both.
package telemetry

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Recorder is one bot's log and metrics. Every label comes from a fixed list, so
// nothing of a user's gets into the metrics.
type Recorder struct {
	Log      *slog.Logger
	Registry *prometheus.Registry

	Requests    *prometheus.CounterVec
	Handling    *prometheus.HistogramVec
	Deferred    prometheus.Counter
	Late        prometheus.Counter
	Calls       *prometheus.CounterVec
	Deliveries  *prometheus.CounterVec
	Lanes       prometheus.Gauge
	Shards      prometheus.Gauge
	ShardsReady prometheus.Gauge
	Logins      *prometheus.CounterVec

	panics prometheus.Counter
}

// New makes a recorder with a registry of its own. A nil log discards everything.
func New(log *slog.Logger) *Recorder {
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Namespace: "spelbord", Name: name, Help: help}, labels)
	}
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Namespace: "spelbord", Name: name, Help: help})
	}
	return &Recorder{
		Log:      log,
		Registry: registry,
		Requests: counters("requests_total", "Interactions taken, by kind.", "kind"),
		Handling: with.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: "spelbord", Name: "request_seconds", Help: "Time to work out the reply to an interaction, by kind.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}, []string{"kind"}),
		Deferred:    counters("requests_deferred_total", "Interactions whose reply was too slow to be the first answer.").WithLabelValues(),
		Late:        counters("requests_late_total", "Interactions that a resume replayed too late to answer, and that were dropped.").WithLabelValues(),
		Calls:       counters("rest_calls_total", "Calls to Discord, by class of route and HTTP status.", "class", "status"),
		Deliveries:  counters("deliveries_total", "Boards, notices and threads settled, by outcome.", "outcome"),
		Lanes:       gauge("lanes_owed", "Tables and inboxes with a delivery waiting or under way."),
		Shards:      gauge("gateway_shards", "Shards that Discord asks for."),
		ShardsReady: gauge("gateway_shards_ready", "Shards that are connected and ready."),
		Logins:      counters("gateway_logins_total", "Times that a shard became ready, by identifying or by resuming.", "by"),
		panics:      counters("panics_total", "Panics recovered.").WithLabelValues(),
	}
}

// ErrPanic stands for a panic that has been recovered and logged.
var ErrPanic = errors.New("a panic was recovered")

// Try runs f and returns its error. If f panics, Try logs that and returns
// [ErrPanic], so the panic costs only that one piece of work.
func (r *Recorder) Try(what string, f func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			r.panics.Inc()
			r.Log.Error("panic", "in", what, "value", fmt.Sprint(v), "stack", string(debug.Stack()))
			err = ErrPanic
		}
	}()
	return f()
}

// Guard is [Recorder.Try] for work whose outcome nobody waits for.
func (r *Recorder) Guard(what string, f func()) {
	_ = r.Try(what, func() error {
		f()
		return nil
	})
}
