// Package account is the aggregate of one player: their name, password, email address, settings and tokens.
// [Decide] and [Evolve] are pure functions. The package is not part of the public Go API.
package account

import (
	"slices"
	"time"
)

// State is an account. The zero value is a username that nobody has taken.
type State struct {
	ID           string
	PasswordHash string
	// Erased is the only field that an erased account keeps. It stops the username from being taken again.
	Erased bool
	// Invitation is the code that the player registered with, if any.
	Invitation string
	// Calendar is the id in the address of the player's calendar, if that has one.
	Calendar string

	// ownBot is set for a bot that the server itself runs.
	ownBot bool
	// imported is set for an account that a director has made from a list of members.
	imported bool
	// name is the last display name that was given. It is no longer shown if a director has cleared it.
	name    string
	blocked []string
	// tokens holds the tokens that have not been revoked. Expired ones are dropped whenever a new one is issued.
	tokens []TokenIssued
	issued int
	// grants holds those that wait, and those whose tokens work. The others are dropped whenever a new one is made.
	grants []grant
	// subscriptions holds those to web push. The ones whose tokens have ended are dropped at the next change.
	subscriptions []PushSubscribed

	email          string
	emailConfirmed bool
	// proposed is a new email address, which replaces the confirmed one once it has been confirmed too.
	proposed string
	// links holds the links that the player was sent. Expired ones are dropped whenever a new one is requested.
	links []link
}

// Exists reports whether the account has been registered, and not erased.
func (s State) Exists() bool {
	return s.ID != ""
}

// NewestToken returns the token that the last [Register] or [LogIn] issued.
func (s State) NewestToken() TokenIssued {
	return s.tokens[len(s.tokens)-1]
}

// An Event is something that happened to an account. Its JSON form is stored permanently,
// so a field may be added, but never renamed, removed or given a new meaning.
//
//sumtype:decl
type Event interface {
	apply(s State, at time.Time) State
}

// Registered is the first event of every account.
type Registered struct {
	ID           string `json:"id"`
	Username     string `json:"username"`
	DisplayName  string `json:"display_name"`
	Email        string `json:"email,omitempty"`
	PasswordHash string `json:"password_hash"`
	// Bot marks a player whose moves a program makes.
	Bot bool `json:"bot,omitempty"`
	// Invitation is the code that the player registered with, if one was needed.
	Invitation string `json:"invitation,omitempty"`
	// Imported marks a member from a director's list, who has no password yet.
	Imported bool `json:"imported,omitempty"`
}

// TokenIssued records a login, or another new token.
type TokenIssued struct {
	ID        string    `json:"id"`
	Name      string    `json:"name,omitempty"`
	Scope     Scope     `json:"scope"`
	ExpiresAt time.Time `json:"expires_at"`
	// ClientID is set if an app has got the token through OAuth.
	ClientID string `json:"client_id,omitempty"`
	// At and Number are not stored. In a [State], they are the event's time and the token's place among the account's tokens.
	At     time.Time `json:"-"`
	Number int       `json:"-"`
}

// TokenRevoked ends a token before it expires.
type TokenRevoked struct {
	ID string `json:"id"`
}

// Evolve returns the state after an event that happened at the given time.
func Evolve(s State, event Event, at time.Time) State {
	return event.apply(s, at)
}

func (e Registered) apply(s State, _ time.Time) State {
	s.ID, s.PasswordHash, s.email = e.ID, e.PasswordHash, e.Email
	s.Invitation, s.imported, s.name = e.Invitation, e.Imported, e.DisplayName
	s.ownBot = e.Bot && e.PasswordHash == ""
	return s
}

func (e TokenIssued) apply(s State, at time.Time) State {
	s.issued++
	e.At, e.Number = at, s.issued
	s.tokens = append(s.LiveTokens(at), e)
	return s.markRedeemed(e.ID)
}

func (e TokenRevoked) apply(s State, _ time.Time) State {
	s.tokens = slices.DeleteFunc(slices.Clone(s.tokens), func(token TokenIssued) bool { return token.ID == e.ID })
	return s
}

// LiveTokens returns a copy of the tokens that still work at a time.
func (s State) LiveTokens(at time.Time) []TokenIssued {
	return slices.DeleteFunc(slices.Clone(s.tokens), func(token TokenIssued) bool { return !at.Before(token.ExpiresAt) })
}

// liveToken returns the token with an id, if it still works at a time.
func (s State) liveToken(id string, at time.Time) (TokenIssued, bool) {
	for _, token := range s.tokens {
		if token.ID == id {
			return token, at.Before(token.ExpiresAt)
		}
	}
	return TokenIssued{}, false
}

// A Command asks for a change to an account.
type Command interface {
	decide(s State, facts Facts) ([]Event, error)
}

// Facts are everything that a decision needs from outside the account.
type Facts struct {
	Now time.Time
}

// Decide returns the events that a command causes, or a refusal.
func Decide(s State, command Command, facts Facts) ([]Event, error) {
	return command.decide(s, facts)
}
