package refine

import (
	"cmp"
	"image"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// boundsOf returns the rectangle of a room.
func (w *work) boundsOf(room []int) image.Rectangle {
	return image.Rectangle{image.Pt(w.XY(room[0])), image.Pt(w.XY(room[len(room)-1])).Add(image.Pt(1, 1))}
}

// middleOf returns the middle cell of a room.
func (w *work) middleOf(room []int) int {
	r := w.boundsOf(room)
	return w.Cell((r.Min.X+r.Max.X-1)/2, (r.Min.Y+r.Max.Y-1)/2)
}

func (w *work) middlesOf(rooms [][]int) []int {
	middles := make([]int, len(rooms))
	for i, room := range rooms {
		middles[i] = w.middleOf(room)
	}
	return middles
}

// endsInRooms reports whether the rule for the ends chooses among rooms. A winding corridor reaches the border by itself.
func endsInRooms(spec *recipe.Spec) bool {
	return spec.Rooms != 0 && (spec.Ends != recipe.Border || isStraight(spec))
}

// roomSites puts the ends in the middles of rooms.
func (w *work) roomSites() endSites {
	middles := w.middlesOf(w.Rooms)
	return endSites{starts: middles, goals: middles, areas: w.Rooms, middle: grid.Hub(w.Shape)}
}

// dungeon places rooms, and joins them into a tree by corridors.
func (w *work) dungeon() error {
	places, random, err := w.placeRooms()
	if err != nil {
		return err
	}
	w.Open = make([]byte, w.Len())
	rooms, sets := make([][]int, len(places)), grid.NewSets(w.Len())
	for i, room := range places {
		w.reportRectangle(grid.StepRoom, room)
		for y := room.Min.Y; y < room.Max.Y; y++ {
			for x := room.Min.X; x < room.Max.X; x++ {
				cell := w.Cell(x, y)
				rooms[i] = append(rooms[i], cell)
				sets.Join(rooms[i][0], cell)
				if x+1 < room.Max.X {
					w.open(cell, grid.Right)
				}
				if y+1 < room.Max.Y {
					w.open(cell, grid.Down)
				}
			}
		}
	}
	w.SetRooms(rooms)
	// One room leaves nothing to draw among, so random ends may then lie anywhere.
	if endsInRooms(&w.spec) && (len(rooms) > 1 || w.spec.Ends != recipe.RandomEnds) {
		w.sites = w.roomSites
	}
	if isStraight(&w.spec) {
		return w.digCorridors(sets)
	}
	return w.windCorridors(sets, places, random)
}

// windCorridors carves a maze round the rooms, and tries a doorway into it on each of their sides.
func (w *work) windCorridors(sets grid.Sets, rooms []image.Rectangle, random rng.Stream) error {
	corridors := *w.Board
	corridors.Off = slices.Clone(w.Off)
	for _, room := range w.Rooms {
		for _, cell := range room {
			corridors.Mask(cell)
		}
	}
	if err := cmp.Or(w.Job.Carve(w.Context, &corridors), w.Context.Err()); err != nil {
		return err
	}
	for cell, open := range corridors.Open {
		w.Open[cell] |= open
	}
	w.report(grid.StepJoin, w.Rooms[0][0], w.Rooms[0][0])
	var thresholds []int32
	for _, room := range rooms {
		for side := range grid.Up + 1 {
			x, y := room.Min.X+random.Below(room.Dx()), room.Min.Y+random.Below(room.Dy())
			cell := [...]int{w.Cell(room.Max.X-1, y), w.Cell(x, room.Max.Y-1), w.Cell(room.Min.X, y), w.Cell(x, room.Min.Y)}[side]
			if next, _ := w.Beyond(cell, side); sets.Join(cell, next) {
				w.open(cell, side)
				thresholds = append(thresholds, int32(next))
			}
		}
	}
	w.keepShortLinks(sets, thresholds)
	return nil
}

// keepShortLinks closes the corridors that make loops among the halls. It spreads
// from all their sources at once, so of two links the longer one is cut.
func (w *work) keepShortLinks(sets grid.Sets, queue []int32) {
	queued, done := grid.NewBits(w.Len()), grid.NewBits(w.Len())
	for _, cell := range queue {
		queued.Add(int(cell))
	}
	for head := 0; head < len(queue); head++ {
		cell := int(queue[head])
		if done.Has(cell) {
			continue
		}
		done.Add(cell)
		for side, next := range w.Links(cell) {
			switch {
			case done.Has(next) || w.Halls.Has(next):
			case !sets.Join(cell, next):
				w.close(cell, side)
			case !queued.Has(next):
				queued.Add(next)
				queue = append(queue, int32(next))
			}
		}
	}
}
