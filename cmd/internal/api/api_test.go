package api

import (
	"bytes"
	"encoding/json"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/maze/maze"
)

func request(t *testing.T, query string) Request {
	params, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Params: params}
}

func TestFrozenLinks(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/frozen/links.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		query, want, _ := strings.Cut(line, "\t")
		spec, err := request(t, query).Spec()
		if err != nil || spec.Code() != want {
			t.Errorf("?%s opens %s, %v; want %s", query, spec.Code(), err, want)
		}
		// The page spells a code out as parameters, which must lead back to it.
		spec, _ = maze.ParseCode(want)
		spelled := url.Values{}
		for name, value := range paramsOf(spec) {
			spelled.Set(name, value)
		}
		if again, err := (Request{Params: spelled}).Spec(); err != nil || again.Code() != want {
			t.Errorf("?%s opens %s, %v; want %s", spelled.Encode(), again.Code(), err, want)
		}
	}
}

// The page asks for a day's maze with this query, which its own tests hold it to.
func TestFrozenDays(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/frozen/days.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		day, want, _ := strings.Cut(line, "\t")
		if reply, err := level(t.Context(), request(t, "level=5&seed=daily-"+day)); err != nil || reply.Value != want {
			t.Errorf("%s: %v, %v; want %s", day, reply, err, want)
		}
	}
}

func TestEveryPageSizeFitsTheLimitInEveryShape(t *testing.T) {
	for _, shape := range maze.Shapes() {
		for _, size := range []string{"4", "5", "199", "200"} {
			if _, err := request(t, "size="+size+"&shape="+string(shape)).pageSpec(); err != nil {
				t.Errorf("%s at size %s: %v", shape, size, err)
			}
		}
	}
}

func TestWorkPastALimitIsRefused(t *testing.T) {
	for call, want := range map[string]string{
		"maze?size=201x280":         "56000",
		"maze?size=2x2000":          "1000 a side",
		"maze?mask=3x3.AAAAAAAA":    "damaged",
		"maze?mask=blob":            "heart, star",
		"maze?braid=lots":           `"lots"`,
		"sample?size=200&runs=1000": "1 to 35",
		"level?level=11":            "1 to 10",
		"generate?size=5":           "unknown request",
	} {
		operation, query, _ := strings.Cut(call, "?")
		_, _, err := Core().Answer(t.Context(), operation, request(t, query))
		if err == nil || !strings.Contains(err.Error(), want) || Explain(err).Ko == err.Error() {
			t.Errorf("%s: %v, want %q in both languages", call, err, want)
		}
	}
}

func TestEndlessStepsAreRefused(t *testing.T) {
	endless := func(yield func(maze.Step) bool) {
		for yield(maze.Step{}) {
		}
	}
	if err := attachSteps(t.Context(), &Reply{}, "", endless); err == nil || !strings.Contains(err.Error(), "8000000 steps") {
		t.Errorf("error %v does not name the limit", err)
	}
}

func TestRepliesAreAlignedAndAddUp(t *testing.T) {
	parts, length, err := Core().Answer(t.Context(), "maze", request(t, "size=3x3&steps=1&algo=dfs"))
	if err != nil {
		t.Fatal(err)
	}
	var header struct {
		Names   []string
		Lengths []int
	}
	if err := json.Unmarshal(parts[1], &header); err != nil {
		t.Fatal(err)
	}
	offset := 4 + (len(parts[1])+3)&^3
	for i, name := range header.Names {
		offset += (header.Lengths[i] + 3) &^ 3
		if name == "kinds" && header.Lengths[i] != 18 {
			t.Errorf("%d steps, want two for each of 9 cells", header.Lengths[i])
		}
	}
	if offset != length || len(bytes.Join(parts, nil)) != length {
		t.Errorf("the blocks end at %d of %d bytes", offset, length)
	}
}

func TestLinksSpellARecipeAsFlagsDo(t *testing.T) {
	want := maze.Spec{Width: 10, Height: 14, Ends: maze.Centre}.Code()
	for _, size := range []string{"10X14", "10×14", "10 x 14"} {
		spec, err := Request{Params: url.Values{"size": {size}, "ends": {"center"}}}.Spec()
		if err != nil || spec.Code() != want {
			t.Errorf("%s: %s, %v", size, spec.Code(), err)
		}
	}
}
