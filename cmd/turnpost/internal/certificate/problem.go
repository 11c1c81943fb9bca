package certificate

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/mholt/acmez/v3/acme"

	"github.com/turnpost/turnpost/events/health"
)

func advise(kind health.CertificateFault, cause error, format string, values ...any) health.CertificateProblem {
	return health.CertificateProblem{Kind: kind, Advice: fmt.Sprintf(format, values...), Cause: cause}
}

func tooManyOrders(cause error) health.CertificateProblem {
	return advise(health.RateLimited, cause, "the certificate authority's rate limit allows no order just now; "+
		"leave the server running, and it tries again as soon as it may")
}

func diagnose(domain string, err error) health.CertificateProblem {
	if _, limited := errors.AsType[*limitError](err); limited {
		return tooManyOrders(err)
	}
	if errors.Is(err, errStorage) {
		return advise(health.Unwritable, err, "the certificate cannot be kept in the data directory; "+
			"make room on its disk, and let the server's user write to it")
	}
	if refused, ok := errors.AsType[acme.Problem](err); ok {
		return diagnoseRefusal(domain, refused)
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return advise(health.Unreachable, err, "the certificate authority's own certificate is not trusted; "+
			"check this machine's clock and its package ca-certificates, or name a private authority's root with --acme-ca")
	}
	if _, unanswered := errors.AsType[*url.Error](err); unanswered {
		return advise(health.Unreachable, err, "the certificate authority cannot be reached; "+
			"check that this machine can make HTTPS connections to the internet, and any --acme-url")
	}
	return advise(health.Refused, err, "the certificate authority's answer cannot be used; "+
		"check any --acme-url, or else wait for the next try")
}

// wrongAnswers are how a validation fails when something other than this server has answered it.
var wrongAnswers = []string{acme.ProblemTypeUnauthorized, acme.ProblemTypeIncorrectResponse, acme.ProblemTypeTLS}

func diagnoseRefusal(domain string, refused acme.Problem) health.CertificateProblem {
	_, validating := refused.Resource.(acme.Authorization)
	address, named := addressIn(refused.Detail)
	switch kind := refused.Type; {
	// Pebble, and perhaps other authorities, report a name with no address as a connection that failed.
	case kind == acme.ProblemTypeDNS, kind == acme.ProblemTypeConnection && strings.Contains(refused.Detail, "could not resolve"):
		return advise(health.NoRecord, refused, "%s has no address in DNS; "+
			"check its spelling, and give it an A record with this machine's public address where you manage the domain", domain)
	case kind == acme.ProblemTypeConnection && named && isOwn(address):
		return advise(health.ClosedPort, refused, "%s leads to this machine, but port 80 is closed; "+
			"open ports 80 and 443 in its firewall and in your provider's", domain)
	case kind == acme.ProblemTypeConnection:
		where := "an address"
		if named {
			where = address.String()
		}
		return advise(health.NoAnswer, refused, "%s leads to %s, where port 80 does not answer; "+
			"if that is not this machine's public address, correct the A or AAAA record in DNS, "+
			"and if it is, open ports 80 and 443 in the firewall or the router", domain, where)
	case validating && slices.Contains(wrongAnswers, kind):
		return advise(health.WrongRecord, refused, "%s leads to another web server; "+
			"give its A and AAAA records in DNS this machine's public address, and let nothing but turnpost answer on port 80", domain)
	case kind == acme.ProblemTypeCAA:
		return advise(health.Refused, refused, "a CAA record of %s forbids this certificate authority; change or remove it in DNS", domain)
	case kind == acme.ProblemTypeRejectedIdentifier:
		return advise(health.Refused, refused, "the certificate authority does not issue for %s; "+
			"give --domain a public name of yours", domain)
	case kind == acme.ProblemTypeServerInternal:
		return advise(health.Unreachable, refused, "the certificate authority is out of order; "+
			"leave the server running, and it tries again")
	}
	return advise(health.Refused, refused, "the certificate authority has refused the order for %s; do what its error says", domain)
}

// triedAddress finds the address in "192.0.2.1: Fetching …" from Let's Encrypt, and in "… dial tcp 192.0.2.1:80" from other authorities.
var triedAddress = regexp.MustCompile(`(?:^|validation: )([0-9a-f.:]+): |dial tcp \[?([0-9a-f.:]+)\]?:\d+`)

func addressIn(detail string) (netip.Addr, bool) {
	match := triedAddress.FindStringSubmatch(detail)
	if match == nil {
		return netip.Addr{}, false
	}
	address, err := netip.ParseAddr(match[1] + match[2])
	return address, err == nil
}

func isOwn(address netip.Addr) bool {
	own, _ := net.InterfaceAddrs() // without them, the advice covers both cases
	return slices.ContainsFunc(own, func(a net.Addr) bool {
		prefix, err := netip.ParsePrefix(a.String())
		return err == nil && prefix.Addr() == address
	})
}
