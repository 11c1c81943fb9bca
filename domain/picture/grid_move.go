package picture

import (
	"slices"

	"github.com/turnpost/turnpost/domain/rules"
)

// drawLastMove tints the squares that pieces left and reached, and marks what they took.
func (g grid) drawLastMove() {
	steps := g.scene.steps()
	touched := g.touched(steps)
	for _, place := range g.scene.Variant.Places {
		if !slices.Contains(touched, place) {
			continue
		}
		if isDark(place) {
			g.fill(place.ID, "moved-on-dark")
		} else {
			g.fill(place.ID, "moved-on-light")
		}
	}
	if g.scene.Variant.Family == rules.FamilyDraughts && len(touched) > 0 {
		g.drawTrail(steps)
	}
	for _, step := range steps {
		switch {
		case step.Captures == "":
		case step.From == "":
			g.fill(step.Captures, "huffed")
		case step.Captures == step.To: // a cross would be hidden by the piece
			g.fill(step.Captures, "captured-here")
		default:
			g.fill(step.Captures, "captured")
		}
	}
}

// castledFiles has the files on which a castling of Chess960 ends, by its id. Its step goes from the king to the rook.
var castledFiles = map[string]string{"O-O": "gf", "O-O-O": "cd"}

// touched lists the squares that pieces left or reached.
func (g grid) touched(steps []rules.Step) []rules.Place {
	var places []rules.Place
	for _, step := range steps {
		if step.From == "" {
			continue
		}
		from, to := g.places[step.From], g.places[step.To]
		places = append(places, from, to)
		if files, castles := castledFiles[g.scene.LastMove.ID]; castles {
			places = append(places, g.places[files[:1]+from.ID[1:]], g.places[files[1:]+from.ID[1:]])
		} else {
			places = append(places, g.castlingRook(from, to)...)
		}
	}
	return places
}

// castlingRook returns the rook's two squares if a step is a castling. The step itself names only the king's squares.
func (g grid) castlingRook(from, to rules.Place) []rules.Place {
	twoFiles := from.Y == to.Y && (to.X == from.X+2 || to.X == from.X-2)
	if !twoFiles || !slices.ContainsFunc(g.scene.Position.Pieces(), func(p rules.Piece) bool {
		return p.Place == to.ID && p.Kind == "king"
	}) {
		return nil
	}
	corner, crossed := 0, (from.X+to.X)/2
	if to.X > from.X {
		corner = g.size - 1
	}
	return slices.DeleteFunc(slices.Clone(g.scene.Variant.Places), func(p rules.Place) bool {
		return p.Y != from.Y || (p.X != corner && p.X != crossed)
	})
}

// drawTrail joins the squares of a move in order, which tints alone do not show.
func (g grid) drawTrail(steps []rules.Step) {
	start := g.centre(g.places[steps[0].From])
	g.printf(`<polyline fill="none" stroke="%s" stroke-width="7" stroke-linejoin="round" points="%d,%d`, ivoryColour, start.x, start.y)
	for _, step := range steps {
		at := g.centre(g.places[step.To])
		g.printf(" %d,%d", at.x, at.y)
	}
	g.printf(`"/>` + "\n")
	g.disc(start, 26, ivoryColour)
}
