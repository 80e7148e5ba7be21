//go:build external

package lettering

import "testing"

func TestKoreanUsesASystemFont(t *testing.T) {
	for _, text := range []string{"미", "\u1106\u1175"} {
		if got := pieces(t, text, false); got != 2 {
			t.Errorf("%+q is in %d pieces, want 2", text, got)
		}
	}
}
