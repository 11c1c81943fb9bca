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

// A change to the spec can change a method, or the type of a field, and so break the programs that use them.
func TestEveryMethodAndFieldKeepsItsType(t *testing.T) {
	names := strings.NewReplacer("*turnpost.Client, ", "", "github.com/turnpost/turnpost/clients/turnpost.", "", "turnpost.", "", "func", "")
	var lines []string
	seen := map[reflect.Type]bool{}
	var walk func(reflect.Type)
	walk = func(of reflect.Type) {
		if seen[of] {
			return
		}
		switch seen[of] = true; of.Kind() {
		case reflect.Func:
			for _, part := range slices.Concat(slices.Collect(of.Ins()), slices.Collect(of.Outs())) {
				walk(part)
			}
		case reflect.Pointer, reflect.Slice:
			walk(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if field.IsExported() && strings.HasSuffix(of.PkgPath(), "/turnpost") {
					lines = append(lines, names.Replace(of.Name()+"."+field.Name+" "+field.Type.String()))
					walk(field.Type)
				}
			}
		}
	}
	for method := range reflect.TypeFor[*turnpost.Client]().Methods() {
		lines = append(lines, method.Name+names.Replace(method.Type.String()))
		walk(method.Type)
	}
	walk(reflect.TypeFor[turnpost.Problem]())
	for _, alias := range regexp.MustCompile(`(?m)^type (\w+ = .*)`).FindAllSubmatch(must(os.ReadFile("api.gen.go")), -1) {
		lines = append(lines, string(alias[1])) // which reflection cannot see
	}
	kept := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/surface.txt")))), "\n")
	for _, line := range lines {
		if !slices.Contains(kept, line) {
			t.Errorf("testdata/surface.txt lacks: %s", line)
		}
	}
	if gone := slices.DeleteFunc(kept, func(line string) bool { return slices.Contains(lines, line) }); len(gone) > 0 {
		t.Errorf("these are gone: %q", gone)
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
