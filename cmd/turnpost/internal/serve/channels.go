package serve

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/projections/delivery/mail"
)

// channelFlags set up mail and webhooks.
type channelFlags struct {
	PublicURL            string `name:"public-url" placeholder:"URL" help:"Where players reach this server, such as https://chess.example.org, for links."`
	SMTPURL              string `name:"smtp-url" placeholder:"URL" help:"Send mail through this server: smtp://user:password@host:587, or smtps://."`
	MailFrom             string `placeholder:"ADDRESS" help:"The sender of that mail (default: turnpost at the public URL's host)."`
	WebhooksAllowPrivate bool   `help:"Let webhooks and web push post to private and loopback addresses. Every player can then reach those."`
}

func (f channelFlags) check(domainURL string) error {
	_, _, err := f.channels(domainURL)
	return err
}

// channels returns the start of every link, and the relay unless no mail is to be sent.
func (f channelFlags) channels(domainURL string) (publicURL string, relay *mail.Relay, err error) {
	publicURL, err = flags.PublicURL(cmp.Or(f.PublicURL, domainURL))
	switch {
	case err != nil:
		return "", nil, err
	case f.SMTPURL != "" && publicURL == "":
		return "", nil, errors.New("--smtp-url needs --public-url or --domain, which the links in a mail begin with")
	case f.SMTPURL == "" && f.MailFrom != "":
		return "", nil, errors.New("--mail-from needs --smtp-url")
	case f.SMTPURL == "":
		return publicURL, nil, nil
	}
	relay, err = mail.NewRelay(f.SMTPURL, f.MailFrom, publicURL)
	if err != nil {
		return "", nil, fmt.Errorf("--smtp-url and --mail-from: %w", err)
	}
	return publicURL, relay, nil
}
