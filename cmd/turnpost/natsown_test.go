//go:build unix

package main

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"

	"github.com/turnpost/turnpost/events/broker"
)

const natsIsDown = "NATS is unavailable; play goes on"

func wantNATSError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

// wantInOrder requires some bodies in their order. Repeats, and others before them, may come between.
func (c *natsClient) wantInOrder(t *testing.T, bodies []string) {
	t.Helper()
	for next := 0; next < len(bodies); {
		switch at := slices.Index(bodies, strings.TrimSpace(string(receive(t, c.messages, bodies[next]).Data))); {
		case at == next:
			next++
		case at > next:
			t.Fatalf("%s came before %s", bodies[at], bodies[next])
		}
	}
}

// playsAndIsRevoked shows that publishing, the callout and the kick all work.
func (n *ownNATS) playsAndIsRevoked(t *testing.T, s *server) {
	t.Helper()
	anna, bob := s.register(t, "anna"), s.register(t, "bob")
	revoked, kept := n.listen(t, anna), n.listen(t, anna.logIn(t, "/v1/tokens", ""))
	begin(t, anna, bob, `"variant": "chess"`)
	await(t, revoked.messages, yourTurn)
	anna.must(t, http.MethodDelete, "/v1/tokens/current", "")
	receive(t, revoked.closed, "the end of a revoked token's connection")
	check(t, kept.FlushTimeout(patience))
	_, err := n.dial(t, anna.token)
	wantNATSError(t, err, nats.ErrAuthorization)
}

func TestOwnNATSGivesAPlayerTheirOwnSubjectsAndNoMore(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags("--nats-public-url", "tls://"+n.address+","+n.webSocket)...)
	anna, bob := s.register(t, "anna"), s.register(t, "bob")
	page, err := dialNATS(t, s.natsAddresses(t).WebSockets[0], nats.Token(anna.token), nats.RootCAs(n.file("cert.pem")))
	check(t, err)
	page.subscribe(t, "turnpost.players.anna.>")
	var nosy []*natsClient
	for _, subject := range []string{"turnpost.players.anna.>", "turnpost.players.*.>", ">", "$SYS.REQ.USER.AUTH", "_INBOX.>"} {
		c, err := n.dial(t, bob.token)
		check(t, err)
		nosy = append(nosy, c.subscribe(t, subject))
	}
	forger, err := n.dial(t, bob.token)
	check(t, err)
	check(t, forger.Publish("turnpost.players.anna.your_turn", []byte("forged")))
	check(t, forger.FlushTimeout(patience))

	begin(t, anna, bob, `"variant": "chess"`)
	await(t, page.messages, yourTurn)
	for _, c := range append(nosy, forger) {
		check(t, c.FlushTimeout(patience))
		if wantNATSError(t, c.LastError(), nats.ErrPermissionViolation); len(c.messages) > 0 {
			t.Errorf("bob was sent %s", (<-c.messages).Subject)
		}
	}
	for _, token := range []string{"", "nonsense", anna.token + "x"} {
		_, err := n.dial(t, token)
		wantNATSError(t, err, nats.ErrAuthorization)
	}
	if status, _ := anna.send(t, http.MethodGet, "/nats", ""); status != http.StatusNotFound {
		t.Errorf("/nats answered %d", status)
	}
}

func TestOwnNATSBoundsAPlayersSubscriptionsAndConnections(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags()...)
	anna := s.register(t, "anna")
	first := n.listen(t, anna)
	for range broker.MaxSubscriptions {
		check(t, first.LastError())
		first.subscribe(t, "turnpost.players.anna.>")
	}
	wantNATSError(t, first.LastError(), nats.ErrMaxSubscriptionsExceeded)
	for range broker.MaxConnections - 1 {
		n.listen(t, anna)
	}
	_, err := n.dial(t, anna.token)
	wantNATSError(t, err, nats.ErrAuthorization)
	n.listen(t, s.register(t, "bob"))
	first.Close()
	for began := time.Now(); err != nil && time.Since(began) < patience; { // turnpost hears of a close just after it
		_, err = n.dial(t, anna.token)
	}
	check(t, err)
}

func TestOwnNATSClosesARevokedTokensConnectionFromAnEarlierRun(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags()...)
	anna := s.register(t, "anna")
	annas := n.listen(t, anna)
	s.signal(t, syscall.SIGKILL)
	s.resume(t, n.flags()...)
	begin(t, anna, s.register(t, "bob"), `"variant": "chess"`)
	await(t, annas.messages, yourTurn)
	anna.must(t, http.MethodDelete, "/v1/tokens/current", "")
	receive(t, annas.closed, "the end of a revoked token's connection")
}

