package serve

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/certificate"
)

type tlsFlags struct {
	TLSCert string `name:"tls-cert" placeholder:"FILE" help:"Serve HTTP and NATS over TLS, with this PEM certificate chain."`
	TLSKey  string `name:"tls-key" placeholder:"FILE" help:"The certificate's PEM private key."`
}

func (f tlsFlags) check() error {
	if (f.TLSCert == "") != (f.TLSKey == "") {
		return errors.New("--tls-cert and --tls-key must be given together")
	}
	return nil
}

// certificateSource returns nil if there is to be no TLS.
func (c *Command) certificateSource(log *slog.Logger) (certificate.Source, error) {
	switch {
	case c.Domain != "":
		return c.newACME(c.Data, log)
	case c.TLSCert == "":
		return nil, nil
	}
	files, err := certificate.ReadFiles(c.TLSCert, c.TLSKey, log)
	if err != nil {
		return nil, fmt.Errorf("--tls-cert and --tls-key must name a certificate and its key in PEM: %w", err)
	}
	return files, nil
}
