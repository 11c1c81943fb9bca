package serve

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/turnpost/turnpost/api"
)

// stopWithin is how long requests may take to finish once the server is told to stop.
const stopWithin = 10 * time.Second

const maxHeaderBytes = 32 << 10

// listen opens the API's port, with TLS unless secure is nil.
func listen(address string, proxies []netip.Prefix, secure *tls.Config) (net.Listener, error) {
	listener, err := openPort("the API", "--listen", address)
	if err != nil {
		return nil, err
	}
	listener = api.LimitConnections(listener, proxies)
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	return listener, nil
}

func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), MaxHeaderBytes: maxHeaderBytes,
		ConnContext:       api.ConnContext,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	shutdownCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopWithin)
	defer cancel()
	if err := server.Shutdown(shutdownCtx); err != nil {
		log.Warn("closing the connections that did not finish in time")
		return server.Close()
	}
	return nil
}
