package fonts

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

func TestMissingNamesEachCharacterOnce(t *testing.T) {
	if got := Bold().Missing("Maze 미로 미로 Ω"); got != "미로" {
		t.Errorf("missing %q, want 미로", got)
	}
}

func TestFindPrefersTheWantedWeightAndPassesOverBrokenFiles(t *testing.T) {
	folder := t.TempDir()
	for name, data := range map[string][]byte{
		"NanumGothic.ttf": []byte("not a font"), "Plain.ttf": goregular.TTF, "PlainBold.TTF": gobold.TTF,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	folders := []string{filepath.Join(folder, "absent"), folder}
	for bold, want := range map[bool]string{false: "Plain.ttf", true: "PlainBold.TTF"} {
		font, err := findIn(folders, Want{Text: "abc", Bold: bold})
		if err != nil || filepath.Base(font.Name) != want {
			t.Errorf("bold %v: error %v, want %s", bold, err, want)
		}
	}
	if _, err := findIn(folders, Want{Text: "a한"}); err == nil || !strings.Contains(err.Error(), `"한"`) {
		t.Errorf("error %v does not name the character", err)
	}
}

func TestLoadExplainsBadFiles(t *testing.T) {
	for path, want := range map[string]string{
		"absent.ttf": "cannot read the font", ".": "give a font file", "fonts.go": "not a font",
	} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", path, err, want)
		}
	}
}

func TestAFontsFlagsCanForbidEmbedding(t *testing.T) {
	record := bytes.Index(goregular.TTF, []byte("OS/2"))
	for flags, want := range map[uint16]bool{0: false, 2: true, 4: false, 8: false, 0x200: true} {
		data := bytes.Clone(goregular.TTF)
		binary.BigEndian.PutUint16(data[binary.BigEndian.Uint32(data[record+8:])+8:], flags)
		if font, err := Parse("font", data); err != nil || (font.EmbeddingNote() != nil) != want {
			t.Errorf("fsType %#x: %v", flags, err)
		}
	}
}
