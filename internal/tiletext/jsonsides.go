package tiletext

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

// A sideLayout is one way to understand the sides of an objectGrid. Programs
// differ in all of these, and only the true one makes neighbours agree.
type sideLayout struct {
	// order has the bit of the file for north, east, south and west.
	order [4]byte
	// open is set if a side that is true is a passage.
	open bool
	// transposed is set if the grid is stored column by column, and flipped if its first row is the bottom one.
	transposed, flipped bool
}

// sideLayouts lists those that a form leaves possible, the likeliest first.
func sideLayouts(form sideForm) (layouts []sideLayout) {
	compass := [4]byte{0, 1, 2, 3}
	ways := []sideLayout{{order: compass}, {order: compass, transposed: true}, {order: compass, flipped: true}, {order: compass, transposed: true, flipped: true}}
	if form.ordered {
		ways = ways[:1]
		for i := range byte(255) {
			if order := [4]byte{i >> 6, i >> 4 & 3, i >> 2 & 3, i & 3}; 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == allSides {
				ways = append(ways, sideLayout{order: order})
			}
		}
	}
	for _, way := range ways {
		if form.means != floorFlag {
			layouts = append(layouts, way)
		}
		// A list called "walls" is often the ways out, so its name is not believed.
		if way.open = true; form.means != wallFlag || form.ordered {
			layouts = append(layouts, way)
		}
	}
	return layouts
}

// table has the walls of a layout, and stored says which object is a cell's.
func (g *objectGrid) table(l sideLayout, listed byte) (t codec.WallTable, stored func(x, y int) image.Point) {
	t = codec.WallTable{Width: g.width, Height: g.height}
	if l.transposed {
		t.Width, t.Height = g.height, g.width
	}
	stored = func(x, y int) image.Point {
		if l.flipped {
			y = t.Height - 1 - y
		}
		if l.transposed {
			x, y = y, x
		}
		return image.Pt(x, y)
	}
	var walls [allSides + 1]byte
	for sides := range walls {
		for side, bit := range l.order {
			if (sides>>bit&1 == 0) == l.open {
				walls[sides] |= 1 << side
			}
		}
	}
	own := func(x, y int) byte {
		at := stored(x, y)
		return walls[g.cells[at.Y*g.width+at.X].sides]
	}
	t.Walls = own
	if listed != allSides {
		t.Walls = t.Completed(listed)
	}
	return t, stored
}

// asCells takes the layout in which the fewest walls are one-sided, or missing from the outer wall.
func (g *objectGrid) asCells(r *codec.Reader, given codec.Ends) (*grid.Sealed, error) {
	var form sideForm
	for _, c := range g.cells {
		if c.form.listed > form.listed {
			form = c.form
		}
	}
	// An object with no sides of its own would pass for one with none set.
	if i := slices.IndexFunc(g.cells, func(c jsonCell) bool { return c.form.listed != form.listed || form.listed == 0 }); i >= 0 {
		return nil, g.place(g.cells[i]).Errorf(`this cell does not give its sides: write "north", "east", "south" and "west" as true for a wall, or false`,
			`이 칸에는 네 방향이 적혀 있지 않습니다. "north", "east", "south", "west"를 벽이면 true, 아니면 false로 적으세요`)
	}
	var best sideLayout
	var oneSided, gaps int
	for i, l := range sideLayouts(form) {
		t, _ := g.table(l, form.listed)
		if a, b := t.Faults(); i == 0 || a+b < oneSided+gaps {
			best, oneSided, gaps = l, a, b
		}
	}
	// If the names say which are walls, the outer one may go without saying.
	if oneSided > len(g.cells)/cellsPerSlip || gaps > 2 && (form.means == noFlag || form.ordered || best != sideLayouts(form)[0] && form.listed != allSides) {
		return nil, g.at.Errorf("the cells' sides do not fit together: neighbours must agree on the wall between them, and the outer wall be closed",
			"칸들의 벽이 서로 맞지 않습니다. 이웃한 두 칸은 사이의 벽을 똑같이 적어야 하고 바깥 벽은 막혀 있어야 합니다")
	}
	if best.open {
		r.Notef("A side that is set was taken for a passage.", "값이 참인 방향은 통로로 보았습니다.")
	} else if form.means == noFlag {
		r.Notef("A side that is set was taken for a wall.", "값이 참인 방향은 벽으로 보았습니다.")
	}
	if best.transposed || best.flipped {
		r.Notef("The grid was turned so that north is up, and cells are counted from its top left.", "북쪽이 위가 되도록 격자를 돌렸고, 칸은 왼쪽 위부터 셉니다.")
	}
	t, stored := g.table(best, form.listed)
	if best.transposed && g.xs == nil { // the ends are x and y of the maze, and grid[x][y] is its cell
		given.Starts, given.Goals = moved(given.Starts, transpose), moved(given.Goals, transpose)
	}
	e, err := g.ends(given)
	if err != nil {
		return nil, err
	}
	// Undoing a layout is doing its two steps in the other order.
	toCell := func(at image.Point) image.Point {
		if best.transposed {
			return transpose(stored(at.Y, at.X))
		}
		return stored(at.X, at.Y)
	}
	e.Starts, e.Goals = moved(e.Starts, toCell), moved(e.Goals, toCell)
	if gaps <= 2 {
		e.Gaps = t.Gaps()
	}
	return r.FromWallTable(t, e)
}

// cellsPerSlip bounds the one-sided walls of a file that was typed. A wrong layout has about one for each cell.
const cellsPerSlip = 8

func transpose(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

func moved(marks []codec.Marker, to func(image.Point) image.Point) []codec.Marker {
	marks = slices.Clone(marks)
	for i := range marks {
		marks[i].Point = to(marks[i].Point)
	}
	return marks
}
