package turnpost_test

import (
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/clients/turnpost"
)

func TestImportingTheLibraryPullsInNoneOfTheServer(t *testing.T) {
	modules := must(exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if .Main}}{{$.ImportPath}}{{else}}{{.Path}}{{end}}{{end}}").Output())
	allowed := regexp.MustCompile(`/clients/turnpost$|/nats-io/(nats\.go|nkeys|nuid)$|/klauspost/compress$|^golang\.org/x/`)
	for module := range strings.FieldsSeq(string(modules)) {
		if !allowed.MatchString(module) {
			t.Errorf("it imports %s", module)
		}
	}
}

// An operation's first query parameter, or its first body, would change its method, and break the programs that call it.
func TestEveryMethodKeepsItsSignature(t *testing.T) {
	kept := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/methods.txt")))), "\n")
	names := strings.NewReplacer("*turnpost.Client, ", "", "github.com/turnpost/turnpost/clients/turnpost.", "", "turnpost.", "", "func", "")
	for method := range reflect.TypeFor[*turnpost.Client]().Methods() {
		line := method.Name + names.Replace(method.Type.String())
		if !slices.Contains(kept, line) {
			t.Errorf("testdata/methods.txt lacks: %s", line)
		}
		kept = slices.DeleteFunc(kept, func(other string) bool { return other == line })
	}
	if len(kept) > 0 {
		t.Errorf("these are gone: %q", kept)
	}
}

func TestTheCodesAreThoseOfTheSpec(t *testing.T) {
	described := regexp.MustCompile(`(?s)The kind of problem, for programs:.*?\.\n`).Find(must(os.ReadFile("../../openapi.yaml")))
	names := func(pattern string, text []byte) (all []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			all = append(all, string(match[1]))
		}
		return all
	}
	if got, want := names(`Code = "(\w+)"`, must(os.ReadFile("problem.go"))), names("`(\\w+)`", described); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
