package picture_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/picture"
	"github.com/turnpost/turnpost/domain/rules"
)

// square names the square under a thing by the picture's own coordinates.
func (d drawing) square(it thing) string {
	if !slices.ContainsFunc(d.labels, func(label thing) bool { return label.name == "a" }) {
		return d.nearest(func(label thing) float64 { return math.Hypot(label.x-it.x, label.y-it.y) })
	}
	return d.nearest(func(label thing) float64 { return math.Abs(label.x - it.x) }) +
		d.nearest(func(label thing) float64 { return math.Abs(label.y - it.y) })
}

func (d drawing) pieces() []thing {
	return slices.DeleteFunc(d.find("white-", "black-"), func(it thing) bool {
		return strings.HasSuffix(it.name, "-to-move") || strings.HasSuffix(it.name, "-die")
	})
}

func checkSquares(t *testing.T, scene picture.Scene, d drawing) {
	t.Helper()
	var want []string
	for _, piece := range scene.Position.Pieces() {
		if piece.Kind == "king" && scene.Variant.Family == rules.FamilyDraughts {
			piece.Kind = "crowned"
		}
		want = append(want, string(piece.Side)+"-"+piece.Kind+" "+piece.Place)
	}
	same(t, "pieces", located(d.pieces(), d.square), want)
}

func TestTheBoardTurnsForBlack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ variant, white, black string }{
		{"chess", "a1", "h8"},
		{"dam", "a1", "h8"},
		{"english", "29", "4"},
		{"international", "46", "5"},
	} {
		for side, want := range map[rules.Side]string{"": c.white, rules.White: c.white, rules.Black: c.black} {
			d := draw(t, from(side, play(t, c.variant, "")))
			if got := d.square(thing{x: d.width / 10, y: d.height * 9 / 10}); got != want {
				t.Errorf("%s from %q has %s at the lower left, want %s", c.variant, side, got, want)
			}
		}
	}
}

func TestTheLastMoveAndCheckAreMarkedOnTheirSquares(t *testing.T) {
	t.Parallel()
	const castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	for _, c := range []struct {
		name         string
		scene        picture.Scene
		marks, trail []string
	}{
		{"start", play(t, "chess", ""), nil, nil},
		{"quiet move", play(t, "chess", "", "Nf3"), []string{"moved-on-dark g1", "moved-on-light f3"}, nil},
		{"en passant", play(t, "chess", "", "e4", "a6", "e5", "d5", "exd6"),
			[]string{"moved-on-dark e5", "moved-on-dark d6", "captured d5"}, nil},
		{"capture with check", play(t, "chess", castles, "Rxa8+"),
			[]string{"moved-on-dark a1", "moved-on-light a8", "captured-here a8", "check e8"}, nil},
		{"short castling", play(t, "chess", castles, "O-O"),
			[]string{"moved-on-dark e1", "moved-on-light f1", "moved-on-dark g1", "moved-on-light h1"}, nil},
		{"long castling", play(t, "chess", castles, "Rb1", "O-O-O"),
			[]string{"moved-on-light e8", "moved-on-dark d8", "moved-on-light c8", "moved-on-light a8"}, nil},
		{"castling of Chess960", play(t, "chess960", "k7/8/8/8/8/8/8/4K1R1 w K - 0 1", "O-O"),
			[]string{"moved-on-dark e1", "moved-on-light f1", "moved-on-dark g1"}, nil},
		{"rook over two files", play(t, "chess", castles, "Rc1"), []string{"moved-on-dark a1", "moved-on-dark c1"}, nil},
		{"huff", play(t, "dam", "B:Wa1,Ke3,b4:Bd4,h8:Xb4", "huff:b4"), []string{"huffed b4"}, nil},
		{"numbered move", play(t, "english", "", "11-15"), []string{"moved-on-dark 11", "moved-on-dark 15"}, []string{"11 15"}},
		{"capture round a ring", play(t, "brazilian", "W:WKc1:Bb2,b4,d4,d2,h8", "c1xa3xc5xe3xc1"), []string{
			"moved-on-dark c1", "moved-on-dark a3", "moved-on-dark c5", "moved-on-dark e3",
			"captured b2", "captured b4", "captured d4", "captured d2",
		}, []string{"c1 a3 c5 e3 c1"}},
	} {
		fromBothSides(t, c.name, c.scene, func(t *testing.T, d drawing) {
			same(t, "marks", located(d.find("moved", "captured", "huffed", "check"), d.square), c.marks)
			same(t, "trail", d.routes(d.square), c.trail)
		})
	}
}
