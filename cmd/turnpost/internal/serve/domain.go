package serve

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api"
	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/certificate"
	"github.com/turnpost/turnpost/events/health"
)

// startDomain starts the redirect and the renewal of the certificate, and returns once there is a valid one.
// Call it when the other ports are open, so that a server which cannot start makes no order.
func (f domainFlags) startDomain(
	ctx context.Context, source *certificate.ACME, publicURL string, proxies []netip.Prefix, log *slog.Logger,
) (stop func(), err error) {
	listener, err := openPort("the redirect to HTTPS", "--redirect-listen", f.RedirectListen)
	if err != nil {
		return nil, err
	}
	server := &http.Server{
		Handler: source.AnswerChallenges(redirect(publicURL, source.State)), MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second,
	}
	server.SetKeepAlivesEnabled(false)
	log.Info("using --domain agrees to the terms of the certificate authority", "authority", f.ACMEURL)
	stop = app.Start(source.Run, func(ctx context.Context) {
		context.AfterFunc(ctx, func() { _ = server.Close() })
		if err := server.Serve(api.LimitConnections(listener, proxies)); ctx.Err() == nil {
			log.Error("the redirect is no longer served, and no certificate can be renewed; restart the server", "error", err)
		}
	})
	if err := source.Await(ctx); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

// redirect sends each request to the same path under the public URL, whatever host it has named.
func redirect(publicURL string, state func() health.Certificate) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if state().Lapsed() != nil {
			http.Error(w, "This turnpost server is waiting for its certificate. Its log says why.", http.StatusServiceUnavailable)
			return
		}
		// Without its slash, a path could go on where the host's name ends.
		target := url.URL{Path: "/" + strings.TrimPrefix(r.URL.Path, "/"), RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, publicURL+target.RequestURI(), http.StatusPermanentRedirect)
	})
}
