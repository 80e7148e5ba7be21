package api

import (
	"regexp"
	"strings"
	"testing"
)

func TestARefusalNamesTheParameterToChange(t *testing.T) {
	for _, c := range []struct{ operation, query, want string }{
		{"maze", "seed=7&size=999&shape=hex", "size"},
		{"maze", "seed=7&size=10&start=50,1", "start"},
		{"maze", "seed=7&shape=hex&algo=eller", "algo"},
		{"maze", "seed=7&shape=cube&algo=dfs&size=8", "shape"},
		{"maze", "seed=7&mask=6x6.AA&braid=0.5", "mask"},
		{"maze", "seed=7&braid=2&ends=border", "braid"},
		{"maze", "seed=7&route=0.99", "route"},
		{"maze", "seed=7&size=200&floors=2", "floors"},
		{"maze", "seed=7&goal=0,0", "goal"},
		{"maze", "code=m1-dfs-10x14-7-0000", "code"},
		{"race", "size=2000x2&seed=1", "size"},
		{"level", "level=11&seed=1", "level"},
		{"level", "level=3&algo=nope", "algo"},
	} {
		_, _, err := Core().Answer(t.Context(), c.operation, request(t, c.query))
		if err == nil || Explain(err).Param != c.want {
			t.Errorf("%s?%s: %v; want a refusal of %s", c.operation, c.query, err, c.want)
		}
	}
}

func TestARefusalIsInTheWordsAndUnitsOfItsControl(t *testing.T) {
	for query, want := range map[string]string{
		"seed=7&route=0.99":              `allows is “Long route: \d\d%”`,
		"braid=2":                        "^“Loops: 200%” is not allowed: it goes from 0% to 100%$",
		"keys=9":                         "^“Keys: 9” is not allowed: it goes from 0 to 6$",
		"mask=heart&reveal=star&size=40": "“Picture” does not go with “Outline”",
	} {
		_, _, err := Core().Answer(t.Context(), "maze", request(t, query))
		if err == nil || !regexp.MustCompile(want).MatchString(Explain(err).En) || strings.Contains(ExplainToProgram(err).En, "“") {
			t.Errorf("?%s: %+v, and to a program %+v", query, Explain(err), ExplainToProgram(err))
		}
	}
}
