package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/retry"
)

const (
	// After a failure, the wait is a quarter of the time for which attempts have failed, within these bounds.
	shortestRetry = time.Minute
	longestRetry  = 6 * time.Hour
	// longestSleep bounds how late a jump of the machine's clock, or a suspend, can make a renewal.
	longestSleep = time.Minute
)

// Config is what an [ACME] is made from.
type Config struct {
	// Domain is in lower-case ASCII.
	Domain string
	// URL is that of the authority's ACME directory.
	URL string
	// Roots are what the authority's own HTTPS is checked against. Nil gives the system's.
	Roots *x509.CertPool
	// Data is the data directory.
	Data string
	Log  *slog.Logger
}

// An issuer is a certificate authority, which the tests of renewal replace so that they can let months pass.
type issuer interface {
	// register makes the account, or finds it. It counts towards no limit on orders.
	register(ctx context.Context) error
	// order returns a new certificate's chain and key, in PEM.
	order(ctx context.Context) ([]byte, error)
}

// ACME is the [Source] that gets a certificate from an authority, and renews it.
type ACME struct {
	domain     string
	log        *slog.Logger
	storage    storage
	issuer     issuer
	challenges challenges

	certificate atomic.Pointer[tls.Certificate]
	problem     atomic.Pointer[health.CertificateProblem]
	// ready is closed once there has been a valid certificate.
	ready chan struct{}
}

// NewACME returns a source that neither reads, writes nor sends anything before [ACME.Run].
func NewACME(config Config) *ACME {
	a := &ACME{domain: config.Domain, log: config.Log, storage: newStorage(config), ready: make(chan struct{})}
	a.issuer = newAuthority(config, a.storage, &a.challenges)
	return a
}

// Get implements [Source].
func (a *ACME) Get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	if certificate := a.certificate.Load(); certificate != nil {
		return certificate, nil
	}
	return nil, errors.New("there is no certificate yet")
}

// State implements [Source].
func (a *ACME) State() health.Certificate {
	state := health.Certificate{Domain: a.domain, Automatic: true, Problem: a.problem.Load()}
	if certificate := a.certificate.Load(); certificate != nil {
		state.ExpiresAt, state.Lifetime = certificate.Leaf.NotAfter, lifetimeOf(certificate)
	}
	return state
}

// Await returns once [ACME.Run] has found or got a valid certificate, or the context ends.
func (a *ACME) Await(ctx context.Context) error {
	select {
	case <-a.ready:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// AnswerChallenges returns the handler of port 80, which answers the authority and leaves other requests to next.
func (a *ACME) AnswerChallenges(next http.Handler) http.Handler {
	return a.challenges.handler(next)
}

// Run keeps the certificate valid until the context ends. It logs each failure with what to do about it, and tries again.
func (a *ACME) Run(ctx context.Context) {
	if stored, err := a.storage.readCertificate(); err == nil {
		a.use(stored)
	} else if !errors.Is(err, fs.ErrNotExist) {
		a.log.Warn("the stored certificate cannot be used, so a new one is ordered", "error", err)
	}
	pace := a.storage.readPace()
	if next := pace.nextOrder(); next.After(time.Now()) && next.After(a.renewalTime()) {
		a.report(tooManyOrders(nil), next)
	}
	for sleepUntil(ctx, a.renewalTime()) {
		a.renew(ctx, &pace)
	}
}

// renewalTime is when a third of the certificate's life is left.
func (a *ACME) renewalTime() time.Time {
	certificate := a.certificate.Load()
	if certificate == nil {
		return time.Time{}
	}
	return certificate.Leaf.NotAfter.Add(-lifetimeOf(certificate) / 3)
}

// renew tries until it has a new certificate, or the context ends.
func (a *ACME) renew(ctx context.Context, pace *pace) {
	for began, next := time.Now(), pace.nextOrder(); sleepUntil(ctx, next); {
		err := a.attempt(ctx, pace)
		if err == nil || ctx.Err() != nil {
			return
		}
		wait := min(max(time.Since(began)/4, shortestRetry), longestRetry)
		next = later(time.Now().Add(wait), pace.nextOrder())
		a.report(diagnose(a.domain, err), next)
	}
}

func (a *ACME) attempt(ctx context.Context, pace *pace) error {
	pem, err := a.order(ctx, pace)
	if limited, ok := errors.AsType[*limitError](err); ok {
		pace.holdUntil(limited.until)
		return errors.Join(err, a.storage.writePace(*pace))
	} else if err != nil {
		return err
	}
	certificate, err := parse(pem, a.domain)
	if err != nil {
		return err
	}
	a.problem.Store(nil)
	a.log.Info("got a certificate", "domain", a.domain, "expires", certificate.Leaf.NotAfter)
	// One that cannot be stored still serves until the next start, and ordering another would not help.
	if err := a.storage.writeCertificate(pem); err != nil {
		a.report(diagnose(a.domain, err), time.Time{})
	}
	a.use(certificate)
	return nil
}

func (a *ACME) order(ctx context.Context, pace *pace) ([]byte, error) {
	a.log.Info("asking for a certificate", "domain", a.domain)
	if err := a.issuer.register(ctx); err != nil {
		return nil, err
	}
	// The order is counted on disk before it is made, so that no series of crashes can go past the limits.
	counted := pace.withOrder()
	if err := a.storage.writePace(counted); err != nil {
		return nil, err
	}
	*pace = counted
	return a.issuer.order(ctx)
}

func (a *ACME) use(certificate *tls.Certificate) {
	a.certificate.Store(certificate)
	select {
	case <-a.ready:
	default:
		if a.State().Lapsed() == nil {
			close(a.ready)
		}
	}
}

func (a *ACME) report(problem health.CertificateProblem, retryAt time.Time) {
	problem.RetryAt = retryAt
	a.problem.Store(&problem)
	var details []any
	if !retryAt.IsZero() {
		details = append(details, "next_try", retryAt.Truncate(time.Second))
	}
	if problem.Cause != nil {
		details = append(details, "error", problem.Cause)
	}
	a.log.Error(problem.Advice, details...)
}

// sleepUntil goes by the wall clock, as a certificate does. It returns false if the context ends first.
func sleepUntil(ctx context.Context, t time.Time) bool {
	for t = t.Round(0); time.Until(t) > 0; {
		if !retry.Wait(ctx, min(time.Until(t), longestSleep)) {
			return false
		}
	}
	return ctx.Err() == nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
