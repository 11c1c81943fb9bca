package serve

import (
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/certificate"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
)

// publicNATSAddress is where the NATS of a server with --domain listens, unless --nats-listen is given.
const publicNATSAddress = ":4222"

type domainFlags struct {
	Domain         string `placeholder:"NAME" help:"Serve HTTPS on port 443 and NATS on 4222 under this name, with a certificate from Let's Encrypt. Using it agrees to the certificate authority's terms."`
	RedirectListen string `default:":80" placeholder:"HOST:PORT" help:"Where --domain answers the authority's challenge, and redirects to HTTPS (default: ${default})."`
	ACMEURL        string `name:"acme-url" default:"https://acme-v02.api.letsencrypt.org/directory" placeholder:"URL" help:"The ACME directory of that authority (default: Let's Encrypt's)."`
	ACMECA         string `name:"acme-ca" placeholder:"FILE" help:"The PEM certificates that the directory is checked against, in place of the system's."`
}

// applyDomain puts --domain in its plain form, and opens to the internet each listener that the operator has not placed.
func (c *Command) applyDomain(parsed *kong.Context) (err error) {
	if c.Domain == "" {
		if flags.Given(parsed, "redirect-listen") || flags.Given(parsed, "acme-url") || c.ACMECA != "" {
			return errors.New("--redirect-listen, --acme-url and --acme-ca need --domain")
		}
		return nil
	}
	if c.Domain, err = flags.Domain(c.Domain); err != nil {
		return err
	}
	if !flags.Given(parsed, "listen") {
		c.Listen = flags.HTTPSAddress
	}
	if !flags.Given(parsed, "nats-listen") {
		c.NATSListen = publicNATSAddress
	}
	return c.checkDomain()
}

func (c *Command) checkDomain() error {
	directory, err := url.Parse(c.ACMEURL)
	switch {
	case c.TLSCert != "" || c.TLSKey != "":
		return errors.New("--domain gets a certificate by itself, so it cannot go with --tls-cert; " +
			"for your own, use --public-url in its place")
	case c.Clustered():
		return errors.New("--domain cannot go with --cluster, since the authority's challenge may reach another node; " +
			"end TLS at the load balancer, or give each node --tls-cert")
	case strings.HasPrefix(strings.ToLower(strings.TrimSpace(c.PublicURL)), "http://"):
		return errors.New("--domain serves only HTTPS, so --public-url must begin with https://, or be left out")
	case err != nil || directory.Scheme != "https" || directory.Hostname() == "" || directory.User != nil:
		return errors.New("--acme-url must be the https:// address of an ACME directory, with no password")
	}
	return flags.CheckAddress("--redirect-listen", c.RedirectListen)
}

func (f domainFlags) newACME(data string, log *slog.Logger) (certificate.Source, error) {
	config := certificate.Config{Domain: f.Domain, URL: f.ACMEURL, Data: data, Log: log}
	if f.ACMECA != "" {
		roots, err := os.ReadFile(f.ACMECA)
		if err != nil {
			return nil, fmt.Errorf("the file of --acme-ca cannot be read: %w", err)
		}
		if config.Roots = x509.NewCertPool(); !config.Roots.AppendCertsFromPEM(roots) {
			return nil, fmt.Errorf("--acme-ca must name certificates in PEM, and %s has none", f.ACMECA)
		}
	}
	return certificate.NewACME(config), nil
}

// atDomain returns a listener's address by the name in the certificate. Without --domain it returns the address as it is.
func (f domainFlags) atDomain(address string) string {
	_, port, err := net.SplitHostPort(address)
	if f.Domain == "" || err != nil {
		return address
	}
	return net.JoinHostPort(f.Domain, port)
}

// domainURL returns the public URL that --domain implies for the API's address, or nothing without --domain.
func (f domainFlags) domainURL(apiAddress string) string {
	if f.Domain == "" {
		return ""
	}
	return "https://" + strings.TrimSuffix(f.atDomain(apiAddress), ":443")
}
