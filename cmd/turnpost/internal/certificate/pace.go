package certificate

import "time"

const (
	// Let's Encrypt allows a name 5 failed validations at once, and then one in 12 minutes. These stay within that.
	ordersAtOnce = 4
	orderEvery   = 15 * time.Minute
	// longestHold is the week over which Let's Encrypt counts certificates.
	longestHold = 7 * 24 * time.Hour
)

// A pace limits the orders for one domain. It is stored, so that it holds however often the server starts.
type pace struct {
	// SpentUntil moves ahead by orderEvery with each order.
	SpentUntil time.Time `json:"spent_until"`
	// HeldUntil is when the authority has said to ask again.
	HeldUntil time.Time `json:"held_until,omitzero"`
}

// nextOrder returns the earliest time for an order, which may be past.
func (p pace) nextOrder() time.Time {
	return later(p.SpentUntil.Add(-(ordersAtOnce-1)*orderEvery), p.HeldUntil)
}

func (p pace) withOrder() pace {
	return pace{SpentUntil: later(p.SpentUntil, time.Now()).Add(orderEvery)}
}

func (p *pace) holdUntil(t time.Time) {
	p.HeldUntil = t
	p.bound()
}

// bound keeps a wrong clock, here or at the authority, from stopping the orders for good.
func (p *pace) bound() {
	if latest := time.Now().Add(ordersAtOnce * orderEvery); p.SpentUntil.After(latest) {
		p.SpentUntil = latest
	}
	if latest := time.Now().Add(longestHold); p.HeldUntil.After(latest) {
		p.HeldUntil = latest
	}
}
