package serve

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/events/broker"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/delivery/nats"
)

// A natsBroker is the NATS server that players listen to.
type natsBroker interface {
	nats.Publisher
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
	// disconnectWhileCutOff is nil unless the broker is embedded, as that of a cluster's node always is.
	disconnectWhileCutOff func(catchUp func(context.Context) error)
}

// startNATS starts a broker, and the tasks that publish on it and close its revoked connections.
func (c *Command) startNATS(ctx context.Context, core *app.Core, secure *tls.Config, log *slog.Logger) (natsService, func(), error) {
	// The position is read before any connection can be made, so no revocation that matters comes before it.
	position, err := store.LastPosition(ctx, core.Store.DB().Readers)
	if err != nil {
		return natsService{}, nil, err
	}
	service, err := c.startBroker(secure, core.Tokens(), log)
	if err != nil {
		return natsService{}, nil, err
	}
	if c.Clustered() {
		service.disconnectWhileCutOff(core.Log.CatchUp)
	}
	publish, err := core.PublishTo(ctx, service)
	if err != nil {
		service.Close()
		return natsService{}, nil, err
	}
	stopTasks := app.Start(publish, core.DisconnectRevoked(position, service.Disconnect))
	return service, func() {
		stopTasks()
		service.Close()
	}, nil
}

func (c *Command) startBroker(secure *tls.Config, tokens broker.Tokens, log *slog.Logger) (service natsService, err error) {
	public, err := c.publicURLs()
	if err != nil {
		return service, err
	}
	if len(c.NATSURL) > 0 {
		service, err = c.dialNATS(tokens, log)
	} else {
		service, err = c.embedNATS(secure, public, tokens, log)
	}
	if len(public) > 0 {
		service.urls = public
	}
	return service, err
}

func (c *Command) embedNATS(secure *tls.Config, public []string, tokens broker.Tokens, log *slog.Logger) (natsService, error) {
	scheme, security := "nats://", broker.NoTLS()
	if secure != nil {
		scheme, security = "tls://", broker.OwnTLS(secure)
	} else if slices.ContainsFunc(public, func(url string) bool { return strings.HasPrefix(url, "tls://") }) {
		security = broker.ProxyTLS()
	}
	embedded, err := broker.Start(c.NATSListen, security, tokens, log)
	if err != nil {
		return natsService{}, fmt.Errorf("NATS cannot listen on %s: %w; choose another address with --nats-listen", c.NATSListen, err)
	}
	return natsService{
		natsBroker: embedded, urls: []string{scheme + c.atDomain(embedded.Address())}, webSocket: embedded,
		disconnectWhileCutOff: embedded.DisconnectWhileCutOff,
	}, nil
}

func (f natsFlags) dialNATS(tokens broker.Tokens, log *slog.Logger) (natsService, error) {
	config, err := f.remoteConfig()
	if err != nil {
		return natsService{}, err
	}
	remote, err := broker.Dial(config, tokens, log)
	if err != nil {
		return natsService{}, fmt.Errorf("the NATS of --nats-url cannot be used: %w", err)
	}
	if config.Issuer == nil {
		log.Warn("without --nats-issuer-seed, players cannot connect to NATS with their tokens")
	} else if config.System == nil {
		log.Warn("without --nats-system-creds, a revoked token keeps its NATS connections for some minutes, " +
			"and a player may open any number")
	}
	service := natsService{natsBroker: remote}
	for _, server := range config.URLs {
		service.urls = append(service.urls, server.Scheme+"://"+server.Host)
	}
	return service, nil
}
