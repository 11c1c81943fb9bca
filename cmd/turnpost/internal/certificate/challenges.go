package certificate

import (
	"context"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/mholt/acmez/v3/acme"
)

// challenges answers the HTTP challenge, by which an authority checks that the domain leads to this server. There is one at a time.
type challenges struct {
	open atomic.Pointer[acme.Challenge]
}

// Present implements [acmez.Solver].
func (c *challenges) Present(_ context.Context, challenge acme.Challenge) error {
	c.open.Store(&challenge)
	return nil
}

// CleanUp implements [acmez.Solver].
func (c *challenges) CleanUp(context.Context, acme.Challenge) error {
	c.open.Store(nil)
	return nil
}

func (c *challenges) handler(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		challenge := c.open.Load()
		if challenge == nil || r.URL.Path != challenge.HTTP01ResourcePath() {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, challenge.KeyAuthorization) // the authority reports an answer that does not arrive
	})
}
