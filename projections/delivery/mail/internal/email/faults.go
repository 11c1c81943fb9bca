package email

import (
	"encoding/base64"
	"errors"
	"strconv"
	"strings"
)

// A Fault tells failures apart, for a page that words them in its reader's language.
type Fault string

// The faults.
const (
	// NoConnection is a server that cannot be reached, is silent, or cannot agree on TLS.
	NoConnection Fault = "no_connection"
	// LoginRefused is a login that is wrong, or is lacking.
	LoginRefused  Fault = "login_refused"
	SenderRefused Fault = "sender_refused"
	// NotTaken is any later failure.
	NotTaken Fault = "not_taken"
)

type faultError struct {
	error
	fault Fault
}

func (e faultError) Unwrap() error { return e.error }

// mark gives an error a fault, unless it is nil, and leaves its text as it is.
func (f Fault) mark(err error) error {
	if err == nil {
		return nil
	}
	return faultError{err, f}
}

// FaultOf returns that of an error from a [Relay].
func FaultOf(err error) Fault {
	if marked, ok := errors.AsType[faultError](err); ok {
		return marked.fault
	}
	return NotTaken
}

// longestShown is how many characters of a server's words are shown.
const longestShown = 1000

// Showable makes a text with the SMTP server's words fit for someone who must not learn the password.
// A server may repeat what it was sent, so every form in which that was sent is taken out.
func (r *Relay) Showable(text string) string {
	if l := r.login; l != nil && l.password != "" {
		encode, quoted := base64.RawStdEncoding.EncodeToString, strconv.Quote(l.password)
		for _, form := range []string{
			encode([]byte("\x00" + l.user + "\x00" + l.password)), encode([]byte(l.password)), quoted[1 : len(quoted)-1], l.password,
		} {
			text = strings.ReplaceAll(text, form, "[password]")
		}
	}
	characters := []rune(text)
	return string(characters[:min(len(characters), longestShown)])
}
