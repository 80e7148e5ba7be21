package open

import (
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/maze/maze"
)

func TestACodeIsFoundHoweverItWasSaved(t *testing.T) {
	want := maze.Spec{Algorithm: maze.DFS, Width: 10, Height: 14, Seed: 7}.Code()
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(want + "\r\n")
		return text
	}
	for _, file := range []string{
		want, "\ufeff" + want + "\r\n", want[:9] + "\r\n  " + want[9:] + "\n",
		utf16(unicode.LittleEndian, unicode.UseBOM), utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		code, found := codeInFile([]byte(file))
		spec, err := maze.ParseCode(code)
		if !found || err != nil || spec.Code() != want {
			t.Errorf("%q: %q, %v", file, code, err)
		}
	}
	link := "https://example.org/?mode=play&code=" + want
	if text, found := codeInFile([]byte("\ufeff" + link + "\r\n")); !found || text != link || !isLink(text) {
		t.Errorf("a link came out as %q", text)
	}
	if code, found := codeInFile([]byte(want + "\n111\n101\n111\n")); found {
		t.Errorf("a maze under its title was taken for the code %q", code)
	}
}
