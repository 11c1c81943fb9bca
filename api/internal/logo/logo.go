// Package logo makes the club's logo from an image as a director has it. Only the pixels are kept, so nothing else in the file is served.
package logo

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"slices"
	"strings"
	"sync"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging registers the other formats

	"github.com/turnpost/turnpost/domain/refusal"
)

const (
	// size is the width and the height that a logo fits in.
	size = 256

	// These let in a photo from a phone, and bound the memory that decoding takes.
	maxMebibytes  = 12
	maxMegapixels = 25
	maxSide       = 10_000
)

var formats = []string{"png", "jpeg", "gif", "webp"}

var (
	errNotBase64 = refusal.New(refusal.Invalid, "bad_image", "logo must be the content of an image file, in base64").In("logo")
	errFormat    = refusal.New(refusal.Invalid, "bad_image",
		"the logo must be a PNG, JPEG, GIF or WebP; save it as one of those").In("logo")
	errDamaged = refusal.New(refusal.Invalid, "bad_image",
		"the logo is damaged, cut short or animated; save it again as a PNG").In("logo")
	errBytes = refusal.Of(refusal.Invalid, "image_too_large",
		"the logo is larger than {mebibytes} MiB; save a smaller copy", maxMebibytes).In("logo")
	errPixels = refusal.Of(refusal.Invalid, "image_too_large",
		"the logo has over {megapixels} million pixels, or over {max} on a side; save a smaller copy", maxMegapixels, maxSide).In("logo")
)

// decoding lets one image at a time be in memory.
var decoding sync.Mutex

// FromBase64 returns a small PNG of the image in a file, which may also be given as a data URL.
func FromBase64(text string) ([]byte, error) {
	if _, data, isURL := strings.Cut(text, ";base64,"); isURL {
		text = data
	}
	file, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
	if err != nil {
		return nil, errNotBase64
	}
	if err := check(file); err != nil {
		return nil, err
	}
	decoding.Lock()
	defer decoding.Unlock()
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true)) // a phone stores a photo on its side
	if err != nil || whole.Bounds().Empty() {
		return nil, errDamaged
	}
	var small bytes.Buffer
	err = png.Encode(&small, imaging.Fit(whole, size, size, imaging.Lanczos))
	return small.Bytes(), err
}

// check reads only a file's header.
func check(file []byte) error {
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case len(file) > maxMebibytes<<20:
		return errBytes
	case !slices.Contains(formats, format):
		return errFormat
	case err != nil:
		return errDamaged
	case max(header.Width, header.Height) > maxSide || header.Width*header.Height > maxMegapixels*1_000_000:
		return errPixels
	}
	return nil
}
