package serve

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/events/broker"
)

type natsFlags struct {
	NATSListen      string   `name:"nats-listen" default:"127.0.0.1:4222" placeholder:"HOST:PORT" help:"Where the embedded NATS listens (default: ${default}, or :4222 with --domain)."`
	NATSPublicURL   []string `name:"nats-public-url" placeholder:"URL" help:"Where players are told to find NATS: nats://, tls://, ws:// or wss://."`
	NATSURL         []string `name:"nats-url" placeholder:"URL" help:"Use your own NATS and embed none: nats:// or tls://, with USER:PASSWORD@ if need be."`
	NATSCreds       string   `name:"nats-creds" placeholder:"FILE" help:"The nkey seed or creds file to connect to your NATS with."`
	NATSIssuerSeed  string   `name:"nats-issuer-seed" placeholder:"FILE" help:"Answer your NATS's auth callout with this account seed, so that players connect with their tokens."`
	NATSSystemCreds string   `name:"nats-system-creds" placeholder:"FILE" help:"The nkey seed or creds file of a system account user, to count and close players' connections."`
	NATSCA          string   `name:"nats-ca" placeholder:"FILE" help:"The PEM certificates that your NATS is checked against, in place of the system's."`
	NATSClientCert  string   `name:"nats-client-cert" placeholder:"FILE" help:"A PEM certificate to show your NATS."`
	NATSClientKey   string   `name:"nats-client-key" placeholder:"FILE" help:"That certificate's PEM private key."`
}

func (f natsFlags) check() error {
	if _, err := f.publicURLs(); err != nil {
		return err
	}
	servers, err := f.servers()
	switch {
	case err != nil:
		return err
	case len(servers) == 0 && f.NATSCreds+f.NATSIssuerSeed+f.NATSSystemCreds+f.NATSCA+f.NATSClientCert+f.NATSClientKey != "":
		return errors.New("--nats-creds, --nats-issuer-seed, --nats-system-creds, --nats-ca, --nats-client-cert and --nats-client-key " +
			"are for your own NATS, and need --nats-url")
	case len(servers) == 0:
		return flags.CheckAddress("--nats-listen", f.NATSListen)
	case f.NATSSystemCreds != "" && f.NATSIssuerSeed == "":
		return errors.New("--nats-system-creds needs --nats-issuer-seed")
	}
	return flags.CheckClientCert("--nats", f.NATSClientCert, f.NATSClientKey)
}

func (f natsFlags) servers() ([]*url.URL, error) {
	return flags.NATSServers("--nats-url", f.NATSURL, "--nats-creds", f.NATSCreds)
}

func (f natsFlags) publicURLs() ([]string, error) {
	parsed, err := flags.ParseURLs("--nats-public-url", f.NATSPublicURL, "nats", "tls", "ws", "wss")
	if err != nil {
		return nil, err
	}
	var all []string
	for _, public := range parsed {
		if strings.Contains(public.String(), "@") {
			return nil, errors.New("--nats-public-url is shown to everyone, and must have no user or password")
		}
		all = append(all, public.String())
	}
	return all, nil
}

// remoteConfig reads every file that the flags name, so that a bad one shows even while NATS is down.
func (f natsFlags) remoteConfig() (broker.RemoteConfig, error) {
	servers, serversErr := f.servers()
	user, userErr := flags.ReadKey("--nats-creds", f.NATSCreds, broker.ReadCredentials)
	issuer, issuerErr := flags.ReadKey("--nats-issuer-seed", f.NATSIssuerSeed, broker.ReadIssuer)
	system, systemErr := flags.ReadKey("--nats-system-creds", f.NATSSystemCreds, broker.ReadCredentials)
	secure, tlsErr := flags.NATSTLS("--nats", f.NATSCA, f.NATSClientCert, f.NATSClientKey)
	config := broker.RemoteConfig{URLs: servers, User: user, Issuer: issuer, System: system, TLS: secure}
	return config, cmp.Or(serversErr, userErr, issuerErr, systemErr, tlsErr)
}
