package server

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

const ninetyDays = 90 * 24 * time.Hour

// shownCertificate returns what a server shows to a client that names no host.
func shownCertificate(t *testing.T, s *rig.Server) *x509.Certificate {
	t.Helper()
	connection, err := tls.Dial("tcp", rig.OnLoopback(s.API), &tls.Config{InsecureSkipVerify: true})
	rig.Check(t, err)
	defer connection.Close()
	return connection.ConnectionState().PeerCertificates[0]
}

// unready starts a server that may never get its certificate.
func unready(t *testing.T, data string, flags ...string) *rig.Server {
	return &rig.Server{Child: rig.Turnpost(t, append([]string{"serve", "--data", data}, flags...)...), Data: data}
}

func askPort80(t *testing.T, ca *rig.Pebble, path string) (status int, location string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+ca.Port80+path, nil)
	rig.Check(t, err)
	request.Host = "elsewhere.test"
	response, err := new(http.Transport).RoundTrip(request)
	rig.Check(t, err)
	defer response.Body.Close()
	return response.StatusCode, response.Header.Get("Location")
}

func TestADomainServesHTTPAndNATSWithACertificateOfItsOwn(t *testing.T) {
	t.Parallel()
	ca := rig.StartPebble(t, ninetyDays)
	const name = "xn--blbr-roah.test"
	ca.Point(t, name, "127.0.0.1")
	s := ca.Serve(t, "--domain", "https://Blåbær.test/")
	rig.WantWords(t, s.Out.String(), "https://"+name+":", "https://"+s.API+"/setup#", "tls://"+name+":")
	rig.WantWords(t, s.ErrOut.String(), "agrees to the terms")
	dora, bob := s.RegisterDirector(t, "dora"), s.Register(t, "bob")
	rig.WantWords(t, dora.Get(t, "/v1/server"), "tls://"+s.NATS, "wss://"+s.API+"/nats")

	for _, serverName := range []string{name, "127.0.0.1"} { // for an address, no name is sent
		config := &tls.Config{ServerName: serverName, RootCAs: ca.Roots, InsecureSkipVerify: serverName != name}
		connection, err := nats.Connect(rig.OnLoopback(s.NATS), nats.Token(bob.Token), nats.Secure(config), nats.Timeout(rig.Timeout))
		rig.Check(t, err)
		defer connection.Close()
		state, err := connection.TLSConnectionState()
		rig.Check(t, err)
		rig.Check(t, state.PeerCertificates[0].VerifyHostname(name))
		subscription, err := connection.SubscribeSync("turnpost.players.bob.challenge")
		rig.Check(t, err)
		rig.Check(t, connection.FlushTimeout(rig.Timeout))
		rig.BeginGame(t, dora, bob, `"variant": "dam"`)
		_, err = subscription.NextMsg(rig.Timeout)
		rig.Check(t, err)
	}

	status, location := askPort80(t, ca, "/games/a%2Fb?side=black")
	rig.WantEqual(t, "the redirect", fmt.Sprint(status, " ", location), "308 https://"+s.API+"/games/a%2Fb?side=black")
	rig.Turnpost(t, "ready", "--domain", name, "--listen", rig.OnLoopback(s.API)).Succeeds(t)
}

func TestARestartAndARestoreMakeNoNewOrder(t *testing.T) {
	t.Parallel()
	ca := rig.StartPebble(t, ninetyDays)
	s := ca.Serve(t)
	first, file := shownCertificate(t, s), rig.BackUp(t, s)
	s.Stop(t)
	s.Resume(t, ca.Flags("--public-url", "https://club.test:8443")...)
	_, location := askPort80(t, ca, "/")
	rig.WantEqual(t, "the redirect", location, "https://club.test:8443/")
	s.Stop(t)

	kept := filepath.Join(s.Data, "certificates")
	rig.Check(t, fs.WalkDir(os.DirFS(kept), ".", func(name string, _ fs.DirEntry, _ error) error {
		info, err := os.Stat(filepath.Join(kept, name))
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("others can read %s", name)
		}
		return err
	}))
	s.Data = rig.NewDirectory(t)
	rig.Turnpost(t, "restore", "--data", s.Data, file).Succeeds(t)
	rig.Check(t, os.Rename(kept, filepath.Join(s.Data, "certificates")))
	s.Resume(t, ca.Flags()...)
	rig.WantEqual(t, "the certificate", shownCertificate(t, s).Raw, first.Raw)
	rig.WantEqual(t, "the orders", ca.Orders(), 1)
}

