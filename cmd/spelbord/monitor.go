package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"spelbord/bot"
)

// startMonitor serves the bot's health and metrics until the server is closed.
func startMonitor(address string, b *bot.Bot, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is taken: stop what listens there, or choose another metrics_listen", address)
	} else if err != nil {
		return nil, fatalError{fmt.Errorf("%w: set metrics_listen to an address of this machine, such as 127.0.0.1:9090", err)}
	}
	b.Metrics().MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.Metrics(), promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if b.Healthy() {
			fmt.Fprintln(w, "ok")
		} else {
			http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
		}
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }() // It ends only by Close.
	log.Info("serving health and metrics", "address", listener.Addr().String())
	return server, nil
}
