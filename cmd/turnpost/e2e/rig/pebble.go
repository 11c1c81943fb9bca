package rig

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Domain is a name that only a [Pebble]'s own DNS server knows.
const Domain = "club.test"

// A Pebble is Let's Encrypt's certificate authority for tests, with a DNS server of its own. It really validates each challenge.
type Pebble struct {
	*Child
	// Port80 is the address that stands for port 80 of 127.0.0.1. Pebble looks for a challenge on its port.
	Port80 string
	// Roots has the root of the certificates that it issues.
	Roots *x509.CertPool

	directory, dnsControl string
	own                   Certificate
}

// StartPebble starts an authority whose certificates last for some whole seconds. [Domain] leads to 127.0.0.1, and no other name anywhere.
func StartPebble(t *testing.T, lifetime time.Duration) *Pebble {
	t.Helper()
	RequirePrograms(t, "pebble", "pebble-challtestsrv")
	free := unusedAddresses(t, 5)
	api, control, dns := free[0], free[1], free[2]
	p := &Pebble{Port80: free[3], dnsControl: free[4], directory: "https://" + api + "/dir", own: NewCertificate(t)}

	resolver := Command(t, nil, "pebble-challtestsrv", "-dns01", dns, "-management", p.dnsControl,
		"-defaultIPv4", "", "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", "").Launch(t)
	_, port80, _ := net.SplitHostPort(p.Port80)
	config := filepath.Join(t.TempDir(), "pebble.json")
	Check(t, os.WriteFile(config, fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "httpPort": %s,
		"certificate": %q, "privateKey": %q, "certificateValidityPeriod": %.0f}}`,
		api, control, port80, p.own.CertFile, p.own.KeyFile, lifetime.Seconds()), 0o600))
	p.Child = Command(t, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_AUTHZREUSE=0"}, "pebble", "-config", config, "-dnsserver", dns).Launch(t)
	awaitPorts(t, resolver, dns, p.dnsControl)
	awaitPorts(t, p.Child, api, control)

	response, err := p.own.Client.Get("https://" + control + "/roots/0")
	Check(t, err)
	defer response.Body.Close()
	root, err := io.ReadAll(response.Body)
	Check(t, err)
	p.Roots = x509.NewCertPool()
	p.Roots.AppendCertsFromPEM(root)
	p.Point(t, Domain, "127.0.0.1")
	return p
}

// unusedAddresses is for programs that cannot say which port they have taken.
// The ports lie below those that the system hands out, so that no other test's server gets one meanwhile.
func unusedAddresses(t *testing.T, n int) (addresses []string) {
	for port := 10_000 + rand.IntN(20_000); len(addresses) < n; port++ {
		if port == 32_768 {
			t.Fatal("no port is free")
		}
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			addresses = append(addresses, listener.Addr().String())
			Check(t, listener.Close())
		}
	}
	return addresses
}

func awaitPorts(t *testing.T, child *Child, addresses ...string) {
	t.Helper()
	for _, address := range addresses {
		WaitUntil(t, child.Path+" on "+address, func() bool {
			select {
			case <-child.Exited:
				t.Fatalf("%s has ended:\n%s%s", child, child.Out, child.ErrOut)
			default:
			}
			connection, err := net.Dial("tcp", address)
			return err == nil && connection.Close() == nil
		})
	}
}

// Point gives a name one A record, in place of any that it has.
func (p *Pebble) Point(t *testing.T, name, address string) {
	t.Helper()
	for _, path := range []string{"/clear-a", "/add-a"} {
		body := strings.NewReader(fmt.Sprintf(`{"host": %q, "addresses": [%q]}`, name, address))
		response, err := http.Post("http://"+p.dnsControl+path, "application/json", body)
		Check(t, err)
		Check(t, response.Body.Close())
		WantEqual(t, "the status of "+path, response.StatusCode, http.StatusOK)
	}
}

// Orders counts the orders that Pebble has taken.
func (p *Pebble) Orders() int {
	return strings.Count(p.Out.String(), "orders in the db")
}

// Flags returns those that make a server get the certificate of [Domain] here. Later flags override them.
func (p *Pebble) Flags(more ...string) []string {
	flags := []string{"--domain", Domain, "--acme-url", p.directory, "--acme-ca", p.own.CertFile, "--redirect-listen", p.Port80}
	return append(flags, more...)
}

// Serve is [Serve] with those flags. The server's players check its certificate.
func (p *Pebble) Serve(t *testing.T, flags ...string) *Server {
	t.Helper()
	s := Serve(t, p.Flags(flags...)...)
	s.Client = &http.Client{Timeout: Timeout, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: p.Roots},
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, OnLoopback(address))
		},
	}}
	return s
}

// OnLoopback returns the port of an address on 127.0.0.1, so that a test need look up no name.
func OnLoopback(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return net.JoinHostPort("127.0.0.1", port)
}
