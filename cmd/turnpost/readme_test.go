package main

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// require skips a test that needs a program which is not installed. In CI that would hide the test, so there it fails.
func require(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is missing, and CI must run this test", program)
		} else if err != nil {
			t.Skipf("%s is missing", program)
		}
	}
}

func TestTheREADMELeadsToAFirstMoveAndANotification(t *testing.T) {
	t.Parallel()
	require(t, "bash", "curl", "jq", "nats")
	section, _, _ := strings.Cut(read(t, root+"README.md"), "\n## ")
	blocks := shellBlock.FindAllStringSubmatch(section, -1)
	if len(blocks) != 3 {
		t.Fatalf("the README opens with %d blocks of commands, want one to serve, one to listen and one to move", len(blocks))
	}
	flags, ok := strings.CutPrefix(blocks[0][1], "go run ./cmd/turnpost ")
	if !ok {
		t.Fatalf("the first block does not run turnpost: %s", blocks[0][1])
	}
	s := announced(t, turnpost(t, strings.Fields(flags)...))
	natsAddress, subscribed := watchForSubscription(t, s.nats)
	addresses := strings.NewReplacer("127.0.0.1:8080", s.api, "127.0.0.1:4222", natsAddress)
	for _, address := range []string{"127.0.0.1:8080", "127.0.0.1:4222"} {
		if !strings.Contains(section, address) || strings.Count(section, address) != strings.Count(section, address[len("127.0.0.1"):]) {
			t.Fatalf("the README must name %s, and in no other way, or its commands would miss this test's server", address)
		}
	}

	shell := command(t, nil, "bash", "-eu", "-o", "pipefail")
	keyboard, err := shell.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	shell.start(t)
	defer func() {
		keyboard.Close()
		shell.status(t)
	}()
	enter := func(commands string) {
		if _, err := io.WriteString(keyboard, addresses.Replace(commands)); err != nil {
			t.Fatalf("%v:\n%s%s", err, shell.stdout, shell.stderr)
		}
	}
	enter("trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n" + blocks[1][1])
	select {
	case <-subscribed:
	case <-shell.exited:
		t.Fatalf("the shell ended:\n%s%s", shell.stdout, shell.stderr)
	case <-time.After(patience):
		t.Fatalf("nats did not subscribe:\n%s%s", shell.stdout, shell.stderr)
	}
	enter(blocks[2][1])
	shell.prints(t, regexp.MustCompile(`Received on "turnpost.players.bob.your_turn"`))
	enter("wait $!; exit\n")

	output := shell.succeeds(t)
	wantWords(t, output, `"playing"`, `"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"`, `"text":"e4"`, `["challenge","game_started","your_turn"]`)
}

// watchForSubscription relays one NATS connection, and closes a channel once the server has
// taken a subscription. The nats tool says that it subscribes before it does, which only a
// person is slow enough to rely on.
func watchForSubscription(t *testing.T, server string) (address string, subscribed <-chan struct{}) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	asked, taken := make(chan struct{}), make(chan struct{})
	ask, take := sync.OnceFunc(func() { close(asked) }), sync.OnceFunc(func() { close(taken) })
	go func() {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		defer client.Close()
		broker, err := net.Dial("tcp", server)
		if err != nil {
			return
		}
		go relay(broker, client, "SUB ", ask)
		// The client follows its SUB with a PING, and the server answers in order.
		relay(client, broker, "PONG", func() {
			select {
			case <-asked:
				take()
			default:
			}
		})
	}()
	return listener.Addr().String(), taken
}

// relay copies lines until either end closes, and calls seen before it passes on one with a prefix.
func relay(to, from net.Conn, prefix string, seen func()) {
	defer to.Close()
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		if strings.HasPrefix(line, prefix) {
			seen()
		}
		if _, err := io.WriteString(to, line); err != nil {
			return
		}
	}
}
