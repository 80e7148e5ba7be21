// These share nothing between goroutines, and would take minutes under the race detector.
//go:build !race

package api

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze/internal/recipe"
)

// A click is one use of a control.
type click struct{ name, value string }

// offered returns, by control, what the page offers: all of each list, and the ends and the middle of each slider.
func offered() (controls [][]click) {
	kinds := []click{}
	for _, field := range recipe.Fields {
		values := field.Choices
		switch field.Kind {
		case recipe.Count:
			values = strings.Fields(strings.Trim(fmt.Sprint(field.Control.Counts), "[]"))
		case recipe.Number:
			most := field.Limits.Most
			if field.Control.Most != 0 {
				most = field.Control.Most
			}
			values = []string{fmt.Sprint(field.Limits.Least + SliderStep), fmt.Sprint(most / 2), fmt.Sprint(most)}
		case recipe.Interval:
			values = field.Control.Intervals
		case recipe.Size:
			values = []string{"4", "7", "30"}
		case recipe.Picture:
			// Two blocks with a gap between them, as the editor writes them.
			values = append(slices.Clone(values), "16x2.P_w__A")
		}
		if field.Control.Usual != "" {
			kinds = append(kinds, click{"kind", field.Name})
		}
		if field.Control.Help.En != "" || field.Name == "algo" || field.Name == "size" {
			var clicks []click
			for _, value := range values {
				clicks = append(clicks, click{field.Name, value})
			}
			controls = append(controls, clicks)
		}
	}
	return append(controls, kinds)
}

// after returns the address that some clicks lead to, and what the last one adjusted.
func after(t *testing.T, address query, clicks ...click) (query, []adjustment) {
	t.Helper()
	var result outcome
	for _, c := range clicks {
		asked := maps.Clone(address)
		asked["set."+c.name] = c.value
		var err error
		if result, err = asked.choose(t.Context()); err != nil {
			t.Fatalf("%v at ?%s: %v", c, address.request().Params.Encode(), err)
		}
		address = maps.Clone(address)
		for name, value := range result.Changes {
			if delete(address, name); value != nil {
				address[name] = *value
			}
		}
	}
	return address, result.Adjusted
}

// codesAt makes the mazes of an address as the page does.
func codesAt(t *testing.T, address query) (codes []string) {
	t.Helper()
	l, err := address.resolve(t.Context())
	for _, board := range l.Recipe.Boards {
		board["steps"] = "1"
		reply, err := describe(t.Context(), board.request())
		if err != nil || len(reply.Value.(*description).Route) < 2 {
			t.Fatalf("?%s gives no maze to solve: %v", address.request().Params.Encode(), err)
		}
		codes = append(codes, reply.Value.(*description).Code)
	}
	if err != nil {
		t.Fatal(err)
	}
	return codes
}

func addressOf(t *testing.T, text string) query { return queryOf(request(t, text).Params) }

// A control that belongs to one kind of maze comes with the choice of that kind.
func withKind(c click) []click {
	if c.name == "kind" {
		return []click{c}
	} else if field := recipe.Named(c.name); field.Control.Usual+field.Needs != "" {
		return []click{{"kind", cmp.Or(field.Needs, c.name)}, c}
	}
	return []click{c}
}

// The release check takes every choice, which is most of a minute's work.
func TestPairsOfChoicesGiveTheSameMazeInBothOrders(t *testing.T) {
	controls := offered()
	for i, all := range controls {
		if len(all) > 5 {
			controls[i] = []click{all[0], all[len(all)/2], all[len(all)-1]}
		}
	}
	testPairs(t, controls)
}

func testPairs(t *testing.T, controls [][]click) {
	for i, control := range controls {
		t.Run(control[0].name, func(t *testing.T) {
			t.Parallel()
			start := addressOf(t, "seed=7")
			others := map[click]query{}
			for _, b := range slices.Concat(controls[i+1:]...) {
				others[b], _ = after(t, start, withKind(b)...)
			}
			for _, a := range control {
				first, _ := after(t, start, withKind(a)...)
				codesAt(t, first)
				for b, second := range others {
					clicks := withKind(b)
					if withKind(a)[0].name == "kind" && clicks[0].name == "kind" {
						continue // both are choices of one control
					}
					ab, _ := after(t, first, clicks...)
					ba, _ := after(t, second, withKind(a)...)
					if !maps.Equal(ab, ba) {
						t.Errorf("%v then %v gives %v, and the other order %v", a, b, ab, ba)
					}
					codesAt(t, ab)
				}
			}
		})
	}
}

func TestManyChoicesInAnyOrderGiveTheSameMaze(t *testing.T) {
	random, controls := rand.New(rand.NewPCG(1, 2)), offered()
	for _, view := range []string{"", "&mode=learn&view=solve", "&mode=learn&view=solve&algo=eller&braid=0.5"} {
		for range 25 {
			start := addressOf(t, "seed="+strconv.Itoa(random.IntN(1000))+view)
			var clicks []click
			for _, control := range controls {
				if random.IntN(2) == 0 {
					clicks = append(clicks, control[random.IntN(len(control))])
				}
			}
			one, _ := after(t, start, clicks...)
			random.Shuffle(len(clicks), func(i, j int) { clicks[i], clicks[j] = clicks[j], clicks[i] })
			other, _ := after(t, start, clicks...)
			if !slices.Equal(codesAt(t, one), codesAt(t, other)) {
				t.Errorf("%v: %v, but in another order %v", clicks, other, one)
			}
		}
	}
}

