package rig

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

var greeting = regexp.MustCompile(`API +https?://(\S+)\n.*\n +NATS +\w+://(\S+)\n +Data +(.+)\n`)

// A Server is a running "turnpost serve", with the addresses and the directory that it announced.
type Server struct {
	*Child
	API, NATS, Data string
	// Client is set if the server has TLS.
	Client *http.Client
}

// Serve starts a server with new data and the given flags, and waits until it is ready.
func Serve(t *testing.T, flags ...string) *Server {
	t.Helper()
	return AwaitServer(t, Turnpost(t, append([]string{"serve", "--data", filepath.Join(t.TempDir(), "data")}, flags...)...))
}

// AwaitServer waits until a child that runs "turnpost serve" has printed its addresses.
func AwaitServer(t *testing.T, p *Child) *Server {
	t.Helper()
	match := p.AwaitOutput(t, greeting)
	return &Server{Child: p, API: match[1], NATS: match[2], Data: match[3]}
}

var directorLink = regexp.MustCompile(`/setup#(\w+)\n`)

// DirectorToken waits until the server has printed a link for a first director, and returns the token of the latest.
func (s *Server) DirectorToken(t *testing.T) string {
	t.Helper()
	s.AwaitOutput(t, directorLink)
	links := directorLink.FindAllStringSubmatch(s.Out.String(), -1)
	return links[len(links)-1][1]
}

// RegisterDirector makes an account by that link, and returns its player.
func (s *Server) RegisterDirector(t *testing.T, name string) Player {
	t.Helper()
	return Player{Server: s, Name: name}.LogIn(t, "/v1/players", fmt.Sprintf(`, "director_token": %q`, s.DirectorToken(t)))
}

// Signal sends the server a signal, waits for it to end, and returns its exit status.
func (s *Server) Signal(t *testing.T, signal os.Signal) int {
	t.Helper()
	if err := s.Process.Signal(signal); err != nil {
		t.Fatalf("%v:\n%s", err, s.ErrOut)
	}
	return s.ExitStatus(t)
}

// Stop ends the server with SIGTERM, and requires the exit status 0.
func (s *Server) Stop(t *testing.T) {
	t.Helper()
	s.Signal(t, syscall.SIGTERM)
	s.Succeeds(t)
}

// Resume starts a server on the data of one that has ended. Its players follow it to its new ports.
func (s *Server) Resume(t *testing.T, flags ...string) {
	t.Helper()
	*s = *AwaitServer(t, Turnpost(t, append([]string{"serve", "--data", s.Data}, flags...)...))
}

// AwaitLog waits until the server's log contains the words.
func (s *Server) AwaitLog(t *testing.T, words string) {
	t.Helper()
	for !strings.Contains(s.ErrOut.String(), words) {
		Receive(t, s.ErrOut.Grown, fmt.Sprintf("%q in:\n%s", words, s.ErrOut))
	}
}

// BackUp runs "turnpost backup" on a server's data, and returns the path of the backup.
func BackUp(t *testing.T, s *Server) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "club.backup")
	Turnpost(t, "backup", "--data", s.Data, file).Succeeds(t)
	return file
}

// MailFlags returns the flags that make a server send mail through an SMTP URL.
func MailFlags(smtpURL string) []string {
	return []string{"--public-url", "https://club.example/", "--smtp-url", smtpURL}
}

// CheckDice starts "turnpost dice" with the JSON of a game on its standard input.
func CheckDice(t *testing.T, answer string, flags ...string) *Child {
	t.Helper()
	p := Command(t, nil, Program(t), append([]string{"dice"}, flags...)...)
	p.Stdin = strings.NewReader(answer)
	return p.Launch(t)
}
