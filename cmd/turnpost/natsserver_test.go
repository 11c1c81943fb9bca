//go:build unix

package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"
)

var (
	documentedConfig = regexp.MustCompile("(?s)```conf\n(.*?)```")
	natsIsReady      = regexp.MustCompile(`(?s)websocket clients on (\S+).*client connections on (\S+).*Server is ready`)
)

// natsProgram builds nats-server from the module that turnpost embeds, as its releases are built.
var natsProgram = sync.OnceValues(func() (string, error) {
	program := filepath.Join(filepath.Dir(binary), "nats-server")
	build := exec.Command("go", "build", "-race=false", "-o", program, "github.com/nats-io/nats-server/v2")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build nats-server: %w\n%s", err, output)
	}
	return program, nil
})

// An ownNATS is a nats-server process with the configuration of docs/own-nats.md.
type ownNATS struct {
	*process
	directory, address, webSocket string
	// blanks fills in the page's placeholders.
	blanks []string
}

// newOwnNATS makes the files that the page asks for, and starts nothing.
func newOwnNATS(t *testing.T) *ownNATS {
	files, _ := certificate(t)
	n := &ownNATS{directory: filepath.Dir(files.TLSCert), address: "127.0.0.1:-1"}
	n.blanks = []string{
		"ISSUER_PUBLIC_KEY", n.newKey(t, "issuer.nk", nkeys.PrefixByteAccount).public,
		"TURNPOST_PUBLIC_KEY", n.newKey(t, "turnpost.nk", nkeys.PrefixByteUser).public,
		"SYSTEM_PUBLIC_KEY", n.newKey(t, "system.nk", nkeys.PrefixByteUser).public,
	}
	return n
}

type natsKey struct {
	nkeys.KeyPair
	public string
	seed   []byte
}

func (n *ownNATS) newKey(t *testing.T, name string, kind nkeys.PrefixByte) (key natsKey) {
	var err error
	key.KeyPair, err = nkeys.CreatePair(kind)
	check(t, err)
	key.public, err = key.PublicKey()
	check(t, err)
	key.seed, err = key.Seed()
	check(t, err)
	n.write(t, name, string(key.seed)+"\n")
	return key
}

// clientCertificate writes client.pem, which is its own CA, and client-key.pem.
func (n *ownNATS) clientCertificate(t *testing.T) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	check(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(24 * time.Hour)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	check(t, err)
	n.write(t, "client.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})))
	n.write(t, "client-key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
}

func (n *ownNATS) file(name string) string {
	return filepath.Join(n.directory, name)
}

func (n *ownNATS) write(t *testing.T, name, text string) {
	check(t, os.WriteFile(n.file(name), []byte(text), 0o600))
}

// configure writes the page's configuration for loopback, with some pairs of old and new text.
func (n *ownNATS) configure(t *testing.T, edits ...string) {
	t.Helper()
	config := documented(t, "own-nats.md", append(edits, "0.0.0.0:4222", n.address, "0.0.0.0:8443", "127.0.0.1:-1")...)
	n.write(t, "nats.conf", strings.NewReplacer(n.blanks...).Replace(config))
}

// documented returns the NATS configuration on a page of the manual, with some pairs of old and new text.
func documented(t *testing.T, page string, edits ...string) string {
	t.Helper()
	config := documentedConfig.FindStringSubmatch(read(t, root+"docs/"+page))[1]
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(config, edit[0]) {
			t.Fatalf("the configuration has no %q", edit[0])
		}
		config = strings.Replace(config, edit[0], edit[1], 1)
	}
	return config
}

// start runs the server, on the port that it had before if it has run.
func (n *ownNATS) start(t *testing.T, edits ...string) *ownNATS {
	t.Helper()
	n.configure(t, edits...)
	program, err := natsProgram()
	check(t, err)
	n.process = command(t, nil, program, "-c", "nats.conf")
	n.Dir, n.Stderr = n.directory, n.stdout
	match := n.process.start(t).prints(t, natsIsReady)
	n.webSocket, n.address = match[1], match[2]
	return n
}

func (n *ownNATS) kill(t *testing.T) {
	check(t, n.Process.Kill())
	n.status(t)
}

// flags are those of the page, and then some that override them.
func (n *ownNATS) flags(more ...string) []string {
	return append([]string{
		"--nats-url", "tls://" + n.address, "--nats-ca", n.file("cert.pem"), "--nats-creds", n.file("turnpost.nk"),
		"--nats-issuer-seed", n.file("issuer.nk"), "--nats-system-creds", n.file("system.nk"),
	}, more...)
}

func (n *ownNATS) dial(t *testing.T, token string) (*natsClient, error) {
	return dialNATS(t, "tls://"+n.address, nats.Token(token), nats.RootCAs(n.file("cert.pem")))
}

func (n *ownNATS) listen(t *testing.T, p player) *natsClient {
	t.Helper()
	c, err := n.dial(t, p.token)
	check(t, err)
	return c.subscribe(t, "turnpost.players."+p.name+".>")
}

// observe listens to a player's subjects as a service of the operator's, which needs no callout.
func (n *ownNATS) observe(t *testing.T, p player) *natsClient {
	t.Helper()
	identity, err := nats.NkeyOptionFromSeed(n.file("turnpost.nk"))
	check(t, err)
	c, err := dialNATS(t, "tls://"+n.address, identity, nats.RootCAs(n.file("cert.pem")))
	check(t, err)
	return c.subscribe(t, "turnpost.players."+p.name+".>")
}

// freeze stops a process where it is, until thaw is called.
func (p *process) freeze(t *testing.T) (thaw func()) {
	check(t, p.Process.Signal(syscall.SIGSTOP))
	return func() { check(t, p.Process.Signal(syscall.SIGCONT)) }
}

// logs waits until the log has some words.
func (s *server) logs(t *testing.T, words string) {
	t.Helper()
	for !strings.Contains(s.stderr.String(), words) {
		receive(t, s.stderr.grown, fmt.Sprintf("%q in:\n%s", words, s.stderr))
	}
}

// serveOn starts turnpost, and waits until it has reached its NATS.
func serveOn(t *testing.T, flags ...string) *server {
	t.Helper()
	s := serve(t, flags...)
	s.logs(t, "connected to NATS")
	return s
}
