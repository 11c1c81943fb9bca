package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nats-io/nats.go"
)

// certificate writes out the pair that httptest has for 127.0.0.1, and returns a client that trusts it.
func certificate(t *testing.T) (tlsFlags, *http.Client) {
	donor := httptest.NewTLSServer(nil)
	donor.Close()
	pair, directory := donor.TLS.Certificates[0], t.TempDir()
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	check(t, err)
	files := tlsFlags{TLSCert: filepath.Join(directory, "cert.pem"), TLSKey: filepath.Join(directory, "key.pem")}
	check(t, os.WriteFile(files.TLSCert, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), 0o600))
	check(t, os.WriteFile(files.TLSKey, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return files, donor.Client()
}

func TestOneCertificateServesHTTPAndNATS(t *testing.T) {
	t.Parallel()
	files, client := certificate(t)
	s := serve(t, "--tls-cert", files.TLSCert, "--tls-key", files.TLSKey)
	s.client = client
	anna, bob := s.register(t, "anna"), s.register(t, "bob")
	wantWords(t, anna.get(t, "/v1/server"), "tls://"+s.nats)
	connection, err := nats.Connect("tls://"+s.nats, nats.Token(bob.token), nats.RootCAs(files.TLSCert), nats.Timeout(patience))
	check(t, err)
	defer connection.Close()
	subscription, err := connection.SubscribeSync("turnpost.players.bob.challenge")
	check(t, err)
	check(t, connection.FlushTimeout(patience))
	begin(t, anna, bob, `"variant": "dam"`)
	_, err = subscription.NextMsg(patience)
	check(t, err)

	turnpost(t, "ready", "--listen", s.api, "--tls-cert", files.TLSCert).succeeds(t)
	turnpost(t, "ready", "--listen", s.api).fails(t, exitFailed, "not ready")
	turnpost(t, "serve", "--tls-cert", files.TLSKey, "--tls-key", files.TLSKey).fails(t, exitFailed, "--tls-cert")
}

func TestACertificateIsReadAgainAndABadOneIsNotTaken(t *testing.T) {
	files, _ := certificate(t)
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		config, err := files.tlsConfig(slog.New(slog.NewTextHandler(&log, nil)))
		check(t, err)
		after := func(wait time.Duration) *tls.Certificate {
			time.Sleep(wait)
			current, err := config.GetCertificate(nil)
			check(t, err)
			return current
		}
		first, second := after(0), after(rereadEvery)
		check(t, os.WriteFile(files.TLSKey, nil, 0o600))
		if third := after(rereadEvery); first == second || third != second {
			t.Errorf("the certificates are %p, %p and %p", first, second, third)
		}
		wantWords(t, log.String(), "stays in use")
	})
}