func TestAChoiceTakesTheNearestValueAndSaysSo(t *testing.T) {
	for _, c := range []struct {
		from           string
		clicks         []click
		want, adjusted string
	}{
		{"rooms=4", []click{{"mask", "heart"}}, "rooms=4&mask=heart&size=22&ends=border", "[{size  22} {ends  border}]"},
		{"ends=border&size=20", []click{{"kind", "rooms"}}, "rooms=6&corridors=straight&size=20&ends=border", "[]"},
		{"size=20", []click{{"kind", "rooms"}, {"corridors", "winding"}, {"kind", "cave"}, {"kind", "rooms"}}, "rooms=6&corridors=winding&size=20", "[]"},
		{"size=20", []click{{"kind", "rooms"}, {"floors", "3"}}, "rooms=6&corridors=straight&floors=3&size=20", "[]"},
		{"size=20", []click{{"kind", "rooms"}, {"room-size", "3-5"}, {"kind", ""}}, "size=20", "[]"},
		{"size=12x9", []click{{"mask", "heart"}, {"kind", "cave"}, {"mask", ""}, {"kind", ""}}, "size=12x9", "[]"},
		{"size=15x21", []click{{"shape", "circle"}}, "size=15&shape=circle", "[{size 15x21 15}]"},
		{"", []click{{"mask", "heart"}}, "mask=heart&size=22&ends=border", "[{size  22} {ends  border}]"},
		{"", []click{{"ends", "corners"}, {"size", "16"}, {"mask", "heart"}}, "mask=heart&size=16&ends=corners", "[]"},
		{"", []click{{"size", "999"}}, "size=200", "[{size 999 200}]"},
		{"floors=8", []click{{"size", "200"}}, "floors=8&size=70", "[{size 200 70}]"},
		{"algo=eller", []click{{"shape", "hex"}}, "shape=hex", "[{algo eller,kruskal,wilson dfs,kruskal,wilson}]"},
		{"braid=0.5&keys=2", []click{{"kind", "reveal"}}, "reveal=heart&size=40", "[{size  40} {braid 0.5 } {keys 2 }]"},
		// What gave way comes back.
		{"braid=0.5&keys=2&shape=hex", []click{{"kind", "reveal"}, {"kind", ""}}, "braid=0.5&keys=2&shape=hex", "[]"},
		{"algo=eller", []click{{"mask", "star"}, {"algo", ",prim"}, {"mask", ""}}, "algo=eller,prim,wilson", "[]"},
		{"mode=learn&lesson.algo=eller", []click{{"shape", "hex"}, {"shape", "square"}}, "mode=learn&lesson.algo=eller", "[]"},
		// A link's own values stay, where they work.
		{"mask=heart&size=8&goal=4,4", []click{{"braid", "0.5"}}, "mask=heart&size=8&goal=4,4&braid=0.5", "[]"},
		{"size=30&chosen.size=10~22", []click{{"braid", "0.5"}}, "size=30&braid=0.5", "[]"},
		{"goal=9,13", []click{{"size", "5"}}, "size=5", "[{goal 9,13 }]"},
	} {
		got, adjusted := after(t, addressOf(t, "seed=7&"+c.from), c.clicks...)
		maps.DeleteFunc(got, func(name, _ string) bool { return strings.HasPrefix(name, ChosenPrefix) })
		if !maps.Equal(got, addressOf(t, "seed=7&"+c.want)) || fmt.Sprint(adjusted) != c.adjusted {
			t.Errorf("%v at ?%s gives %v and says %v; want %s and %s", c.clicks, c.from, got, adjusted, c.want, c.adjusted)
		}
	}
}

func TestARouteIsAsLongAsCanBeHad(t *testing.T) {
	got, adjusted := after(t, addressOf(t, "seed=7&shape=triangle"), click{"route", "1"})
	share, _ := strconv.ParseFloat(got["route"], 64)
	if codesAt(t, got); share == 0 || len(adjusted) != 1 {
		t.Fatalf("got %v, saying %v", got, adjusted)
	}
	got["route"], got["algo"] = fmt.Sprint(share+SliderStep), strings.Join(Boards, ",")
	if got.try(t.Context()) == nil {
		t.Errorf("%v works too", got)
	}
}

func TestTheLargestBoardsFitThePage(t *testing.T) {
	for _, c := range []click{{"shape", "triangle"}, {"shape", "hex"}, {"shape", "circle"}, {"kind", "reveal"}, {"kind", "floors"}} {
		got, _ := after(t, addressOf(t, "seed=7&algo=aldous-broder,kruskal,kruskal&size=200"), c)
		l, _ := got.resolve(t.Context())
		board := l.Recipe.Boards[0]
		board["steps"] = "1"
		if _, _, err := Core().Answer(t.Context(), "maze", board.request()); err != nil || got.columns() < 100 {
			t.Errorf("%v gives %v: %v", c, got, err)
		}
	}
}
