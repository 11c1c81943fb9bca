package certificate

import (
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/mholt/acmez/v3/acme"

	"github.com/turnpost/turnpost/events/health"
)

func TestLetsEncryptsRefusalsAreToldApart(t *testing.T) {
	const fetching = ": Fetching http://club.test/.well-known/acme-challenge/x: Timeout during connect (likely firewall problem)"
	for _, c := range []struct {
		kind, detail string
		want         health.CertificateFault
		advice       string
	}{
		{"dns", "DNS problem: NXDOMAIN looking up A for club.test", health.NoRecord, "an A record"},
		{"connection", "127.0.0.1" + fetching, health.ClosedPort, "open ports 80 and 443"},
		{"connection", "192.0.2.1" + fetching, health.NoAnswer, "leads to 192.0.2.1,"},
		{"connection", "During secondary validation: 2001:db8::1" + fetching, health.NoAnswer, "leads to 2001:db8::1,"},
		{"connection", "no address is named", health.NoAnswer, "leads to an address,"},
		{"unauthorized", "192.0.2.1: Invalid response from http://club.test/: 404", health.WrongRecord, "another web server"},
		{"caa", "CAA record for club.test prevents issuance", health.Refused, "CAA record"},
	} {
		got := diagnose(domain, acme.Problem{Type: acme.ProblemTypeNamespace + c.kind, Detail: c.detail, Resource: acme.Authorization{}})
		if got.Kind != c.want || !strings.Contains(got.Advice, c.advice) {
			t.Errorf("%q is %s: %s", c.detail, got.Kind, got.Advice)
		}
	}
}

func TestAnAuthorityThatLimitsOrIsNotTrustedOrIsDownGetsItsAdvice(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/problem+json")
		w.Header().Set("Retry-After", "86400")
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = io.WriteString(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many"}`)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	config := Config{Domain: domain, URL: server.URL, Data: t.TempDir(), Roots: x509.NewCertPool()}
	wantAdvice := func(words string) error {
		t.Helper()
		err := NewACME(config).issuer.register(t.Context())
		if advice := diagnose(domain, err).Advice; !strings.Contains(advice, words) {
			t.Fatalf("the advice for %v is %q, want %q", err, advice, words)
		}
		return err
	}
	_ = wantAdvice("is not trusted")
	config.Roots.AddCert(server.Certificate())
	limited, _ := errors.AsType[*limitError](wantAdvice("rate limit"))
	equal(t, "the wait", time.Until(limited.until).Round(time.Hour), day)
	server.Close()
	_ = wantAdvice("cannot be reached")
}
