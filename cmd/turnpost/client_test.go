package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/nats-io/nats.go"
)

const password = "a passphrase for the tests"

var greeting = regexp.MustCompile(`API +https?://(\S+)\n.*\n +NATS +\w+://(\S+)\n +Data +(.+)\n`)

// A server is a running "turnpost serve", with the addresses and the directory that it announced.
type server struct {
	*process
	api, nats, data string
	// client is set if the server has TLS.
	client *http.Client
}

func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	return announced(t, turnpost(t, append([]string{"serve", "--data", filepath.Join(t.TempDir(), "data")}, flags...)...))
}

func announced(t *testing.T, p *process) *server {
	t.Helper()
	match := p.prints(t, greeting)
	return &server{process: p, api: match[1], nats: match[2], data: match[3]}
}

// signal ends the server, and returns its exit status.
func (s *server) signal(t *testing.T, signal os.Signal) int {
	t.Helper()
	if err := s.Process.Signal(signal); err != nil {
		t.Fatalf("%v:\n%s", err, s.stderr)
	}
	return s.status(t)
}

func (s *server) stop(t *testing.T) {
	t.Helper()
	s.signal(t, syscall.SIGTERM)
	s.succeeds(t)
}

// resume starts a server on the data of one that has ended. Its players follow it to its new ports.
func (s *server) resume(t *testing.T, flags ...string) {
	t.Helper()
	*s = *announced(t, turnpost(t, append([]string{"serve", "--data", s.data}, flags...)...))
}

type player struct {
	server      *server
	name, token string
}

func (s *server) register(t *testing.T, name string) player {
	t.Helper()
	return player{server: s, name: name}.logIn(t, "/v1/players", "")
}

// logIn returns the player with a new token, asked for with some more fields.
func (p player) logIn(t *testing.T, path, fields string) player {
	t.Helper()
	body := fmt.Sprintf(`{"username": %q, "password": %q %s}`, p.name, password, fields)
	p.token = decode[struct{ Token string }](t, p.must(t, http.MethodPost, path, body)).Token
	return p
}

func (p player) send(t *testing.T, method, path, body string) (status int, answer string) {
	t.Helper()
	scheme, client := "http://", &http.Client{Timeout: patience}
	if p.server.client != nil {
		scheme, client = "https://", p.server.client
	}
	request, err := http.NewRequestWithContext(t.Context(), method, scheme+p.server.api+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if p.token != "" {
		request.Header.Set("Authorization", "Bearer "+p.token)
	}
	response, err := client.Do(request)
	if err != nil {
		t.Fatalf("%v:\n%s", err, p.server.stderr)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(text)
}

func (p player) must(t *testing.T, method, path, body string) string {
	t.Helper()
	status, answer := p.send(t, method, path, body)
	if status >= http.StatusMultipleChoices {
		t.Fatalf("%s %s %s answered %d: %s", method, path, body, status, answer)
	}
	return answer
}

func (p player) get(t *testing.T, path string) string {
	t.Helper()
	return p.must(t, http.MethodGet, path, "")
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// A game is the part of a game, or of a notification's glance at one, that the tests look at.
type game struct {
	ID         string
	Version    int
	Ply        int
	Turn       string
	LegalMoves []struct{ Move, Kind string } `json:"legal_moves"`
	Result     *struct{ Winner, Reason string }
}

func (g game) path() string {
	return "/v1/games/" + g.ID
}

const untimedChess = `"variant": "chess", "time_control": {"kind": "none"}`

// begin starts a game between two players on some terms.
func begin(t *testing.T, white, black player, terms string) game {
	t.Helper()
	challenge := fmt.Sprintf(`{"opponent": %q, "side": "white", %s}`, black.name, terms)
	g := decode[game](t, white.must(t, http.MethodPost, "/v1/games", challenge))
	return decode[game](t, black.must(t, http.MethodPost, g.path()+"/accept", ""))
}

func (p player) move(t *testing.T, g game, move string) game {
	t.Helper()
	return decode[game](t, p.must(t, http.MethodPost, g.path()+"/moves", fmt.Sprintf(`{"move": %q, "version": %d}`, move, g.Version)))
}

// openGame registers two players, and has them play 1. e4 e5.
func (s *server) openGame(t *testing.T) (anna, bob player, g game) {
	t.Helper()
	return s.openGameOn(t, `"variant": "chess"`)
}

func (s *server) openGameOn(t *testing.T, terms string) (anna, bob player, g game) {
	t.Helper()
	anna, bob = s.register(t, "anna"), s.register(t, "bob")
	g = begin(t, anna, bob, terms)
	return anna, bob, bob.move(t, anna.move(t, g, "e4"), "e5")
}

type notification struct {
	ID, Type string
	Actor    *struct{ Username string }
	Game     game
}

// inbox returns the body of each of the player's notifications.
func (p player) inbox(t *testing.T) (bodies []string) {
	t.Helper()
	for cursor := ""; ; {
		page := decode[struct {
			Data []json.RawMessage
			Next string
		}](t, p.get(t, "/v1/me/notifications?cursor="+cursor))
		for _, body := range page.Data {
			bodies = append(bodies, string(body))
		}
		if cursor = page.Next; cursor == "" {
			return bodies
		}
	}
}

// connect opens a NATS connection that does not reconnect, and returns a channel that closes with it.
func (p player) connect(t *testing.T) (*nats.Conn, <-chan struct{}, error) {
	t.Helper()
	closed := make(chan struct{})
	connection, err := nats.Connect("nats://"+p.server.nats, nats.Token(p.token), nats.NoReconnect(), nats.Timeout(patience),
		nats.ClosedHandler(func(*nats.Conn) { close(closed) }), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	if err == nil {
		t.Cleanup(connection.Close)
	}
	return connection, closed, err
}

// listen subscribes to all that some players are told from now on.
func listen(t *testing.T, players ...player) <-chan *nats.Msg {
	t.Helper()
	messages := make(chan *nats.Msg, 64)
	for _, p := range players {
		connection, _, err := p.connect(t)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := connection.ChanSubscribe("turnpost.players."+p.name+".>", messages); err != nil {
			t.Fatal(err)
		}
		if err := connection.FlushTimeout(patience); err != nil {
			t.Fatal(err)
		}
	}
	return messages
}

// await returns the next notification that is wanted, and passes over the others.
func await(t *testing.T, messages <-chan *nats.Msg, wanted func(notification) bool) notification {
	t.Helper()
	for {
		if n := decode[notification](t, string(receive(t, messages, "a notification").Data)); wanted(n) {
			return n
		}
	}
}
