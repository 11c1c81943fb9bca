package account

import (
	"cmp"
	"time"
)

// WelcomeLifetime is how long an imported member's link works. It outlasts a summer holiday.
const WelcomeLifetime = 60 * 24 * time.Hour

// Welcomed gives an imported member a link with which to choose their first password, and voids their earlier links.
type Welcomed struct {
	Link      string    `json:"link"`
	ExpiresAt time.Time `json:"expires_at"`
	// HandedTo is the director who is to pass the link on. If it is empty, the link is to be mailed.
	HandedTo string `json:"handed_to,omitempty"`
}

func (e Welcomed) apply(s State, at time.Time) State {
	s = s.voidLinks()
	s.links = append(s.unexpiredLinks(at), link{LinkRequested: LinkRequested{e.Link, Welcomes, e.ExpiresAt}, director: e.HandedTo})
	return s
}

// Waiting reports whether the account has been imported, and its member has yet to choose a password.
func (s State) Waiting() bool {
	return s.imported && s.PasswordHash == ""
}

// HasEmail reports whether the account has an address, confirmed or not.
func (s State) HasEmail() bool {
	return s.email != ""
}

// Welcome returns a link with which the member can choose their first password, if one works.
// That is the one that a director was handed, or else the last that was mailed.
func (s State) Welcome(now time.Time) (Welcomed, bool) {
	var found Welcomed
	for _, l := range s.unexpiredLinks(now) {
		if l.Purpose == Welcomes && !l.void && found.HandedTo == "" {
			found = Welcomed{Link: l.ID, ExpiresAt: l.ExpiresAt, HandedTo: l.director}
		}
	}
	return found, found.Link != ""
}

// Import creates an account with no password for a member in a director's list. It leaves alone one that exists or is erased.
type Import struct {
	// Username, DisplayName and Email come from [ListedUsername], [ListedName] and [ListedEmail].
	ID, Username, DisplayName, Email string
	// Language and TimeZone are the member's until they choose their own. Either may be empty.
	Language, TimeZone string
	Link, Director     string
	// Mail has the link mailed if the member has an address. Otherwise it is handed to the director.
	Mail bool
	// Renew gives a member who is [State.Waiting] a new link, and the name and the address if those are not empty.
	Renew bool
}

var _ Command = Import{}

func (c Import) decide(s State, facts Facts) ([]Event, error) {
	var events []Event
	switch {
	case !s.Exists() && !s.Erased:
		events = c.register()
	case s.Waiting() && c.Renew:
		events = c.correct(s)
	default:
		return nil, nil
	}
	welcomed := Welcomed{Link: c.Link, ExpiresAt: facts.Now.Add(WelcomeLifetime)}
	if !c.Mail || cmp.Or(c.Email, s.email) == "" {
		welcomed.HandedTo = c.Director
	}
	return append(events, welcomed), nil
}

func (c Import) register() []Event {
	name := cmp.Or(c.DisplayName, c.Username)
	events := []Event{Registered{ID: c.ID, Username: c.Username, DisplayName: name, Email: c.Email, Imported: true}}
	var settings SettingsChanged
	if c.Language != "" {
		settings.Language = &c.Language
	}
	if c.TimeZone != "" && c.TimeZone != DefaultTimeZone {
		settings.TimeZone = &c.TimeZone
	}
	if settings != (SettingsChanged{}) {
		events = append(events, settings)
	}
	return events
}

// correct does not give the same name again, which would bring it back if a director has cleared it.
func (c Import) correct(s State) []Event {
	var events []Event
	if c.DisplayName != "" && c.DisplayName != s.name {
		events = append(events, SettingsChanged{DisplayName: &c.DisplayName})
	}
	if c.Email != "" && c.Email != s.email {
		events = append(events, EmailChanged{Email: c.Email})
	}
	return events
}

// firstPassword returns the events of a member who has used a link that welcomes them.
// Only a link that was mailed shows that the address is theirs.
func (s State) firstPassword(link, hash string) []Event {
	if _, handedTo, _ := s.Link(link); handedTo != "" {
		return []Event{PasswordChanged{PasswordHash: hash}}
	}
	return []Event{EmailConfirmed{}, PasswordChanged{PasswordHash: hash}}
}
