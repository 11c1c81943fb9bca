// Package charset turns the bytes of a file into text.
package charset

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/turnpost/turnpost/domain/refusal"
)

var errNotText = refusal.New(refusal.InvalidFile, "not_text",
	"the file is not text; if it is packed, as a .zip or .gz is, unpack it first, and otherwise name its charset")

const (
	byteOrderMark = "\uFEFF"
	// padding is what old programs fill the last block of a file with.
	padding = "\x00\x1A"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns a file's text with "\n" for every line end, and the name of its charset, which is detected unless it is given.
// A file that turns out not to be Unicode is read in the charset legacy, or if that is empty in the one that fits it best.
func Decode(file []byte, charset, legacy string) (text, name string, err error) {
	decoder, name, err := decoderFor(file, charset, legacy)
	if err != nil {
		return "", "", err
	}
	decoded, _, err := transform.Bytes(decoder, file)
	text = strings.TrimRight(strings.TrimPrefix(string(decoded), byteOrderMark), padding)
	if err != nil || strings.ContainsRune(text, 0) {
		return "", "", errNotText
	}
	return lineEnds.Replace(text), strings.ToLower(name), nil
}

func decoderFor(file []byte, charset, legacy string) (transform.Transformer, string, error) {
	if charset != "" {
		given, err := htmlindex.Get(charset)
		if err != nil {
			return nil, "", refusal.Of(refusal.Invalid, "unknown_charset",
				"{text} is no charset; name one such as utf-8 or windows-1250", refusal.Typed(charset)).In("charset")
		}
		return unicode.BOMOverride(given.NewDecoder()), charset, nil
	}
	charset = detect(file, legacy)
	detected, _ := lookup.LookupEncoding(charset)
	if detected == nil {
		return nil, "", errNotText
	}
	return detected.NewDecoder(), charset, nil
}

// detect returns the name of a file's charset. The library guesses by statistics, and these files have too few
// non-ASCII letters for that: it takes UTF-8 with one "ø" for Latin-1, and short Russian names for Hebrew.
// So it is used only to choose between UTF-16 or UTF-32, Latin letters and Cyrillic ones.
func detect(file []byte, legacy string) string {
	if bytes.HasPrefix(file, []byte(byteOrderMark)) || utf8.Valid(file) && !bytes.ContainsRune(bytes.TrimRight(file, padding), 0) {
		return "utf-8"
	}
	switch charset := chardet.Detect(file).Charset; {
	case strings.HasPrefix(charset, "UTF-"):
		return charset
	case legacy != "":
		return legacy
	case slices.Contains([]string{"ISO-8859-1", "Windows-1252", "ISO-8859-9", "Windows-1254", "macintosh"}, charset):
		return "windows-1252"
	default:
		return "windows-1251"
	}
}
