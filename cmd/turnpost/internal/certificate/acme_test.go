package certificate

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events/health"
)

// These tests let months pass. The exchange with a real authority is tested with the whole program, in cmd/turnpost/e2e/server.

const (
	domain = "club.test"
	day    = 24 * time.Hour
)

// selfSigned returns a certificate and its key in PEM.
func selfSigned(t *testing.T, lifetime time.Duration) []byte {
	key, keyPEM, err := newKey()
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{domain}, NotBefore: time.Now(), NotAfter: time.Now().Add(lifetime)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), keyPEM...)
}

// A site is a data directory and an authority, which outlast each start of the server.
type site struct {
	t      *testing.T
	config Config

	mu      sync.Mutex
	refusal error
	orders  int
}

func newSite(t *testing.T) *site {
	return &site{t: t, config: Config{Domain: domain, URL: "https://ca.test/dir", Data: t.TempDir(), Log: slog.New(slog.DiscardHandler)}}
}

func (*site) register(context.Context) error { return nil }

func (s *site) order(context.Context) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders++
	return selfSigned(s.t, 90*day), s.refusal
}

func (s *site) refuse(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusal = err
}

// start returns a running source, and the function that stops it.
func (s *site) start() (*ACME, func()) {
	a := NewACME(s.config)
	a.issuer = s
	ctx, cancel := context.WithCancel(s.t.Context())
	go a.Run(ctx)
	synctest.Wait()
	return a, func() {
		cancel()
		synctest.Wait()
	}
}

// ordersAfter lets time pass, and counts all the orders so far.
func (s *site) ordersAfter(d time.Duration) int {
	time.Sleep(d)
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.orders
}

func TestACertificateIsRenewedWhenAThirdOfItsLifeIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		a, _ := s.start()
		equal(t, "the orders before that", s.ordersAfter(60*day-time.Second), 1)
		equal(t, "the orders then", s.ordersAfter(time.Second), 2)
		want := health.Certificate{Domain: domain, Automatic: true, ExpiresAt: time.Now().Add(90 * day), Lifetime: 90 * day}
		equal(t, "the state", a.State(), want)
	})
}

func TestAFailedRenewalKeepsTheCertificateAndIsTriedUntilItWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		a, _ := s.start()
		s.refuse(errors.New("no"))
		s.ordersAfter(89 * day)
		if state := a.State(); state.Lapsed() != nil || state.Problem == nil || !state.Problem.RetryAt.After(time.Now()) {
			t.Errorf("a day before the end the state is %+v", state)
		}
		if orders := s.ordersAfter(2 * day); a.State().Lapsed() == nil || orders > 200 {
			t.Errorf("a day after the end the state is %+v, after %d orders", a.State(), orders)
		}
		s.refuse(nil)
		s.ordersAfter(longestRetry)
		if state := a.State(); state.Lapsed() != nil || state.Problem != nil {
			t.Errorf("once all is well the state is %+v", state)
		}
	})
}

func TestRestartsStayWithinTheLimitOnFailedValidations(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		s.refuse(errors.New("no"))
		for began := time.Now(); time.Since(began) < time.Hour; {
			a, stop := s.start()
			if orders, allowed := s.ordersAfter(5*time.Second), 5+int(time.Since(began)/(12*time.Minute)); orders >= allowed {
				t.Fatalf("%d orders in %s", orders, time.Since(began))
			}
			if a.State().Problem == nil {
				t.Fatal("a start says nothing of why it waits")
			}
			stop()
		}
		equal(t, "the orders", s.ordersAfter(0), 8)
	})
}

func TestTheAuthoritysWaitHoldsOverARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		s.refuse(&limitError{error: errors.New("too many"), until: time.Now().Add(2 * day)})
		_, stop := s.start()
		stop()
		s.refuse(nil)
		a, _ := s.start()
		equal(t, "the problem", a.State().Problem.Kind, health.RateLimited)
		equal(t, "the orders during the wait", s.ordersAfter(2*day-time.Second), 1)
		must(t, a.Await(t.Context()))
	})
}

func TestAStoredCertificateThatWillNotDoIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		for i, change := range []func(){
			func() {},
			func() { must(t, newStorage(s.config).writeCertificate([]byte("damaged"))) },
			func() { s.config.URL = "https://another.test/dir" },
			func() { time.Sleep(100 * day) },
		} {
			change()
			a, stop := s.start()
			must(t, a.State().Lapsed())
			equal(t, "the orders", s.ordersAfter(0), i+1)
			stop()
		}
	})
}

func TestNoOrderIsMadeThatCannotBeCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		inTheWay := filepath.Join(s.config.Data, "certificates")
		must(t, os.WriteFile(inTheWay, nil, 0o600))
		a, _ := s.start()
		equal(t, "the orders", s.ordersAfter(time.Hour), 0)
		equal(t, "the problem", a.State().Problem.Kind, health.Unwritable)
		must(t, os.Remove(inTheWay))
		must(t, a.Await(t.Context()))
	})
}
