package email

import (
	"context"
	"errors"
	"fmt"
	netmail "net/mail"
	"regexp"
	"slices"
	"time"

	"github.com/wneessen/go-mail/smtp"
)

const (
	// checkTimeout is short, since an operator waits for the outcome and no message depends on it.
	checkTimeout = 30 * time.Second
	// blockSize is how much of a message is one step.
	blockSize = 32 << 10
	// loginRequired is the one refusal of a recipient that is known to be about the sender (RFC 4954).
	loginRequired = 530
)

var (
	// ErrRefused marks a message that the SMTP server has refused for good, as for a mailbox that does not exist.
	ErrRefused = errors.New("the message is refused")
	// ErrUnanswered marks a message that the SMTP server has been given whole, and so may have taken.
	ErrUnanswered = errors.New("the mail server has not said whether it takes the message")
)

// Check goes as far as it can without a message: it connects, logs in and names the sender. Its error says what to do.
func (r *Relay) Check(ctx context.Context) error {
	s, err := r.open(ctx, checkTimeout)
	if err != nil {
		return err
	}
	defer s.quit()
	return r.begin(s, "")
}

// Send returns once the SMTP server has taken a message. Its error does not name the recipient, so it is fit for a log.
func (r *Relay) Send(ctx context.Context, l Message) error {
	_, err := r.SendForReply(ctx, l)
	return err
}

// SendForReply is [Relay.Send] for a caller that wants the words with which the server has taken the message.
func (r *Relay) SendForReply(ctx context.Context, l Message) (string, error) {
	to, err := withASCIIDomain(l.To)
	if err != nil {
		return "", fmt.Errorf("%w: the recipient's domain is no valid name", ErrRefused)
	}
	text, err := l.render(r.senderFor(l.Club), to, r.name)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrRefused, err)
	}
	s, err := r.open(ctx, stepTimeout)
	if err != nil {
		return "", err
	}
	defer s.quit()
	if err := r.begin(s, to); err != nil {
		return "", err
	}
	taken, err := s.handOver(to, text)
	code := replyCode(err)
	if code == 0 {
		return taken, err
	}
	recipient := regexp.MustCompile("(?i)" + regexp.QuoteMeta(to) + "|" + regexp.QuoteMeta(l.To))
	reply := recipient.ReplaceAllString(err.Error(), "the recipient")
	switch {
	case code == loginRequired:
		return "", LoginRefused.mark(fmt.Errorf("%s: %s", adviceOnLogin, reply))
	case code >= 500:
		return "", fmt.Errorf("%w: %s", ErrRefused, reply)
	}
	return "", errors.New(reply)
}

const adviceOnLogin = "the mail server wants a login or TLS first; give the SMTP URL a user and a password, or ?starttls=on"

// begin names the sender. A refusal of that is the operator's to mend, and says nothing of a message.
func (r *Relay) begin(s *session, to string) error {
	switch {
	case s.offers("SMTPUTF8"):
	case !isASCII(r.from.Address):
		return SenderRefused.mark(errors.New("the mail server lacks SMTPUTF8; choose a sender whose address has only ASCII before the @"))
	case !isASCII(to):
		return fmt.Errorf("%w: the recipient's address has more than ASCII before the @, and the mail server lacks SMTPUTF8", ErrRefused)
	}
	// A message that asks for SMTPUTF8 may bounce at a later server that lacks it.
	s.client.SkipSMTPUTF8(isASCII(r.from.Address + to))
	err := s.step().Mail(path(r.from.Address))
	switch code := replyCode(err); {
	case code == loginRequired:
		return LoginRefused.mark(fmt.Errorf("%s: %w", adviceOnLogin, err))
	case code >= 500:
		const advice = "choose one that it allows, or give it a login"
		return SenderRefused.mark(fmt.Errorf("the mail server refuses the sender %s; %s: %w", r.from.Address, advice, err))
	}
	return err
}

func (s *session) handOver(to string, text []byte) (reply string, err error) {
	if err := s.step().Rcpt(path(to)); err != nil {
		return "", err
	}
	data, err := s.step().Data()
	if err != nil {
		return "", err
	}
	for block := range slices.Chunk(text, blockSize) {
		s.allow(s.within)
		if _, err := data.Write(block); err != nil {
			return "", err
		}
	}
	s.allow(dataTimeout)
	err = data.Close()
	if err != nil && replyCode(err) == 0 {
		return "", fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
	if answered, ok := data.(*smtp.DataCloser); ok && err == nil {
		reply = "250 " + answered.ServerResponse()
	}
	return reply, err
}

// path returns an address in angle brackets, with quotes if it needs them.
func path(address string) string {
	return (&netmail.Address{Address: address}).String()
}
