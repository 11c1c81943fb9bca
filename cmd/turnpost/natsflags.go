package main

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"

	"github.com/turnpost/turnpost/events/broker"
)

type natsFlags struct {
	NATSListen      string   `name:"nats-listen" default:"127.0.0.1:4222" placeholder:"HOST:PORT" help:"Where the embedded NATS listens (default: ${default})."`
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
		return errors.New("--nats-creds, --nats-issuer-seed, --nats-system-creds, --nats-ca, --nats-client-cert and --nats-client-key are for your own NATS, and need --nats-url")
	case len(servers) == 0:
		return checkAddress("--nats-listen", f.NATSListen)
	case f.NATSSystemCreds != "" && f.NATSIssuerSeed == "":
		return errors.New("--nats-system-creds needs --nats-issuer-seed")
	}
	return checkClientCert("--nats", f.NATSClientCert, f.NATSClientKey)
}

func checkClientCert(prefix, cert, key string) error {
	if (cert == "") != (key == "") {
		return fmt.Errorf("%[1]s-client-cert and %[1]s-client-key must be given together", prefix)
	}
	return nil
}

func (f natsFlags) servers() ([]*url.URL, error) {
	return natsServers("--nats-url", f.NATSURL, "--nats-creds", f.NATSCreds)
}

// natsServers reads the URLs of a flag. They may name a user, unless another flag has a file that does.
func natsServers(flag string, texts []string, credsFlag, creds string) ([]*url.URL, error) {
	servers, err := parseURLs(flag, texts, "nats", "tls")
	for _, server := range servers {
		switch _, hasPassword := server.User.Password(); {
		case server.Path != "" && server.Path != "/":
			return nil, fmt.Errorf("%s takes no path; percent-encode a slash in a password", flag)
		case server.User != nil && !hasPassword:
			return nil, fmt.Errorf("%s must have both a user and a password, or neither", flag)
		case server.User != nil && creds != "":
			return nil, fmt.Errorf("give either a user in %s or %s, not both", flag, credsFlag)
		}
	}
	return servers, err
}

func (f natsFlags) publicURLs() (all []string, err error) {
	parsed, err := parseURLs("--nats-public-url", f.NATSPublicURL, "nats", "tls", "ws", "wss")
	for _, public := range parsed {
		if strings.Contains(public.String(), "@") {
			return nil, errors.New("--nats-public-url is shown to everyone, and must have no user or password")
		}
		all = append(all, public.String())
	}
	return all, err
}

// parseURLs names a bad URL by its place alone, since it may hold a password.
func parseURLs(flag string, texts []string, schemes ...string) (all []*url.URL, err error) {
	for i, text := range texts {
		parsed, err := url.Parse(strings.TrimSpace(text))
		if err == nil && parsed.Port() != "" {
			_, err = strconv.ParseUint(parsed.Port(), 10, 16)
		}
		if err != nil || !slices.Contains(schemes, parsed.Scheme) || parsed.Hostname() == "" || strings.ContainsAny(text, "?#") {
			return nil, fmt.Errorf("URL %d of %s must be SCHEME://HOST[:PORT], with a scheme among %s, and any password percent-encoded",
				i+1, flag, strings.Join(schemes, ", "))
		}
		all = append(all, parsed)
	}
	return all, nil
}

// remoteConfig reads every file that the flags name, so that a bad one shows even while NATS is down.
func (f natsFlags) remoteConfig() (config broker.RemoteConfig, err error) {
	if config.URLs, err = f.servers(); err != nil {
		return config, err
	}
	if config.User, err = readKey("--nats-creds", f.NATSCreds, broker.ReadCredentials); err != nil {
		return config, err
	}
	if config.Issuer, err = readKey("--nats-issuer-seed", f.NATSIssuerSeed, broker.ReadIssuer); err != nil {
		return config, err
	}
	if config.System, err = readKey("--nats-system-creds", f.NATSSystemCreds, broker.ReadCredentials); err != nil {
		return config, err
	}
	config.TLS, err = natsTLS("--nats", f.NATSCA, f.NATSClientCert, f.NATSClientKey)
	return config, err
}

// natsTLS reads the files of the three flags that begin with a prefix.
func natsTLS(prefix, ca, cert, key string) (options []nats.Option, err error) {
	if ca != "" {
		options = append(options, nats.RootCAs(ca))
	}
	if cert != "" {
		options = append(options, nats.ClientCert(cert, key))
	}
	for _, option := range options {
		if err := option(&nats.Options{}); err != nil {
			return nil, fmt.Errorf("%[1]s-ca, %[1]s-client-cert and %[1]s-client-key must name PEM files: %[2]w", prefix, err)
		}
	}
	return options, nil
}

// readKey returns nil for a flag that is not given.
func readKey[T any](flag, file string, read func(string) (*T, error)) (*T, error) {
	if file == "" {
		return nil, nil
	}
	key, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("the file of %s cannot be used: %w", flag, err)
	}
	return key, nil
}
