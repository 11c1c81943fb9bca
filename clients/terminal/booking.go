package terminal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// book books a vacation. If the allowance is too small for all of it, a person is asked first, and a script is told afterwards.
func (c *vacationCommand) book(ctx context.Context, s *session, until string) (err error) {
	var request turnpost.VacationRequest
	now := s.now().Truncate(time.Second)
	from := now
	if c.From != "" {
		from, err = parseMoment(c.From, now, false)
		if err != nil {
			return err
		}
		request.From = new(from)
	}
	request.Until, err = parseMoment(until, from, true)
	if err != nil {
		return err
	}
	if from.Before(now) {
		from = now
	}
	if s.typing && !c.Yes {
		trial := request
		trial.DryRun = new(true)
		v, err := s.client.BookVacation(ctx, trial)
		if err != nil {
			return s.whyNotBooked(err, request)
		}
		if short := s.shortfall(v, from, request.Until, "can be"); short != "" {
			warn("%s", short)
			if err := s.askToConfirm(ctx, false, "Book the part that fits?"); err != nil {
				return err
			}
		}
	}
	v, err := s.client.BookVacation(ctx, request)
	if err != nil {
		return s.whyNotBooked(err, request)
	}
	if request.From != nil && request.From.Before(now) && s.date(*request.From) != s.date(now) {
		warn("the vacation begins now, since its first day, %s, is in the past", s.date(*request.From))
	}
	if short := s.shortfall(v, from, request.Until, "was"); short != "" {
		warn("%s", short)
	}
	return nil
}

// shortfall says how much of a vacation was or can be booked, if that is not all of it.
func (s *session) shortfall(v *turnpost.Vacation, from, until time.Time, verb string) string {
	// Vacations do not overlap, so this one is the last that begins before the end that was asked for.
	earlier := filter(v.Planned, func(a turnpost.Absence) bool { return a.From.Before(until) })
	if len(earlier) == 0 {
		return ""
	}
	end := earlier[len(earlier)-1].Until
	if !end.Before(until.Truncate(time.Millisecond)) {
		return ""
	}
	between := func(from, until time.Time) string { return span(max(until.Sub(from).Round(time.Minute), time.Minute)) }
	return fmt.Sprintf("a vacation of only %s %s booked, until %s; the other %s did not fit in your allowance for %d",
		between(from, end), verb, s.until(end), between(end, until), end.UTC().Year())
}

// whyNotBooked puts a refusal in the words of this command, and its times in the player's zone.
func (s *session) whyNotBooked(err error, asked turnpost.VacationRequest) error {
	problem, refused := errors.AsType[*turnpost.Problem](err)
	if !refused {
		return err
	}
	bound := func(name string) (time.Time, bool) {
		at, err := time.Parse(time.RFC3339, fmt.Sprint(problem.Params[name]))
		return at, err == nil
	}
	earliest, tooEarly := bound("after")
	latest, tooLate := bound("before")
	otherFrom, _ := bound("since")
	otherUntil, _ := bound("until")
	switch {
	case tooEarly && asked.From != nil && asked.From.Before(earliest):
		return fmt.Errorf("the vacation would begin on %s, which is in the past; it is now %s", s.when(*asked.From), s.when(earliest))
	case tooEarly && asked.From != nil:
		return fmt.Errorf("the vacation would end on %s, which is not after it begins, on %s", s.until(asked.Until), s.when(*asked.From))
	case tooEarly:
		return fmt.Errorf("the vacation would begin now, on %s, and its end, %s, is in the past", s.when(earliest), s.until(asked.Until))
	case tooLate:
		return fmt.Errorf("the vacation would end on %s, and one can be booked only up to %s", s.until(asked.Until), s.when(latest))
	case problem.Reason == "on_vacation":
		return fmt.Errorf("you are on vacation until %s; leave --from out to change that end", s.when(otherUntil))
	case problem.Reason == "overlaps_vacation":
		return fmt.Errorf("this overlaps your vacation from %s until %s; drop that first, or give its start as --from to change its end",
			s.when(otherFrom), s.when(otherUntil))
	}
	return problem
}
