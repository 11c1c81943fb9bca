package terminal

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// commandsForRoutes turns the server's advice to programs into advice to a person.
var commandsForRoutes = strings.NewReplacer(
	"GET /v1/me says", `"turnpost settings" says`,
	"GET /v1/variants lists", `"turnpost challenge --help" lists`,
	"; log in again with POST /v1/tokens", "",
	"; log in with POST /v1/tokens", "",
	"leave from out", "leave --from out",
	"give its start as from", "give its start as --from",
	"name its start, such as", "give its start as --from, such as",
	`the header "Authorization: Bearer <token>", with a token from POST /v1/tokens`, `a login; run "turnpost login"`,
)

// namesOfFields say what was typed for a field of the API.
var namesOfFields = map[string]string{
	"time_control.seconds":           "the time in --time",
	"time_control.increment_seconds": "the increment in --time",
	"time_control.max_seconds":       "the most time in --time",
	"rating_range":                   "the range from --min-rating to --max-rating",
	"rating_range.min":               "--min-rating",
	"rating_range.max":               "--max-rating",
	"group_size":                     "--group-size",
	"advance":                        "--advance",
	"rounds":                         "--rounds",
	"max_players":                    "--max-players",
	"starts_at":                      "--starts",
	"closes_at":                      "--closes",
	"expires_in_seconds":             "--expires",
	"seconds":                        "the time",
}

// inPlainWords words a refusal by what was typed, in its units and in this machine's zone.
func (s *session) inPlainWords(p *turnpost.Problem) string {
	if p.Code == turnpost.ErrStaleVersion && strings.HasPrefix(p.Detail, "the game has moved on") {
		return errMovedOn.Error()
	}
	name := cmp.Or(namesOfFields[p.Field], p.Field)
	least, hasLeast := p.Params["min"].(float64)
	most, hasMost := p.Params["max"].(float64)
	if hasLeast && hasMost && strings.HasSuffix(p.Field, "seconds") {
		return fmt.Sprintf("%s must be from %s to %s", name, span(seconds(int(least))), span(seconds(int(most))))
	}
	for _, bound := range []string{"after", "before"} {
		text, _ := p.Params[bound].(string)
		if at, err := time.Parse(time.RFC3339, text); err == nil && namesOfFields[p.Field] != "" {
			return fmt.Sprintf("%s must be %s %s", name, bound, s.when(at))
		}
	}
	if rest, ok := strings.CutPrefix(p.Detail, p.Field); ok {
		return name + rest
	}
	return p.Detail
}
