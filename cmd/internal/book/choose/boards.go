package choose

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// A board is a recipe with a size, and a mask of that size if it has one.
type board struct {
	spec  maze.Spec
	page  *Page
	cells int
	// pitch is the widest that its corridors can be on the page, in points.
	pitch float64
	// size is a word's, in cells to an em.
	size int
	// ends are where the start and the goal belong, in shares of the board, if not anywhere.
	ends   *[2]print.Box
	placed map[int]placement
}

// boards are those of a kind, from the smallest up. They are made as they are needed.
type boards struct {
	base maze.Spec
	page Page
	// No board has less than leastPitch. They end at usualPitch, or a little below the first if even that is finer.
	leastPitch, usualPitch float64
	// next returns a larger board than the last, or nil.
	next func() *board
	made []*board
	// ahead is the first board beyond the usual pitch.
	ahead *board
	// upright is for a word of several lines, which is hard to read on its side.
	upright bool
}

// nearest returns the board that is nearest to so many cells, or nil if none fits.
// It prefers those that are larger than a given one.
func (s *boards) nearest(cells float64, largerThan ...*board) *board {
	least := 0
	for _, b := range largerThan {
		least = b.cells + 1
	}
	return s.nearestFrom(least, cells)
}

// nearestFrom is nearest among the boards that have at least so many cells, or else the largest.
func (s *boards) nearestFrom(least int, cells float64) *board {
	for s.next != nil && (s.made == nil || float64(s.made[len(s.made)-1].cells) < max(cells, float64(least))) {
		if s.ahead == nil {
			s.ahead = s.next()
		}
		b := s.ahead
		if b == nil || b.pitch < s.leastPitch {
			s.next = nil
		} else if s.made != nil && b.pitch < min(s.usualPitch, 0.75*s.made[0].pitch) {
			break
		} else if s.ahead = nil; s.made == nil || b.cells > s.made[len(s.made)-1].cells {
			s.made = append(s.made, b)
		}
	}
	if s.made == nil {
		return nil
	}
	from, _ := slices.BinarySearchFunc(s.made, least, func(b *board, least int) int { return b.cells - least })
	miss := func(b *board) float64 { return max(float64(b.cells)/cells, cells/float64(b.cells)) }
	return slices.MinFunc(s.made[min(from, len(s.made)-1):], func(a, b *board) int { return cmp.Compare(miss(a), miss(b)) })
}

// pitchOf returns the most that the page allows a picture of so many cells.
func (p *Page) pitchOf(width, height float64, mayTurn bool) (pitch float64) {
	for _, room := range p.Tight {
		pitch = max(pitch, room.Fit(width, height))
		if mayTurn && print.MayTurn(width, height) {
			pitch = max(pitch, room.Fit(height, width))
		}
	}
	return pitch
}

// isSpanned reports whether a size, in the usual room, reaches across the way that the pictures leave free.
func (p *Page) isSpanned(spec maze.Spec) bool {
	shape, _ := params.Shape(spec) // the board has been measured
	extent := shape.Extent()
	scale := p.Room.Fit(extent.X, extent.Y)
	return !p.HasPictures || shape.Traits().Round || p.AtSides && scale*extent.Y >= 0.8*p.Room.Height() || !p.AtSides && scale*extent.X >= 0.8*p.Room.Width()
}

// measured returns nil for a size that no board can have.
func (s *boards) measured(spec maze.Spec) *board {
	shape, err := params.Shape(spec)
	if err != nil {
		return nil
	}
	b := &board{spec: spec, page: &s.page, cells: shape.Len(), placed: map[int]placement{}}
	b.pitch = s.page.pitchOf(shape.Extent().X, shape.Extent().Y, !s.upright && (spec.Mask != nil || spec.Reveal != nil))
	if floor, _ := params.Floor(spec); spec.Mask != nil && b.pitch >= s.leastPitch {
		masked := grid.NewClosed(floor).Board()
		_ = (*masks.Bitmap)(spec.Mask).Apply(context.Background(), masked) // only a context can stop it
		b.cells = masked.Count() * max(spec.Floors, 1)
	}
	return b
}

func (s *boards) fixed() func() *board {
	b := s.measured(s.base)
	return func() (first *board) {
		first, b = b, nil
		return first
	}
}

// growing returns ever larger sizes, each with a row or a column more, that keep near the proportions of a box.
func growing(spec maze.Spec, box print.Box) func() maze.Spec {
	spec.Width, spec.Height = 2, 2
	scale := func(width, height int) float64 {
		trial := spec
		trial.Width, trial.Height = width, height
		shape, _ := params.Shape(trial) // the kind has been checked
		return box.Fit(shape.Extent().X, shape.Extent().Y)
	}
	return func() maze.Spec {
		switch {
		case grid.TraitsOf(spec.Shape).Round:
			spec.Width, spec.Height = spec.Width+1, spec.Height+1
		case spec.Height > 2 && (spec.Width == 2 || scale(spec.Width+1, spec.Height) >= scale(spec.Width, spec.Height+1)):
			spec.Width++
		default:
			spec.Height++
		}
		return spec
	}
}

// from skips the boards that have fewer cells than the recipe needs, or than a least number.
func (s *boards) from(least float64, next func() *board) func() *board {
	// A third of the usual space still makes rooms and caves.
	least = max(least, 9, float64(recipe.Spec(s.base).CellsWanted()*max(s.base.Floors, 1))/3)
	return func() *board {
		for {
			if b := next(); b == nil || b.pitch < s.leastPitch || float64(b.cells) >= least {
				return b
			}
		}
	}
}

