package format

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/solve"
)

func init() {
	codec.Register(codec.Format{
		Name: string(Prompts), Order: 45, Extensions: []string{".prompts"}, Traits: codec.KeepsEnds | codec.Streams | codec.Variant,
		Read: readJSON, Write: writePrompt, Holds: grid.AllFeatures, Check: checkPrompt,
	})
}

// A prompt is one line of the format.
type prompt struct {
	Code        string `json:"code"`
	Prompt      string `json:"prompt"`
	Answer      string `json:"answer"`
	FewestMoves int    `json:"fewestMoves"`
	// Maze is set where there is no code, so that answers can still be checked against the line.
	Maze json.RawMessage `json:"maze,omitzero"`
}

// checkPrompt passes a board that is not yet carved.
func checkPrompt(board *grid.Board) error {
	if board.Open != nil && solve.Shortest(board) == nil {
		return i18n.Errorf("a prompt needs an answer, and %v", "문제에는 답이 있어야 하는데 %v", maze.ErrNoRoute)
	}
	return nil
}

func writePrompt(w *bufio.Writer, sealed *grid.Sealed, options codec.WriteOptions) (err error) {
	m, lang := (*maze.Maze)(sealed), i18n.English
	if options.Korean {
		lang = i18n.Korean
	}
	route := m.Solve()
	p := prompt{Code: m.Code(), FewestMoves: len(route) - 1}
	if sealed.Board().Features()&(grid.NonSquare|grid.WithCrossings|grid.WithFloors) == 0 && CheckWrite(m, Text) == nil && len(route) > 1 {
		p.Prompt, p.Answer, err = drawnPrompt(m, route, lang)
	} else {
		p.Prompt, p.Answer = listedPrompt(m, route, lang)
	}
	if err == nil && p.Code == "" {
		p.Maze, err = json.Marshal(m)
	}
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(p)
}

// drawnPrompt shows the maze in ASCII, and asks for letters.
func drawnPrompt(m *maze.Maze, route []int, lang i18n.Lang) (question, answer string, _ error) {
	board := (*grid.Sealed)(m).Board()
	width, height := m.Size()
	format, key := Text, i18n.Textf("Here is a maze of %d columns and %d rows. Walls are drawn with +, - and |.", "%d열 %d행 미로입니다. 벽은 +, -, |로 그렸습니다.", width, height)
	if board.Tiles {
		format, key = Tiles, i18n.Textf("Here is a maze of %d columns and %d rows. Each character is a cell, and # is a wall.", "%d열 %d행 미로입니다. 글자 하나가 한 칸이고 #은 벽입니다.", width, height)
	}
	var text strings.Builder
	for _, sentence := range append([]i18n.Text{key}, codec.LockLegend(board)...) {
		text.WriteString(sentence.In(lang) + " ")
	}
	text.WriteString(lang.Pick("S is the start and G is the goal.\n\n", "S는 출발, G는 도착입니다.\n\n"))
	if err := Write(&text, m, format, WriteOptions{ASCII: true}); err != nil {
		return "", "", err
	}
	text.WriteString(lang.Pick(
		"\nFind a shortest route from S to G. A move goes one cell up (U), down (D), left (L) or right (R). End with \"Answer:\" and a letter for each move.",
		"\nS에서 G까지 가장 짧은 길을 찾으세요. 한 번에 위(U), 아래(D), 왼쪽(L), 오른쪽(R)으로 한 칸씩 갑니다. 마지막에 \"정답:\"을 쓰고, 한 걸음에 한 글자씩 적으세요."))
	letters := make([]byte, len(route)-1)
	for i := range letters {
		letters[i] = "RDLU"[board.SideTo(route[i], route[i+1])]
	}
	return text.String(), string(letters), nil
}

// listedPrompt is for the mazes that text cannot draw on one grid. It lists the passages, and asks for cell numbers.
func listedPrompt(m *maze.Maze, route []int, lang i18n.Lang) (question, answer string) {
	var passages []string
	for cell, next := range (*grid.Sealed)(m).Board().Passages {
		passages = append(passages, fmt.Sprintf("%d-%d", cell, next))
	}
	question = i18n.Textf("The cells of a maze are numbered. A move goes either way along one of these passages:\n\n%s\n\n",
		"미로의 칸마다 번호가 있습니다. 한 번에 아래 통로 하나를 어느 방향으로든 지납니다.\n\n%s\n\n", strings.Join(passages, " ")).In(lang)
	for _, key := range m.Keys() {
		question += i18n.Textf("The passage %d-%d is locked until you have been in cell %d. ", "%d-%d 통로는 %d번 칸에 들른 뒤에만 지날 수 있습니다. ", key.Door[0], key.Door[1], key.Cell).In(lang)
	}
	list := func(cells []int) string { return strings.Trim(fmt.Sprint(cells), "[]") }
	return question + i18n.Textf("Find a shortest route from cell %d to cell %s. End with \"Answer:\" and the numbers of all its cells in order, both ends included.",
		"%d번 칸에서 %s번 칸까지 가장 짧은 길을 찾으세요. 마지막에 \"정답:\"을 쓰고, 지나는 칸의 번호를 양 끝까지 차례로 적으세요.",
		m.Start(), strings.ReplaceAll(list(m.Goals()), " ", lang.Pick(" or ", "번이나 "))).In(lang), list(route)
}

// readPrompt returns nil and no error for JSON that is no prompt.
func readPrompt(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	var p struct {
		Code        string
		FewestMoves json.RawMessage
		Maze, Cells json.RawMessage
	}
	lines := bytes.Count(text, []byte(`"fewestMoves"`))
	if lines == 0 || json.NewDecoder(bytes.NewReader(text)).Decode(&p) != nil || p.FewestMoves == nil || p.Cells != nil || p.Code == "" && !bytes.HasPrefix(p.Maze, []byte("{")) {
		return nil, nil
	}
	if lines > 1 {
		if err := checkOneObject(r, text); err != nil {
			return nil, err
		}
	}
	if r.Report.Format = string(Prompts); p.Code == "" {
		return readJSON(r, p.Maze)
	}
	m, err := mazejson.Generate(p.Code, func(shape grid.Shape) error {
		// The prompt has at least a character for each cell, so a line cannot ask for more work than its length, a mask aside.
		const cellsPerByte = 16
		if shape.Len() > cellsPerByte*len(text) {
			return i18n.Errorf("the code's maze is far larger than the prompt beside it: give the code alone", "코드의 미로가 옆에 적힌 문제보다 훨씬 큽니다. 코드만 주세요")
		}
		return r.CheckDeclared(float64(shape.Len()))
	})
	if err != nil || r.Start == nil && r.Goal == nil {
		return m, err
	}
	moved := m.Clone()
	moved.Board().Recipe = nil
	if _, err := r.PlaceEnds(moved, endsOf(m.Board())); err != nil {
		return nil, err
	}
	return keepCode(r, moved, p.Code), nil
}