func TestOwnNATSWorksWithThePermissionsThatThePageLists(t *testing.T) {
	t.Parallel()
	var edits []string
	for user, key := range map[string]string{"turnpost": "TURNPOST_PUBLIC_KEY", "system": "SYSTEM_PUBLIC_KEY"} {
		row := regexp.MustCompile(`\| ` + user + ` \| (.+) \| (.+) \|`).FindStringSubmatch(read(t, root+"docs/own-nats.md"))
		permissions := fmt.Sprintf(", permissions: { publish: [%s], subscribe: [%s] }", row[1], row[2])
		edits = append(edits, "nkey: "+key, "nkey: "+key+strings.ReplaceAll(permissions, "`", `"`))
	}
	n := newOwnNATS(t).start(t, edits...)
	n.playsAndIsRevoked(t, serveOn(t, n.flags()...))
}

func TestOwnNATSWorksInOperatorMode(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t)
	sign := func(claims jwt.Claims, key natsKey) string {
		signed, err := claims.Encode(key)
		check(t, err)
		return signed
	}
	newUser := func(name string, account natsKey) string {
		user := n.newKey(t, name, nkeys.PrefixByteUser)
		creds, err := jwt.FormatUserConfig(sign(jwt.NewUserClaims(user.public), account), user.seed)
		check(t, err)
		n.write(t, name, string(creds))
		return user.public
	}
	operator := n.newKey(t, "operator", nkeys.PrefixByteOperator)
	games, system := n.newKey(t, "games", nkeys.PrefixByteAccount), n.newKey(t, "sys", nkeys.PrefixByteAccount)
	newUser("system.nk", system)
	account := jwt.NewAccountClaims(games.public)
	account.SigningKeys.Add(n.newKey(t, "issuer.nk", nkeys.PrefixByteAccount).public)
	account.Authorization.AuthUsers.Add(newUser("turnpost.nk", games))
	sentinel := jwt.NewUserClaims(n.newKey(t, "sentinel", nkeys.PrefixByteUser).public)
	sentinel.BearerToken = true
	n.start(t, regexp.MustCompile(`(?s)accounts \{.*\n\}\n`).FindString(read(t, root+"docs/own-nats.md")), fmt.Sprintf(
		"operator: %q\nsystem_account: %q\ndefault_sentinel: %q\nresolver: MEMORY\nresolver_preload { %s: %q, %s: %q }\n",
		sign(jwt.NewOperatorClaims(operator.public), operator), system.public, sign(sentinel, games),
		games.public, sign(account, operator), system.public, sign(jwt.NewAccountClaims(system.public), operator)))
	n.playsAndIsRevoked(t, serveOn(t, n.flags()...))
}

func TestOwnNATSNeedsNoSystemUserAndNoIssuer(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags("--nats-system-creds=")...)
	s.logs(t, "without --nats-system-creds")
	anna, bob := s.register(t, "anna"), s.register(t, "bob")
	annas := n.listen(t, anna)
	s.stop(t)
	s.resume(t, n.flags("--nats-system-creds=", "--nats-issuer-seed=")...)
	s.logs(t, "without --nats-issuer-seed")
	begin(t, anna, bob, `"variant": "chess"`)
	await(t, annas.messages, yourTurn)
}

func TestAMissingPermissionOnOwnNATSIsNamed(t *testing.T) {
	const user = "nkey: TURNPOST_PUBLIC_KEY"
	n := newOwnNATS(t).start(t, user, user+`, permissions: { subscribe: "_INBOX.>" }`)
	turnpost(t, append([]string{"serve"}, n.flags()...)...).fails(t, exitFailed, "Permissions Violation", "$SYS.REQ.USER.AUTH")
}

func TestOwnNATSLeavesOtherAccountsAlone(t *testing.T) {
	n := newOwnNATS(t).start(t, "accounts {", "accounts {\n OTHER { users: [ { user: other, password: theirs } ] }")
	serveOn(t, n.flags()...)
	_, err := dialNATS(t, "tls://other:theirs@"+n.address, nats.RootCAs(n.file("cert.pem")))
	check(t, err)
}

