package tiletext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"regexp"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// An objectGrid is JSON with an object for each tile, or for each cell and its four sides.
type objectGrid struct {
	cells []jsonCell
	// rows are the lengths of the inner arrays, if there are any.
	rows          []int
	width, height int
	// xs and ys are the coordinates that the objects give, in order.
	xs, ys []float64
	// text is the file, and at the place of the grid in it.
	text []byte
	at   codec.Position
}

var objectsPattern = regexp.MustCompile(`^\[\s*(?:\[\s*)?\{`)

// isObjectGrid reports whether an array begins with objects that say where the walls are.
// At the top of a file they must also show their places, since a plain list there is one of mazes.
func isObjectGrid(array []byte, atTop bool) bool {
	if !objectsPattern.Match(array) {
		return false
	}
	g := &objectGrid{}
	_ = g.parse(array, 0, codec.SampleLines) // a fault is reported when all of it is read
	return slices.ContainsFunc(g.cells, func(c jsonCell) bool {
		if g.rows != nil || c.x != nil && c.y != nil {
			return c.form.listed != 0 || c.symbols != [fieldKinds]string{}
		}
		return !atTop && (c.form.listed != 0 || slices.Contains(c.symbols[:], wallSymbol) || c.symbols[typeField] == "1")
	})
}

// parse reads at most so many objects of an array that begins at an offset in the file.
func (g *objectGrid) parse(array []byte, offset, most int) error {
	decoder, parser := json.NewDecoder(bytes.NewReader(array)), cellParser{}
	next := func() int {
		return len(array) - len(bytes.TrimLeft(array[decoder.InputOffset():], ", \t\n"))
	}
	fault := func(at int) error {
		return codec.PositionAfter(g.text[:min(offset+at, len(g.text))]).Errorf("the grid needs an object here: the JSON is damaged or cut off",
			"격자의 이 자리에는 객체가 있어야 합니다. JSON이 손상되었거나 잘렸습니다")
	}
	for depth := 0; len(g.cells) < most; {
		at := next()
		switch rest := array[at:]; {
		case bytes.HasPrefix(rest, []byte("[")) && depth < 2, bytes.HasPrefix(rest, []byte("]")):
			token, err := decoder.Token()
			if err != nil {
				return fault(at)
			} else if token == json.Delim(']') {
				if depth--; depth == 0 {
					return nil
				}
			} else if depth++; depth == 2 {
				g.rows = append(g.rows, 0)
			}
		default:
			var object map[string]any
			if decoder.Decode(&object) != nil || object == nil || g.rows != nil && depth < 2 {
				return fault(at)
			}
			c := parser.parse(object)
			c.offset = offset + at
			if g.cells = append(g.cells, c); depth == 2 {
				g.rows[len(g.rows)-1]++
			}
		}
	}
	return nil
}

// layOut puts the cells in reading order: by their coordinates, or else by the rows or the width that the file gives.
func (g *objectGrid) layOut(owner JSONFields) error {
	if !slices.ContainsFunc(g.cells, func(c jsonCell) bool { return c.x == nil || c.y == nil }) {
		slices.SortStableFunc(g.cells, func(a, b jsonCell) int { return cmp.Or(cmp.Compare(*a.y, *b.y), cmp.Compare(*a.x, *b.x)) })
		for i, c := range g.cells {
			if i > 0 && *c.x == *g.cells[i-1].x && *c.y == *g.cells[i-1].y {
				return g.place(c).Errorf("the cell %v,%v is listed twice", "칸 %v,%v: 두 번 적혀 있습니다", *c.x, *c.y)
			}
			g.xs, g.ys = append(g.xs, *c.x), append(g.ys, *c.y)
		}
		slices.Sort(g.xs)
		g.xs, g.ys = slices.Compact(g.xs), slices.Compact(g.ys)
		g.width, g.height = len(g.xs), len(g.ys)
	} else if g.rows != nil {
		g.width, g.height = g.rows[0], len(g.rows)
		if y := slices.IndexFunc(g.rows, func(length int) bool { return length != g.width }); y >= 0 {
			return g.place(g.cells[min(y*g.width, len(g.cells)-1)]).Errorf("this row has %d objects, and the first has %d: one is missing or extra",
				"이 행에는 객체가 %d개인데 첫 행에는 %d개입니다. 빠졌거나 더 들어간 것이 있습니다", g.rows[y], g.width)
		}
	} else if g.width = owner.width(); g.width > 0 {
		g.height = (len(g.cells)-1)/g.width + 1
	} else {
		return g.at.Errorf(`the cells are in one list, which does not show its rows: add "width" beside it, or "x" and "y" to each`,
			`칸이 목록 하나에 들어 있어 행을 알 수 없습니다. 목록 옆에 "width"를 적거나 칸마다 "x"와 "y"를 적으세요`)
	}
	if int64(g.width)*int64(g.height) != int64(len(g.cells)) {
		return g.at.Errorf("only %d cells of %dx%d are listed: list them all", "%[2]dx%[3]d칸 중 %[1]d칸만 적혀 있습니다. 모든 칸을 적으세요", len(g.cells), g.width, g.height)
	}
	return nil
}

