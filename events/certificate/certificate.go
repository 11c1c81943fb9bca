// Package certificate provides the server's TLS certificate, from the operator's own [Files] or from a certificate authority by [ACME].
package certificate

import (
	"crypto/tls"
	"fmt"
	"time"
)

// A Source has the certificate that is in use.
type Source interface {
	// Get is a [tls.Config.GetCertificate]. It gives every client the same certificate, since a NATS client may name no server.
	Get(*tls.ClientHelloInfo) (*tls.Certificate, error)
	State() State
}

// TLSConfig returns the configuration of a listener that shows a source's certificate, or nil if there is no source.
func TLSConfig(source Source) *tls.Config {
	if source == nil {
		return nil
	}
	return &tls.Config{GetCertificate: source.Get, MinVersion: tls.VersionTLS12}
}

// State is what is known of the certificate. The zero value is that of a server with no TLS of its own.
type State struct {
	// Domain is the first name in the certificate, in ASCII. An operator's own certificate may have none.
	Domain string
	// Automatic is whether the server gets and renews the certificate itself.
	Automatic bool
	// ExpiresAt is zero while there is no certificate.
	ExpiresAt time.Time
	// Lifetime is how long it is valid in all.
	Lifetime time.Duration
	// Problem is why the latest attempt to get or read a certificate failed, or nil if it did not.
	Problem *Problem
}

// Lapsed returns an error if the server is to get its own certificate and has no valid one, so that no player can connect.
// It does not judge an operator's own, which may be shown only to a proxy that takes it as it is.
func (s State) Lapsed() error {
	if s.Automatic && !time.Now().Before(s.ExpiresAt) {
		return fmt.Errorf("no player can connect, since %s has no valid certificate", s.Domain)
	}
	return nil
}

// RenewalOverdue reports whether the certificate should have been renewed well before now. For one of 90 days, that is when
// the server has tried for two days, or when an operator's own has 14 left.
func (s State) RenewalOverdue() bool {
	if s.Automatic {
		return time.Until(s.ExpiresAt) < s.Lifetime/3-s.Lifetime/45
	}
	return !s.ExpiresAt.IsZero() && time.Until(s.ExpiresAt) < min(s.Lifetime/6, 14*24*time.Hour)
}

func lifetimeOf(certificate *tls.Certificate) time.Duration {
	return certificate.Leaf.NotAfter.Sub(certificate.Leaf.NotBefore)
}
