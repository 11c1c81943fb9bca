package words

import "github.com/turnpost/turnpost/domain/rules"

// CalendarName returns the name of a player's calendar of deadlines in a club.
func (l Locale) CalendarName(club string) string {
	return l.Text("calendar.name", Values{"club": club})
}

// CalendarMove returns the title of the deadline for a move. The opponent is a username, or empty for an erased account.
func (l Locale) CalendarMove(opponent string, variant rules.Variant) string {
	return l.Text("calendar.move", Values{"opponent": l.Username(opponent), "variant": variant})
}

// CalendarChallenge returns the same for the deadline to answer a challenge.
func (l Locale) CalendarChallenge(opponent string, variant rules.Variant) string {
	return l.Text("calendar.challenge", Values{"opponent": l.Username(opponent), "variant": variant})
}
