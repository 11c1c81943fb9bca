package flags

import (
	"strings"
	"testing"
)

func TestADomainIsTakenAsPeopleTypeIt(t *testing.T) {
	for given, want := range map[string]string{
		"chess.example.org":          "chess.example.org",
		"HTTPS://Chess.Example.org/": "chess.example.org",
		"http://chess.example.org.":  "chess.example.org",
		"Blåbær.dk":                  "xn--blbr-roah.dk",
		"xn--blbr-roah.dk":           "xn--blbr-roah.dk",
		"straße.example":             "xn--strae-oqa.example",
	} {
		if got, err := Domain(" " + given + "\n"); got != want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", given, got, err, want)
		}
	}
}

func TestWhatIsNoDomainIsRefusedWithTheCause(t *testing.T) {
	for given, want := range map[string]string{
		"192.0.2.1": "not the address", "https://[2001:db8::1]/": "not the address", "chess.example.org:8443": "--listen",
		"localhost": "public name", " ": "public name", "*.example.org": "no *", "example.org/chess": "no path", "../x.org": "public name",
		"a.example.org,b.example.org": "one public name", "a..org": "public name", "a.org..": "public name",
		"me@example.org": "public name", "ftp://example.org": "public name", strings.Repeat("a", 64) + ".org": "public name",
	} {
		if got, err := Domain(given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %q and %v, want an error with %q", given, got, err, want)
		}
	}
}
