package tools

import (
	"context"
	"crypto/tls"
	"fmt"
	"net/http"
	"time"

	"github.com/alecthomas/kong"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
)

// Ready is the health check of an image that holds nothing but this program.
type Ready struct {
	Listen  string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where the server's API listens (default: ${default}, or :443 with --domain)."`
	TLSCert string `name:"tls-cert" placeholder:"FILE" help:"The server's certificate, if it has TLS."`
	Domain  string `placeholder:"NAME" help:"The server's domain, if it gets its own certificate."`
}

// Validate is called by the parser.
func (c *Ready) Validate(parsed *kong.Context) error {
	if c.Domain != "" && !flags.Given(parsed, "listen") {
		c.Listen = flags.HTTPSAddress
	}
	return flags.CheckAddress("--listen", c.Listen)
}

// Run runs the command.
func (c *Ready) Run(ctx context.Context) error {
	// A transport of its own takes no proxy from the environment.
	scheme, transport := "http://", &http.Transport{}
	if c.TLSCert != "" || c.Domain != "" {
		// The certificate names the server as players reach it, and not this address. Nothing secret is sent.
		scheme, transport.TLSClientConfig = "https://", &tls.Config{InsecureSkipVerify: true} //nolint:gosec // as above
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, scheme+flags.Reachable(c.Listen)+"/readyz", nil)
	if err != nil {
		return err
	}
	client := http.Client{Transport: transport, Timeout: 5 * time.Second}
	answer, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the server is not ready: %w", err)
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready: it answers %s", answer.Status)
	}
	return nil
}