func (s *boards) rectangles() func() *board {
	grow := growing(s.base, s.page.Room)
	return s.from(0, func() *board {
		for {
			// The smallest sizes may be far from the room's proportions.
			if b := s.measured(grow()); b == nil || b.cells > 40 || s.page.isSpanned(b.spec) {
				return b
			}
		}
	})
}

// recognisable returns the cells that an outline needs to have so many across its lines.
func recognisable(outline masks.Measures, acrossALine float64) float64 {
	scale := min(acrossALine/outline.Thickness(), 1)
	return outline.Area * scale * scale
}

func (s *boards) outlined(acrossALine, fewest float64) func() *board {
	scaler := masks.NewScaler((*masks.Bitmap)(s.base.Mask).Cropped())
	least := max(recognisable(scaler.Measures, acrossALine), fewest)
	if !grid.TraitsOf(s.base.Shape).Square {
		least *= 1.6
	}
	oneFloor := s.base
	oneFloor.Floors = 0
	grow := growing(oneFloor, print.Rect(0, 0, scaler.Width, scaler.Height))
	return s.from(least*float64(max(s.base.Floors, 1)), func() *board {
		b := s.scaled(scaler, grow())
		if b != nil && print.MayTurn(scaler.Width, scaler.Height) {
			// It may be a word, which is read from end to end.
			b.ends = &[2]print.Box{print.Rect(0, 0, 0.15, 1), print.Rect(0.85, 0, 1, 1)}
		}
		return b
	})
}

// scaled draws an outline for a size. Where that fails, the recipe keeps the outline as it is.
func (s *boards) scaled(outline *masks.Scaler, size maze.Spec) *board {
	spec := s.base
	spec.Width, spec.Height = size.Width, size.Height
	floor, _ := params.Floor(spec) // the kind has been checked
	mask, err := outline.Onto(floor)
	if err == nil {
		mask, err = mask.Shortest(floor)
	}
	if err != nil {
		mask = outline.Bitmap
	}
	spec.Mask = (*maze.Mask)(mask)
	return s.measured(spec)
}

// hiding gives boards whose routes draw a picture, which has a pixel for four cells.
func (s *boards) hiding() func() *board {
	spec := s.base
	spec.Reveal = (*maze.Mask)((*masks.Bitmap)(spec.Reveal).Cropped())
	least, columns := max(recognisable(masks.Measure((*masks.Bitmap)(spec.Reveal)), 1.3), 36), recipe.Named("reveal").LeastSide-2
	return func() *board {
		for columns < grid.MaxSide/64 {
			columns += 2
			if sized, err := params.RevealColumns(spec, columns); err == nil && masks.Measure((*masks.Bitmap)(sized.Reveal)).Area >= least {
				return s.measured(sized)
			}
		}
		return nil
	}
}

// lettered gives a word the line breaks with which it is largest on the page, for how well it then reads.
func (s *boards) lettered(word *lettering.Word) func() *board {
	merit := func(layout lettering.Layout) float64 {
		const turnedMerit = 0.85
		width, height := layout.Extent()
		width *= float64(max(s.base.Floors, 1))
		return layout.Merit * max(s.page.pitchOf(width, height, false), turnedMerit*s.page.pitchOf(width, height, layout.Lines() == 1))
	}
	word = slices.MaxFunc(word.Layouts(), func(a, b lettering.Layout) int { return cmp.Compare(merit(a), merit(b)) }).Word
	s.upright = word.Lines() > 1
	size := lettering.LeastSize - 1
	// It begins at its clear size, as far as that leaves the corridors so wide.
	clearPitch := 4.2 * print.Millimetre
	if len(word.Letters()) == 1 {
		// Single letters are the easy puzzles.
		clearPitch = max(clearPitch, s.usualPitch)
	}
	for larger := lettering.LeastSize; larger <= word.ClearSize(); larger++ {
		if outline, legible := word.In(larger); legible && s.withWord(outline, larger).pitch >= max(clearPitch, s.leastPitch) {
			size = larger - 1
		}
	}
	return s.from(0, func() *board {
		for size += 1 + size/32; size <= lettering.MostSize; size++ {
			if outline, legible := word.In(size); legible {
				return s.withWord(outline, size)
			}
		}
		return nil
	})
}

func (s *boards) withWord(outline lettering.Outline, size int) (b *board) {
	spec := s.base
	width, height := outline.Size()
	if family, _ := grid.FamilyNamed(string(spec.Shape)); family.Square {
		spec.Width, spec.Height, spec.Mask = width, height, outline.Mask
		b = s.measured(spec)
	} else {
		// Other cells follow the letters less closely, and so it takes more of them.
		scaler := masks.NewScaler((*masks.Bitmap)(outline.Mask))
		spec.Width, spec.Height = masks.NewFit(family, scaler.Bitmap).Cells(int(math.Ceil(2.5 * scaler.Area)))
		b = s.scaled(scaler, spec)
	}
	share := func(r image.Rectangle) print.Box {
		across, down := float64(width), float64(height)
		return print.Rect(float64(r.Min.X)/across, float64(r.Min.Y)/down, float64(r.Max.X)/across, float64(r.Max.Y)/down)
	}
	if b == nil {
		return &board{}
	}
	b.size, b.ends = size, &[2]print.Box{share(outline.First), share(outline.Last)}
	return b
}
