package infile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/jpeg"
	"image/png"
	"strings"

	"golang.org/x/image/bmp"

	"github.com/maze/maze/internal/i18n"
)

// ErrUnsupported is wrapped by the refusal of an image that is sound, but of a kind that Go cannot decode.
var ErrUnsupported = i18n.Errorf("save it as PNG", "PNG로 저장하세요")

// otherFormat names a common image format that Go has no decoder for, or returns "".
func otherFormat(head []byte) string {
	has := func(at int, marks ...string) bool {
		for _, mark := range marks {
			if len(head) > at && bytes.HasPrefix(head[at:], []byte(mark)) {
				return true
			}
		}
		return false
	}
	switch {
	case has(4, "ftypavif", "ftypavis"):
		return "AVIF"
	case has(4, "ftypheic", "ftypheix", "ftypmif1"):
		return "HEIC"
	case has(0, "%PDF-"):
		return "PDF"
	case has(0, "II*\x00", "MM\x00*"):
		return "TIFF"
	case has(0, "\xff\x0a", "\x00\x00\x00\x0cJXL "):
		return "JPEG XL"
	}
	return ""
}

// explain says why an image of that kind did not decode.
func explain(data []byte, kind string, err error) error {
	_, jpegFeature := errors.AsType[jpeg.UnsupportedError](err)
	_, pngFeature := errors.AsType[png.UnsupportedError](err)
	var what i18n.Text
	switch other := otherFormat(data); {
	case other != "":
		what = i18n.Textf("in the %s format", "%s 형식", other)
	case kind == "jpeg" && isProgressiveWithRestarts(data):
		what = i18n.Textf("a progressive JPEG with restart markers", "재시작 마커가 있는 프로그레시브 JPEG")
	case kind == "webp" && isAnimatedWebP(data):
		what = i18n.Textf("an animated WebP", "움직이는 WebP")
	case errors.Is(err, bmp.ErrUnsupported):
		what = i18n.Textf("a BMP with compression, 16-bit colour or an unusual header", "압축되었거나 16비트 색이거나 헤더가 특이한 BMP")
	case jpegFeature || pngFeature:
		what = i18n.Textf("an unusual kind of %s (%v)", "흔하지 않은 종류의 %s(%v)", strings.ToUpper(kind), err)
	case kind == "":
		return i18n.Errorf("this is not a PNG, JPEG, GIF, BMP or WebP image", "PNG, JPEG, GIF, BMP, WebP 그림이 아닙니다")
	default:
		return i18n.Errorf("the image cannot be read, and is damaged or cut off (%v): save it again as PNG", "그림을 읽을 수 없습니다. 손상되었거나 잘렸습니다 (%v). PNG로 다시 저장하세요", err)
	}
	return i18n.Errorf("the image is %v, which cannot be read: %v", "읽을 수 없는 종류의 그림입니다: %v. %v", what, ErrUnsupported)
}

// isProgressiveWithRestarts reports whether a JPEG is such, and whole. Go miscounts its restart intervals, and calls it invalid.
func isProgressiveWithRestarts(data []byte) bool {
	const progressiveFrame, restartInterval, startOfScan, endOfImage = 0xc2, 0xdd, 0xda, "\xff\xd9"
	var seen [256]bool
	for rest := data[2:]; len(rest) >= 4 && rest[0] == 0xff; rest = rest[min(len(rest), 2+int(binary.BigEndian.Uint16(rest[2:]))):] {
		if seen[rest[1]] = true; rest[1] == startOfScan {
			return seen[progressiveFrame] && seen[restartInterval] && bytes.Contains(rest, []byte(endOfImage))
		}
	}
	return false
}

func isAnimatedWebP(data []byte) bool {
	const flagsAt, animationFlag = 20, 2
	return len(data) > flagsAt && string(data[12:16]) == "VP8X" && data[flagsAt]&animationFlag != 0
}
