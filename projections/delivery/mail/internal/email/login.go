package email

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/wneessen/go-mail/smtp"
)

// Servers lock an account, or ban an address, after as few as five bad logins in ten minutes.
const (
	// triesInARound is how many mechanisms are tried before a pause.
	triesInARound = 3
	// The first pause after a refusal for good, and after any other failure. Each doubles, up to the longest.
	refusedPause = 15 * time.Minute
	failedPause  = 2 * time.Second
	longestPause = time.Hour
)

// mechanisms begin with those that send the password itself, since a server that keeps only hashes may list the others and not check them.
var mechanisms = []string{"PLAIN", "LOGIN", "CRAM-MD5", "SCRAM-SHA-256", "SCRAM-SHA-1", "SCRAM-SHA-256-PLUS", "SCRAM-SHA-1-PLUS", "NTLM"}

// A login is a user and a password, and what all sessions have learnt of them.
type login struct {
	user, password string

	// busy is full while a session logs in, so that a wrong password is not tried by many at once. It guards the rest.
	busy chan struct{}
	// order has the mechanism that last worked at its start.
	order []string
	pause time.Duration

	paused atomic.Pointer[loginPause]
}

// A loginPause follows a round that has failed, and gives its failure to every message meanwhile.
type loginPause struct {
	failure error
	until   time.Time
}

func newLogin(user *url.Userinfo) *login {
	password, _ := user.Password()
	return &login{user: user.Username(), password: password, busy: make(chan struct{}, 1), order: slices.Clone(mechanisms)}
}

// open returns a session that is ready for a message.
func (r *Relay) open(ctx context.Context, within time.Duration) (*session, error) {
	if r.login != nil {
		if paused := r.login.paused.Load(); paused != nil && time.Now().Before(paused.until) {
			return nil, LoginRefused.mark(paused.failure)
		}
	}
	connect := func() (*session, error) { return r.connect(ctx, within) }
	s, err := connect()
	if err != nil || r.login == nil {
		return s, NoConnection.mark(err)
	}
	s, err = r.login.enter(ctx, s, connect)
	return s, LoginRefused.mark(err)
}

// enter logs in on a session, or ends it. A mechanism that fails takes its session along, so the next one gets a new one.
func (l *login) enter(ctx context.Context, s *session, reconnect func() (*session, error)) (*session, error) {
	select {
	case l.busy <- struct{}{}:
		defer func() { <-l.busy }()
	case <-ctx.Done():
		return nil, ctx.Err() // which has ended the session
	}
	if paused := l.paused.Load(); paused != nil && time.Now().Before(paused.until) {
		s.quit()
		return nil, paused.failure
	}
	usable, err := l.usable(s)
	if err != nil {
		s.quit()
		return nil, err
	}
	var refusals []error
	for _, mechanism := range usable[:min(len(usable), triesInARound)] {
		if len(refusals) > 0 {
			s, err = reconnect()
			if err != nil {
				break
			}
		}
		err = s.step().Auth(l.auth(mechanism, s))
		if err == nil {
			others := slices.DeleteFunc(l.order, func(other string) bool { return other == mechanism })
			l.order, l.pause = slices.Insert(others, 0, mechanism), 0
			return s, nil
		}
		s.hangUp()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}

		refusals = append(refusals, fmt.Errorf("%s: %w", mechanism, err))
		if errors.Is(err, os.ErrDeadlineExceeded) {
			break
		}
	}
	return nil, l.rest(refusals)
}

// usable returns the mechanisms that the server lists too, in the order to try them.
func (l *login) usable(s *session) ([]string, error) {
	_, text := s.client.Extension("AUTH")
	for _, first := range mechanisms { // servers from before the standard write AUTH=LOGIN PLAIN
		if offered, rest := s.client.Extension("AUTH=" + first); offered {
			text += " " + first + " " + rest
		}
	}
	listed := strings.Fields(strings.ToUpper(text))
	usable := slices.DeleteFunc(slices.Clone(l.order), func(mechanism string) bool { return !slices.Contains(listed, mechanism) })
	_, secure := s.client.TLSConnectionState()
	switch {
	case len(usable) > 0:
		return usable, nil
	case !secure && s.offers("STARTTLS"):
		return nil, errors.New("the mail server takes no password without TLS; end the SMTP URL with ?starttls=on")
	case len(listed) == 0:
		return nil, errors.New("the mail server takes no login on this port; use another, or take the login out of the SMTP URL")
	}
	return nil, fmt.Errorf("the mail server takes only logins by %s; have it allow one of %s",
		strings.Join(listed, ", "), strings.Join(mechanisms, ", "))
}

// auth may send the password without TLS, since a session lacks that only on this machine or where the URL says so.
func (l *login) auth(mechanism string, s *session) smtp.Auth {
	state, _ := s.client.TLSConnectionState()
	switch mechanism {
	case "PLAIN":
		return smtp.PlainAuth("", l.user, l.password, s.host, true)
	case "LOGIN":
		return smtp.LoginAuth(l.user, l.password, s.host, true)
	case "CRAM-MD5":
		return smtp.CRAMMD5Auth(l.user, l.password)
	case "SCRAM-SHA-256":
		return smtp.ScramSHA256Auth(l.user, l.password)
	case "SCRAM-SHA-1":
		return smtp.ScramSHA1Auth(l.user, l.password)
	case "SCRAM-SHA-256-PLUS":
		return smtp.ScramSHA256PlusAuth(l.user, l.password, &state)
	case "SCRAM-SHA-1-PLUS":
		return smtp.ScramSHA1PlusAuth(l.user, l.password, &state)
	default:
		return smtp.NTLMAuth(l.user, l.password, "")
	}
}

// rest begins the pause after a round has failed, and returns why. The first refusal decides, since it is of the likeliest mechanism.
func (l *login) rest(refusals []error) error {
	least, advice := failedPause, "the mail server could not check the login; look in its log"
	if replyCode(refusals[0]) >= 500 {
		least = refusedPause
		advice = "the mail server refuses the login; correct the user and password in the SMTP URL, " +
			"with any / ? # or % in them percent-encoded, and restart"
	}
	l.pause = min(max(2*l.pause, least), longestPause)
	failure := fmt.Errorf("%s: %w", advice, errors.Join(refusals...))
	l.paused.Store(&loginPause{failure, time.Now().Add(l.pause)})
	return failure
}
