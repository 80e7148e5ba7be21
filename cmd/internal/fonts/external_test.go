//go:build external

package fonts

import (
	"bytes"
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

func output(t *testing.T, program string, args ...string) string {
	text, err := exec.Command(program, args...).Output()
	if err != nil {
		t.Fatal(program, err)
	}
	return strings.TrimSpace(string(text))
}

func TestFindsTheKoreanFontThatFontconfigKnows(t *testing.T) {
	for style, want := range map[string]Want{"Regular": {Text: "미로 12"}, "Bold": {Text: "미로 12", Bold: true}} {
		font, err := Find(want)
		if known := output(t, "fc-list", "--format=%{file}\n", "NanumGothic:style="+style); err != nil || !slices.ContainsFunc(strings.Fields(known), func(path string) bool { return filepath.Base(path) == font.Name }) {
			t.Errorf("%s: found %v (%v), want one of %s", style, font, err, known)
		}
	}
}

// The fixture's weights run from 300 to 700, with 400 the default. Relabelled
// as 100 to 700 with 100 the default, it is a font like Noto Sans KR.
func TestALightVariableFontIsDrawnHeavier(t *testing.T) {
	data, err := os.ReadFile(output(t, "fc-match", "-f", "%{file}", "Inter:variable=true"))
	if err != nil {
		t.Fatal(err)
	}
	measure := func() (ink int, advance fixed.Int26_6) {
		parsed, err := Parse("Inter", data)
		if err != nil {
			t.Fatal(err)
		}
		letter := 'A'
		for parsed.Missing(string(letter)) != "" {
			letter++
		}
		face, _ := parsed.BoldFace(100)
		canvas := image.NewAlpha(image.Rect(-50, -150, 150, 50))
		(&font.Drawer{Dst: canvas, Src: image.Opaque, Face: face}).DrawString(string(letter))
		for _, covered := range canvas.Pix {
			ink += int(covered)
		}
		_, advance, _ = parsed.Outliner(1000)(letter)
		return ink, advance
	}
	defaultInk, defaultAdvance := measure()
	fvar := binary.BigEndian.Uint32(data[bytes.Index(data, []byte("fvar"))+8:])
	axis := data[fvar:][bytes.Index(data[fvar:], []byte("wght")):]
	binary.BigEndian.PutUint32(axis[4:], 100<<16)
	binary.BigEndian.PutUint32(axis[8:], 100<<16)
	if ink, advance := measure(); ink < defaultInk*13/10 || ink > defaultInk*3 || advance <= defaultAdvance {
		t.Errorf("ink %d and advance %v, and at the default weight %d and %v", ink, advance, defaultInk, defaultAdvance)
	}
}
