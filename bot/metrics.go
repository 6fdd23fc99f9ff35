package bot

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics have only labels from fixed lists, so nothing of a user's gets in.
type metrics struct {
	registry *prometheus.Registry

	requests    *prometheus.CounterVec
	handling    *prometheus.HistogramVec
	deferred    prometheus.Counter
	panics      prometheus.Counter
	calls       *prometheus.CounterVec
	deliveries  *prometheus.CounterVec
	lanes       prometheus.Gauge
	shards      prometheus.Gauge
	shardsReady prometheus.Gauge
	logins      *prometheus.CounterVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Namespace: "spelbord", Name: name, Help: help}, labels)
	}
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Namespace: "spelbord", Name: name, Help: help})
	}
	return &metrics{
		registry: registry,
		requests: counters("requests_total", "Interactions taken, by kind.", "kind"),
		handling: with.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: "spelbord", Name: "request_seconds", Help: "Time to work out the reply to an interaction, by kind.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}, []string{"kind"}),
		deferred:    counters("requests_deferred_total", "Interactions whose reply was too slow to be the first answer.").WithLabelValues(),
		panics:      counters("panics_total", "Panics recovered.").WithLabelValues(),
		calls:       counters("rest_calls_total", "Calls to Discord, by class of route and HTTP status.", "class", "status"),
		deliveries:  counters("deliveries_total", "Boards and notices settled, by outcome.", "outcome"),
		lanes:       gauge("lanes_owed", "Tables and inboxes with a delivery waiting or under way."),
		shards:      gauge("gateway_shards", "Shards that Discord asks for."),
		shardsReady: gauge("gateway_shards_ready", "Shards that are connected and ready."),
		logins:      counters("gateway_logins_total", "Times that a shard became ready, by identifying or by resuming.", "by"),
	}
}
