package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
)

func named(name string) ClubName {
	return func(context.Context) (string, error) { return name, nil }
}

func get(route, path string, header ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	if len(header) > 0 {
		request.Header.Set(header[0], header[1])
	}
	Routes(named(""))[route].ServeHTTP(answer, request)
	return answer
}

func TestAllScriptIsUnder100KBAsItIsSent(t *testing.T) {
	entries, err := files.ReadDir("generated")
	if err != nil {
		t.Fatal(err)
	}
	var size int
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".js") {
			size += get("/assets", "/assets/"+entry.Name()).Body.Len()
		}
	}
	t.Logf("%d bytes", size)
	if size == 0 || size >= 100_000 {
		t.Errorf("it is %d bytes", size)
	}
}

func TestAFileIsSentAgainOnlyWhenItHasChanged(t *testing.T) {
	first := get("/assets", "/assets/app.js")
	if again := get("/assets", "/assets/app.js", "If-None-Match", first.Header().Get("ETag")); first.Code != 200 || again.Code != 304 {
		t.Errorf("the statuses are %d and %d", first.Code, again.Code)
	}
	if other := get("/assets", "/assets/app.css", "If-None-Match", first.Header().Get("ETag")); other.Code != 200 {
		t.Errorf("another file's status is %d", other.Code)
	}
}

func TestOnlyTheBuiltFilesAreServed(t *testing.T) {
	for _, path := range []string{"/assets", "/assets/", "/assets/none.js", "/assets/../web.go"} {
		if answer := get("/assets", path); answer.Code != http.StatusNotFound {
			t.Errorf("%s has the status %d", path, answer.Code)
		}
	}
}

func TestEveryPageOfTheClientIsServedUnderThePolicy(t *testing.T) {
	router, err := os.ReadFile("src/router.ts")
	if err != nil {
		t.Fatal(err)
	}
	for first := range strings.SplitSeq(regexp.MustCompile(`games\|[a-z|]+`).FindString(string(router)), "|") {
		if first == "" || Routes(named(""))["/"+first] == nil {
			t.Fatalf("the client has pages under /%s, and the server has not", first)
		}
		header := get("/"+first, "/"+first+"/x").Header()
		if !strings.HasPrefix(header.Get("Content-Type"), "text/html") ||
			!strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none';") {
			t.Errorf("/%s has the headers %v", first, header)
		}
	}
}

func TestThePageAndTheManifestHaveTheClubsNameAsText(t *testing.T) {
	for club, want := range map[string]struct{ inHTML, inManifest string }{
		"":               {"turnpost", "turnpost"},
		`Å "</title>" &`: {"Å &#34;&lt;/title&gt;&#34; &amp;", `Å "</title>" &`},
	} {
		page, manifest := httptest.NewRecorder(), httptest.NewRecorder()
		Routes(named(club))["/"].ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
		Routes(named(club))["/assets"].ServeHTTP(manifest, httptest.NewRequest(http.MethodGet, "/assets/manifest.json", nil))
		for _, element := range []string{"<title>" + want.inHTML + "</title>", "<h1>" + want.inHTML + "</h1>"} {
			if !strings.Contains(page.Body.String(), element) {
				t.Errorf("the page lacks %s", element)
			}
		}
		var app struct{ Name string }
		if err := json.Unmarshal(manifest.Body.Bytes(), &app); err != nil || app.Name != want.inManifest {
			t.Errorf("the app is named %q: %v", app.Name, err)
		}
	}
}
