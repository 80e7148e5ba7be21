package figure

import "github.com/maze/maze/internal/grid"

// FieldOfView appends a cell, and the others within a radius that can be seen from it.
func FieldOfView(board *grid.Board, cell int, radius float64, seen []int) []int {
	if seen = append(seen, cell); !(radius > 0) {
		return seen
	}
	// The slack takes in a cell at just the radius, where positions are rounded.
	radius = min(radius, 1<<20) + tolerance
	if board.Tiles {
		return castShadows(board, cell, radius, seen)
	}
	f, centre := Uncropped(board), board.Centre(cell)
	reached, queue := map[int]bool{cell: true}, []int{cell}
	for head, moves := 0, 1.0; head < len(queue); moves++ {
		for end := len(queue); head < end; head++ {
			for side, next := range board.Links(queue[head]) {
				// A line of sight crosses no cell that lies far beyond its end, and under two cells for each of its length.
				distance := length(minus(board.Centre(next), centre))
				if side >= grid.Upstairs || distance > radius+1.5 || moves > 2*distance+4 || reached[next] {
					continue
				}
				if reached[next], queue = true, append(queue, next); distance <= radius && f.Visible(cell, next) {
					seen = append(seen, next)
				}
			}
		}
	}
	return seen
}

// A quadrant is a quarter of the view from a tile, as rows that lie ever deeper, for symmetric shadowcasting (Albert Ford's).
type quadrant struct {
	walls grid.Bits
	// A tile's number is origin + depth*forward + column*aside.
	origin, forward, aside int
	// These are the rows and the columns that the floor has.
	mostDepth, leastColumn, mostColumn int
	squaredRadius                      float64
	seen                               []int
}

// A slope is column/depth, in integers so that ties fall alike everywhere.
type slope struct{ column, depth int64 }

func castShadows(board *grid.Board, tile int, radius float64, seen []int) []int {
	width, height := grid.FloorSize(board.Shape)
	x, y := tile%width, tile/width%height
	steps, room := [...]int{1, width, -1, -width}, [...]int{width - 1 - x, height - 1 - y, x, y}
	for side, step := range steps {
		q := quadrant{board.Off, tile, step, steps[(side+1)%4], min(room[side], int(radius)), -room[(side+3)%4], room[(side+1)%4], radius * radius, seen}
		q.scan(1, slope{-1, 1}, slope{1, 1})
		seen = q.seen
	}
	return seen
}

// scan sees the rows from a depth on, between two slopes. A wall is a diamond, and a floor tile is seen if its centre is.
func (q *quadrant) scan(depth int, from, to slope) {
	for ; depth <= q.mostDepth; depth++ {
		// The row takes each tile that the slopes reach into, and not those that they only touch. Adding depth keeps the quotients positive.
		d := int64(depth)
		first := max(int((2*d*(from.column+from.depth)+from.depth)/(2*from.depth))-depth, q.leastColumn)
		last := min(int((2*d*(to.column+to.depth)+to.depth-1)/(2*to.depth))-depth, q.mostColumn)
		inShadow := true
		for column := first; column <= last; column++ {
			tile, c := q.origin+depth*q.forward+column*q.aside, int64(column)
			isWall, edge := q.walls.Has(tile), slope{2*c - 1, 2 * d}
			// The first diagonal is the last of the quadrant before.
			if column != -depth && float64(c*c+d*d) <= q.squaredRadius && (isWall || c*from.depth >= d*from.column && c*to.depth <= d*to.column) {
				q.seen = append(q.seen, tile)
			}
			if isWall && !inShadow {
				q.scan(depth+1, from, edge)
			} else if !isWall && inShadow && column > first {
				from = edge
			}
			inShadow = isWall
		}
		if inShadow {
			return
		}
	}
}
