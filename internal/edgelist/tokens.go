package edgelist

import (
	"bufio"
	"bytes"
	"image"
	"strconv"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
	"github.com/maze/maze/internal/solve"
)

// FirstToken begins each maze in the text of the Python package maze-dataset.
const FirstToken = "<ADJLIST_START>"

func init() {
	codec.Register(codec.Format{
		Name: "tokens", Order: 25, Extensions: []string{".tokens"}, Traits: codec.KeepsEnds | codec.ShowsRoute | codec.AlwaysSolved | codec.Streams,
		Read: readTokens, Sniffers: []codec.Sniffer{{Rank: codec.BySignature, Match: func(s codec.Sample) bool { return bytes.Contains(s.Head, []byte(FirstToken)) }}},
		Write: writeTokens, Holds: grid.WithHalls, Check: checkTokens,
	})
}

// checkTokens refuses what would read back as another puzzle.
func checkTokens(board *grid.Board) error {
	if len(board.Goals) > 1 {
		return i18n.Errorf("the format tokens holds one goal, and this maze has %d: choose one with %v, or write json",
			"tokens 형식에는 도착이 하나만 담기는데 이 미로에는 %d개 있습니다. %v로 하나를 고르거나 json으로 저장하세요", len(board.Goals), codec.GoalOption)
	}
	return nil
}

// writeTokens shuffles the passages, so that a model learns nothing from their order. The shuffle depends on the passages alone.
func writeTokens(w *bufio.Writer, m *grid.Sealed, _ codec.WriteOptions) error {
	board := m.Board()
	var passages [][2]int32
	for cell, next := range board.Passages {
		passages = append(passages, [2]int32{int32(cell), int32(next)})
	}
	random := rng.New(rng.HashText(string(board.Open)), "tokens")
	rng.Shuffle(&random, passages)
	place := func(cell int) {
		x, y := board.XY(cell)
		text := strconv.AppendInt(append(w.AvailableBuffer(), " ("...), int64(y), 10)
		w.Write(append(strconv.AppendInt(append(text, ','), int64(x), 10), ')'))
	}
	section := func(name string, cells ...int) {
		w.WriteString(" <" + name + "_START>")
		for _, cell := range cells {
			place(cell)
		}
		w.WriteString(" <" + name + "_END>")
	}
	w.WriteString(FirstToken)
	for _, passage := range passages {
		first := random.Below(2)
		place(int(passage[first]))
		w.WriteString(" <-->")
		place(int(passage[1-first]))
		w.WriteString(" ;")
	}
	w.WriteString(" <ADJLIST_END>")
	section("ORIGIN", board.Start)
	section("TARGET", board.Goals[0])
	if route := solve.Shortest(board); route != nil {
		section("PATH", route...)
	}
	return w.WriteByte('\n')
}

// A tokenText is one maze's tokens. Its methods take offsets into it.
type tokenText []byte

func (t tokenText) at(offset int) codec.Position { return codec.PositionAfter(t[:offset]) }

// section returns where a section's content begins and ends, or -1 for one that is not there.
func (t tokenText) section(name string) (from, to int, _ error) {
	opening := "<" + name + "_START>"
	if from = bytes.Index(t, []byte(opening)); from < 0 {
		return -1, -1, nil
	}
	length := bytes.Index(t[from:], []byte("<"+name+"_END>"))
	if length < 0 {
		return 0, 0, t.at(from).Errorf("%s has no <%s_END>: the text may be cut off", "%s 뒤에 <%s_END>가 없습니다. 텍스트가 잘렸을 수 있습니다", opening, name)
	}
	return from + len(opening), from + length, nil
}

// passages returns row, column, row, column for each.
func (t tokenText) passages() (numbers []int, _ error) {
	from, to, err := t.section("ADJLIST")
	if err == nil && from < 0 {
		err = i18n.Errorf("there is no maze: tokens begin with %s", "미로가 없습니다. 토큰은 %s로 시작합니다", FirstToken)
	}
	if err != nil {
		return nil, err
	}
	numbers = make([]int, 0, 4*bytes.Count(t, []byte("<-->")))
	for entry := range bytes.SplitSeq(t[from:to], []byte(";")) {
		more := appendNumbers(numbers, entry)
		switch added := more[len(numbers):]; {
		case len(added) == 0 && !hasLetter(entry):
		case len(added) != 4 || max(added[0]-added[2], added[2]-added[0])+max(added[1]-added[3], added[3]-added[1]) != 1:
			return nil, t.at(from).Errorf("%s is no passage: give two neighbours, as in (0,0) <--> (0,1) ;",
				"%s: 통로가 아닙니다. 이웃한 두 칸을 (0,0) <--> (0,1) ; 처럼 적으세요", i18n.Quote(string(bytes.TrimSpace(entry))))
		case !bytes.Contains(entry, []byte("<XX>")): // which some tokenizers write for a wall
			numbers = more
		}
		from += len(entry) + 1
	}
	return numbers, nil
}

func (t tokenText) end(name string) ([]codec.Marker, error) {
	from, to, err := t.section(name)
	if err != nil || from < 0 {
		return nil, err
	}
	numbers := appendNumbers(nil, t[from:to])
	if len(numbers) != 2 {
		return nil, t.at(from).Errorf("<%s_START> needs one place, such as (0,0)", "<%s_START> 뒤에는 (0,0) 같은 좌표가 하나 있어야 합니다", name)
	}
	return []codec.Marker{{Point: image.Pt(numbers[1], numbers[0]), Position: t.at(from)}}, nil
}

// readTokens leaves out the path, which is an answer and no part of the maze.
func readTokens(r *codec.Reader, text []byte) (_ *grid.Sealed, err error) {
	t := tokenText(text)
	if first := bytes.Index(t, []byte(FirstToken)) + 1; bytes.Contains(t[first:], []byte(FirstToken)) {
		return nil, codec.ErrSecondMaze(t.at(first + bytes.Index(t[first:], []byte(FirstToken))))
	}
	var e codec.Ends
	numbers, err := t.passages()
	if err == nil {
		e.Starts, err = t.end("ORIGIN")
	}
	if err == nil {
		e.Goals, err = t.end("TARGET")
	}
	if err != nil {
		return nil, err
	}
	var last image.Point
	for i := 0; i < len(numbers); i += 2 {
		last = image.Pt(max(last.X, numbers[i+1]), max(last.Y, numbers[i]))
	}
	for _, end := range append(e.Starts, e.Goals...) {
		last = image.Pt(max(last.X, end.X), max(last.Y, end.Y))
	}
	shape, err := grid.NewShape(grid.Square, last.X+1, last.Y+1)
	if err == nil {
		err = r.CheckDeclared(float64(shape.Len()))
	}
	if err != nil {
		return nil, err
	}
	m, board := codec.NewMaze(shape)
	for ; len(numbers) > 0; numbers = numbers[4:] {
		cell := board.Cell(numbers[1], numbers[0])
		board.Link(cell, board.SideTo(cell, board.Cell(numbers[3], numbers[2])))
	}
	return r.PlaceEnds(m, e)
}
