package refine

import (
	"cmp"
	"image"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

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
	// A plot is the least that a room takes: its shortest side, and a corridor's width to the right
	// and below. Plots lie in a fixed grid from 1,1, so that how many rooms fit does not depend on the seed.
	plot          int
	random        rng.Stream
	masked, plots summedArea
	rooms         []image.Rectangle
}

// fits reports whether a room has a ring of cells round it, which keeps the corridors in one piece.
func (s *partitioner) fits(room image.Rectangle) bool { return s.masked.count(room.Inset(-1)) == 0 }

func (s *partitioner) plotsIn(part image.Rectangle) image.Rectangle {
	return image.Rectangle{part.Min.Add(image.Pt(s.plot-2, s.plot-2)).Div(s.plot), part.Max.Sub(image.Pt(1, 1)).Div(s.plot)}
}

func (s *partitioner) plotRoom(x, y int) image.Rectangle {
	return image.Rect(1, 1, s.plot, s.plot).Add(image.Pt(x, y).Mul(s.plot))
}

func (s *partitioner) capacity(part image.Rectangle) int { return s.plots.count(s.plotsIn(part)) }

func (w *work) reportRectangle(kind grid.StepKind, r image.Rectangle) {
	w.report(kind, w.Cell(r.Min.X, r.Min.Y), w.Cell(r.Max.X-1, r.Max.Y-1))
}

// partition cuts a part in two, across its longer side if it can, until each has one room.
func (s *partitioner) partition(part image.Rectangle, rooms int) {
	if rooms == 1 {
		s.rooms = append(s.rooms, s.place(part))
		return
	}
	// The share of the space, in thousandths, goes by the rooms that the first half is to have.
	share := 1000*(rooms/2+s.random.Below(2)*(rooms%2))/rooms + s.random.Below(161) - 80
	if isStraight(&s.spec) {
		// Uneven halves keep the rooms from standing in rows.
		share = 1000*((rooms+2)/3+s.random.Below(rooms+1-2*((rooms+2)/3)))/rooms + s.random.Below(161) - 80
	}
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

// place grows a room from a plot, to the recipe's size or else to between a half and five sixths of its part each way.
func (s *partitioner) place(part image.Rectangle) (room image.Rectangle) {
	plots, skip := s.plotsIn(part), s.random.Below(s.capacity(part))
	for i := 0; skip >= 0; i++ {
		if room = s.plotRoom(plots.Min.X+i%plots.Dx(), plots.Min.Y+i/plots.Dx()); s.fits(room) {
			skip--
		}
	}
	within := image.Rectangle{part.Min, part.Max.Sub(image.Pt(1, 1))}
	side := func(most int) int {
		if size := s.spec.RoomSize; size.Max != 0 {
			return size.Min + s.random.Below(size.Max-size.Min+1)
		}
		return max(most*(50+s.random.Below(34))/100, 3)
	}
	width, height := side(within.Dx()), side(within.Dy())
	width, height = min(width, 2*height), min(height, 2*width)
	if isStraight(&s.spec) {
		if spaced, ok := s.placeApart(part, width, height); ok {
			return spaced
		}
	}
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

// placeApart looks for a place that leaves rock on every side within the part, where corridors can turn clear of the walls.
func (s *partitioner) placeApart(part image.Rectangle, width, height int) (room image.Rectangle, ok bool) {
	const tries = 8
	within := image.Rectangle{part.Min.Add(image.Pt(min(part.Min.X-1, 1), min(part.Min.Y-1, 1))), part.Max.Sub(image.Pt(1, 1))}
	width, height = min(width, within.Dx(), 2*within.Dy()), min(height, within.Dy(), 2*within.Dx())
	for try := 0; try < tries && min(width, height) >= cmp.Or(s.spec.RoomSize.Min, 3); try++ {
		room = image.Rect(0, 0, width, height).Add(within.Min).Add(image.Pt(s.random.Below(within.Dx()-width+1), s.random.Below(within.Dy()-height+1)))
		if s.fits(room) {
			return room, true
		}
	}
	return room, false
}

// placeRooms returns the recipe's rooms, in the order of the partition, and the rest of their random stream.
func (w *work) placeRooms() ([]image.Rectangle, rng.Stream, error) {
	width, height := w.Size()
	s := &partitioner{work: w, plot: cmp.Or(w.spec.RoomSize.Min, 2) + 1, random: w.stream("rooms")}
	if isStraight(&w.spec) {
		s.random = rng.New(w.roomSeed, "rooms")
	}
	s.masked = newSummedArea(width, height, func(x, y int) bool { return !w.On(y*width + x) })
	s.plots = newSummedArea((width-1)/s.plot, (height-1)/s.plot, func(x, y int) bool { return s.fits(s.plotRoom(x, y)) })
	whole := image.Rectangle{image.Pt(1, 1), image.Pt(width, height)}
	if fits := s.capacity(whole); fits == 0 && s.plot > 3 {
		return nil, 0, i18n.Errorf("no room with sides of %d cells fits this board of %dx%d: choose a larger size, or smaller rooms",
			"한 변이 %d칸인 방은 %dx%d 판에 들어가지 않습니다. 방을 줄이거나 크기를 키우세요", s.plot-1, width, height)
	} else if w.spec.Rooms > fits {
		fewer := i18n.Text{En: "fewer", Ko: "수를 줄이거나"}
		if s.plot > 3 {
			fewer = i18n.Text{En: "fewer or smaller", Ko: "방의 수나 크기를 줄이거나"}
		}
		return nil, 0, i18n.Errorf("rooms %d is too many for this board of %dx%d, where %d fit: choose a larger size, or %v rooms",
			"%[2]dx%[3]d 판에는 방이 %[4]d개까지 들어가서 %[1]d개는 너무 많습니다. %[5]v 크기를 키우세요", w.spec.Rooms, width, height, fits, fewer)
	}
	s.partition(whole, w.spec.Rooms)
	return s.rooms, s.random, nil
}
