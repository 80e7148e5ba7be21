package api

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func resolved(t *testing.T, address string) link {
	t.Helper()
	// The page sends these parameters and no others.
	l, err := queryOf(request(t, address).Params).pick("", append(LinkParams(), "file")...).resolve(t.Context())
	if err != nil {
		t.Fatalf("?%s: %v", address, err)
	}
	return l
}

// The page's tests hold it to the same file.
func TestLinksNameTheMazesThatThePageShows(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/frozen/addresses.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		address, want, _ := strings.Cut(line, "\t")
		if spec, err := resolved(t, address).Maze.spec(t.Context()); err != nil || spec.Code() != want {
			t.Errorf("?%s shows %s, %v; want %s", address, spec.Code(), err, want)
		}
		if linked, err := Follow(t.Context(), "127.0.0.1:8080/?"+address); err != nil || linked.Spec.Code() != want {
			t.Errorf("?%s opens %s, %v; want %s", address, linked.Spec.Code(), err, want)
		}
	}
}

func TestEachViewTakesItsMazeFromTheAddress(t *testing.T) {
	const code = "code=m1-kruskal-6x6-3-f916"
	for address, want := range map[string]string{
		// A setting goes to its own algorithm alone.
		"algo=growing-tree&bias=0.5&root=random":                        "algo=growing-tree&bias=0.5",
		"bias=0.5&root=random":                                          "algo=dfs&root=random",
		"mode=play&play.algo=growing-tree&bias=1&root=random":           "algo=growing-tree&bias=1&size=10",
		"mode=play&play.size=&size=20":                                  "algo=dfs&size=10",
		"mode=learn&view=solve&race.algo=eller&shape=hex&mask=ring":     "algo=eller",
		"mode=learn&view=solve&race.shape=hex&algo=eller":               "algo=dfs&shape=hex",
		"mode=learn&view=solve&race.size=5&" + code:                     "algo=dfs&size=5",
		"mode=learn&shape=circle&side=7&keys=1":                         "algo=dfs&shape=circle&size=4x4",
		"mode=learn&shape=triangle":                                     "algo=dfs&shape=triangle&size=5x3",
		"mode=learn&" + code:                                            "algo=kruskal&seed=3&size=5x5",
		"mode=learn&level=1&" + code:                                    "algo=dfs&size=5x5",
		"mode=learn&view=search&shape=hex&size=30":                      "algo=dfs&shape=hex&size=8x6&braid=1",
		"mode=learn&view=search&" + code:                                code,
		"mode=learn&view=search&file=":                                  "first=1",
		"mode=learn&view=search&lesson.seed=2&" + code:                  "algo=dfs&seed=2&size=8x6&braid=1",
		"mode=learn&view=search&lesson.board=current&size=30":           "algo=dfs&size=30",
		"mode=learn&view=search&file=&lesson.board=" + code[5:]:         code,
		"mode=learn&view=search&lesson.board=mud&" + code:               "prepared=mud",
		"mode=play&stage=1&" + code:                                     "code=m1-dfs-4x4-69-76wz",
		"mode=print&level=1&" + code:                                    code,
		"mode=learn&view=edit&file=&level=1&" + code:                    "first=1",
		"mode=learn&view=edit&race.algo=prim&race.size=5":               "algo=prim&size=5",
		"mode=learn&view=solve&file=&level=1&start=1,1&" + code:         "first=1&start=1,1",
		"mode=play&file=&fold=1&seed=7&play.algo=prim":                  "first=1&fold=1",
		"mode=play&file=&play.size=6&start=1,1":                         "algo=dfs&size=6",
		"mode=play&level=2&play.algo=prim&keys=1&size=30&ends=farthest": "algo=prim&keys=1&level=2",
	} {
		got := resolved(t, address).Maze
		if !maps.Equal(got.Params, queryOf(request(t, want).Params)) || got.File != got.Params.has("first") {
			t.Errorf("?%s asks for %+v, want %s", address, got, want)
		}
	}
}

func TestAnOpenedCodeTakesABoardOfCompare(t *testing.T) {
	s := resolved(t, "algo=eller,prim,division&board=2&size=30&code=m1-kruskal-hex4x5-858154818-pfxj").Recipe
	var algorithms []string
	for _, board := range s.Boards {
		algorithms = append(algorithms, board["algo"])
	}
	if !slices.Equal(algorithms, []string{"dfs", "kruskal", "wilson"}) || s.Board != 1 || !s.FromCode || s.Parts["size"] != "4x5" {
		t.Errorf("got %+v", s)
	}
}

func TestLinksThatNameNoMazeAreRefused(t *testing.T) {
	for _, link := range []string{"https://example.org/", "/?size=10", "/?seed=1&mode=print", "/?mode=learn&view=edit", "/?mode=play&daily=2027-13-45", "/?mode=play&daily=2027-02-30", "/?mode=play&daily=2027-3-1",
		"/?mode=learn&view=search&seed=7&lesson.board=mud", "/?mode=learn&view=search&seed=7&lesson.walls=0-1",
		"/?mode=learn&view=code&seed=7", "/?seed=7&mine=1", "/?seed=7&mine=3&board=3#program=eA",
		"/?daily=2027-03-01", "/?mode=play&seed=7&stage=", "/?mode=play&stage=0", "/?mode=play&stage=31", "/?mode=play&seed=7&world=w1-7-b0p25-qz1v&place=3,4"} {
		if linked, err := Follow(t.Context(), link); err == nil {
			t.Errorf("%s opens %s", link, linked.Spec.Code())
		}
	}
}