func (g *objectGrid) place(c jsonCell) codec.Position { return codec.PositionAfter(g.text[:c.offset]) }

// ends returns those beside the grid, counted from its corner, or else those that its objects mark.
func (g *objectGrid) ends(given codec.Ends) (e codec.Ends, err error) {
	for i, marks := range [][]codec.Marker{given.Starts, given.Goals} {
		for _, m := range marks {
			if x, y := slices.Index(g.xs, float64(m.X)), slices.Index(g.ys, float64(m.Y)); x >= 0 && y >= 0 {
				m.Point = image.Pt(x, y)
			} else if len(g.xs) > 1 && g.xs[1]-g.xs[0] == 1 { // off the grid, and to be refused as such
				m.Point = m.Sub(image.Pt(int(g.xs[0]), int(g.ys[0])))
			}
			err = cmp.Or(err, e.Add(i == 0, m))
		}
	}
	for i, c := range g.cells {
		m := codec.Marker{Point: image.Pt(i%g.width, i/g.width), Position: g.at}
		if (c.isStart && len(e.Starts) < 2 || c.isGoal) && len(e.Goals) < locatedGoals {
			m.Position = g.place(c)
		}
		if c.isStart && given.Starts == nil {
			err = cmp.Or(err, e.Add(true, m))
		}
		if c.isGoal && given.Goals == nil {
			err = cmp.Or(err, e.Add(false, m))
		}
	}
	return e, err
}

// readObjects reads an array of which isObjectGrid is true.
func readObjects(r *codec.Reader, text, array []byte, owner JSONFields) (*grid.Sealed, error) {
	offset := bytes.Index(text, array)
	g := &objectGrid{text: text, at: codec.PositionAfter(text[:offset])}
	if err := g.parse(array, offset, grid.MaxCells); err != nil {
		return nil, err
	} else if err := g.layOut(owner); err != nil {
		return nil, err
	}
	kind := g.wallField()
	if r.Wall != "" && kind != typeField {
		return nil, errCellsHaveNoWall
	} else if kind == noFlag {
		return withOwnersEnds(r, owner, g.at, g.asCells)
	}
	return withOwnersEnds(r, owner, g.at, func(r *codec.Reader, given codec.Ends) (*grid.Sealed, error) { return g.asTiles(r, given, kind) })
}

// wallField returns the kind of field that shows the walls, or noFlag if the sides do.
// Programs leave other fields in their objects, so one that never varies comes last.
func (g *objectGrid) wallField() fieldKind {
	some := func(test func(jsonCell) bool) bool { return slices.ContainsFunc(g.cells, test) }
	varies := func(kind fieldKind) bool {
		return some(func(c jsonCell) bool { return c.symbols[kind] != g.cells[0].symbols[kind] })
	}
	isFlag := func(kind fieldKind) bool {
		return some(func(c jsonCell) bool { return c.symbols[kind] != "" }) &&
			!some(func(c jsonCell) bool {
				return c.symbols[kind] != "" && c.symbols[kind] != wallSymbol && c.symbols[kind] != floorSymbol
			})
	}
	for _, kind := range []fieldKind{wallFlag, floorFlag} {
		if isFlag(kind) && varies(kind) {
			return kind
		}
	}
	if some(func(c jsonCell) bool { return c.sides != g.cells[0].sides }) {
		return noFlag
	}
	for _, kind := range []fieldKind{typeField, wallFlag, floorFlag, pathFlag} {
		if kind == typeField && varies(kind) || kind != typeField && isFlag(kind) {
			return kind
		}
	}
	if some(func(c jsonCell) bool { return c.symbols[typeField] != "" }) {
		return typeField
	}
	return noFlag
}

var errCellsHaveNoWall = i18n.Errorf("a list of cells has no wall character to choose: leave it out", "칸 목록에서는 벽 문자를 고를 수 없습니다. 벽 문자를 빼세요")

func (g *objectGrid) asTiles(r *codec.Reader, given codec.Ends, kind fieldKind) (*grid.Sealed, error) {
	s, err := NewSymbolGrid(g.width, g.height, fromValues, func(tile image.Point) codec.Position { return g.place(g.cells[tile.Y*g.width+tile.X]) })
	if err != nil {
		return nil, err
	} else if s.Ends, err = g.ends(given); err != nil {
		return nil, err
	}
	for i, c := range g.cells {
		switch {
		case c.symbols[kind] != "":
			s.Tiles[i] = s.Intern(c.symbols[kind])
		case kind != wallFlag && kind != typeField && !c.isStart && !c.isGoal: // a flag that is left out is false
			s.Tiles[i] = s.Intern(wallSymbol)
		default:
			s.Tiles[i] = s.Intern(floorSymbol)
		}
	}
	s.chooseValues(r.Wall)
	if kind != typeField || slices.ContainsFunc(s.Walls, func(of Symbol) bool { return wallFlagName.MatchString(plainName(s.names[of])) }) {
		s.Walls = append(s.Walls, s.Intern(wallSymbol))
	}
	return ToMaze(r, s)
}
