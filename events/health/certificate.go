package health

import (
	"fmt"
	"time"
)

// A Certificate is what is known of the server's. The zero value is that of a server with no TLS of its own.
type Certificate struct {
	// Domain is the first name in the certificate, in ASCII. An operator's own certificate may have none.
	Domain string
	// Automatic is whether the server gets and renews the certificate itself.
	Automatic bool
	// ExpiresAt is zero while there is no certificate.
	ExpiresAt time.Time
	// Lifetime is how long it is valid in all.
	Lifetime time.Duration
	// Problem is why the latest attempt to get or read a certificate failed, or nil if it did not.
	Problem *CertificateProblem
}

// Lapsed returns an error if the server is to get its own certificate and has no valid one, so that no player can connect.
// It does not judge an operator's own, which may be shown only to a proxy that takes it as it is.
func (c Certificate) Lapsed() error {
	if c.Automatic && !time.Now().Before(c.ExpiresAt) {
		return fmt.Errorf("no player can connect, since %s has no valid certificate", c.Domain)
	}
	return nil
}

// RenewalOverdue reports whether the certificate should have been renewed well before now. For one of 90 days, that is when
// the server has tried for two days, or when an operator's own has 14 left.
func (c Certificate) RenewalOverdue() bool {
	if c.Automatic {
		return time.Until(c.ExpiresAt) < c.Lifetime/3-c.Lifetime/45
	}
	return !c.ExpiresAt.IsZero() && time.Until(c.ExpiresAt) < min(c.Lifetime/6, 14*24*time.Hour)
}

// A CertificateProblem is why there is no new certificate.
type CertificateProblem struct {
	Kind CertificateFault
	// Advice is one English sentence for the operator, which says what is wrong and what to do.
	Advice string
	// Cause has the words of the authority or the system. It may be nil.
	Cause error
	// RetryAt is when the next attempt is due. It is zero if none is.
	RetryAt time.Time
}

// A CertificateFault tells problems apart, for a page that words them in its reader's language.
type CertificateFault string

// The kinds.
const (
	// NoRecord is a domain that has no address in DNS.
	NoRecord CertificateFault = "no_record"
	// WrongRecord is a domain that leads to another web server.
	WrongRecord CertificateFault = "wrong_record"
	// ClosedPort is a domain that leads to this machine, but not to its port 80.
	ClosedPort CertificateFault = "closed_port"
	// NoAnswer is a domain whose address does not answer, and is not this machine's. It may be wrong, or be a router's.
	NoAnswer CertificateFault = "no_answer"
	// RateLimited is a wait that the authority's limits call for.
	RateLimited CertificateFault = "rate_limited"
	// Unreachable is an authority that gives no answer, or none that can be trusted.
	Unreachable CertificateFault = "unreachable"
	// Refused is any other failure at the authority.
	Refused CertificateFault = "refused"
	// Unwritable is a data directory that cannot hold the certificate.
	Unwritable CertificateFault = "unwritable"
	// Unreadable is an operator's own certificate that cannot be read again.
	Unreadable CertificateFault = "unreadable"
)
