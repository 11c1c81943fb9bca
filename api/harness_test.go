package api_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alexedwards/argon2id"

	"github.com/turnpost/turnpost/api"
	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/heartbeat"
	"github.com/turnpost/turnpost/events/sqlite"
)

// The tests of this package are written on three things: a server, its players,
// and a table at which two of them play.
//
//	s := newServer(t)
//	game := s.table(`{"variant": "chess"}`)
//	game.play("e4", "e5").shows(`{"turn": "white", "ply": 2}`)
//	game.black.post(game.path+"/moves", `{"move": "d5"}`).refused(409, "not_your_turn")
//
// Every answer is checked against openapi.yaml before a test sees it.
// A test in which time passes makes its server inside [synctest.Test].

// secret is the password of every player that a server registers.
const secret = "correct horse battery"

const day = 24 * time.Hour

var cheapCost = argon2id.Params{Memory: 8, Iterations: 1, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// forever is longer than any test lets time pass.
const forever = 100 * 365 * day

// A config is all that a test may change about its server.
type config struct {
	app.Config
	app.ServerConfig
}

func noRateLimit(c *config) { c.NoRateLimit = true }

// A server is the real one, put together as the program does it, on a SQLite file of its own.
// Its deadlines and its jobs run only in [server.pass], and it takes no passing of time for an outage.
type server struct {
	t *testing.T
	// anyone has no token.
	anyone player
	// log has every line of every level.
	log lockedBuffer

	directory string
	changes   []func(*config)
	app       *app.Server
	players   map[string]player
	channels
}

func newServer(t *testing.T, changes ...func(*config)) *server {
	t.Helper()
	s := unstartedServer(t, changes...)
	s.start()
	return s
}

func unstartedServer(t *testing.T, changes ...func(*config)) *server {
	s := &server{t: t, directory: t.TempDir(), changes: changes, players: map[string]player{}}
	s.anyone = player{server: s, address: "192.0.2.1:40000", header: http.Header{}, ctx: t.Context()}
	t.Cleanup(s.stop)
	return s
}

func (s *server) start() {
	s.t.Helper()
	logger := slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	var c config
	c.Config = app.Config{Outages: heartbeat.Limits{Stall: forever, Outage: forever}, VacationAllowance: 30 * day, Logger: logger}
	c.Options = api.Options{
		Version: "v0.1.0", PasswordCost: &cheapCost, NATSURLs: []string{"nats://127.0.0.1:4222"}, NATSWebSocket: http.NotFoundHandler(),
		Ready: func(context.Context) error { return nil }, ListAccessChanges: func(context.Context) {},
	}
	c.Machine.Backups = &backup.Schedule{Data: s.directory, Directory: backup.Within(s.directory), Every: day, Keep: 2, Log: logger}
	c.Machine.SpaceAt = roomyDisk
	s.configureChannels(&c)
	for _, change := range s.changes {
		change(&c)
	}

	core, err := app.Open(s.t.Context(), s.directory, c.Config)
	s.must(err)
	s.app, err = app.NewServer(core, c.ServerConfig)
	s.must(err)
	s.app.Heartbeat.Beat(s.t.Context())
	s.startChannels(logger)
}

// restart keeps nothing but the data directory.
func (s *server) restart() {
	s.t.Helper()
	s.stop()
	s.start()
}

// stop saves a last heartbeat, as the program does, so that the next start finds no gap.
func (s *server) stop() {
	if s.app == nil {
		return
	}
	s.stopChannels()
	s.app.Heartbeat.Beat(context.WithoutCancel(s.t.Context()))
	s.must(s.app.Close())
	s.app = nil
}

// A lockedBuffer can be read while a server writes to it.
type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (s *server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// pass lets time pass in a bubble, and then lets flags fall, challenges expire and tournaments go on.
// After a plain [time.Sleep] the server is as one whose timer is late.
func (s *server) pass(d time.Duration) {
	time.Sleep(d)
	stop := app.Start(s.app.Deadlines.Run, s.app.Jobs.Run)
	synctest.Wait()
	stop()
	synctest.Wait()
}

// sql changes the database behind the server's back.
func (s *server) sql(script string) {
	s.t.Helper()
	s.must(s.app.Store.DB().Write(func(ctx context.Context, tx *sqlite.Conn) error { return tx.Script(ctx, script) }))
}

// player returns the player with a username, who is registered when first asked for.
func (s *server) player(username string) player {
	s.t.Helper()
	if _, known := s.players[username]; !known {
		s.players[username] = s.holder(s.anyone.post("/v1/players", credentials(username, secret)))
	}
	return s.players[username]
}

// director is [server.player] for one whom the operator has appointed.
func (s *server) director(username string) player {
	s.t.Helper()
	p := s.player(username)
	_, err := s.app.Club.Run(s.t.Context(), catalog.ClubID, club.Appoint{Player: p.id}, events.Metadata{})
	s.must(err)
	return p
}

// holder returns the player who holds the token of a login.
func (s *server) holder(login answer) player {
	s.t.Helper()
	p := s.anyone.bearing(login.is(201).text("token"))
	p.id, p.name = login.text("player.id"), login.text("player.username")
	return p
}

func credentials(username, password string) string {
	return fmt.Sprintf(`{"username": %q, "password": %q}`, username, password)
}

// A player sends requests. Its methods that return a player leave the first as it was.
type player struct {
	id, name, token string

	server  *server
	address string
	header  http.Header
	// ctx is that of its requests.
	ctx context.Context
}

// with sets a header, or with no values leaves it out.
func (p player) with(name string, values ...string) player {
	p.header = p.header.Clone()
	if p.header.Del(name); len(values) > 0 {
		p.header[http.CanonicalHeaderKey(name)] = values
	}
	return p
}

func (p player) bearing(token string) player {
	p.token = token
	return p.with("Authorization", "Bearer "+token)
}

func (p player) from(address string) player {
	p.address = address
	return p
}

// logIn gets another token, asking for it with some more fields, such as `"scope": "read"`.
func (p player) logIn(fields string) player {
	p.server.t.Helper()
	body := fmt.Sprintf(`{"username": %q, "password": %q, %s}`, p.name, secret, fields)
	return p.server.holder(p.server.anyone.post("/v1/tokens", body))
}

func (p player) get(path string) answer {
	p.server.t.Helper()
	return p.send(http.MethodGet, path, "")
}

func (p player) post(path, body string) answer {
	p.server.t.Helper()
	return p.send(http.MethodPost, path, body)
}

func (p player) put(path, body string) answer {
	p.server.t.Helper()
	return p.send(http.MethodPut, path, body)
}

// send may be called from many goroutines at once.
func (p player) send(method, path, body string) answer {
	p.server.t.Helper()
	a := p.stream(method, path, strings.NewReader(body))
	a.request += fmt.Sprintf(" %.200s", body)
	return a
}

func (p player) stream(method, path string, body io.Reader) answer {
	t := p.server.t
	t.Helper()
	request := httptest.NewRequestWithContext(p.ctx, method, path, body)
	request.RemoteAddr = p.address
	maps.Copy(request.Header, p.header.Clone())
	recorder := httptest.NewRecorder()
	p.server.app.Handler.ServeHTTP(recorder, request)
	a := newAnswer(t, fmt.Sprintf("%s %.200s", method, path), recorder)
	if err := conforms(method, request.URL.EscapedPath(), a); err != nil {
		t.Errorf("%s breaks openapi.yaml: %v", a, err)
	}
	return a
}

// challenge makes a game, and returns its path.
func (p player) challenge(terms string) string {
	p.server.t.Helper()
	return "/v1/games/" + p.post("/v1/games", terms).is(201).text("id")
}

// A table is a game in play.
type table struct {
	id, path     string
	white, black player
}

// table starts a game that anna asks for and bob accepts. She is white unless the terms name a side.
func (s *server) table(terms string) table {
	s.t.Helper()
	return s.tableOf(s.player("anna"), s.player("bob"), terms)
}

// tableOf is [server.table] for any two players.
func (s *server) tableOf(challenger, accepter player, terms string) table {
	s.t.Helper()
	if !strings.Contains(terms, `"side"`) {
		terms = strings.Replace(terms, "{", `{"side": "white", `, 1)
	}
	path := challenger.challenge(terms)
	game := accepter.post(path+"/accept", "").is(200)
	return table{
		id: game.text("id"), path: path,
		white: s.player(game.text("players.white.username")), black: s.player(game.text("players.black.username")),
	}
}

func (g table) read() answer {
	g.white.server.t.Helper()
	return g.white.get(g.path).is(200)
}

// mover returns the player whom a game shows to be on the move.
func (g table) mover(game answer) player {
	if game.text("turn") == "black" {
		return g.black
	}
	return g.white
}

// play makes each move for whoever is to move, and returns the game after the last.
func (g table) play(moves ...string) answer {
	g.white.server.t.Helper()
	game := g.read()
	for _, move := range moves {
		game = g.mover(game).post(g.path+"/moves", fmt.Sprintf(`{"move": %q}`, move)).is(200)
	}
	return game
}

// fixtures returns the games in play of the tournament at a path, oldest first.
func (s *server) fixtures(cup string) (games []table) {
	s.t.Helper()
	list := s.anyone.get("/v1/games?status=playing&limit=200&tournament=" + path.Base(cup)).is(200)
	white, black := list.texts("data.*.players.white.username"), list.texts("data.*.players.black.username")
	for i, id := range slices.Backward(list.texts("data.*.id")) {
		games = append(games, table{id: id, path: "/v1/games/" + id, white: s.player(white[i]), black: s.player(black[i])})
	}
	return games
}
