package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type settingsCommand struct {
	printing
	Name         *string `env:"-" placeholder:"TEXT" help:"The name that others see. Empty, it is your username."`
	Bio          *string `env:"-" placeholder:"TEXT" help:"What your profile says of you."`
	Language     *string `env:"-" placeholder:"TAG" help:"The language of your mail and notifications, such as da or en-GB."`
	Notation     string  `env:"-" placeholder:"HOW" help:"How they write chess moves: letters of your language, figurines or english."`
	TimeZone     string  `env:"-" placeholder:"ZONE" help:"Your zone for them, such as Europe/Copenhagen."`
	QuietHours   string  `env:"-" placeholder:"FROM-UNTIL" help:"The hours in which they are held back, such as 22-7, or none."`
	Calendar     string  `env:"-" placeholder:"ACTION" enum:",new,revoke" default:"" help:"new makes an address for your deadlines, and revoke ends it."`
	Email        *string `env:"-" placeholder:"ADDRESS" help:"Where mail goes. It asks for your password. Empty, the address is removed."`
	Mail         string  `env:"-" placeholder:"WHEN" help:"When notifications are mailed: at-once, daily or never."`
	DigestHour   *int    `env:"-" placeholder:"HOUR" help:"When the daily mail is sent, from 0 to 23."`
	ForcedMoves  *bool   `env:"-" negatable:"" help:"Have the server make your move when only one is legal."`
	AutoRoll     *bool   `env:"-" negatable:"" help:"Have it roll without asking whether you double."`
	AutoBearOff  *bool   `env:"-" negatable:"" help:"Have it bear off when there is no contact and one play is plainly best."`
	AutoVacation *bool   `env:"-" negatable:"" help:"Have it begin a vacation in place of your fallen flag."`
}

func (c *settingsCommand) Run(ctx context.Context) error {
	quiet, err := parseQuietHours(c.QuietHours)
	if err != nil {
		return err
	}
	request := turnpost.SettingsRequest{
		DisplayName: c.Name, Bio: c.Bio, Language: c.Language, TimeZone: c.TimeZone,
		Mail: apiWord(c.Mail), DigestHour: c.DigestHour, PlayForcedMoves: c.ForcedMoves, ChessNotation: apiWord(c.Notation),
		QuietHours: quiet, AutoRoll: c.AutoRoll, AutoBearOff: c.AutoBearOff, AutoVacation: c.AutoVacation,
	}
	return c.run(ctx, func(s *session) error {
		changes := request != turnpost.SettingsRequest{}
		if changes {
			if _, err := s.client.UpdateMe(ctx, request); err != nil {
				return err
			}
		}
		if err := c.changeEmail(ctx, s); err != nil {
			if changes {
				warn("all is changed but the address")
			}
			return err
		}
		calendar, err := c.changeCalendar(ctx, s)
		if err != nil {
			return err
		}
		me, err := s.client.GetMe(ctx)
		if err == nil {
			s.showSettings(me, calendar)
		}
		return err
	})
}

var quietHours = regexp.MustCompile(`^(\d\d?)(?:[:.]00)? *(?:-|–|to) *(\d\d?)(?:[:.]00)?$`)

// parseQuietHours returns nil if nothing was typed.
func parseQuietHours(typed string) (*turnpost.QuietHours, error) {
	text := strings.ToLower(strings.TrimSpace(typed))
	switch hours := quietHours.FindStringSubmatch(text); {
	case text == "":
		return nil, nil
	case text == "none":
		return &turnpost.QuietHours{}, nil
	case hours != nil:
		from, _ := strconv.Atoi(hours[1])
		until, _ := strconv.Atoi(hours[2])
		if max(from, until) <= 24 {
			return &turnpost.QuietHours{From: from % 24, Until: until % 24}, nil
		}
	}
	return nil, badUsage("--quiet-hours must be two whole hours such as 22-7, or none, and is %q", typed)
}

// changeCalendar returns the calendar's address as it then is. That is empty if there is none, or if the token may not see it.
func (c *settingsCommand) changeCalendar(ctx context.Context, s *session) (string, error) {
	var err error
	switch c.Calendar {
	case "new":
		_, err = s.client.CreateCalendar(ctx)
	case "revoke":
		err = s.client.RevokeCalendar(ctx)
	}
	if err != nil {
		return "", err
	}
	calendar, err := s.client.GetCalendar(ctx)
	if errors.Is(err, turnpost.ErrNotFound) || errors.Is(err, turnpost.ErrForbidden) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return calendar.URL, nil
}

func (c *settingsCommand) changeEmail(ctx context.Context, s *session) error {
	if c.Email == nil {
		return nil
	}
	if *c.Email == "" {
		return s.client.RemoveEmail(ctx)
	}
	password, err := s.password(ctx, "Password: ")
	if err == nil {
		_, err = s.client.SetEmail(ctx, turnpost.EmailRequest{Email: *c.Email, Password: password})
	}
	return err
}

func (s *session) showSettings(me *turnpost.Account, calendar string) {
	if s.json {
		s.printJSON(s.recorder.answer)
		return
	}
	email := cmp.Or(me.Email, "none")
	if me.Email != "" && !me.EmailConfirmed {
		email += ", not confirmed"
	}
	if me.PendingEmail != "" && me.PendingEmail != me.Email {
		email += "; " + me.PendingEmail + " waits to be confirmed"
	}
	mail := spaced(me.Mail)
	if me.Mail == "daily" {
		mail += fmt.Sprintf(", at %d:00", me.DigestHour)
	}
	add := func(name, value string) { s.say("%-14s%s", name, quoted(cmp.Or(value, "none"))) }
	add("Username", me.Username+either(me.Director, " (director)", ""))
	add("Name", me.DisplayName)
	add("Bio", me.Bio)
	add("Language", me.Language)
	add("Notation", me.ChessNotation)
	add("Time zone", me.TimeZone)
	add("Email", email)
	add("Mail", mail)
	if quiet := me.QuietHours; quiet != nil {
		add("Quiet hours", fmt.Sprintf("from %d:00 until %d:00", quiet.From, quiet.Until))
	}
	if calendar != "" {
		add("Calendar", calendar)
	}
	add("Forced moves", either(me.PlayForcedMoves, "made for you", "left to you"))
	add("Rolls", either(me.AutoRoll, "made for you", "left to you"))
	add("Bearing off", either(me.AutoBearOff, "done for you when one play is plainly best", "left to you"))
	add("Fallen flag", either(me.AutoVacation, "a vacation begins in its place", "it falls"))
	if me.SuspensionReason != "" {
		add("Suspended", me.SuspensionReason)
	}
	if me.Mute != nil {
		add("Muted", me.Mute.Reason)
	}
	if me.Mute != nil && me.Mute.Until != nil {
		add("Muted until", s.when(*me.Mute.Until))
	}
}
