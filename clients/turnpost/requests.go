package turnpost

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	// answerWithin is how long one attempt may take, beside what it asks the server to wait. A connection can die without a word.
	answerWithin = 20 * time.Second
	// uploadPerByte is added for a file, and allows for a line of 50 kB a second.
	uploadPerByte = 20 * time.Microsecond
)

// A request is a call as the generated methods describe it.
type request struct {
	method, path string
	query        url.Values
	// body is a file's bytes, or else is sent as JSON.
	body any
	key  string
	// once marks a write that takes no key, and so would be carried out again.
	once bool
}

func (r request) with(options []CallOption) request {
	for _, option := range options {
		option(&r)
	}
	return r
}

// fill puts parameters in the places that a path has in braces.
func fill(path string, parameters ...string) string {
	for _, parameter := range parameters {
		before, _, _ := strings.Cut(path, "{")
		_, after, _ := strings.Cut(path, "}")
		path = before + url.PathEscape(parameter) + after
	}
	return path
}

// queryOf takes the names of parameters from their JSON tags.
func queryOf(params any) url.Values {
	var fields map[string]any
	encoded, _ := json.Marshal(params) // they are strings, numbers and booleans
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	_ = decoder.Decode(&fields)
	query := url.Values{}
	for name, value := range fields {
		query.Set(name, fmt.Sprint(value))
	}
	return query
}

// call returns an answer of JSON. It is read within the attempt, so one that breaks off is asked for again.
func call[T any](ctx context.Context, c *Client, r request) (*T, error) {
	var body []byte
	wait, _ := strconv.Atoi(r.query.Get("wait"))
	file, _ := r.body.([]byte)
	err := c.send(ctx, r, answerWithin+time.Duration(wait)*time.Second+time.Duration(len(file))*uploadPerByte, func(response *http.Response) (err error) {
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
		return err
	})
	if err != nil {
		return nil, err
	}
	answer := new(T)
	if err := json.Unmarshal(body, answer); err != nil {
		return nil, fmt.Errorf("the answer to %s %s is not turnpost's: %w", r.method, r.path, err)
	}
	return answer, nil
}

func perform(ctx context.Context, c *Client, r request) error {
	return c.send(ctx, r, answerWithin, func(response *http.Response) error { return response.Body.Close() })
}

// download returns a file as it comes, which may take any time.
func download(ctx context.Context, c *Client, r request) (file io.ReadCloser, err error) {
	err = c.send(ctx, r, 0, func(response *http.Response) error {
		file = response.Body
		return nil
	})
	return file, err
}

// list asks for each page when it is needed. An error is the last thing that it yields.
func list[T any](ctx context.Context, c *Client, first request) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		r := first
		r.query = url.Values{}
		for maps.Copy(r.query, first.query); ; {
			page, err := call[struct {
				Data []T
				Next string
			}](ctx, c, r)
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range page.Data {
				if !yield(item, nil) {
					return
				}
			}
			if page.Next == "" {
				return
			}
			r.query.Set("cursor", page.Next)
		}
	}
}

// send hands take the first answer of 2xx. An attempt has no limit of time if within is 0.
func (c *Client) send(ctx context.Context, r request, within time.Duration, take func(*http.Response) error) error {
	prepared, err := c.prepare(ctx, r)
	if err != nil {
		return err
	}
	worthRetry := mayPass
	if r.once {
		worthRetry = didNotArrive
	}
	return retry(ctx, c.RetryFor, worthRetry, func() (asked time.Duration, err error) {
		attempt := ctx
		if within > 0 {
			var cancel context.CancelFunc
			attempt, cancel = context.WithTimeout(ctx, within)
			defer cancel()
		}
		again := prepared.Clone(attempt)
		again.Body, _ = prepared.GetBody() // which is in memory
		response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(again)
		switch {
		case err != nil:
			return 0, err
		case response.Request.Method != r.method:
			response.Body.Close()
			return 0, &Problem{Status: http.StatusMovedPermanently, Detail: "the server has moved, and nothing was done; it answers at " + response.Request.URL.String()}
		case response.StatusCode/100 == 2:
			return 0, take(response)
		}
		defer response.Body.Close()
		return retryAfter(response.Header.Get("Retry-After")), problemOf(response)
	})
}

func (c *Client) prepare(ctx context.Context, r request) (prepared *http.Request, err error) {
	body, isFile := r.body.([]byte)
	contentType := "application/octet-stream"
	if !isFile && r.body != nil {
		contentType = "application/json"
		if body, err = json.Marshal(r.body); err != nil {
			return nil, err
		}
	}
	prepared, err = http.NewRequestWithContext(ctx, r.method, strings.TrimRight(strings.TrimSpace(c.URL), "/")+r.path, bytes.NewReader(body))
	if err != nil || prepared.URL.Host == "" || prepared.URL.Scheme != "http" && prepared.URL.Scheme != "https" {
		return nil, fmt.Errorf("the server's URL must be like https://chess.example.org, and is %q", c.URL)
	}
	prepared.URL.RawQuery = r.query.Encode()
	if r.body != nil {
		prepared.Header.Set("Content-Type", contentType)
	}
	if token := strings.TrimSpace(c.Token); token != "" {
		prepared.Header.Set("Authorization", "Bearer "+token)
	}
	if r.method != http.MethodGet {
		prepared.Header.Set("Idempotency-Key", cmp.Or(r.key, rand.Text()))
	}
	return prepared, nil
}
