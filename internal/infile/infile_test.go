package infile

import (
	"slices"
	"strings"
	"testing"
)

func TestLinesEndAsAnySystemEndsThem(t *testing.T) {
	for _, text := range []string{"a\nb\n", "a\r\nb\r\n", "a\rb\r", "\ufeffa\nb", "\xff\xfea\x00\r\x00\n\x00b\x00"} {
		var got []string
		for lines := Lines(strings.NewReader(text)); lines.Scan(); {
			got = append(got, lines.Text())
		}
		if !slices.Equal(got, []string{"a", "b"}) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
