package delivery

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

type natsAddresses struct {
	Plain      []string `json:"nats_urls"`
	WebSockets []string `json:"nats_websocket_urls"`
}

func natsAddressesOf(t *testing.T, s *rig.Server) natsAddresses {
	t.Helper()
	return rig.Decode[natsAddresses](t, rig.Player{Server: s}.Get(t, "/v1/server"))
}

func yourTurn(n rig.Notification) bool { return n.Type == "your_turn" }

func TestTheAPIsPortServesNATSOverWebSocket(t *testing.T) {
	t.Parallel()
	for _, scheme := range []string{"ws", "wss"} {
		t.Run(scheme, func(t *testing.T) {
			var s *rig.Server
			var options []nats.Option
			if scheme == "ws" {
				s = rig.Serve(t)
			} else {
				files := rig.NewCertificate(t)
				s = rig.Serve(t, "--tls-cert", files.CertFile, "--tls-key", files.KeyFile)
				s.Client, options = files.Client, []nats.Option{nats.RootCAs(files.CertFile)}
			}
			url := natsAddressesOf(t, s).WebSockets[0]
			rig.WantWords(t, url, scheme+"://"+s.API+"/nats")
			anna, bob := s.Register(t, "anna"), s.Register(t, "bob")
			annas, err := rig.DialNATS(t, url, append(options, nats.Token(anna.Token))...)
			rig.Check(t, err)
			bobs, err := rig.DialNATS(t, url, append(options, nats.Token(bob.Token))...)
			rig.Check(t, err)
			annas.Subscribe(t, "turnpost.players.anna.>")
			rig.BeginGame(t, anna, bob, `"variant": "chess"`)
			rig.AwaitNotification(t, annas.Messages, yourTurn)

			anna.Must(t, http.MethodDelete, "/v1/tokens/current", "")
			rig.Receive(t, annas.Closed, "the end of a revoked token's WebSocket")
			s.Stop(t)
			rig.Receive(t, bobs.Closed, "the end of a stopped server's WebSocket")
		})
	}
}

func TestThePublicURLsStandInForTheEmbeddedServers(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t, "--nats-public-url", "tls://games.example.org:4222,wss://games.example.org/nats")
	rig.WantWords(t, rig.Player{Server: s}.Get(t, "/v1/server"), `["tls://games.example.org:4222"]`, `"wss://games.example.org/nats"`)
}

func TestBadNATSFlagsAreNamedWithoutTheirSecrets(t *testing.T) {
	t.Parallel()
	const own = "--nats-url nats://127.0.0.1:0 "
	for flags, want := range map[string]struct {
		status int
		cause  string
	}{
		"--nats-url me:hush@127.0.0.1:0":                       {rig.ExitBadUsage, "URL 1 of --nats-url"},
		"--nats-url nats://me:hush%@127.0.0.1:0":               {rig.ExitBadUsage, "percent-encoded"},
		"--nats-url nats://me:1,hush@127.0.0.1:0":              {rig.ExitBadUsage, "URL 2 of --nats-url"},
		"--nats-url nats://me:1/hush@127.0.0.1:0":              {rig.ExitBadUsage, "no path"},
		"--nats-url nats://hush@127.0.0.1:0":                   {rig.ExitBadUsage, "both a user and a password"},
		"--nats-url nats://me:hush@127.0.0.1:0 --nats-creds a": {rig.ExitBadUsage, "not both"},
		"--nats-public-url nats://me:hush@127.0.0.1:0":         {rig.ExitBadUsage, "shown to everyone"},
		"--nats-public-url http://127.0.0.1:0":                 {rig.ExitBadUsage, "--nats-public-url"},
		"--nats-issuer-seed a":                                 {rig.ExitBadUsage, "need --nats-url"},
		own + "--nats-system-creds a":                          {rig.ExitBadUsage, "needs --nats-issuer-seed"},
		own + "--nats-client-cert a":                           {rig.ExitBadUsage, "--nats-client-key"},
		own + "--nats-issuer-seed hush":                        {rig.ExitFailed, "--nats-issuer-seed"},
		own + "--nats-ca missing.pem":                          {rig.ExitFailed, "missing.pem"},
	} {
		t.Run(flags, func(t *testing.T) {
			p := rig.Turnpost(t, strings.Fields("serve "+flags)...)
			p.Fails(t, want.status, want.cause)
			if strings.Contains(p.ErrOut.String(), "hush") {
				t.Errorf("the secret is in:\n%s", p.ErrOut)
			}
		})
	}
}

func TestAnAnnouncementIsPublishedToEveryMemberOfALargeClub(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t)
	dora, first := s.RegisterDirector(t, "dora"), s.Register(t, "anna")
	list := []byte("username")
	for i := range 600 { // more than the channel reads at a time
		list = fmt.Appendf(list, "\nmember%d", i)
	}
	dora.Must(t, http.MethodPost, "/v1/club/members", string(list))
	last := s.Register(t, "bob")
	messages := rig.Subscribe(t, first, last)

	dora.Must(t, http.MethodPost, "/v1/club/announcements", `{"text": "Hej"}`)
	got := map[string]string{}
	for range 2 {
		message := rig.Receive(t, messages, "an announcement")
		got[message.Subject] = strings.TrimSpace(string(message.Data))
	}
	rig.WantEqual(t, "what was published", got, map[string]string{
		"turnpost.players.anna.announcement": first.Inbox(t)[0], "turnpost.players.bob.announcement": last.Inbox(t)[0],
	})
}
