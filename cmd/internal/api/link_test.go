package api

import (
	"os"
	"strings"
	"testing"
)

// The page's tests hold it to the same file.
func TestLinksNameTheMazesThatThePageShows(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/frozen/addresses.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		query, want, _ := strings.Cut(line, "\t")
		spec, err := LinkedSpec(t.Context(), "127.0.0.1:8080/?"+query)
		if strings.Contains(query, "mode=learn") {
			if err == nil || !strings.Contains(err.Error(), "Export") {
				t.Errorf("?%s gives %v, and not the way to its maze", query, err)
			}
		} else if err != nil || spec.Code() != want {
			t.Errorf("?%s opens %s, %v; want %s", query, spec.Code(), err, want)
		}
	}
}

func TestLinksThatNameNoMazeAreRefused(t *testing.T) {
	for _, link := range []string{"https://example.org/", "/?size=10", "/?seed=1&mode=print", "/?seed=1#file=AAAA", "/?mode=play&daily=2027-13-45", "/?mode=play&seed=7&world=w1-7-b0p25-qz1v&place=3,4"} {
		if spec, err := LinkedSpec(t.Context(), link); err == nil {
			t.Errorf("%s opens %s", link, spec.Code())
		}
	}
}
