// Package rating implements Mark Glickman's Glicko-2, as described in his "Example of the Glicko-2 system".
// The package is not part of the public Go API.
package rating

import (
	"math"
	"time"
)

const (
	// Period is the length of a Glicko-2 rating period. A deviation grows with each period that passes.
	Period = 7 * 24 * time.Hour
	// StartingDeviation is that of a rating which a member brings along. It was earned against others, at another pace.
	StartingDeviation = 150
	// minDeviation keeps the rating of a very active player from freezing.
	minDeviation = 45
	// provisionalAbove is the deviation past which a rating is no more than a guess.
	provisionalAbove = 110

	scale     = 173.7178
	tau       = 0.5
	tolerance = 1e-6
)

// A Rating is a player's strength, how uncertain that is, and how much it tends to swing.
type Rating struct {
	Value, Deviation, Volatility float64
}

// Initial is the rating of a player who has not played yet.
var Initial = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

// A Result is a game against an opponent, with a score of 1, 0.5 or 0.
type Result struct {
	Opponent Rating
	Score    float64
}

// Shown returns the value rounded for display.
func (r Rating) Shown() int {
	return int(math.Round(r.Value))
}

// Provisional reports whether too little is known of the player to trust the value.
func (r Rating) Provisional() bool {
	return r.Deviation > provisionalAbove
}

// Aged returns the rating after a time without games.
func (r Rating) Aged(idle time.Duration) Rating {
	r.Deviation = scale * widened(r.Deviation/scale, r.Volatility, periods(idle))
	return r
}

// After returns the rating after some games. Idle is the time since the previous game, which the paper fixes at one [Period].
func (r Rating) After(idle time.Duration, results ...Result) Rating {
	mu, phi := (r.Value-Initial.Value)/scale, r.Deviation/scale
	var information, surprise float64
	for _, result := range results {
		theirs := result.Opponent.Deviation / scale
		g := 1 / math.Sqrt(1+3*theirs*theirs/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-result.Opponent.Value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (result.Score - expected)
	}
	sigma := nextVolatility(r.Volatility, phi, 1/information, surprise/information)
	phi = widened(phi, sigma, periods(idle))
	phi = 1 / math.Sqrt(1/(phi*phi)+information)
	// Processors differ in the last bits. Rounding those off lets a rebuild on another machine come out the same.
	return Rating{
		Value:      round(Initial.Value+scale*(mu+phi*phi*surprise), 1e3),
		Deviation:  round(max(scale*phi, minDeviation), 1e3),
		Volatility: round(sigma, 1e6),
	}
}

func periods(idle time.Duration) float64 {
	return float64(max(idle, 0)) / float64(Period)
}

func widened(phi, sigma, periods float64) float64 {
	return min(math.Sqrt(phi*phi+periods*sigma*sigma), Initial.Deviation/scale)
}

func round(x, perUnit float64) float64 {
	return math.Round(x*perUnit) / perUnit
}

// nextVolatility is the paper's step 5, which finds a root by the Illinois method.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	old, known := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-known-ex)/(2*(known+ex)*(known+ex)) - (x-old)/(tau*tau)
	}
	a, b := old, old-tau
	if delta*delta > known {
		b = math.Log(delta*delta - known)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