func TestACertificateIsRenewedWithNoRestartAndOneThatLapsesStopsPlay(t *testing.T) {
	t.Parallel()
	ca := rig.StartPebble(t, 6*time.Second)
	s := ca.Serve(t)
	s.Client.Transport.(*http.Transport).TLSClientConfig.InsecureSkipVerify = true // as one who clicks past the warning
	first, anna := shownCertificate(t, s), s.Register(t, "anna")
	rig.WaitUntil(t, "the renewal", func() bool { return shownCertificate(t, s).NotAfter.After(first.NotAfter) })
	rig.WantEqual(t, "the accounts", strings.Count(ca.Out.String(), "accounts in memory"), 1)

	rig.Check(t, ca.Process.Kill())
	s.AwaitLog(t, "the certificate authority cannot be reached")
	s.AwaitLog(t, "no player can connect")
	anna.WantStatus(t, http.StatusServiceUnavailable, http.MethodPost, "/v1/games", `{"variant": "chess"}`)
	rig.Turnpost(t, "ready", "--domain", rig.Domain, "--listen", rig.OnLoopback(s.API)).Fails(t, rig.ExitFailed, "503")
}

func TestEachFaultOfDNSOrOfPort80GetsItsAdvice(t *testing.T) {
	t.Parallel()
	ca := rig.StartPebble(t, ninetyDays)
	ca.Point(t, "silent.test", "127.0.0.2")
	fails := func(domain, advice string) {
		t.Helper()
		s := unready(t, rig.NewDirectory(t), ca.Flags("--domain", domain, "--redirect-listen", "127.0.0.1:0")...)
		s.AwaitLog(t, "next_try")
		s.Stop(t)
		rig.WantWords(t, s.ErrOut.String(), advice)
		rig.WantEqual(t, "the greeting", s.Out.String(), "")
	}
	fails("unknown.test", "unknown.test has no address in DNS; check its spelling")
	fails("silent.test", "silent.test leads to 127.0.0.2, where port 80 does not answer")
	fails(rig.Domain, "club.test leads to this machine, but port 80 is closed; open ports 80 and 443")

	listener, err := net.Listen("tcp", ca.Port80)
	rig.Check(t, err)
	other := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.NotFoundHandler()}}
	other.Start()
	defer other.Close()
	fails(rig.Domain, "club.test leads to another web server; give its A and AAAA records")
	rig.Turnpost(t, append([]string{"serve"}, ca.Flags()...)...).Fails(t, rig.ExitFailed, "in use", "stop the program", "--redirect-listen")
	rig.WantEqual(t, "the orders", ca.Orders(), 4)
}

func TestAServerThatWaitsForItsCertificateRunsNoClock(t *testing.T) {
	t.Parallel()
	ca := rig.StartPebble(t, ninetyDays)
	s := rig.Serve(t)
	s.Stop(t)
	ca.Point(t, rig.Domain, "127.0.0.2")
	waiting := unready(t, s.Data, ca.Flags()...)
	waiting.AwaitLog(t, "next_try")
	waited := time.Now()
	status, _ := askPort80(t, ca, "/")
	rig.WantEqual(t, "the status on port 80", status, http.StatusServiceUnavailable)
	rig.WaitUntil(t, "a gap that is an outage", func() bool { return time.Since(waited) > time.Second })
	waiting.Stop(t)

	ca.Point(t, rig.Domain, "127.0.0.1")
	s.Resume(t, ca.Flags("--outage-after", "1s", "--log-format", "json")...)
	s.AwaitLog(t, "an outage is given back")
	for line := range strings.Lines(s.ErrOut.String()) {
		if outage := rig.Decode[struct{ From time.Time }](t, line); outage.From.After(waited) {
			t.Errorf("the outage began at %s, after the wait at %s", outage.From, waited)
		}
	}
}

func TestFlagsThatCannotGoWithADomainAreRefused(t *testing.T) {
	t.Parallel()
	const nowhere = "https://127.0.0.1:1/dir"
	for words, flags := range map[string][]string{
		"cannot go with --tls-cert": {"--tls-cert", "a.pem", "--tls-key", "b.pem"},
		"cannot go with --cluster":  {"--cluster", "nats://127.0.0.1:1"},
		"must begin with https://":  {"--public-url", "http://club.test"},
		"--acme-url must be":        {"--acme-url", "http://127.0.0.1:1/dir"},
		"--redirect-listen must be": {"--redirect-listen", "80"},
		"choose the port with":      {"--domain", "club.test:8443"},
		"need --domain":             {"--domain", ""},
	} {
		arguments := append([]string{"serve", "--domain", rig.Domain, "--acme-url", nowhere, "--redirect-listen", "127.0.0.1:0"}, flags...)
		rig.Turnpost(t, arguments...).Fails(t, rig.ExitBadUsage, words)
	}
}
