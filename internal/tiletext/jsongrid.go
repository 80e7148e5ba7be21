package tiletext

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// JSONFields are an object's values, by their names in lower case.
type JSONFields map[string]json.RawMessage

// ParseJSONFields returns nil for what is no object.
func ParseJSONFields(text []byte) JSONFields {
	var raw JSONFields
	if json.NewDecoder(bytes.NewReader(text)).Decode(&raw) != nil {
		return nil
	}
	fields := JSONFields{}
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		fields[strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(name))] = raw[name]
	}
	return fields
}

// JSONRowsPattern begins an array of rows that are strings, or arrays of three values
// or more: pairs are positions.
var JSONRowsPattern = regexp.MustCompile(`^\[\s*(?:\[(?:[^\[\]{},]+,){2}|"[^"]{3,}"\s*,\s*"[^"]{3,}"\s*,)`)

// Grid finds the rows in an object or one inside it, and the object that has them.
func (f JSONFields) Grid(depth int) (rows []byte, owner JSONFields, err error) {
	var found []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if JSONRowsPattern.Match(f[name]) {
			found = append(found, name)
		}
	}
	for _, name := range []string{"maze", "grid", "walls", "map", "layout", "tiles"} {
		if slices.Contains(found, name) {
			found = []string{name}
		}
	}
	switch {
	case len(found) == 1:
		return f[found[0]], f, nil
	case len(found) > 1:
		return nil, nil, i18n.Errorf(`the JSON has several grids (%s): name the maze's "grid"`, `JSON에 격자가 여러 개 있습니다 (%s). 미로인 것의 이름을 "grid"로 바꾸세요`, i18n.Quote(i18n.List(found)))
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if depth > 0 {
			innerRows, innerOwner, err := ParseJSONFields(f[name]).Grid(depth - 1)
			if err != nil {
				return nil, nil, err
			} else if innerRows != nil && rows != nil {
				return nil, nil, i18n.Errorf("the JSON holds several mazes: keep one", "JSON에 미로가 여러 개 있습니다. 하나만 남기세요")
			} else if innerRows != nil {
				rows, owner = innerRows, maps.Clone(f)
				maps.Copy(owner, innerOwner)
			}
		}
	}
	return rows, owner, nil
}

// ReadJSONGrid reads rows that lie somewhere in text, with the ends that their owner gives.
func ReadJSONGrid(r *codec.Reader, text, rows []byte, owner JSONFields) (*grid.Sealed, error) {
	// All else is blanked, so that lines and columns stay as they were.
	at := codec.PositionAfter(text[:bytes.Index(text, rows)])
	read := func(r *codec.Reader, given codec.Ends) (*grid.Sealed, error) {
		var typed []string
		if json.Unmarshal(rows, &typed) != nil {
			return readList(r, slices.Concat(bytes.Repeat([]byte("\n"), at.Line-1), bytes.Repeat([]byte(" "), at.Column-1), rows), given)
		}
		lines := make([]codec.Line, len(typed))
		for y, row := range typed {
			lines[y] = codec.Line{Text: []byte(row), Number: at.Line + y + 1, Indent: 0}
		}
		return readTileLines(r, lines, nil, given)
	}
	start, startSure := owner.point(r.Start, "start", "entrance", "entry", "begin", "source", "player", "spawn")
	goal, goalSure := owner.point(r.Goal, "goal", "end", "exit", "finish", "target", "destination")
	marks := func(p *image.Point, swap bool) []codec.Marker {
		if p == nil {
			return nil
		} else if swap {
			return []codec.Marker{{Point: image.Point{X: p.Y, Y: p.X}, Position: at}}
		}
		return []codec.Marker{{Point: *p, Position: at}}
	}
	asXY, asRowColumn := codec.Ends{Starts: marks(start, false), Goals: marks(goal, false)}, codec.Ends{Starts: marks(start, !startSure), Goals: marks(goal, !goalSure)}
	other := *r
	other.Report.Notices = slices.Clone(r.Report.Notices)
	m, err := read(r, asXY)
	if slices.Equal(asXY.Starts, asRowColumn.Starts) && slices.Equal(asXY.Goals, asRowColumn.Goals) {
		return m, err
	}
	// A pair is x and y in some programs, and row and column in others.
	switch swapped, swappedErr := read(&other, asRowColumn); {
	case err == nil && swappedErr == nil:
		return nil, i18n.Errorf("the ends fit both as [x, y] and as [row, column]: choose with %v or %v",
			"출발과 도착이 [x, y]로도 [행, 열]로도 읽힙니다. %v 또는 %v 중에서 고르세요", endsAsOptions(m.Board()), endsAsOptions(swapped.Board()))
	case swappedErr == nil:
		*r = other
		r.Notef("The ends were read as [row, column], since only that fits.", "출발과 도착은 [행, 열]로만 맞아서 그렇게 읽었습니다.")
		return swapped, nil
	case err == nil:
		r.Notef("The ends were read as [x, y], since only that fits.", "출발과 도착은 [x, y]로만 맞아서 그렇게 읽었습니다.")
	}
	return m, err
}

func endsAsOptions(board *grid.Board) i18n.Text {
	at := func(cell int) codec.XY {
		x, y := board.XY(cell)
		return codec.XY(fmt.Sprintf("%d,%d", x, y))
	}
	return i18n.Textf("%v %v", "%v %v", codec.StartOption.With(at(board.Start)), codec.GoalOption.With(at(board.Goals[0])))
}

// point reads the first of some fields as a tile, unless the user chose that end.
// It is sure if the field names its axes.
func (f JSONFields) point(chosen *image.Point, names ...string) (p *image.Point, sure bool) {
	for _, name := range names {
		for _, suffix := range []string{"", "pos", "position", "point", "cell"} {
			var pair []int
			var named struct{ X, Y, Row, Col, Column *int }
			switch value := f[name+suffix]; {
			case chosen != nil:
			case json.Unmarshal(value, &pair) == nil && len(pair) == 2:
				return &image.Point{X: pair[0], Y: pair[1]}, false
			case json.Unmarshal(value, &named) != nil:
			case named.X != nil && named.Y != nil:
				return &image.Point{X: *named.X, Y: *named.Y}, true
			case named.Row != nil && named.Col != nil:
				return &image.Point{X: *named.Col, Y: *named.Row}, true
			case named.Row != nil && named.Column != nil:
				return &image.Point{X: *named.Column, Y: *named.Row}, true
			}
		}
	}
	return nil, true
}
