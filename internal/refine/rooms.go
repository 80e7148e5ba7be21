package refine

import (
	"cmp"
	"image"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// A plot is the least that a room takes: 2×2 cells, and a corridor's width to
// their right and below. Plots lie in a fixed grid from 1,1, so that how many
// rooms fit does not depend on the seed.
const plot = 3

// A summedArea table counts what is marked in any rectangle, in constant time.
type summedArea struct {
	sums  []int32
	width int
}

func newSummedArea(width, height int, marked func(x, y int) bool) summedArea {
	t := summedArea{make([]int32, (width+1)*(height+1)), width + 1}
	for y := range height {
		row := int32(0)
		for x := range width {
			if marked(x, y) {
				row++
			}
			t.sums[(y+1)*t.width+x+1] = t.sums[y*t.width+x+1] + row
		}
	}
	return t
}

func (t summedArea) count(r image.Rectangle) int {
	if r.Empty() {
		return 0
	}
	return int(t.sums[r.Max.Y*t.width+r.Max.X] - t.sums[r.Max.Y*t.width+r.Min.X] - t.sums[r.Min.Y*t.width+r.Max.X] + t.sums[r.Min.Y*t.width+r.Min.X])
}

// A partitioner places rooms by binary space partition.
type partitioner struct {
	*work
	random        rng.Stream
	masked, plots summedArea
	rooms         []image.Rectangle
}

// fits reports whether a room has a ring of cells round it, which keeps the corridors in one piece.
func (s *partitioner) fits(room image.Rectangle) bool { return s.masked.count(room.Inset(-1)) == 0 }

func plotsIn(part image.Rectangle) image.Rectangle {
	return image.Rectangle{part.Min.Add(image.Pt(plot-2, plot-2)).Div(plot), part.Max.Sub(image.Pt(1, 1)).Div(plot)}
}

func plotRoom(x, y int) image.Rectangle {
	return image.Rect(1, 1, plot, plot).Add(image.Pt(x, y).Mul(plot))
}

func (s *partitioner) capacity(part image.Rectangle) int { return s.plots.count(plotsIn(part)) }

func (s *partitioner) reportRectangle(kind grid.StepKind, r image.Rectangle) {
	s.report(kind, s.Cell(r.Min.X, r.Min.Y), s.Cell(r.Max.X-1, r.Max.Y-1))
}

// partition cuts a part in two, across its longer side if it can, until each has one room.
func (s *partitioner) partition(part image.Rectangle, rooms int) {
	if rooms == 1 {
		s.rooms = append(s.rooms, s.place(part))
		return
	}
	// The share of the space, in thousandths, goes by the rooms that the first half is to have.
	share := 1000*(rooms/2+s.random.Below(2)*(rooms%2))/rooms + s.random.Below(161) - 80
	var best [2]image.Rectangle
	for _, upright := range []bool{part.Dx() >= part.Dy(), part.Dx() < part.Dy()} {
		for cut, least := 1, int64(1<<62); cut < max(part.Dx(), part.Dy()); cut++ {
			first, second := part, part
			if upright {
				first.Max.X, second.Min.X = min(part.Min.X+cut, part.Max.X), min(part.Min.X+cut, part.Max.X)
			} else {
				first.Max.Y, second.Min.Y = min(part.Min.Y+cut, part.Max.Y), min(part.Min.Y+cut, part.Max.Y)
			}
			a, b := s.capacity(first), s.capacity(second)
			if off := 1000*int64(a) - int64(share)*int64(a+b); a > 0 && b > 0 && a+b >= rooms && max(off, -off)*1000/int64(a+b) < least {
				best, least = [2]image.Rectangle{first, second}, max(off, -off)*1000/int64(a+b)
			}
		}
		if !best[0].Empty() {
			break
		}
	}
	a, b := s.capacity(best[0]), s.capacity(best[1])
	count := int((2*int64(rooms)*int64(a) + int64(a+b)) / int64(2*(a+b)))
	count = min(max(count, 1, rooms-b), a, rooms-1)
	s.reportRectangle(grid.StepPartition, best[0])
	s.reportRectangle(grid.StepPartition, best[1])
	s.partition(best[0], count)
	s.partition(best[1], rooms-count)
}

// place grows a room from a plot, to between a half and five sixths of its part each way.
func (s *partitioner) place(part image.Rectangle) (room image.Rectangle) {
	plots, skip := plotsIn(part), s.random.Below(s.capacity(part))
	for i := 0; skip >= 0; i++ {
		if room = plotRoom(plots.Min.X+i%plots.Dx(), plots.Min.Y+i/plots.Dx()); s.fits(room) {
			skip--
		}
	}
	within := image.Rectangle{part.Min, part.Max.Sub(image.Pt(1, 1))}
	side := func(most int) int { return max(most*(50+s.random.Below(34))/100, 3) }
	width, height := side(within.Dx()), side(within.Dy())
	width, height = min(width, 2*height), min(height, 2*width)
	for sides := []int{grid.Right, grid.Down, grid.Left, grid.Up}; len(sides) > 0; {
		i, grown := s.random.Below(len(sides)), room
		*[...]*int{&grown.Max.X, &grown.Max.Y, &grown.Min.X, &grown.Min.Y}[sides[i]] += 1 - sides[i]&2
		if grown.In(within) && grown.Dx() <= width && grown.Dy() <= height && s.fits(grown) {
			room = grown
		} else {
			sides = slices.Delete(sides, i, i+1)
		}
	}
	return room
}

// middleOf returns the middle cell of a rectangular room.
func (w *work) middleOf(room []int) int {
	left, top := w.XY(room[0])
	right, bottom := w.XY(room[len(room)-1])
	return w.Cell((left+right)/2, (top+bottom)/2)
}

// roomSites puts the ends in the middles of rooms.
func (w *work) roomSites() endSites {
	middles := make([]int, len(w.Rooms))
	for i, room := range w.Rooms {
		middles[i] = w.middleOf(room)
	}
	return endSites{starts: middles, goals: middles, areas: w.Rooms, middle: grid.Hub(w.Shape)}
}

// dungeon places rooms, carves the corridors round them, and joins all into one tree of rooms.
func (w *work) dungeon() error {
	count := w.spec.Rooms
	width, height := w.Size()
	s := &partitioner{work: w, random: w.stream("rooms")}
	s.masked = newSummedArea(width, height, func(x, y int) bool { return !w.On(y*width + x) })
	s.plots = newSummedArea((width-1)/plot, (height-1)/plot, func(x, y int) bool { return s.fits(plotRoom(x, y)) })
	whole := image.Rectangle{image.Pt(1, 1), image.Pt(width, height)}
	if fits := s.capacity(whole); count > fits {
		return i18n.Errorf("rooms %d is too many for this board of %dx%d, where %d fit: choose a larger size, or fewer rooms",
			"%[2]dx%[3]d 판에는 방이 %[4]d개까지 들어가서 %[1]d개는 너무 많습니다. 수를 줄이거나 크기를 키우세요", count, width, height, fits)
	}
	s.partition(whole, count)

	w.Open = make([]byte, w.Len())
	corridors, sets := *w.Board, grid.NewSets(w.Len())
	corridors.Off = slices.Clone(w.Off)
	rooms := make([][]int, count)
	for i, room := range s.rooms {
		s.reportRectangle(grid.StepRoom, room)
		for y := room.Min.Y; y < room.Max.Y; y++ {
			for x := room.Min.X; x < room.Max.X; x++ {
				cell := y*width + x
				rooms[i] = append(rooms[i], cell)
				corridors.Mask(cell)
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
	if count > 1 || w.spec.Ends != recipe.RandomEnds {
		w.sites = w.roomSites
	}
	if err := cmp.Or(w.Job.Carve(w.Context, &corridors), w.Context.Err()); err != nil {
		return err
	}
	for cell, open := range corridors.Open {
		w.Open[cell] |= open
	}
	w.report(grid.StepJoin, rooms[0][0], rooms[0][0])
	var thresholds []int32
	for _, room := range s.rooms {
		for side := range grid.Up + 1 {
			x, y := room.Min.X+s.random.Below(room.Dx()), room.Min.Y+s.random.Below(room.Dy())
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
