package api

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// MudCost is what it costs to enter mud. Any other cell costs 1.
const MudCost = 5

const (
	maxFieldSide = 64
	// maxEvents is reached only where changed walls let keys be taken in any order.
	maxEvents = 1 << 20
)

// openField returns a board of square cells with no inner walls.
func openField(size string) (*maze.Maze, error) {
	width, height, err := params.ParseSize(size)
	if err == nil && max(width, height) > maxFieldSide {
		err = i18n.Errorf("an open field has up to %d cells a side", "빈 들판은 한 변이 %d칸까지 됩니다", maxFieldSide)
	}
	if err != nil {
		return nil, err
	}
	m, err := maze.Blank(maze.Square, width, height)
	if err != nil {
		return nil, err
	}
	board := (*grid.Sealed)(m).Board()
	for cell := range board.Open {
		board.Open[cell] = board.Exits(cell)
	}
	return m, nil
}

// eachListed calls use with each item of a parameter's list, which is so many cell numbers joined by "-".
func (r Request) eachListed(name string, numbers int, use func(cells []int) error) error {
	for _, item := range strings.FieldsFunc(r.Params.Get(name), func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
		var cells []int
		for part := range strings.SplitSeq(item, "-") {
			cell, err := strconv.Atoi(part)
			if cells = append(cells, cell); err != nil {
				cells = nil
				break
			}
		}
		if len(cells) != numbers {
			return Blame(name, i18n.Errorf("%s has %s: give a list of cell numbers, such as %s", "%s 값 %s: 칸 번호를 %s처럼 나열하세요",
				name, i18n.Quote(item), [...]string{1: "3,4,12", 2: "3-4,4-12"}[numbers]))
		}
		if err := use(cells); err != nil {
			return Blame(name, i18n.Errorf("%s: %v", "%s: %v", name, err))
		}
	}
	return nil
}

// edit applies SearchEdits to a copy of a maze. It returns that, and a byte for each cell that is 1 for mud.
func (r Request) edit(m *maze.Maze) (*grid.Board, []byte, error) {
	board := (*grid.Sealed)(m).Clone().Board()
	start, goals, mud := board.Start, board.Goals, make([]byte, board.Len())
	// A tile that an end has left may become a wall, and a dug one may take an end.
	board.Start, board.Goals = grid.None, nil
	toggle, numbers := func(cells []int) error { return board.ToggleTile(cells[0]) }, 1
	if !board.Tiles {
		toggle, numbers = func(cells []int) error { return board.SetWall(cells[0], cells[1], m.Linked(cells[0], cells[1])) }, 2
	}
	onFloor := func(cell int) error {
		if err := board.CheckCell(cell); err != nil || board.On(cell) {
			return err
		}
		return i18n.Errorf("tile %d is a wall, and cannot be an end", "%d번 타일은 벽이라서 출발이나 도착이 될 수 없습니다", cell)
	}
	err := cmp.Or(
		r.eachListed("walls", numbers, toggle),
		r.eachListed("from", 1, func(cells []int) error {
			if board.Start != grid.None {
				return i18n.Errorf("a search has one start", "출발은 하나만 둘 수 있습니다")
			}
			board.Start, start = cells[0], cells[0]
			return onFloor(start)
		}),
		r.eachListed("to", 1, func(cells []int) error {
			board.Goals = append(board.Goals, cells[0])
			goals = board.Goals
			return onFloor(cells[0])
		}),
		r.eachListed("mud", 1, func(cells []int) error {
			err := board.CheckCell(cells[0])
			if err == nil {
				mud[cells[0]] = 1
			}
			return err
		}))
	board.Start, board.Goals = start, goals
	for _, end := range append([]int{start}, goals...) {
		err = cmp.Or(err, Blame("walls", onFloor(end)))
	}
	return board, mud, err
}

// A searchResult is what one method came to. Moves is -1 with no route.
type searchResult struct {
	Method string `json:"method"`
	// Explored counts the states that left the queue or the heap, or that were on the stack.
	Explored int   `json:"explored"`
	Moves    int32 `json:"moves"`
	Cost     int32 `json:"cost"`
}

// search answers with the edited board, every method's result on it, and the "events" of one "method". An event
// is six numbers of 32 bits, in the order of solve.Event. A state is its cell, plus the board's cells times the keys held.
func search(ctx context.Context, request Request) (*Reply, error) {
	method := request.Params.Get("method")
	if !slices.Contains(solve.LessonMethods, method) {
		return nil, Blame("method", solve.UnknownMethod(method, solve.LessonMethods))
	}
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	board, mud, err := request.edit(m)
	if err != nil {
		return nil, err
	}
	numbered := func(state solve.State) int32 { return int32(int(state>>32)*board.Len() + state.Cell()) }
	var results []searchResult
	var events []byte
	for _, each := range solve.LessonMethods {
		result, count := searchResult{Method: each, Moves: -1}, 0
		solve.Explain(board, each, func(cell int) int32 { return 1 + (MudCost-1)*int32(mud[cell]) }, func(event solve.Event) bool {
			if event.Kind == solve.Take || each == "dfs" && (event.Kind == solve.Begin || event.Kind == solve.Add) {
				result.Explored++
			} else if event.Kind == solve.Finish {
				result.Moves, result.Cost = event.Moves, event.Cost
			}
			if each == method {
				for _, number := range [...]int32{int32(event.Kind), numbered(event.State), numbered(event.Parent), event.Cost, event.Moves, event.Estimate} {
					events = binary.LittleEndian.AppendUint32(events, uint32(number))
				}
			}
			count++
			return count <= maxEvents
		})
		if count > maxEvents {
			return nil, Blame("walls", i18n.Errorf("this search takes more than %d steps, too many to show: choose a smaller maze, or fewer keys",
				"이 탐색은 %d단계를 넘어서 보여 줄 수 없습니다. 더 작거나 열쇠가 적은 미로를 고르세요", maxEvents))
		}
		results = append(results, result)
	}
	reply := &Reply{Value: map[string]any{"method": method, "results": results, "start": board.Start, "goals": board.Goals}}
	reply.Attach("events", events)
	reply.Attach("open", board.Open)
	reply.Attach("on", OnBytes(board))
	reply.Attach("mud", mud)
	return reply, ctx.Err()
}

// OnBytes has 1 for each cell that exists, and 0 for a masked one or a wall tile.
func OnBytes(board *grid.Board) []byte {
	on := make([]byte, board.Len())
	for cell := range on {
		if board.On(cell) {
			on[cell] = 1
		}
	}
	return on
}
