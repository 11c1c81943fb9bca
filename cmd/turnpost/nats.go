package main

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/turnpost/turnpost/events/broker"
	"github.com/turnpost/turnpost/projections/notify"
)

type natsFlags struct {
	NATSListen string `name:"nats-listen" default:"127.0.0.1:4222" placeholder:"HOST:PORT" help:"Where NATS listens (default: ${default})."`
}

func (f natsFlags) check() error {
	return checkAddress("--nats-listen", f.NATSListen)
}

// A natsBroker is the NATS server that players listen to.
type natsBroker interface {
	notify.Publisher
	Disconnect(tokenID string) error
	Ready() error
	Close()
}

// A natsService is a broker, and the ways in which players reach it.
type natsService struct {
	natsBroker
	// urls has at least one. A host that stands for all interfaces is left for the API to fill in.
	urls []string
	// webSocket is nil unless the API's port serves NATS too.
	webSocket http.Handler
}

func (f natsFlags) startNATS(secure *tls.Config, tokens broker.Tokens, log *slog.Logger) (natsService, error) {
	embedded, err := broker.Start(f.NATSListen, secure, tokens, log)
	if err != nil {
		return natsService{}, fmt.Errorf("NATS cannot listen on %s: %w; choose another address with --nats-listen", f.NATSListen, err)
	}
	scheme := "nats://"
	if secure != nil {
		scheme = "tls://"
	}
	return natsService{natsBroker: embedded, urls: []string{scheme + embedded.Address()}}, nil
}
