// Package certificate provides the server's TLS certificate, from the operator's own [Files] or from a certificate authority by [ACME].
package certificate

import (
	"crypto/tls"
	"time"

	"github.com/turnpost/turnpost/events/health"
)

// A Source has the certificate that is in use.
type Source interface {
	// Get is a [tls.Config.GetCertificate]. It gives every client the same certificate, since a NATS client may name no server.
	Get(*tls.ClientHelloInfo) (*tls.Certificate, error)
	State() health.Certificate
}

// TLSConfig returns the configuration of a listener that shows a source's certificate, or nil if there is no source.
func TLSConfig(source Source) *tls.Config {
	if source == nil {
		return nil
	}
	return &tls.Config{GetCertificate: source.Get, MinVersion: tls.VersionTLS12}
}

func lifetimeOf(certificate *tls.Certificate) time.Duration {
	return certificate.Leaf.NotAfter.Sub(certificate.Leaf.NotBefore)
}
