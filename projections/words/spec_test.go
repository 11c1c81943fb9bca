package words

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// problems is x-problems in the spec.
type problems struct {
	Types  map[string]any
	Params map[string]struct{ Type, Meaning string }
	Places []string
	Codes  map[string]struct {
		Meaning string
		Reasons map[string]struct {
			Meaning           string
			Always, Sometimes []string
			WithCause         bool `json:"with_cause"`
		}
	}
}

var listedProblems = sync.OnceValue(func() (listed problems) {
	document := must(openapi3.NewLoader().LoadFromFile("../../openapi.yaml"))
	if err := json.Unmarshal(must(json.Marshal(document.Extensions["x-problems"])), &listed); err != nil {
		panic(err)
	}
	return listed
})

var statuses = []string{"waiting", "playing", "finished", "cancelled"}

// computed has what each code or reason can be that the source does not spell out.
var computed = map[string][]string{
	"unknown_player: code": {"Invalid", "NotFound"},
	"light_square: code":   {"IllegalMove", "InvalidPosition"},
	"unknown_square: code": {"IllegalMove", "InvalidPosition"},

	"InvalidPosition: reason":                   {"bad_cube", "bad_match"},
	"InvalidFile: stop.Reason":                  {"null_move"},
	"NotPossible: string(TooFewPlayers)":        {"too_few_players"},
	"WrongStatus: string(c.Game.Status)":        statuses,
	"WrongStatus: string(c.Of.Status)":          statuses,
	"WrongStatus: string(s.Status)":             statuses,
	"WrongStatus: string(game.StatusCancelled)": {"cancelled"},
}

func valuesOf(expression, beside string) []string {
	if values, ok := computed[beside+": "+expression]; ok {
		return values
	}
	return []string{expression}
}

// A kind is a code with a reason.
type kind struct{ code, reason string }

var (
	wordStart = regexp.MustCompile(`\B[A-Z]`)
	// passedOn matches the packages whose refusals keep their reason when they become a fault of a .mat file.
	passedOn = regexp.MustCompile(`/domain/(backgammon|rules|variants)/`)
	// needVariant are the faults of a PDN file that become variant_needed if it does not name its variant.
	needVariant = []string{"illegal_move", "game_over", "bad_position"}
)

// sitesByKind returns all the sites that a problem of each kind can come from. Those that add to any are under anyCode and anyReason.
func sitesByKind() map[kind][]site {
	byKind, all := map[kind][]site{}, must(readSource()).sites
	for _, s := range all {
		for _, constant := range valuesOf(s.code, s.reason) {
			for _, reason := range valuesOf(s.reason, s.code) {
				k := kind{strings.ToLower(wordStart.ReplaceAllString(constant, "_$0")), reason}
				byKind[k] = append(byKind[k], s)
			}
		}
	}
	for _, s := range all {
		at, inFile := filepath.ToSlash(s.at), kind{"invalid_file", s.reason}
		if strings.Contains(at, "/portable/") && slices.Contains(needVariant, s.reason) {
			inFile.reason = "variant_needed"
		} else if !passedOn.MatchString(at) || byKind[inFile] == nil {
			continue
		}
		byKind[inFile] = append(byKind[inFile], s)
	}
	return byKind
}

// paramsOf returns the params that all of the sites have, and those that only some have. Both are sorted.
func paramsOf(sites []site) (always, sometimes []string) {
	count := map[string]int{}
	for _, s := range sites {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(namesIn(s.template), s.added)))) {
			count[name]++
		}
	}
	for name, n := range count {
		if n == len(sites) {
			always = append(always, name)
		} else {
			sometimes = append(sometimes, name)
		}
	}
	slices.Sort(always)
	slices.Sort(sometimes)
	return always, sometimes
}

func TestTheSpecListsEveryCodeAndReasonAndNoOther(t *testing.T) {
	codes, byKind := listedProblems().Codes, sitesByKind()
	for k, sites := range byKind {
		code := codes[k.code]
		if k.code != anyCode && (code.Meaning == "" || k.reason != "" && code.Reasons[k.reason].Meaning == "") {
			t.Errorf("%s: x-problems in openapi.yaml lacks the code %s with the reason %s", sites[0].at, k.code, k.reason)
		}
	}
	for code, listed := range codes {
		for reason := range listed.Reasons {
			if byKind[kind{code, reason}] == nil {
				t.Errorf("no %s has the reason %s", code, reason)
			}
		}
	}
}

func TestTheSpecSaysWhichParamsAlwaysComeAndWhichSometimes(t *testing.T) {
	spec := listedProblems()
	for k, sites := range sitesByKind() {
		always, sometimes := paramsOf(sites)
		if k.code == anyCode {
			if !slices.Equal(spec.Places, sometimes) {
				t.Errorf("x-problems should have places: %v", sometimes)
			}
			continue
		}
		listed := spec.Codes[k.code].Reasons[k.reason]
		withCause := slices.ContainsFunc(sites, func(s site) bool { return s.maker == "faultFrom" })
		if !slices.Equal(listed.Always, always) || !slices.Equal(listed.Sometimes, sometimes) || listed.WithCause != withCause {
			t.Errorf("%s: %s %s should have always: %v, sometimes: %v, with_cause: %t",
				sites[0].at, k.code, k.reason, always, sometimes, withCause)
		}
		for _, name := range namesIn(listed.Meaning) {
			if !slices.Contains(always, name) {
				t.Errorf("the meaning of %s %s names {%s}, which does not always come", k.code, k.reason, name)
			}
		}
	}
}

func TestTheSpecHasATypeAndAMeaningForEveryParamAndNoOther(t *testing.T) {
	spec := listedProblems()
	_, used := paramsOf(must(readSource()).sites)
	for _, name := range used {
		if param := spec.Params[name]; spec.Types[param.Type] == nil || param.Meaning == "" {
			t.Errorf("the params of x-problems lack %s, with a meaning and one of the types", name)
		}
	}
	for name := range spec.Params {
		if !slices.Contains(used, name) {
			t.Errorf("no refusal has the param %s", name)
		}
	}
}
