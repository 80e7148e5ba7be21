package choose

import "testing"

func TestParseLevels(t *testing.T) {
	for text, want := range map[string]Levels{"2-8": {2, 8}, "10": {10, 10}, "1 ~ 3": {1, 3}} {
		if got, err := ParseLevels(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "11", "8-2", "-3", "2-", "1-2-3", "easy", "1.5", "99999999999999999999"} {
		if got, err := ParseLevels(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
