package answer

import (
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// mostMoves keeps a count such as R999999999 from taking memory.
const mostMoves = 1 << 24

// A move is a heading, taken so many times.
type move struct {
	heading heading
	times   int
}

// hexSides are the headings of a hexagon's sides.
var hexSides = []heading{right, downRight, downLeft, left, upLeft, upRight}

var diagonals = map[[2]heading]heading{{down, right}: downRight, {down, left}: downLeft, {up, left}: upLeft, {up, right}: upRight}

// movesOf reads a run that has directions. Places among them only say again where those lead.
func movesOf(tokens []token, hexagons bool) ([]move, error) {
	tokens = joined(withoutGloss(withoutPlaces(tokens)), hexagons)
	// The S of "S R R D G" is the start, since the compass is not mixed with left and right.
	if tokens[0].text == "S" && slices.ContainsFunc(tokens, func(t token) bool { return t.kind == direction && strings.ContainsAny(t.text[:1], "RDLUrdlu") }) {
		tokens = tokens[1:]
	}
	// A count that is as near to the move before as to the one after goes with the first, unless the run begins with a count.
	countsLead := tokens[0].kind != direction
	times := make([]int, len(tokens))
	for i, t := range tokens {
		if t.kind == direction {
			continue
		}
		back, on := apart, apart
		if i > 0 && tokens[i-1].kind == direction && times[i-1] == 0 {
			back = distanceTo(tokens[i-1], t.gap)
		}
		if i+1 < len(tokens) && tokens[i+1].kind == direction {
			on = distanceTo(tokens[i+1], tokens[i+1].gap)
		}
		switch {
		case min(back, on) == apart || t.value < 1 || t.value > mostMoves:
			return nil, i18n.Errorf("has %s, which is no count of a move beside it: write R3, or right 3 times", "%s: 옆에 있는 이동의 횟수로 읽을 수 없습니다. R3이나 오른쪽 3칸처럼 적으세요", i18n.Quote(t.text))
		case back < on || back == on && !countsLead:
			times[i-1] = t.value
		default:
			times[i+1] = t.value
		}
	}
	moves := make([]move, 0, len(tokens))
	for i, t := range tokens {
		if t.kind == direction {
			moves = append(moves, move{heading(t.value), max(times[i], 1)})
		}
	}
	return moves, nil
}

const apart = 2

// distance is 0 between tokens that touch, 1 within a phrase, and apart across phrases.
func distance(gap string) int {
	switch {
	case gap == "":
		return 0
	case strings.ContainsAny(gap, ",.;\n)>→") || strings.Contains(gap, "then") || strings.Contains(gap, "and"):
		return apart
	}
	return 1
}

// distanceTo is distance for a count. One that stands beside a whole word such as RRDL is not for its last letter.
func distanceTo(move token, gap string) int {
	if move.spelled && gap != "" {
		return apart
	}
	return distance(gap)
}

// withoutGloss drops the directions that only say others again: those in brackets, as in "left (L)", or all once more in another style.
func withoutGloss(tokens []token) []token {
	var byStyle [3][]byte
	var outside, inside bool
	for _, t := range tokens {
		if t.kind == direction {
			byStyle[t.style()] = append(byStyle[t.style()], byte(t.value))
			outside, inside = outside || !t.aside, inside || t.aside
		}
	}
	if outside && inside {
		return slices.DeleteFunc(tokens, func(t token) bool { return t.aside })
	}
	for s := inLetters; s <= inArrows; s++ {
		if byStyle[s] != nil && slices.ContainsFunc(byStyle[:s], func(other []byte) bool { return slices.Equal(other, byStyle[s]) }) {
			tokens = slices.DeleteFunc(tokens, func(t token) bool { return t.kind == direction && t.style() == s })
		}
	}
	return tokens
}

// withoutPlaces drops each x,y.
func withoutPlaces(tokens []token) []token {
	kept := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		if i+1 < len(tokens) && tokens[i].kind == number && tokens[i+1].kind == number && strings.TrimSpace(tokens[i+1].gap) == "," &&
			(tokens[i+1].gap == "," || strings.ContainsAny(tokens[i].gap, "([")) {
			i++
		} else {
			kept = append(kept, tokens[i])
		}
	}
	return kept
}

