package files

import (
	"net/url"
	"testing"

	"github.com/maze/maze/cmd/internal/api"
)

func TestARefusalNamesTheParameterToChange(t *testing.T) {
	const tiles, uneven = "#####\n#S G#\n#####\n", "######\n#S   #\n#  #G#\n######\n"
	for _, c := range []struct{ operation, query, body, want string }{
		{"maze", "start=9,9&goal=1,1", tiles, "start"},
		{"maze", "start=1,1&goal=0,0&fold=1", "#####\n#S#G#\n#####\n", "start"},
		{"maze", "start=2,1&goal=0,0", tiles, "goal"},
		{"maze", "goal=1,1", tiles, "goal"},
		{"maze", "start=a", tiles, "start"},
		{"maze", "goalpixel=1,1", tiles, "goalpixel"},
		{"maze", "format=nope", tiles, "format"},
		{"maze", "fold=1&start=0,0", uneven, "fold"},
		{"maze", "wall=X", `{"version":1,"shape":"square","width":1,"height":1,"cells":[0]}`, "wall"},
		{"maze", "start=1,1&fold=1", `{"version":1,"sha`, "file"},
		{"book", "levels=9-2", "", "levels"},
		{"book", "for=kids&levels=10&perpage=6&paper=a5", "", "levels"},
		{"book", "perpage=3", "", "perpage"},
		{"book", "paper=b9", "", "paper"},
		{"book", "title=Mazes&author=%07", "", "author"},
		{"book", "pages=3&backs=1", "", "pages"},
		{"book", "shape=hex&rooms=3", "", "rooms"},
	} {
		params, _ := url.ParseQuery(c.query)
		_, _, err := Service().Answer(t.Context(), c.operation, api.Request{Params: params, Body: []byte(c.body)})
		if err == nil || api.Explain(err).Param != c.want {
			t.Errorf("%s?%s: %#v; want a refusal of %s", c.operation, c.query, err, c.want)
		}
	}
}
