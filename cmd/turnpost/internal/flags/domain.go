package flags

import (
	"fmt"
	"net"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/net/idna"
)

// HTTPSAddress is where the API of a server with --domain listens, unless --listen is given.
const HTTPSAddress = ":443"

var domainNames = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// Domain returns the value of --domain in lower-case ASCII. It may be typed as a browser shows it, as in https://Blåbær.dk/.
func Domain(given string) (string, error) {
	name := strings.TrimSpace(given)
	if scheme, rest, found := strings.Cut(name, "://"); found && slices.Contains([]string{"http", "https"}, strings.ToLower(scheme)) {
		name = rest
	}
	name = strings.TrimSuffix(strings.TrimRight(name, "/"), ".")
	if net.ParseIP(strings.Trim(name, "[]")) != nil {
		return "", fmt.Errorf("--domain must be a name such as chess.example.org, and not the address %q", given)
	}
	if _, port, err := net.SplitHostPort(name); err == nil && isPort(port) {
		return "", fmt.Errorf("--domain takes no port, as in %q; choose the port with --listen", given)
	}
	ascii, err := domainNames.ToASCII(name)
	if err != nil || !strings.Contains(ascii, ".") || strings.HasSuffix(ascii, ".") {
		return "", fmt.Errorf("--domain must be one public name such as chess.example.org, with no path and no *, not %q", given)
	}
	return ascii, nil
}

// Given reports whether the operator has set a flag or its variable, even if to the default.
func Given(parsed *kong.Context, name string) bool {
	_, set := os.LookupEnv("TURNPOST_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
	return set || slices.ContainsFunc(parsed.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == name })
}