// joined makes one token of "up the stairs", and among hexagons of "down-right" and "DR".
func joined(tokens []token, hexagons bool) []token {
	kept := tokens[:0]
	for _, t := range tokens {
		if last := len(kept) - 1; last >= 0 && (hexagons || heading(t.value) == stairs) && t.kind == direction && kept[last].kind == direction && distance(t.gap) < apart {
			first, second := heading(kept[last].value), heading(t.value)
			both, found := diagonals[[2]heading{first, second}]
			// Korean names the side first.
			if !found && t.text[0] >= 0x80 {
				both, found = diagonals[[2]heading{second, first}]
			}
			if found = found && hexagons; second == stairs && (first == up || first == down) && len(kept[last].text) > 1 {
				both, found = map[heading]heading{up: upstairs, down: downstairs}[first], true
			}
			if found {
				kept[last].value = int(both)
				continue
			}
		}
		kept = append(kept, t)
	}
	return kept
}

// sideOf returns the side of a cell that a heading leads through. The cell may lack it.
func sideOf(board *grid.Board, cell int, h heading) (int, error) {
	hexagons := board.Name() == string(maze.Hex)
	switch {
	case board.Traits().Round:
		return 0, i18n.Errorf("has directions, and a round maze has no left and right: give cell numbers, or places x,y", "원형 미로에는 왼쪽과 오른쪽이 없습니다. 칸 번호나 좌표 x,y로 적으세요")
	case h == upstairs || h == stairs && board.Open[cell]>>grid.Downstairs&1 == 0:
		return grid.Upstairs, nil
	case h >= downstairs:
		return grid.Downstairs, nil
	case hexagons && slices.Contains(hexSides, h):
		return slices.Index(hexSides, h), nil
	case hexagons:
		return 0, i18n.Errorf("goes straight %v, where no hexagon lies: the moves are L, R, UL, UR, DL and DR", "육각형 칸은 바로 %v로는 이어지지 않습니다. L, R, UL, UR, DL, DR로 적으세요", headingNames[h])
	case h > up:
		return 0, i18n.Errorf("goes %v, which is no move here: the moves are up, down, left and right", "%v: 이 미로에는 없는 방향입니다. 위, 아래, 왼쪽, 오른쪽으로 적으세요", headingNames[h])
	}
	return int(h), nil
}

// follow returns the walk of some moves, up to the first that has no passage. With byCells, going under a bridge takes two moves.
func follow(board *grid.Board, moves []move, byCells bool) (w walk, err error) {
	w = walk{cells: append(make([]int, 0, len(moves)+1), board.Start), headings: make([]heading, 0, len(moves)), name: byXY}
	under := grid.None
	for _, m := range moves {
		for range m.times {
			at := w.cells[len(w.cells)-1]
			side, err := sideOf(board, at, m.heading)
			if err != nil {
				return w, err
			}
			if under != grid.None {
				if side != under {
					return walk{}, nil
				}
				under = grid.None
				continue
			}
			next := grid.None
			if side < board.Sides() && board.Open[at]>>side&1 != 0 {
				next, _ = board.Beyond(at, side)
			}
			w.cells, w.headings = append(w.cells, next), append(w.headings, m.heading)
			if next == grid.None || len(w.cells) > mostMoves {
				return w, nil
			}
			if byCells && bridgeBetween(board, at, next) != grid.None {
				under = side
			}
		}
	}
	if under != grid.None {
		return walk{}, nil
	}
	return w, nil
}

// bridgeBetween returns the crossing that the passage between two cells goes under, or None.
func bridgeBetween(board *grid.Board, cell, next int) int {
	width, _ := board.Size()
	if gap := max(cell-next, next-cell); (gap == 2 || gap == 2*width) && board.Linked(cell, next) && board.Bridge((cell+next)/2) != grid.None {
		return (cell + next) / 2
	}
	return grid.None
}
