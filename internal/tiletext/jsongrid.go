package tiletext

import (
	"bytes"
	"encoding/json"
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
		fields[plainName(name)] = raw[name]
	}
	return fields
}

var wordJoints = strings.NewReplacer("_", "", "-", "", " ", "")

// plainName spells start_pos, startPos and "Start Pos" alike.
func plainName(name string) string { return strings.ToLower(wordJoints.Replace(name)) }

// width returns the number of columns that an object gives, or 0.
func (f JSONFields) width() (width int) {
	for _, name := range []string{"cols", "columns", "numcols", "width", "w", "size"} {
		if json.Unmarshal(f[name], &width) == nil {
			return max(width, 0)
		}
	}
	return 0
}

// rowsPattern begins an array of rows that are strings, or arrays of three values
// or more: pairs are positions.
var rowsPattern = regexp.MustCompile(`^\[\s*(?:\[(?:[^\[\]{},]+,){2}|"[^"]{3,}"\s*,\s*"[^"]{3,}"\s*,)`)

// IsJSONGrid reports whether an array holds a maze's tiles or cells.
func IsJSONGrid(array []byte) bool { return isValueGrid(array) || isObjectGrid(array, true) }

func isValueGrid(array []byte) bool {
	return rowsPattern.Match(array) || wrappedRowsPattern.Match(array)
}

// A row may be the one field of an object, as in [{"row": ["x", " ", "x"]}, …].
const rowWrapper = `\{\s*"[^"]*"\s*:\s*(\[[^\[\]{}]*\])\s*\}`

var wrappedRow, wrappedRowsPattern = regexp.MustCompile(rowWrapper), regexp.MustCompile(`^\[\s*(?:` + rowWrapper + `\s*,\s*){2}`)

// unwrapRows blanks the objects round the rows, so that lines and columns stay as they were.
func unwrapRows(rows []byte) []byte {
	if !wrappedRowsPattern.Match(rows) {
		return rows
	}
	rows = bytes.Clone(rows)
	for _, at := range wrappedRow.FindAllSubmatchIndex(rows, -1) {
		for i := at[0]; i < at[1]; i++ {
			if rows[i] != '\n' && (i < at[2] || i >= at[3]) {
				rows[i] = ' '
			}
		}
	}
	return rows
}

// Grid finds the rows in an object or one inside it, and the object that has them.
// Objects beside a grid of values are things in the maze, so those come second.
func (f JSONFields) Grid() (rows []byte, owner JSONFields, err error) {
	if rows, owner, err = f.find(isValueGrid, 1); rows != nil || err != nil {
		return rows, owner, err
	}
	return f.find(func(array []byte) bool { return isObjectGrid(array, false) }, 1)
}

func (f JSONFields) find(isGrid func([]byte) bool, depth int) (rows []byte, owner JSONFields, err error) {
	var found []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if isGrid(f[name]) {
			found = append(found, name)
		}
	}
	for _, name := range []string{"maze", "grid", "cells", "board", "walls", "map", "layout", "tiles"} {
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
			innerRows, innerOwner, err := ParseJSONFields(f[name]).find(isGrid, depth-1)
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
	if !isValueGrid(rows) {
		return readObjects(r, text, rows, owner)
	}
	// All else is blanked, so that lines and columns stay as they were.
	at := codec.PositionAfter(text[:bytes.Index(text, rows)])
	rows = unwrapRows(rows)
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
	return withOwnersEnds(r, owner, at, read)
}

// withOwnersEnds reads a grid with the ends that stand beside it. A pair is x and y in some programs, and row and column in others.
func withOwnersEnds(r *codec.Reader, owner JSONFields, at codec.Position, read func(*codec.Reader, codec.Ends) (*grid.Sealed, error)) (*grid.Sealed, error) {
	start, startSure := owner.point(r.Start, startNames)
	goal, goalSure := owner.point(r.Goal, goalNames)
	marks := func(p *image.Point, swap bool) []codec.Marker {
		if p == nil {
			return nil
		} else if swap {
			return []codec.Marker{{Point: image.Point{X: p.Y, Y: p.X}, Position: at}}
		}
		return []codec.Marker{{Point: *p, Position: at}}
	}
	asXY, asRowColumn := codec.Ends{Starts: marks(start, false), Goals: marks(goal, false)}, codec.Ends{Starts: marks(start, !startSure), Goals: marks(goal, !goalSure)}
	if slices.Equal(asXY.Starts, asRowColumn.Starts) && slices.Equal(asXY.Goals, asRowColumn.Goals) {
		return read(r, asXY)
	}
	reading := func(ends codec.Ends, order i18n.Text) codec.Reading {
		return codec.Reading{Read: func(r *codec.Reader) (*grid.Sealed, error) {
			r.Notef("The ends were read as %v.", "출발과 도착은 %v로 읽었습니다.", order)
			return read(r, ends)
		}}
	}
	return r.Choose(r.DoubtEnds, i18n.Text{En: "the ends fit both as [x, y] and as [row, column]", Ko: "출발과 도착이 [x, y]로도 [행, 열]로도 읽힙니다"},
		reading(asXY, i18n.Text{En: "[x, y]", Ko: "[x, y]"}), reading(asRowColumn, i18n.Text{En: "[row, column]", Ko: "[행, 열]"}))
}

// What programs call the ends, and what they add to those names.
var (
	startNames  = []string{"start", "entrance", "entry", "begin", "source", "player", "spawn", "origin"}
	goalNames   = []string{"goal", "end", "exit", "finish", "target", "destination"}
	endSuffixes = []string{"", "pos", "position", "point", "cell", "node", "tile"}
)

// point reads the first of some fields as a tile, unless the user chose that end.
// It is sure if the field names its axes.
func (f JSONFields) point(chosen *image.Point, names []string) (p *image.Point, sure bool) {
	for _, name := range names {
		for _, suffix := range endSuffixes {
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
