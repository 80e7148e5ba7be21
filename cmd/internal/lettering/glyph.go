package lettering

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// A bitmap is on and off pixels, placed about the start of the baseline.
type bitmap struct {
	image.Rectangle
	on []bool
}

func newBitmap(box image.Rectangle, on func(x, y int) bool) bitmap {
	b := bitmap{box, make([]bool, 0, box.Dx()*box.Dy())}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			b.on = append(b.on, on(x, y))
		}
	}
	return b
}

func (b bitmap) has(x, y int) bool {
	return image.Pt(x, y).In(b.Rectangle) && b.on[(y-b.Min.Y)*b.Dx()+x-b.Min.X]
}

// count returns how many pixels of a box are on.
func (b bitmap) count(box image.Rectangle) (n int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if b.has(x, y) {
				n++
			}
		}
	}
	return n
}

// dilated thickens every stroke by a pixel on each side.
func (b bitmap) dilated() bitmap {
	return newBitmap(b.Inset(-1), func(x, y int) bool { return b.count(image.Rect(x-1, y-1, x+2, y+2)) > 0 })
}

// inWidePart reports whether a pixel belongs to a square of four that are on.
func (b bitmap) inWidePart(x, y int) bool {
	return slices.ContainsFunc([]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, func(at image.Point) bool {
		return b.count(image.Rect(x-1, y-1, x+1, y+1).Add(at)) == 4
	})
}

// topology counts the pieces and the holes. Pixels that meet at a corner alone are apart, as cells are.
func (b bitmap) topology() (counts [2]int) {
	frame := b.Inset(-1)
	seen := newBitmap(frame, func(int, int) bool { return false })
	// Recursion would overflow a browser's stack.
	fill := func(x, y int, on bool) {
		for pending := []image.Point{{x, y}}; len(pending) > 0; {
			at := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; at.In(frame) && !seen.has(at.X, at.Y) && b.has(at.X, at.Y) == on {
				seen.on[(at.Y-frame.Min.Y)*frame.Dx()+at.X-frame.Min.X] = true
				pending = append(pending, image.Pt(at.X+1, at.Y), image.Pt(at.X-1, at.Y), image.Pt(at.X, at.Y+1), image.Pt(at.X, at.Y-1))
			}
		}
	}
	fill(frame.Min.X, frame.Min.Y, false)
	for i := range seen.on {
		if x, y := frame.Min.X+i%frame.Dx(), frame.Min.Y+i/frame.Dx(); !seen.on[i] && b.has(x, y) {
			counts[0]++
			fill(x, y, true)
		} else if !seen.on[i] {
			counts[1]++
			fill(x, y, false)
		}
	}
	return counts
}

// A glyph is a character in pixels, which can be redrawn in cells.
type glyph struct {
	bitmap
	counts [2]int
	// edges counts, across and down, the changes between on and off before each column and row.
	edges [2][]int
	// top and bottom are the lines that it shares with the other letters of its word.
	top, bottom int
}

