//go:build external

package fonts

import "testing"

func TestFindsAKoreanSystemFont(t *testing.T) {
	font, err := Find(Want{Text: "미로 12"})
	if err != nil {
		t.Fatal(err)
	}
	if lacking := font.Missing("미로 12"); lacking != "" {
		t.Errorf("%s lacks %q, or cannot be embedded", font.Name, lacking)
	}
}