func TestOwnNATSTakesAPasswordAndShowsItNowhere(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t, "nkey: TURNPOST_PUBLIC_KEY", `user: games, password: "hush,1"`, "[ TURNPOST_PUBLIC_KEY", "[ games")
	flags := func(password string) []string { // the first server is down
		urls := fmt.Sprintf("tls://games:%[1]s@127.0.0.1:0,tls://games:%[1]s@%s", password, n.address)
		return append(n.flags("--nats-creds=", "--log-level", "debug")[2:], "--nats-url", urls)
	}
	refused := turnpost(t, append([]string{"serve"}, flags("hush2")...)...)
	refused.fails(t, exitFailed, n.address, "credentials of the publisher are refused")
	s := serveOn(t, flags("hush%2C1")...)
	n.playsAndIsRevoked(t, s)
	described := player{server: s}.get(t, "/v1/server")
	wantWords(t, described, `"tls://`+n.address+`"`)
	n.kill(t)
	s.logs(t, natsIsDown)
	s.stop(t)
	if all := fmt.Sprint(refused.stderr, s.stdout, s.stderr, described); strings.Contains(all, "hush") || strings.Contains(all, "eyJ") {
		t.Errorf("a password or a token is in:\n%s", all)
	}
}

func TestOwnNATSIsShownAClientCertificate(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t)
	n.clientCertificate(t)
	n.start(t, `key_file: "key.pem"`, `key_file: "key.pem", ca_file: "client.pem", verify: true`)
	serve(t, n.flags()...).logs(t, natsIsDown)
	serveOn(t, n.flags("--nats-client-cert", n.file("client.pem"), "--nats-client-key", n.file("client-key.pem"))...)
}

func TestAMistakeAboutOwnNATSIsNamed(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	stranger := n.newKey(t, "stranger.nk", nkeys.PrefixByteAccount)
	n.newKey(t, "nobody.nk", nkeys.PrefixByteUser)
	for cause, flags := range map[string][]string{
		"publisher are refused":     {"--nats-creds", n.file("nobody.nk")},
		"unknown authority":         {"--nats-ca="},
		"not in the system account": {"--nats-system-creds", n.file("turnpost.nk")},
		"not an account's":          {"--nats-issuer-seed", n.file("turnpost.nk")},
		"not a user's":              {"--nats-creds", n.file("issuer.nk")},
		"no nkey seed":              {"--nats-creds", n.file("cert.pem")},
	} {
		turnpost(t, append([]string{"serve"}, n.flags(flags...)...)...).fails(t, exitFailed, cause)
	}
	s := serveOn(t, n.flags("--nats-issuer-seed", n.file("stranger.nk"))...)
	_, err := n.dial(t, s.register(t, "anna").token)
	wantNATSError(t, err, nats.ErrAuthorization)
	s.logs(t, "the seed is that of "+stranger.public)
}

func TestWhatOwnNATSMissedIsPublishedWhenItReturns(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags()...)
	anna, bob, g := s.openGame(t)
	before := len(anna.inbox(t))
	n.kill(t)
	g = bob.move(t, anna.move(t, g, "Nf3"), "Nc6")
	s.logs(t, natsIsDown)
	bob.move(t, anna.move(t, g, "Bb5"), "a6")
	anna.get(t, "/readyz")

	thaw := s.freeze(t) // so that someone is listening before turnpost is back
	service := n.start(t).observe(t, anna)
	thaw()
	service.wantInOrder(t, anna.inbox(t)[before:])
	n.listen(t, anna)
	s.stop(t)
	if log := s.stderr.String(); strings.Count(log, "level=ERROR") != 1 {
		t.Errorf("want one error for the outage, got:\n%s", log)
	}
}

func TestAServerThatIsKilledWhileOwnNATSIsDownLosesNothing(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	n.kill(t)
	s := serve(t, n.flags()...)
	anna, _, _ := s.openGame(t)
	anna.get(t, "/readyz")
	s.signal(t, syscall.SIGKILL)
	s.resume(t, n.flags()...)
	s.stop(t)
	service := n.start(t).observe(t, anna)
	s.resume(t, n.flags()...)
	service.wantInOrder(t, anna.inbox(t))
}

func TestWhatAFrozenNATSSwallowedIsPublishedAgain(t *testing.T) {
	t.Parallel()
	n := newOwnNATS(t).start(t)
	s := serveOn(t, n.flags()...)
	n.freeze(t)
	anna, _, _ := s.openGame(t)
	s.stop(t)
	n.kill(t)
	service := n.start(t).observe(t, anna)
	s.resume(t, n.flags()...)
	service.wantInOrder(t, anna.inbox(t))
}

func TestAPublishThatOwnNATSRefusesIsNotDelivered(t *testing.T) {
	t.Parallel()
	const user = "nkey: TURNPOST_PUBLIC_KEY"
	n := newOwnNATS(t).start(t, user, user+`, permissions: { publish: { deny: "turnpost.>" } }`)
	s := serveOn(t, n.flags()...)
	anna, _, _ := s.openGame(t)
	service := n.observe(t, anna)
	s.logs(t, "Permissions Violation for Publish")
	n.configure(t)
	check(t, n.Process.Signal(syscall.SIGHUP))
	service.wantInOrder(t, anna.inbox(t))
}
