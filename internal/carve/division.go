package carve

import (
	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "division", rank: 9, PlainOnly: true, plain: division}) }

// division cuts a room in two with a wall that has one door, and does the same
// to both halves until only corridors are left. Doors and corridors are
// reported as carving, so the passages replay as for any other algorithm.
func division(r *run) {
	type room struct{ corner, width, height int }
	stride, rows := r.Size()
	random := r.random
	divide := func(part room) {
		r.report(grid.StepDivide, part.corner, part.corner+(part.height-1)*stride+part.width-1)
	}
	rooms := []room{{0, stride, rows}}
	divide(rooms[0])
	for len(rooms) > 0 && !r.stopped {
		near := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		for near.width > 1 && near.height > 1 {
			far := near
			var door, side int
			if random.Below(near.width+near.height) < near.width {
				near.width = 1 + random.Below(near.width-1)
				far.corner, far.width = far.corner+near.width, far.width-near.width
				door, side = far.corner-1+random.Below(near.height)*stride, grid.Right
			} else {
				near.height = 1 + random.Below(near.height-1)
				far.corner, far.height = far.corner+near.height*stride, far.height-near.height
				door, side = far.corner-stride+random.Below(near.width), grid.Down
			}
			divide(near)
			r.carve(door, side)
			rooms = append(rooms, far)
		}
		along, step := grid.Right, 1
		if near.width == 1 {
			along, step = grid.Down, stride
		}
		for cell, left := near.corner, near.width*near.height-1; left > 0; left-- {
			r.open(cell, cell+step, along)
			r.report(grid.StepCarve, cell, cell+step)
			cell += step
		}
	}
}
