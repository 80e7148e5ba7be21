package format

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// jsonFields are an object's values, by their names in lower case.
type jsonFields map[string]json.RawMessage

// parseFields returns nil for what is no object.
func parseFields(text []byte) jsonFields {
	var raw jsonFields
	if json.NewDecoder(bytes.NewReader(text)).Decode(&raw) != nil {
		return nil
	}
	fields := jsonFields{}
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		fields[strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(name))] = raw[name]
	}
	return fields
}

// rowsPattern begins an array of rows that are strings, or arrays of three values
// or more: pairs are positions.
var rowsPattern = regexp.MustCompile(`^\[\s*(?:\[(?:[^\[\]{},]+,){2}|"[^"]{3,}"\s*,\s*"[^"]{3,}"\s*,)`)

// grid finds the rows in an object or one inside it, and the object that has them.
func (f jsonFields) grid(depth int) (rows []byte, owner jsonFields, err error) {
	var found []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if rowsPattern.Match(f[name]) {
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
			innerRows, innerOwner, err := parseFields(f[name]).grid(depth - 1)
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

// jsonGrid reads rows that lie somewhere in text, with the ends that their owner gives.
func (r *reader) jsonGrid(text, rows []byte, owner jsonFields) (*maze.Maze, error) {
	// All else is blanked, so that lines and columns stay as they were.
	at := placeAfter(text[:bytes.Index(text, rows)])
	read := func(r *reader, given ends) (*maze.Maze, error) {
		var typed []string
		if json.Unmarshal(rows, &typed) != nil {
			return r.list(slices.Concat(bytes.Repeat([]byte("\n"), at.line-1), bytes.Repeat([]byte(" "), at.column-1), rows), given)
		}
		lines := make([]line, len(typed))
		for y, row := range typed {
			lines[y] = line{[]byte(row), at.line + y + 1, 0}
		}
		return r.tileLines(lines, nil, given)
	}
	start, startSure := owner.point(r.Start, "start", "entrance", "entry", "begin", "source", "player", "spawn")
	goal, goalSure := owner.point(r.Goal, "goal", "end", "exit", "finish", "target", "destination")
	marks := func(p *maze.Point, swap bool) []mark {
		if p == nil {
			return nil
		} else if swap {
			return []mark{{maze.Point{X: p.Y, Y: p.X}, at}}
		}
		return []mark{{*p, at}}
	}
	asXY, asRowColumn := ends{starts: marks(start, false), goals: marks(goal, false)}, ends{starts: marks(start, !startSure), goals: marks(goal, !goalSure)}
	other := *r
	other.Report.Notices = slices.Clone(r.Report.Notices)
	m, err := read(r, asXY)
	if slices.Equal(asXY.starts, asRowColumn.starts) && slices.Equal(asXY.goals, asRowColumn.goals) {
		return m, err
	}
	// A pair is x and y in some programs, and row and column in others.
	switch swapped, swappedErr := read(&other, asRowColumn); {
	case err == nil && swappedErr == nil:
		return nil, i18n.Errorf("the ends fit both as [x, y] and as [row, column]: choose with --start %d,%d --goal %d,%d or --start %d,%d --goal %d,%d",
			"출발과 도착이 [x, y]로도 [행, 열]로도 읽힙니다. --start %d,%d --goal %d,%d 또는 --start %d,%d --goal %d,%d 중에서 고르세요", append(endNumbers(m), endNumbers(swapped)...)...)
	case swappedErr == nil:
		*r = other
		r.notef("The ends were read as [row, column], since only that fits.", "출발과 도착은 [행, 열]로만 맞아서 그렇게 읽었습니다.")
		return swapped, nil
	case err == nil:
		r.notef("The ends were read as [x, y], since only that fits.", "출발과 도착은 [x, y]로만 맞아서 그렇게 읽었습니다.")
	}
	return m, err
}

func endNumbers(m *maze.Maze) []any {
	start, goal := m.Point(m.Start()), m.Point(m.Goals()[0])
	return []any{start.X, start.Y, goal.X, goal.Y}
}

// point reads the first of some fields as a tile, unless the user chose that end.
// It is sure if the field names its axes.
func (f jsonFields) point(chosen *maze.Point, names ...string) (p *maze.Point, sure bool) {
	for _, name := range names {
		for _, suffix := range []string{"", "pos", "position", "point", "cell"} {
			var pair []int
			var named struct{ X, Y, Row, Col, Column *int }
			switch value := f[name+suffix]; {
			case chosen != nil:
			case json.Unmarshal(value, &pair) == nil && len(pair) == 2:
				return &maze.Point{X: pair[0], Y: pair[1]}, false
			case json.Unmarshal(value, &named) != nil:
			case named.X != nil && named.Y != nil:
				return &maze.Point{X: *named.X, Y: *named.Y}, true
			case named.Row != nil && named.Col != nil:
				return &maze.Point{X: *named.Col, Y: *named.Row}, true
			case named.Row != nil && named.Column != nil:
				return &maze.Point{X: *named.Column, Y: *named.Row}, true
			}
		}
	}
	return nil, true
}
