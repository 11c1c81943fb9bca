package email

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"
)

// A Dialer opens connections.
type Dialer interface {
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// A security is when a connection becomes TLS.
type security int

const (
	startTLS security = iota
	implicitTLS
	noTLS
)

// A Relay is the SMTP server that all mail leaves by.
type Relay struct {
	// Dialer is a plain [net.Dialer] unless it is replaced.
	Dialer Dialer

	host, port string
	security   security
	// login is nil if the URL names no user.
	login *login
	from  *netmail.Address
	// fromIsNamed is whether the operator has given the sender a name.
	fromIsNamed bool
	// name is the host that this server calls itself.
	name string
}

// NewRelay reads the URL of an SMTP server, and the sender's address. Its errors never quote the URL, which may hold a password.
func NewRelay(address, from, name string) (*Relay, error) {
	r := &Relay{Dialer: &net.Dialer{}}
	err := r.readURL(address)
	if err != nil {
		return nil, err
	}
	r.name, err = smtpName(name)
	if err != nil {
		return nil, fmt.Errorf("the public URL's host must be a name or an IP address, not %q", name)
	}
	r.from, err = sender(strings.TrimSpace(from), r.name)
	if err != nil {
		return nil, fmt.Errorf("the sender must be an address, such as \"Chess Club <chess@example.org>\", not %q", from)
	}
	r.fromIsNamed = strings.TrimSpace(from) != "" && r.from.Name != ""
	return r, nil
}

func (r *Relay) readURL(address string) error {
	server, err := url.Parse(strings.TrimSpace(address))
	if err != nil || server.Scheme != "smtp" && server.Scheme != "smtps" || server.Hostname() == "" ||
		strings.Trim(server.Path, "/")+server.Fragment != "" {
		return errors.New("the SMTP URL must be like smtp://user:password@host:587 or smtps://host, " +
			"with any / ? # or % in the password percent-encoded")
	}
	r.host, err = asciiHost(server.Hostname())
	if err != nil {
		return errors.New("the SMTP URL's host must be a name or an IP address")
	}
	r.port = cmp.Or(server.Port(), map[string]string{"smtp": "587", "smtps": "465"}[server.Scheme])
	if port, err := strconv.ParseUint(r.port, 10, 16); err != nil || port == 0 {
		return errors.New("the SMTP URL's port must be from 1 to 65535")
	}
	onThisMachine := r.host == "localhost" || net.ParseIP(r.host).IsLoopback()
	switch query := server.RawQuery; {
	case server.Scheme == "smtps" && query == "":
		r.security = implicitTLS
	case server.Scheme == "smtp" && (query == "starttls=off" || query == "" && onThisMachine):
		r.security = noTLS
	case server.Scheme == "smtp" && (query == "starttls=on" || query == ""):
		r.security = startTLS
	default:
		return errors.New("the SMTP URL's query must be starttls=on or starttls=off, and smtps:// takes none")
	}
	if server.User != nil {
		r.login = newLogin(server.User)
	}
	return nil
}

// senderFor returns the sender under the name of a club, unless the operator has chosen a name or the club has none.
func (r *Relay) senderFor(club string) *netmail.Address {
	if r.fromIsNamed || club == "" {
		return r.from
	}
	return &netmail.Address{Name: club, Address: r.from.Address}
}

func sender(text, name string) (*netmail.Address, error) {
	if text == "" {
		return &netmail.Address{Name: "turnpost", Address: "turnpost@" + name}, nil
	}
	from, err := netmail.ParseAddress(text)
	if err != nil {
		return nil, err
	}
	from.Address, err = withASCIIDomain(from.Address)
	return from, err
}
