package validate

import (
	"strings"

	"golang.org/x/text/language"

	"github.com/turnpost/turnpost/domain/refusal"
)

// Language returns a BCP 47 tag in its usual spelling, or none for a blank one.
func Language(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return "", nil
	}
	tag, err := language.Parse(typed)
	if err != nil || tag.IsRoot() {
		return "", refusal.New(refusal.Invalid, "unknown_language", "the language %s is unknown; give a tag such as da or en-GB", refusal.Quote(typed)).In("language")
	}
	return tag.String(), nil
}
