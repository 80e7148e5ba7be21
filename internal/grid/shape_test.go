package grid

import (
	"math"
	"slices"
	"testing"
)

func eachShape(t *testing.T, check func(*testing.T, Shape)) {
	for _, family := range families {
		for _, across := range []int{1, 2, 3, 7, 26} {
			width, height := family.Fit(across, across+1)
			shape, err := NewShape(family.Name, width, height)
			if err != nil || shape.Len() > across*(across+1) {
				t.Fatalf("%s fitted to %d: %v", family.Name, across, err)
			}
			t.Run(family.Name, func(t *testing.T) { check(t, shape) })
		}
	}
}

func TestNeighboursAgreeOnTheirWall(t *testing.T) {
	eachShape(t, func(t *testing.T, shape Shape) {
		for cell := range shape.Len() {
			if shape.Cell(shape.XY(cell)) != cell {
				t.Fatalf("cell %d is not at its own place", cell)
			}
			edges, sides := shape.Outline(cell, nil), 0
			for side := range MaxSides {
				if _, back := shape.Across(cell, side); back != None {
					sides++
				}
			}
			if sides != len(edges) {
				t.Fatalf("cell %d has %d sides and %d edges", cell, sides, len(edges))
			}
			for i, edge := range edges {
				if after := edges[(i+1)%len(edges)]; edge.To != after.From || i+1 < len(edges) && after.Side <= edge.Side {
					t.Fatalf("the outline of cell %d breaks after side %d", cell, edge.Side)
				}
				next, back := shape.Across(cell, edge.Side)
				if next == None {
					continue
				}
				again, side := shape.Across(next, back)
				twin := Edge{edge.To, edge.From, -edge.Radius, back}
				if again != cell || side != edge.Side || !slices.Contains(shape.Outline(next, nil), twin) {
					t.Fatalf("cells %d and %d disagree", cell, next)
				}
				if last := shape.Len() - 1; abs(shape.FewestMoves(cell, last)-shape.FewestMoves(next, last)) > 1 {
					t.Fatalf("the guess jumps between cells %d and %d", cell, next)
				}
			}
		}
	})
}

func TestOutlinesGoClockwiseRoundTheirCentres(t *testing.T) {
	eachShape(t, func(t *testing.T, shape Shape) {
		for cell := range shape.Len() {
			c := shape.Centre(cell)
			for _, e := range shape.Outline(cell, nil) {
				if (e.From.X-c.X)*(e.To.Y-c.Y) <= (e.From.Y-c.Y)*(e.To.X-c.X) ||
					e.From.X < 0 || e.From.Y < 0 || e.From.X > shape.Extent().X || e.From.Y > shape.Extent().Y {
					t.Fatalf("cell %d, edge %+v", cell, e)
				}
			}
		}
	})
}

func TestRingsSplitAsTheyGrow(t *testing.T) {
	shape, _ := newCircle(7, 7)
	for y, want := range []int{48, 24, 24, 24, 12, 6, 1} {
		if got := shape.(*circle).count(y); got != want {
			t.Errorf("ring %d has %d cells, want %d", y, got, want)
		}
	}
}

func TestIntegerSine(t *testing.T) {
	for part := range 1000 {
		sin, cos := sinCos(part, 997)
		wantSin, wantCos := math.Sincos(2 * math.Pi * float64(part) / 997)
		if math.Hypot(float64(sin)/fixedOne-wantSin, float64(cos)/fixedOne-wantCos) > 1e-8 {
			t.Fatalf("%d/997 of a turn gives %d, %d", part, sin, cos)
		}
	}
}

func TestHolesAreNotOutline(t *testing.T) {
	shape, _ := NewShape(Square, 5, 5)
	board := NewBoard(shape).Board()
	board.Off = NewBits(25)
	board.Off.Add(0)
	board.Off.Add(12)
	board.Start, board.Goals = 1, []int{7, 24}
	rim, gaps := board.Rim(), board.Gaps()
	if rim.Sides(1) != 1<<Left|1<<Up || rim.Sides(7) != 0 || len(gaps) != 2 || gaps[1] != 1<<Up || gaps[24] != 1<<Down {
		t.Errorf("sides %b and %b, gaps %v", rim.Sides(1), rim.Sides(7), gaps)
	}
}
