package logo

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
)

func fileOf(t *testing.T, format imaging.Format, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := imaging.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)), format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// onItsSide adds the Exif by which a phone says that a JPEG is to be turned a quarter.
func onItsSide(jpeg []byte) []byte {
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Concat(jpeg[:2], []byte(exif), jpeg[2:])
}

var encode = base64.StdEncoding.EncodeToString

func TestAnImageIsTurnedUprightAndMadeSmall(t *testing.T) {
	for what, c := range map[string]struct {
		text          string
		width, height int
	}{
		"a small PNG":     {encode(fileOf(t, imaging.PNG, 40, 20)), 40, 20},
		"a thin PNG":      {encode(fileOf(t, imaging.PNG, maxSide, 1)), 256, 1},
		"a photo":         {encode(onItsSide(fileOf(t, imaging.JPEG, 800, 600))), 192, 256},
		"a GIF, as a URL": {"data:image/gif;base64," + encode(fileOf(t, imaging.GIF, 30, 30)), 30, 30},
		"a WebP, wrapped": {"UklGRhoAAABXRUJQVlA4TA0AAAAv\nAAAAEAcQERGIiP4HAA==\n", 1, 1},
	} {
		small, err := FromBase64(c.text)
		if err != nil {
			t.Fatalf("%s: %v", what, err)
		}
		if got, err := png.DecodeConfig(bytes.NewReader(small)); err != nil || got.Width != c.width || got.Height != c.height {
			t.Errorf("%s has become %d by %d: %v", what, got.Width, got.Height, err)
		}
	}
}

func TestWhatIsNoUsableImageIsRefusedByItsCause(t *testing.T) {
	whole := fileOf(t, imaging.PNG, 40, 20)
	for what, c := range map[string]struct {
		text string
		want error
	}{
		"an address":        {"https://example.org/logo.png", errNotBase64},
		"an SVG":            {encode([]byte("<svg/>")), errFormat},
		"a TIFF":            {encode(fileOf(t, imaging.TIFF, 4, 4)), errFormat},
		"half a PNG":        {encode(whole[:len(whole)/2]), errDamaged},
		"a long file":       {encode(append(whole, make([]byte, maxMebibytes<<20)...)), errBytes},
		"a tiny, giant GIF": {encode([]byte("GIF89a\x00\x20\x00\x20\x00\x00\x00")), errPixels},
	} {
		if _, err := FromBase64(c.text); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", what, err, c.want)
		}
	}
}
