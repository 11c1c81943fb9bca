package account

import (
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

var errNoAccount = refusal.New(refusal.Unauthorized, "no_account", "the token belongs to no account")

// SettingsChanged holds the settings that were changed. A nil field keeps its value.
type SettingsChanged struct {
	// PlayForcedMoves lets the server move for the player when only one move is legal.
	PlayForcedMoves *bool `json:"play_forced_moves,omitempty"`
	// AutoRoll lets it roll without asking whether they double, and AutoBearOff bear off where one play is plainly best.
	AutoRoll    *bool `json:"auto_roll,omitempty"`
	AutoBearOff *bool `json:"auto_bear_off,omitempty"`
	// AutoVacation lets a vacation begin in place of their fallen flag.
	AutoVacation  *bool       `json:"auto_vacation,omitempty"`
	QuietHours    *QuietHours `json:"quiet_hours,omitempty"`
	ChessNotation *Notation   `json:"chess_notation,omitempty"`

	Mail *MailMode `json:"mail,omitempty"`
	// TimeZone is a name from the IANA database.
	TimeZone *string `json:"time_zone,omitempty"`
	// DigestHour is the hour in TimeZone at which a daily digest is sent.
	DigestHour *int `json:"digest_hour,omitempty"`
	// DisplayName is empty to show the username.
	DisplayName *string `json:"display_name,omitempty"`
	Bio         *string `json:"bio,omitempty"`
	// Language is a BCP 47 tag, or empty for none.
	Language *string `json:"language,omitempty"`
}

// A MailMode is when a player wants their notifications by mail.
type MailMode string

// The mail modes.
const (
	MailAtOnce MailMode = "at_once"
	MailDaily  MailMode = "daily"
	MailNever  MailMode = "never"
)

// A Notation is how chess moves are written for a player.
type Notation string

// The notations.
const (
	// Letters are those of the player's language.
	Letters   Notation = "letters"
	Figurines Notation = "figurines"
	English   Notation = "english"
)

// The default settings.
const (
	DefaultNotation   = Letters
	DefaultMail       = MailAtOnce
	DefaultTimeZone   = "UTC"
	DefaultDigestHour = 7
)

func (e SettingsChanged) apply(s State, _ time.Time) State {
	if e.DisplayName != nil {
		s.name = *e.DisplayName
	}
	return s
}

// ChangeSettings changes the settings that are not nil.
type ChangeSettings SettingsChanged

func (c ChangeSettings) decide(s State, _ Facts) ([]Event, error) {
	if !s.Exists() {
		return nil, errNoAccount
	}
	if c.DisplayName != nil {
		name, err := checkDisplayName(*c.DisplayName)
		if err != nil {
			return nil, err
		}
		c.DisplayName = &name
	}
	return []Event{SettingsChanged(c)}, nil
}
