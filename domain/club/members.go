package club

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// MembersImported records that a director has imported a list. The members' accounts are stored together with it, in their own streams.
type MembersImported struct {
	Act
	// Added counts the new accounts, and Renewed the members who had one and got a new link.
	Added   int `json:"added"`
	Renewed int `json:"renewed"`
}

// RatingStarted gives an imported member a starting rating. It is the club's event and not the account's,
// because the ratings of their opponents rest on it, and must come out the same after the member is erased.
type RatingStarted struct {
	Player    string `json:"player"`
	Variant   string `json:"variant"`
	Rating    int    `json:"rating"`
	Deviation int    `json:"deviation"`
}

// MembersExported records that a director was given the list of members, with their addresses.
type MembersExported struct {
	Act
	Members int `json:"members"`
}

func (MembersImported) apply(s State, _ time.Time) State { return s }
func (RatingStarted) apply(s State, _ time.Time) State   { return s }
func (MembersExported) apply(s State, _ time.Time) State { return s }

// ImportMembers records an import, unless that changes nothing.
type ImportMembers struct {
	Act
	Added, Renewed int
	Ratings        []RatingStarted
}

var _ Command = ImportMembers{}

func (c ImportMembers) decide(State, time.Time) ([]Event, error) {
	if c.Added+c.Renewed == 0 {
		return nil, nil
	}
	events := []Event{MembersImported{c.Act, c.Added, c.Renewed}}
	for _, started := range c.Ratings {
		events = append(events, started)
	}
	return events, nil
}

// ExportMembers records an export. It runs before the list is sent, so every export is on record.
type ExportMembers MembersExported

func (c ExportMembers) decide(State, time.Time) ([]Event, error) {
	return []Event{MembersExported(c)}, nil
}

// MemberErased records that a director has erased an imported member. The erasure is stored together with it, in the account's stream.
type MemberErased Appointed

func (MemberErased) apply(s State, _ time.Time) State { return s }

// EraseMember records such an erasure.
type EraseMember MemberErased

func (c EraseMember) decide(s State, _ time.Time) ([]Event, error) {
	if slices.Contains(s.directors, c.Player) {
		return nil, refuse.NotPossible("director", "a director cannot be erased; dismiss them first")
	}
	return []Event{MemberErased(c)}, nil
}
