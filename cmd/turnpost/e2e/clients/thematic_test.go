package clients

import (
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func TestTheTerminalShowsAnOpeningARangeOfRatingsAndAStart(t *testing.T) {
	t.Parallel()
	anna, _, _ := atTable(t)
	rig.WantWords(t, anna.does(t, "tournament create chess Gambit --rated --format double-round-robin --moves e4,e5,f4 --max-rating 1800"),
		"Every game opens with e4 e5 f4.", "It is for ratings up to 1800.")
	rig.WantWords(t, anna.does(t, "challenge chess960 bob --position 3"), "start 3")
	rig.WantWords(t, anna.does(t, "challenge chess960 bob"), "start to be drawn by lot")
}
