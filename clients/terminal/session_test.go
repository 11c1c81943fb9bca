package terminal

import "testing"

func TestAServerIsNamedAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"Chess.Example.org": "https://chess.example.org", "  https://example.org/chess/v1/  ": "https://example.org/chess",
		"localhost:81": "http://localhost:81", "[::1]:81/docs": "http://[::1]:81", "https://localhost": "https://localhost",
		"nats://example.org": "", "https://": "", "https://anna:secret@example.org": "",
	} {
		if got, err := serverURL(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
}
