package main

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var writeAnswers = flag.Bool("write-answers", false, "write the answers of stored data that has none yet")

func unzipped(t *testing.T, file string) []byte {
	t.Helper()
	zipped, err := os.Open(file)
	check(t, err)
	defer zipped.Close()
	reader, err := gzip.NewReader(zipped)
	check(t, err)
	content, err := io.ReadAll(reader)
	check(t, err)
	return content
}

// Each file is the database of an earlier version. A later one may add to its answers, and may change nothing.
func TestStoredDataOpensVerifiesAndAnswersAsItDid(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(root + "events/testdata/*.db.gz")
	if check(t, err); len(files) == 0 {
		t.Fatal("there is no stored data")
	}
	for _, file := range files {
		data := t.TempDir()
		check(t, os.WriteFile(filepath.Join(data, "turnpost.db"), unzipped(t, file), 0o600))
		turnpost(t, "verify", "--data", data).succeeds(t)
		s := announced(t, turnpost(t, "serve", "--data", data))
		answers := strings.TrimSuffix(file, ".db.gz") + ".answers.json.gz"
		if *writeAnswers {
			recordAnswers(t, player{server: s}, answers)
		}
		for path, want := range decode[map[string]any](t, string(unzipped(t, answers))) {
			if got := decode[any](t, player{server: s}.get(t, path)); !holds(got, want) {
				t.Errorf("%s of %s is\n%v\nand was\n%v", path, file, got, want)
			}
		}
		s.stop(t)
		turnpost(t, "verify", "--data", data).succeeds(t)
	}
}

// recordAnswers keeps what time cannot change: the public games that are finished.
func recordAnswers(t *testing.T, anyone player, file string) {
	zipped, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if os.IsExist(err) {
		return
	}
	check(t, err)
	defer zipped.Close()
	answers := map[string]json.RawMessage{}
	for _, g := range decode[struct{ Data []game }](t, anyone.get(t, "/v1/games?status=finished&limit=200")).Data {
		for _, path := range []string{g.path(), g.path() + "/moves?limit=200", g.path() + "/events?limit=200"} {
			answers[path] = json.RawMessage(anyone.get(t, path))
		}
	}
	writer := gzip.NewWriter(zipped)
	check(t, json.NewEncoder(writer).Encode(answers))
	check(t, writer.Close())
}

// holds reports whether some JSON is as wanted, but for fields that it has gained.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for name, member := range want {
			kept, present := object[name]
			ok = ok && present && holds(kept, member)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		ok = ok && len(list) == len(want)
		for i := 0; ok && i < len(want); i++ {
			ok = holds(list[i], want[i])
		}
		return ok
	}
	return reflect.DeepEqual(got, want)
}
