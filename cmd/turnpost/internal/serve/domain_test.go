package serve

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
	"github.com/turnpost/turnpost/events/health"
)

func TestADomainPlacesWhatTheOperatorHasNot(t *testing.T) {
	placed := func(arguments string) string {
		var line struct {
			Serve Command `cmd:""`
		}
		_, err := kong.Must(&line, kong.DefaultEnvars("TURNPOST")).Parse(strings.Fields("serve " + arguments))
		rig.Check(t, err)
		c := line.Serve
		publicURL, _, err := c.channels(c.domainURL(c.Listen))
		rig.Check(t, err)
		return strings.Join([]string{c.Listen, c.NATSListen, c.RedirectListen, publicURL}, " ")
	}
	for arguments, want := range map[string]string{
		"":                   "127.0.0.1:8080 127.0.0.1:4222 :80 ",
		"--domain Club.test": ":443 :4222 :80 https://club.test",
		"--domain club.test --smtp-url smtp://127.0.0.1":           ":443 :4222 :80 https://club.test",
		"--domain club.test --listen 127.0.0.1:8080":               "127.0.0.1:8080 :4222 :80 https://club.test:8080",
		"--domain club.test --listen :8443 --public-url https://x": ":8443 :4222 :80 https://x",
	} {
		rig.WantEqual(t, arguments, placed(arguments), want)
	}
	t.Setenv("TURNPOST_NATS_LISTEN", "127.0.0.1:4222")
	rig.WantEqual(t, "with a variable", placed("--domain club.test"), ":443 127.0.0.1:4222 :80 https://club.test")
}

func TestTheRedirectNeverLeavesTheDomain(t *testing.T) {
	handler := redirect("https://club.test", func() health.Certificate { return health.Certificate{} })
	for target, want := range map[string]string{
		"http://elsewhere.test/a?b=c": "/a?b=c", "//elsewhere.test/": "//elsewhere.test/", "http:.elsewhere.test": "/", "*": "/%2A",
	} {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, target, nil))
		rig.WantEqual(t, target, answer.Header().Get("Location"), "https://club.test"+want)
	}
}

func TestAPortThatIsNotPermittedGetsItsAdvice(t *testing.T) {
	rig.WantWords(t, portAdvice(fmt.Errorf("bind: %w", syscall.EACCES)), "systemd unit", "setcap")
}
