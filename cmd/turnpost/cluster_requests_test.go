//go:build unix

package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// at returns the player, turned to another node.
func (p player) at(node *server) player {
	p.server = node
	return p
}

// until waits for what nothing announces.
func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A reply has the status 0 and the error as its body, if none came.
type reply struct {
	status int
	header http.Header
	body   string
}

// postAsync sends a request under an idempotency key, and does not wait. Its body is asked for only once the node has let it in.
func postAsync(t *testing.T, p player, path, key string, body io.Reader) <-chan reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+p.server.api+path, body)
	check(t, err)
	request.Header = http.Header{"Authorization": {"Bearer " + p.token}, "Idempotency-Key": {key}, "Expect": {"100-continue"}}
	request.ContentLength = -1
	answer := make(chan reply, 1)
	go func() {
		client := http.Client{Transport: &http.Transport{ExpectContinueTimeout: patience, DisableKeepAlives: true}}
		response, err := client.Do(request)
		if err != nil {
			answer <- reply{body: err.Error()}
			return
		}
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body) // as much as there is
		answer <- reply{response.StatusCode, response.Header, string(text)}
	}()
	return answer
}

func moveBody(g game, move string) io.Reader {
	return strings.NewReader(fmt.Sprintf(`{"move": %q, "version": %d}`, move, g.Version))
}

func wantStatus(t *testing.T, p player, path string, want int) {
	t.Helper()
	if status, answer := p.send(t, http.MethodGet, path, ""); status != want {
		t.Errorf("%s answered %d, want %d: %s", path, status, want, answer)
	}
}
