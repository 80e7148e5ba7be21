package infile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

func anySize(int, int) error { return nil }

// Each sample is three upright stripes 16 pixels wide, encoded by libwebp or libjpeg.
var stripes = []color.NRGBA{{255, 255, 255, 255}, {0, 0, 0, 255}, {200, 30, 60, 255}}

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWebPKeepsItsColours(t *testing.T) {
	for _, name := range []string{"lossy.webp", "lossy-alpha.webp", "lossless.webp"} {
		decoded, err := Image(sample(t, name), anySize)
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range stripes {
			near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
			if got := color.NRGBAModel.Convert(decoded.At(16*i+8, 8)).(color.NRGBA); !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
	}
}

func TestAThumbnailDoesNotTurnThePicture(t *testing.T) {
	var file bytes.Buffer
	jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 16, 8)), nil)
	// IFD0 has no tags, and IFD1 has the orientation 6.
	const exif = "\xff\xe1\x00\x28Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + "\x00\x00\x00\x00\x00\x0e" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	if decoded, err := Image([]byte(file.String()[:2]+exif+file.String()[2:]), anySize); err != nil || decoded.Bounds().Dx() != 16 {
		t.Errorf("it was turned (%v)", err)
	}
}

func TestASoundImageIsNotCalledDamaged(t *testing.T) {
	var bitmap bytes.Buffer
	bmp.Encode(&bitmap, image.NewGray(image.Rect(0, 0, 4, 4)))
	const compressionAt, runLength = 30, 1
	bitmap.Bytes()[compressionAt] = runLength
	progressive := sample(t, "progressive-restarts.jpg")
	for want, data := range map[string][]byte{
		"progressive JPEG": progressive, "unusual kind of JPEG": sample(t, "arithmetic.jpg"), "animated WebP": sample(t, "animated.webp"),
		"BMP with compression": bitmap.Bytes(), "AVIF": []byte("\x00\x00\x00\x1cftypavif"), "HEIC": []byte("\x00\x00\x00\x18ftypheic"), "TIFF": []byte("II*\x00\x08"),
	} {
		if _, err := Image(data, anySize); !IsImage(data) || !errors.Is(err, ErrUnsupported) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, data := range [][]byte{progressive, sample(t, "lossy.webp")} {
		for length := 16; length < len(data)-2; length++ {
			if _, err := Image(data[:length], anySize); !strings.Contains(fmt.Sprint(err), "cut off") {
				t.Fatalf("%d bytes of %.4q: %v", length, data, err)
			}
		}
	}
}
