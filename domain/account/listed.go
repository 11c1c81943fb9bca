package account

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/turnpost/turnpost/domain/line"
	"github.com/turnpost/turnpost/domain/refusal"
)

// The lengths that the spec allows in a registration, in characters.
const (
	maxName  = 100
	maxEmail = 254
)

// ListedUsername returns the stored form of a username in a list of members.
func ListedUsername(cell string) (string, *refusal.Error) {
	switch username := Username(cell); {
	case username == "":
		return "", refusal.New(refusal.InvalidFile, "no_username", "the username is missing; give the member one, or delete the row")
	case !usernamePattern.MatchString(username) || isReserved(username):
		return "", refusal.Of(refusal.InvalidFile, "bad_username",
			"{text} cannot be a username, which has 3 to 30 of the letters a to z, digits, _ and -", refusal.Typed(cell))
	default:
		return username, nil
	}
}

// ListedName returns the stored form of a display name in a list of members. A cell's lines become one.
func ListedName(cell string) (string, *refusal.Error) {
	switch name := line.Clean(norm.NFC.String(cell)); {
	case utf8.RuneCountInString(name) > maxName:
		return "", refusal.Of(refusal.InvalidFile, "long_name", "a name may have {max_length} characters", maxName)
	case isReserved(name):
		return "", refusal.New(refusal.InvalidFile, "reserved_name", "that name stands for an erased account")
	default:
		return name, nil
	}
}

// ListedEmail returns the stored form of an address in a list of members, which may be empty.
func ListedEmail(cell string) (string, *refusal.Error) {
	if cell != "" && (!isAddress(cell) || utf8.RuneCountInString(cell) > maxEmail) {
		return "", refusal.Of(refusal.InvalidFile, "bad_email",
			"{text} is not one address, such as name@example.org; mend it, or leave the cell empty", refusal.Typed(cell))
	}
	return strings.ToLower(cell), nil
}
