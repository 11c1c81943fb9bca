package api

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/domain/refusal"
)

// rates are how often each caller may ask. The zero value allows everything.
type rates struct {
	// A request with a token that works counts against its player alone, so a household does not share one limit.
	player, writes, webhookTests *limit.Rate
	// These are by address, and guesses by address and username.
	anonymous, logins, registrations, guesses, links *limit.Rate
}

func newRates() rates {
	return rates{
		player:        limit.New("requests", 3000, 20*time.Millisecond),
		writes:        limit.New("writes", 2000, 100*time.Millisecond),
		anonymous:     limit.New("requests without a token from your address", 1000, 50*time.Millisecond),
		logins:        limit.New("logins from your address", 100, 3*time.Second),
		registrations: limit.New("registrations from your address", 50, time.Minute),
		guesses:       limit.New("wrong passwords", 10, time.Minute),
		links:         limit.New("mails asked for from your address", 30, 3*time.Minute),
		webhookTests:  limit.New("tests of webhooks", 10, 10*time.Second),
	}
}

// count counts a request, given what came of checking its token.
func (r rates) count(c call, method string, unauthorized error) error {
	if _, refused := errors.AsType[*refusal.Error](unauthorized); unauthorized != nil && !refused {
		return nil // the fault is the server's
	}
	if c.player == "" {
		return r.anonymous.Take(c.address)
	}
	if err := r.player.Take(c.player); err != nil || method == http.MethodGet {
		return err
	}
	return r.writes.Take(c.player)
}

// clientFinder believes X-Forwarded-For only as far as some proxies have written it.
func clientFinder(proxies []netip.Prefix) echo.IPExtractor {
	trusted := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trusted = append(trusted, echo.TrustIPRange(&net.IPNet{
			IP: proxy.Masked().Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen()),
		}))
	}
	return echo.ExtractIPFromXFFHeader(trusted...)
}

// customer returns an address as a limit knows it. One IPv6 customer has a whole /64.
func customer(ip string) string {
	address, err := netip.ParseAddr(ip)
	if err != nil {
		return ip
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address.WithZone(""), 64).Masked().String()
	}
	return address.String()
}
