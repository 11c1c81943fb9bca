package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/turnpost/turnpost/projections/notify"
)

// channelFlags set up mail and webhooks.
type channelFlags struct {
	PublicURL            string `name:"public-url" placeholder:"URL" help:"Where players reach this server, such as https://chess.example.org, for links."`
	SMTPURL              string `name:"smtp-url" placeholder:"URL" help:"Send mail through this server: smtp://user:password@host:587, or smtps://."`
	MailFrom             string `placeholder:"ADDRESS" help:"The sender of that mail (default: turnpost at the public URL's host)."`
	WebhooksAllowPrivate bool   `help:"Let webhooks post to private and loopback addresses. Every player can then reach those."`
}

func (f channelFlags) check() error {
	if public, err := url.Parse(f.publicURL()); f.PublicURL != "" &&
		(err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Hostname() == "" || public.User != nil || strings.ContainsAny(f.publicURL(), "?# <>")) {
		return errors.New("--public-url must be like https://chess.example.org, with no query and no password")
	}
	switch {
	case f.SMTPURL != "" && f.PublicURL == "":
		return errors.New("--smtp-url needs --public-url, which the links in a mail begin with")
	case f.SMTPURL == "" && f.MailFrom != "":
		return errors.New("--mail-from needs --smtp-url")
	}
	_, err := f.relay()
	return err
}

// publicURL has no slash at its end.
func (f channelFlags) publicURL() string {
	return strings.TrimRight(strings.TrimSpace(f.PublicURL), "/")
}

// relay returns nil if no mail is to be sent.
func (f channelFlags) relay() (*notify.Relay, error) {
	if f.SMTPURL == "" {
		return nil, nil
	}
	relay, err := notify.NewRelay(f.SMTPURL, f.MailFrom, f.publicURL())
	if err != nil {
		return nil, fmt.Errorf("--smtp-url and --mail-from: %w", err)
	}
	return relay, nil
}
