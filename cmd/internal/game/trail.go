package game

// A Mark is what the player has left on a cell or a passage.
type Mark uint8

// The marks.
const (
	Untrodden Mark = iota
	Abandoned      // walked, and then backed out of
	OnTrail        // on the way from the start to the player
)

// A trail is a walk with its detours erased. It uses maps, so that its size
// goes by the walk and not by the maze.
type trail struct {
	cells   []int
	place   map[int]int     // where each of cells is in it
	trodden map[[2]int]bool // passages, and cells as passages to themselves
}

func newTrail(walk []int) trail {
	t := trail{place: map[int]int{}, trodden: map[[2]int]bool{}}
	for _, cell := range walk {
		t.extend(cell)
	}
	return t
}

func passage(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

func (t *trail) extend(cell int) {
	t.trodden[passage(cell, cell)] = true
	if len(t.cells) > 0 {
		t.trodden[passage(t.cells[len(t.cells)-1], cell)] = true
	}
	place, met := t.place[cell]
	if !met {
		t.place[cell], t.cells = len(t.cells), append(t.cells, cell)
		return
	}
	for _, erased := range t.cells[place+1:] {
		delete(t.place, erased)
	}
	t.cells = t.cells[:place+1]
}

// Mark returns the mark on the passage between two cells, or on one cell if it
// is given twice.
func (g *Game) Mark(a, b int) Mark {
	if !g.trail.trodden[passage(a, b)] {
		return Untrodden
	}
	placeA, hasA := g.trail.place[a]
	placeB, hasB := g.trail.place[b]
	if hasA && hasB && max(placeA-placeB, placeB-placeA) <= 1 {
		return OnTrail
	}
	return Abandoned
}
