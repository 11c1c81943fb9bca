package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// A tap sees what passes between the library and the server. So --json prints what was answered,
// with its nulls and any fields that this program does not know.
type tap struct {
	answer json.RawMessage
	// items are those of the last page that have not been taken yet.
	items []json.RawMessage
	// failed is whether the last request got no answer, and wrote whether that was a write which may have arrived.
	failed, wrote bool
}

func (t *tap) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.exchange(request)
	dial, isNetwork := errors.AsType[*net.OpError](err)
	sent := !isNetwork || dial.Op != "dial"
	t.wrote = request.Method != http.MethodGet && (sent || t.wrote && t.failed)
	t.failed = err != nil || response.StatusCode >= http.StatusInternalServerError
	return response, err
}

func (t *tap) exchange(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil || response.Header.Get("Content-Type") != "application/json" {
		return response, err
	}
	defer response.Body.Close()
	if t.answer, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	var page struct{ Data []json.RawMessage }
	_ = json.Unmarshal(t.answer, &page) // what is no list has no items
	t.items, response.Body = page.Data, io.NopCloser(bytes.NewReader(t.answer))
	return response, nil
}

// item returns what a list has just yielded. It must be called for each, with no other request between.
func (t *tap) item() (item json.RawMessage) {
	if len(t.items) > 0 {
		item, t.items = t.items[0], t.items[1:]
	}
	return item
}

// untapped returns a client for what is asked in the midst of a list, or from several goroutines.
func (s *session) untapped() *turnpost.Client {
	return turnpost.New(s.client.URL, s.client.Token)
}
