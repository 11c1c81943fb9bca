package limit

import (
	"net/netip"
	"time"
)

// Rates are all the rate limits of a server. The zero value allows everything.
type Rates struct {
	// These are counted by player. A request with a valid token counts against its player only,
	// so a household does not share one limit.
	Player, Writes, WebhookTests, MailTests *Rate
	// These are counted by [ClientKey].
	Anonymous, Logins, Registrations, Links, Devices *Rate
	// Guesses counts wrong passwords, by [ClientKey] and player together.
	Guesses *Rate
	// UserCodes counts wrong codes of devices, both by player and by [ClientKey]. Polls counts by a device's request.
	UserCodes, Polls *Rate
	// AllDevices counts everyone's requests for such codes together, since each stays in the log and needs no login.
	AllDevices *Rate
}

// NewRates returns the limits that a server has unless its operator turns them off.
func NewRates() Rates {
	return Rates{
		Player:        New("too many requests; try again in {seconds} s", 3000, 20*time.Millisecond),
		Writes:        New("too many writes; try again in {seconds} s", 2000, 100*time.Millisecond),
		Anonymous:     New("too many requests without a token from your address; try again in {seconds} s", 1000, 50*time.Millisecond),
		Logins:        New("too many logins from your address; try again in {seconds} s", 100, 3*time.Second),
		Registrations: New("too many registrations from your address; try again in {seconds} s", 50, time.Minute),
		Guesses:       New("too many wrong passwords; try again in {seconds} s", 10, time.Minute),
		Links:         New("too many mails asked for from your address; try again in {seconds} s", 30, 3*time.Minute),
		WebhookTests:  New("too many tests of webhooks; try again in {seconds} s", 10, 10*time.Second),
		MailTests:     New("too many test mails; try again in {seconds} s", 5, 2*time.Minute),
		Devices:       New("too many codes for devices asked for from your address; try again in {seconds} s", 30, time.Minute),
		UserCodes:     New("too many wrong codes; try again in {seconds} s", 10, time.Minute),
		AllDevices:    New("too many requests; try again in {seconds} s", 1000, 20*time.Second),
		Polls:         New("too many requests; try again in {seconds} s", 5, time.Second),
	}
}

// ClientKey returns the key under which limits count an IP address.
// For IPv6 that is the /64 network, since one client can use every address in it.
func ClientKey(ip string) string {
	address, err := netip.ParseAddr(ip)
	if err != nil {
		return ip
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address.WithZone(""), 64).Masked().String()
	}
	return address.String()
}
