package picture

import (
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// A steadyScanner cuts tall lines into short ones. The rasteriser rounds a line's
// slope, so the edge of a backgammon point would stray and blunt its tip.
type steadyScanner struct {
	rasterx.Scanner
	pen fixed.Point26_6
}

func (s *steadyScanner) Start(at fixed.Point26_6) {
	s.pen = at
	s.Scanner.Start(at)
}

func (s *steadyScanner) Line(to fixed.Point26_6) {
	const tallest = 16 // pixels
	span := to.Sub(s.pen)
	parts := max(span.Y, -span.Y)/fixed.I(tallest) + 1
	for i := range parts {
		s.Scanner.Line(s.pen.Add(fixed.Point26_6{X: span.X * (i + 1) / parts, Y: span.Y * (i + 1) / parts}))
	}
	s.pen = to
}
