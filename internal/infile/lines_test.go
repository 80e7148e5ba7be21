package infile

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesAreTheSameHoweverTheyWereSaved(t *testing.T) {
	for _, text := range []string{"a\n\nbc\n", "a\r\n\r\nbc\r\n", "a\r\rbc\r", "\ufeffa\r\r\n\r\r\nbc\x1a", "\xff\xfea\x00\n\x00\n\x00b\x00c\x00"} {
		var got []string
		for lines := Lines(iotest.OneByteReader(strings.NewReader(text))); lines.Scan(); {
			got = append(got, lines.Text())
		}
		if !slices.Equal(got, []string{"a", "", "bc"}) {
			t.Errorf("%q: %q", text, got)
		}
	}
}