func newGlyph(face font.Face, r rune) *glyph {
	box, ink, origin, _, _ := face.Glyph(fixed.Point26_6{}, r)
	drawn := newBitmap(box, func(x, y int) bool {
		_, _, _, alpha := ink.At(origin.X+x-box.Min.X, origin.Y+y-box.Min.Y).RGBA()
		return alpha >= 0x8000
	})
	var cropped image.Rectangle
	for i, on := range drawn.on {
		if at := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); on {
			cropped = cropped.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	g := &glyph{bitmap: newBitmap(cropped, drawn.has)}
	g.counts = g.topology()
	g.findEdges()
	return g
}

// harmonise gives the glyphs of a word bold strokes, and a common height where only overshoot sets them apart.
func harmonise(glyphs []*glyph) {
	const boldStroke, overshoot = 0.165 * em, em / 30
	thickness := 0.0
	for _, g := range glyphs {
		thickness += g.thickness() / float64(len(glyphs))
	}
	var lines []int
	snap := func(y int) int {
		if i := slices.IndexFunc(lines, func(line int) bool { return max(line-y, y-line) <= overshoot }); i >= 0 {
			return lines[i]
		}
		lines = append(lines, y)
		return y
	}
	for _, g := range glyphs {
		g.top, g.bottom = snap(g.Min.Y), snap(g.Max.Y)
	}
	for ; thickness+2 < boldStroke; thickness += 2 {
		// Emboldening stops before it closes a gap.
		if slices.ContainsFunc(glyphs, func(g *glyph) bool { return g.dilated().dilated().topology() != g.counts }) {
			break
		}
		for _, g := range glyphs {
			g.bitmap, g.top = g.dilated(), g.top-2
			g.findEdges()
		}
	}
}

func (g *glyph) findEdges() {
	g.edges = [2][]int{make([]int, g.Dx()+1), make([]int, g.Dy()+1)}
	for y := g.Min.Y; y <= g.Max.Y; y++ {
		for x := g.Min.X; x <= g.Max.X; x++ {
			for axis, before := range [2]bool{g.has(x-1, y), g.has(x, y-1)} {
				if before != g.has(x, y) {
					g.edges[axis][[2]int{x - g.Min.X, y - g.Min.Y}[axis]]++
				}
			}
		}
	}
}

// thickness is about how wide the strokes are.
func (g *glyph) thickness() float64 {
	perimeter := 0
	for _, changes := range slices.Concat(g.edges[0], g.edges[1]) {
		perimeter += changes
	}
	return 2.4 * float64(g.count(g.Rectangle)) / float64(perimeter)
}

// gridLines cuts an axis into cells, as a font's hinting does: about evenly, and along the glyph's edges where it can.
func gridLines(edges []int, cells int) []int {
	type choice struct{ cost, from int }
	// An edge a quarter of an em long is worth a cell that is half as wide again.
	const unevenness = em
	length := len(edges) - 1
	best := [][]choice{slices.Repeat([]choice{{math.MaxInt32, 0}}, length+1)}
	best[0][0].cost = 0
	for cell := 1; cell <= cells; cell++ {
		row := slices.Repeat([]choice{{math.MaxInt32, 0}}, length+1)
		for to := max((cell-1)*length/cells, 1); to <= min((cell+1)*length/cells, length); to++ {
			for from := max(to-2*length/cells-1, 0); from < to; from++ {
				off := (to-from)*cells - length
				if cost := unevenness*off*off/(length*length) - edges[to]; best[cell-1][from].cost < math.MaxInt32 && best[cell-1][from].cost+cost < row[to].cost {
					row[to] = choice{best[cell-1][from].cost + cost, from}
				}
			}
		}
		best = append(best, row)
	}
	lines := make([]int, cells+1)
	for cell, at := cells, length; cell > 0; cell-- {
		lines[cell], at = at, best[cell][at].from
	}
	return lines
}

// inCells redraws the glyph with so many cells to an em. It is legible if it keeps its pieces and
// its holes, and if nearly all of it is two cells wide, which a maze needs to branch.
func (g *glyph) inCells(size int) (cells bitmap, legible bool) {
	scaled := func(pixels int) int { return int(math.Round(float64(pixels*size) / em)) }
	box := image.Rect(0, min(scaled(g.top), scaled(g.bottom)-1), max(scaled(g.Dx()), 1), scaled(g.bottom))
	columns, rows := gridLines(g.edges[0], box.Dx()), gridLines(g.edges[1], box.Dy())
	for _, percent := range []int{45, 33, 22, 57, 70} {
		cells = newBitmap(box, func(x, y int) bool {
			under := image.Rect(columns[x], rows[y-box.Min.Y], columns[x+1], rows[y-box.Min.Y+1]).Add(g.Min)
			return 100*g.count(under) >= percent*under.Dx()*under.Dy()
		})
		if cells.topology() == g.counts && 3*newBitmap(box, cells.inWidePart).count(box) >= 2*cells.count(box) {
			return cells, true
		}
	}
	// With this many cells, what is lost is a hairline.
	return cells, size >= em/4
}
