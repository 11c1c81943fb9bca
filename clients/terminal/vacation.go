package terminal

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type vacationCommand struct {
	printing
	Until []string `arg:"" optional:"" help:"Its last day, such as 2027-07-14; or its length, such as 10d; or end. Left out, it is shown."`
	From  string   `env:"-" placeholder:"DATE" help:"Its first day, if it does not begin now."`
}

func (c *vacationCommand) Run(ctx context.Context) error {
	return c.run(ctx, func(s *session) error {
		if err := c.change(ctx, s); err != nil {
			return err
		}
		v, err := s.client.GetVacation(ctx)
		if err != nil {
			return err
		}
		booked := "You have no vacation booked."
		if v.From != nil && v.Until != nil {
			booked = "Your vacation is from " + s.when(*v.From) + " until " + s.until(*v.Until) + "."
		}
		s.report("%s\nLeft of this year's %s: %s.", booked, span(seconds(v.AllowanceSeconds)), span(seconds(v.LeftSeconds)))
		return nil
	})
}

func (c *vacationCommand) change(ctx context.Context, s *session) (err error) {
	until := strings.Join(c.Until, " ")
	switch {
	case until == "" && c.From != "":
		return badUsage("--from needs the vacation's last day or its length too")
	case until == "":
		return nil
	case strings.EqualFold(until, "end"):
		return s.client.EndVacation(ctx)
	}
	var request turnpost.VacationRequest
	from := s.now().Truncate(time.Second)
	if c.From != "" {
		if from, err = parseMoment(c.From, from, false); err != nil {
			return err
		}
		request.From = &from
	}
	if request.Until, err = parseMoment(until, from, true); err != nil {
		return err
	}
	booked, err := s.client.BookVacation(ctx, request)
	if err == nil && booked.Until != nil && booked.Until.Before(request.Until) {
		warn("the vacation ends sooner than you asked, since it uses up your allowance for %d", booked.Until.Add(-time.Second).UTC().Year())
	}
	return err
}
