package api_test

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// A listedReason is a reason of x-problems in the spec.
type listedReason struct {
	Always, Sometimes []string
	WithCause         bool `json:"with_cause"`
}

var listedProblems = sync.OnceValue(func() (listed struct {
	Types  map[string]*openapi3.Schema
	Params map[string]struct{ Type string }
	Places []string
	Codes  map[string]struct {
		Status  int
		Reasons map[string]listedReason
	}
},
) {
	if err := json.Unmarshal([]byte(asJSON(contract().Extensions["x-problems"])), &listed); err != nil {
		panic(err)
	}
	return listed
})

// problemIsListed holds every problem that a test is answered with to x-problems.
func problemIsListed(a answer) error {
	all, code, reason := listedProblems(), a.text("code"), a.text("reason")
	var params map[string]any
	for _, given := range find(a.json, []string{"params"}) {
		params, _ = given.(map[string]any)
	}
	for name, value := range params {
		schema := all.Types[all.Params[name].Type]
		if schema == nil {
			return fmt.Errorf("x-problems has no type for the param %s", name)
		}
		if schema.VisitJSON(value, openapi3.EnableFormatValidation()) != nil {
			return fmt.Errorf("the param %s is %s, which is not of the type %s", name, asJSON(value), all.Params[name].Type)
		}
	}
	err := fmt.Errorf("x-problems lacks %d %s with the reason %s", a.status, code, reason)
	if all.Codes[code].Status != a.status {
		return err
	}
	for _, listed := range entriesFor(code, reason) {
		if err = listed.fits(params); err == nil {
			break
		}
	}
	return err
}

// entriesFor returns the entries of which a problem must fit one. A file may pass on the reason of another code.
func entriesFor(code, reason string) (entries []listedReason) {
	codes := listedProblems().Codes
	if listed, found := codes[code].Reasons[reason]; found || reason == "" {
		return []listedReason{listed}
	}
	for _, other := range codes {
		if listed, found := other.Reasons[reason]; found && code == "invalid_file" {
			entries = append(entries, listed)
		}
	}
	return entries
}

func (r listedReason) fits(params map[string]any) error {
	for _, name := range r.Always {
		if params[name] == nil {
			return fmt.Errorf("x-problems says that the param %s always comes", name)
		}
	}
	known := slices.Concat(r.Always, r.Sometimes, listedProblems().Places)
	for name := range params {
		if !r.WithCause && !slices.Contains(known, name) {
			return fmt.Errorf("x-problems lacks the param %s under this reason", name)
		}
	}
	return nil
}

func TestTheContractCatchesProblemsThatAreNotAsListed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ code, reason, params, complaint string }{
		{"illegal_move", "larger_die", `{"die": 6, "ply": 3}`, "<nil>"},
		{"illegal_move", "larger_die", `{}`, "die always comes"},
		{"illegal_move", "larger_die", `{"die": "6"}`, "not of the type integer"},
		{"illegal_move", "larger_die", `{"die": 6, "roll": "6-1"}`, "lacks the param roll"},
		{"illegal_move", "larger_die", `{"die": 6, "mood": "sad"}`, "no type for the param mood"},
		{"illegal_move", "already_rolled", `{}`, "<nil>"},
		{"illegal_move", "same_square", `{"piece": {"kind": "king"}}`, "not of the type piece"},
		{"invalid", "bad_value", `{"after": "noon"}`, "not of the type time"},
		{"invalid", "larger_die", `{"die": 6}`, "lacks 422 invalid"},
		{"invalid_file", "larger_die", `{"die": 6}`, "<nil>"},
		{"invalid_file", "larger_die", `{}`, "die always comes"},
		{"invalid_file", "bad_position", `{"side": "white", "found": 2}`, "<nil>"},
		{"not_possible", "too_late", `{}`, "lacks 422 not_possible"},
	} {
		recorded := httptest.NewRecorder()
		recorded.Code = 422
		fmt.Fprintf(recorded.Body, `{"code": %q, "reason": %q, "params": %s}`, c.code, c.reason, c.params)
		if err := problemIsListed(newAnswer(t, c.reason, recorded)); !strings.Contains(fmt.Sprint(err), c.complaint) {
			t.Errorf("%+v: the complaint is %v", c, err)
		}
	}
}
