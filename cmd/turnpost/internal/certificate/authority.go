package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/mholt/acmez/v3"
	"github.com/mholt/acmez/v3/acme"
)

const (
	requestTimeout = 30 * time.Second
	// usualHold is the wait after a rate limit whose end the authority does not name.
	usualHold = time.Hour
)

// A limitError is a refusal under one of the authority's rate limits.
type limitError struct {
	error
	until time.Time
}

// An authority is the [issuer] that speaks ACME. Only one goroutine may use it.
//
// It is built on the protocol library of certmagic, and not on that or autocert: both forget their retries at a restart,
// and autocert drops the authority's reason for a failed validation.
type authority struct {
	domain  string
	storage storage
	client  acmez.Client
	answers *retryAfter
	account acme.Account
}

func newAuthority(config Config, storage storage, solver acmez.Solver) *authority {
	answers := &retryAfter{RoundTripper: &http.Transport{
		Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{RootCAs: config.Roots}, IdleConnTimeout: requestTimeout,
	}}
	return &authority{domain: config.Domain, storage: storage, answers: answers, client: acmez.Client{
		Client: &acme.Client{
			Directory: config.URL, UserAgent: "turnpost", HTTPClient: &http.Client{Transport: answers, Timeout: requestTimeout},
		},
		ChallengeSolvers: map[string]acmez.Solver{acme.ChallengeTypeHTTP01: solver},
	}}
}

// register agrees to the authority's terms. For a key that it knows, the authority answers with the account that it has.
func (a *authority) register(ctx context.Context) error {
	key, err := a.storage.accountKey()
	if err != nil {
		return err
	}
	a.account, err = a.client.NewAccount(ctx, acme.Account{PrivateKey: key, TermsOfServiceAgreed: true})
	return a.markLimit(err)
}

func (a *authority) order(ctx context.Context) ([]byte, error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return nil, err
	}
	chains, err := a.client.ObtainCertificateForSANs(ctx, a.account, key, []string{a.domain})
	if err != nil {
		return nil, a.markLimit(err)
	}
	if len(chains) == 0 {
		return nil, errors.New("the certificate authority sent no certificate")
	}
	return slices.Concat(chains[0].ChainPEM, []byte("\n"), keyPEM), nil
}

func (a *authority) markLimit(err error) error {
	if refused, ok := errors.AsType[acme.Problem](err); ok && refused.Type == acme.ProblemTypeRateLimited {
		return &limitError{error: err, until: a.answers.time()}
	}
	return err
}

// retryAfter keeps the Retry-After header of the latest answer, which the library leaves out of its errors.
type retryAfter struct {
	http.RoundTripper
	header string
}

func (r *retryAfter) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.RoundTripper.RoundTrip(request)
	if err == nil {
		r.header = response.Header.Get("Retry-After")
	}
	return response, err
}

func (r *retryAfter) time() time.Time {
	if seconds, err := strconv.ParseUint(r.header, 10, 32); err == nil {
		return time.Now().Add(time.Duration(seconds) * time.Second)
	}
	if date, err := http.ParseTime(r.header); err == nil {
		return date
	}
	return time.Now().Add(usualHold)
}
