package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
)

type natsAddresses struct {
	Plain      []string `json:"nats_urls"`
	WebSockets []string `json:"nats_websocket_urls"`
}

func (s *server) natsAddresses(t *testing.T) natsAddresses {
	t.Helper()
	return decode[natsAddresses](t, player{server: s}.get(t, "/v1/server"))
}

// A natsClient is a connection that does not come back once it is closed.
type natsClient struct {
	*nats.Conn
	messages chan *nats.Msg
	closed   chan struct{}
}

func dialNATS(t *testing.T, url string, options ...nats.Option) (c *natsClient, err error) {
	c = &natsClient{messages: make(chan *nats.Msg, 256), closed: make(chan struct{})}
	c.Conn, err = nats.Connect(url, append(options, nats.NoReconnect(), nats.Timeout(patience),
		nats.ClosedHandler(func(*nats.Conn) { close(c.closed) }),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))...) // LastError has them
	if err == nil {
		t.Cleanup(c.Close)
	}
	return c, err
}

func (c *natsClient) subscribe(t *testing.T, subject string) *natsClient {
	t.Helper()
	_, err := c.ChanSubscribe(subject, c.messages)
	check(t, err)
	check(t, c.FlushTimeout(patience))
	return c
}

func yourTurn(n notification) bool { return n.Type == "your_turn" }

func TestTheAPIsPortServesNATSOverWebSocket(t *testing.T) {
	t.Parallel()
	for _, scheme := range []string{"ws", "wss"} {
		t.Run(scheme, func(t *testing.T) {
			var s *server
			var options []nats.Option
			if scheme == "ws" {
				s = serve(t)
			} else {
				files, client := certificate(t)
				s = serve(t, "--tls-cert", files.TLSCert, "--tls-key", files.TLSKey)
				s.client, options = client, []nats.Option{nats.RootCAs(files.TLSCert)}
			}
			url := s.natsAddresses(t).WebSockets[0]
			wantWords(t, url, scheme+"://"+s.api+"/nats")
			anna, bob := s.register(t, "anna"), s.register(t, "bob")
			annas, err := dialNATS(t, url, append(options, nats.Token(anna.token))...)
			check(t, err)
			bobs, err := dialNATS(t, url, append(options, nats.Token(bob.token))...)
			check(t, err)
			annas.subscribe(t, "turnpost.players.anna.>")
			begin(t, anna, bob, `"variant": "chess"`)
			await(t, annas.messages, yourTurn)

			anna.must(t, http.MethodDelete, "/v1/tokens/current", "")
			receive(t, annas.closed, "the end of a revoked token's WebSocket")
			s.stop(t)
			receive(t, bobs.closed, "the end of a stopped server's WebSocket")
		})
	}
}

func TestThePublicURLsStandInForTheEmbeddedServers(t *testing.T) {
	s := serve(t, "--nats-public-url", "tls://games.example.org:4222,wss://games.example.org/nats")
	wantWords(t, player{server: s}.get(t, "/v1/server"), `["tls://games.example.org:4222"]`, `"wss://games.example.org/nats"`)
}

func TestBadNATSFlagsAreNamedWithoutTheirSecrets(t *testing.T) {
	t.Parallel()
	const own = "--nats-url nats://127.0.0.1:0 "
	for flags, want := range map[string]struct {
		status int
		cause  string
	}{
		"--nats-url me:hush@127.0.0.1:0":                       {exitBadUsage, "URL 1 of --nats-url"},
		"--nats-url nats://me:hush%@127.0.0.1:0":               {exitBadUsage, "percent-encoded"},
		"--nats-url nats://me:1,hush@127.0.0.1:0":              {exitBadUsage, "URL 2 of --nats-url"},
		"--nats-url nats://me:1/hush@127.0.0.1:0":              {exitBadUsage, "no path"},
		"--nats-url nats://hush@127.0.0.1:0":                   {exitBadUsage, "both a user and a password"},
		"--nats-url nats://me:hush@127.0.0.1:0 --nats-creds a": {exitBadUsage, "not both"},
		"--nats-public-url nats://me:hush@127.0.0.1:0":         {exitBadUsage, "shown to everyone"},
		"--nats-public-url http://127.0.0.1:0":                 {exitBadUsage, "--nats-public-url"},
		"--nats-issuer-seed a":                                 {exitBadUsage, "need --nats-url"},
		own + "--nats-system-creds a":                          {exitBadUsage, "needs --nats-issuer-seed"},
		own + "--nats-client-cert a":                           {exitBadUsage, "--nats-client-key"},
		own + "--nats-issuer-seed hush":                        {exitFailed, "--nats-issuer-seed"},
		own + "--nats-ca missing.pem":                          {exitFailed, "missing.pem"},
	} {
		t.Run(flags, func(t *testing.T) {
			p := turnpost(t, strings.Fields("serve "+flags)...)
			p.fails(t, want.status, want.cause)
			if strings.Contains(p.stderr.String(), "hush") {
				t.Errorf("the secret is in:\n%s", p.stderr)
			}
		})
	}
}
