package letter

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
)

// sendWithin is how long the SMTP server may take over one letter.
const sendWithin = time.Minute

// ErrRefused marks a letter that the SMTP server has refused for good, as for a mailbox that does not exist.
var ErrRefused = errors.New("the letter is refused")

// A Dialer opens connections.
type Dialer interface {
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// A Relay is the SMTP server that all mail leaves by.
type Relay struct {
	// Dialer is a plain [net.Dialer] unless it is replaced.
	Dialer Dialer

	server      *url.URL
	port        int
	implicitTLS bool
	policy      mail.TLSPolicy
	from        *netmail.Address
	// name is the host that this server calls itself.
	name string
}

// NewRelay reads the URL of an SMTP server, and the sender's address. Its errors never quote the URL, which may hold a password.
func NewRelay(address, from, name string) (*Relay, error) {
	server, err := url.Parse(strings.TrimSpace(address))
	if err != nil || server.Scheme != "smtp" && server.Scheme != "smtps" || server.Hostname() == "" || strings.Trim(server.Path, "/")+server.Fragment != "" {
		return nil, errors.New("the SMTP URL must be like smtp://user:password@host:587 or smtps://host, with any / ? # or % in the password percent-encoded")
	}
	r := &Relay{Dialer: &net.Dialer{}, server: server, implicitTLS: server.Scheme == "smtps", name: name}
	if r.port, err = strconv.Atoi(cmp.Or(server.Port(), map[bool]string{false: "587", true: "465"}[r.implicitTLS])); err != nil || r.port < 1 || r.port > 65535 {
		return nil, errors.New("the SMTP URL's port must be from 1 to 65535")
	}
	onThisMachine := server.Hostname() == "localhost" || net.ParseIP(server.Hostname()).IsLoopback()
	switch query := server.RawQuery; {
	case r.implicitTLS && query == "":
		r.policy = mail.TLSOpportunistic // which has the library notice that the connection is TLS already
	case !r.implicitTLS && (query == "starttls=off" || query == "" && onThisMachine):
		r.policy = mail.NoTLS
	case !r.implicitTLS && (query == "starttls=on" || query == ""):
		r.policy = mail.TLSMandatory
	default:
		return nil, errors.New("the SMTP URL's query must be starttls=on or starttls=off, and smtps:// takes none")
	}
	if r.from, err = netmail.ParseAddress(cmp.Or(strings.TrimSpace(from), "turnpost <turnpost@"+name+">")); err != nil {
		return nil, fmt.Errorf("the sender must be an address, such as \"Chess Club <chess@example.org>\", not %q", from)
	}
	return r, nil
}

// Send returns once the SMTP server has taken a letter. Its error does not name the recipient, so it is fit for a log.
func (r *Relay) Send(ctx context.Context, l Letter) error {
	message, err := l.message(r.from, r.name)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrRefused, err)
	}
	ctx, cancel := context.WithTimeout(ctx, sendWithin)
	defer cancel()
	client, err := mail.NewClient(r.server.Hostname(), r.options(ctx)...)
	if err != nil {
		return err
	}
	if err = client.DialAndSendWithContext(ctx, message); err == nil || message.IsDelivered() {
		return nil
	}
	cause := strings.ReplaceAll(err.Error(), l.To, "the recipient")
	// A refusal of the login or of the sender is the operator's to mend, and says nothing of this letter.
	if refused, ok := errors.AsType[*mail.SendError](err); ok && refused.ErrorCode() >= 500 && refused.Reason != mail.ErrSMTPMailFrom {
		return fmt.Errorf("%w: %s", ErrRefused, cause)
	}
	return errors.New(cause)
}

// options has the connection close with the context, which the library heeds only while it dials.
func (r *Relay) options(ctx context.Context) []mail.Option {
	dial := func(dialing context.Context, network, address string) (net.Conn, error) {
		conn, err := r.Dialer.DialContext(dialing, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		if r.implicitTLS {
			return tls.Client(conn, &tls.Config{ServerName: r.server.Hostname(), MinVersion: tls.VersionTLS12}), nil
		}
		return conn, nil
	}
	options := []mail.Option{
		mail.WithPort(r.port), mail.WithTLSPolicy(r.policy), mail.WithHELO(r.name), mail.WithTimeout(sendWithin), mail.WithDialContextFunc(dial),
	}
	if r.server.User == nil {
		return options
	}
	password, _ := r.server.User.Password()
	method := mail.SMTPAuthAutoDiscover
	if r.policy == mail.NoTLS {
		method = mail.SMTPAuthPlainNoEnc
	}
	return append(options, mail.WithSMTPAuth(method), mail.WithUsername(r.server.User.Username()), mail.WithPassword(password))
}
