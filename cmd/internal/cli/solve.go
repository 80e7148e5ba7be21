package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(solveCommand) }

const (
	allMethods = "all"
	// A maze with more cells a side than this is not printed unasked.
	maxPrintedSide = 100
)

// A solver is one run of "maze solve".
type solver struct {
	*app
	input  *inputFlags
	output *outputFlags
	method string
	asJSON bool
	// eachLine marks a set, whose mazes get a line of JSON each.
	eachLine *bool
	read     open.Input
}

func solveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve MAZE",
		Short: a.Say("Find the way through a maze", "미로의 길을 찾습니다"),
		Long: a.Say("Find the way from the start to the nearest goal. If there is none, or the wall\n"+
			"follower goes round in a circle, the exit code is 1.",
			`출발에서 가장 가까운 도착까지 가는 길을 찾습니다. 길이 없거나 벽 따라가기가
제자리로 돌아오면 종료 코드는 1입니다.`) + a.mazeArgumentHelp(),
		Example: `  maze solve maze.txt
  maze solve photo.jpg -o solved.png
  maze solve scan.png --start-pixel 40,12 --goal-pixel 610,455
  maze solve arena.map --start 3,4 --goal 40,17 --json
  maze solve maze.json --method all
  maze solve mazes.jsonl --each-line --json`,
		Args: oneMaze,
	}
	s, methods := &solver{app: a}, append(maze.Methods(), allMethods)
	command.Flags().StringVar(&s.method, "method", string(maze.MethodBFS), a.Say("`way` to solve: ", "풀이 `방법`: ")+i18n.List(maze.Methods())+a.Say("; or all, to race them", ". all은 모두 겨룹니다"))
	command.Flags().BoolVar(&s.asJSON, "json", false, a.Say("print JSON", "JSON으로 출력합니다"))
	complete(command, "method", methods)
	s.eachLine = a.addEachLineFlag(command)
	group(command, a.Say("Solving", "풀이"))
	s.input, s.output = a.addInputFlags(command), a.addOutputFlags(command, codec.ShowsRoute, 0)
	command.RunE = func(command *cobra.Command, args []string) error {
		if !slices.Contains(methods, maze.Method(s.method)) {
			return i18n.Errorf("unknown method %s: choose one of %s", "알 수 없는 풀이 방법 %s: %s 중에서 고르세요", i18n.Quote(s.method), i18n.List(methods))
		}
		return s.run(command.Context(), args[0])
	}
	return command
}

// An attempt is what one method made of a maze.
type attempt struct {
	method maze.Method
	maze.Solution
	err error
}

func attemptWith(m *maze.Maze, method maze.Method) attempt {
	solution, err := m.Search(method)
	return attempt{method, solution, err}
}

// attempt fails only if the chosen method is not for this maze.
func (s *solver) attempt(m *maze.Maze) (attempt, error) {
	result := attemptWith(m, maze.Method(s.method))
	if errors.Is(result.err, maze.ErrKeys) {
		return result, i18n.Errorf("--method %s: %v", "--method %s: %v", s.method, result.err)
	}
	return result, nil
}

func (s *solver) run(ctx context.Context, arg string) error {
	t, asked, err := s.output.routeTarget(s.app, s.asJSON)
	if err != nil {
		return err
	} else if asked && s.method == allMethods {
		return i18n.Errorf("--method all prints a table: to draw a route, choose one method", "--method all은 표를 출력합니다. 길을 그리려면 방법을 하나 고르세요")
	}
	if *s.eachLine {
		return s.solveEach(ctx, arg, t, asked)
	}
	if err := s.CheckWritable(t.Path); err != nil {
		return err
	}
	if asked {
		s.input.checkRecipe = t.CheckSpec
	}
	if s.read, err = s.openSure(ctx, arg, s.input); err != nil {
		return err
	}
	m := s.read.Maze
	searched := cmp.Or(s.read.Centreline(), m)
	if s.method == allMethods {
		var solved bool
		err := s.app.Output(ctx, "", func(w io.Writer) (err error) {
			solved, err = s.race(w, searched)
			return err
		})
		if err == nil && !solved {
			return console.AnswerNo{Err: maze.ErrNoRoute}
		}
		return err
	}
	result, err := s.attempt(searched)
	if err != nil {
		return err
	}
	if result.err == nil && (asked || !s.asJSON) {
		if err := s.draw(ctx, t, asked, m, result.Path); err != nil {
			return err
		}
	}
	switch {
	case s.asJSON:
		err = s.app.Output(ctx, "", func(w io.Writer) error { return s.writeJSON(w, result, m, "\n") })
	case result.err != nil:
	case asked && console.IsStdout(t.Path):
		s.Tell(s.summary(result, searched))
	default:
		_, err = fmt.Fprintln(s.Stdout, s.summary(result, searched).In(s.Lang))
	}
	if err == nil && result.err != nil {
		if m.Keys() != nil && m.Path(m.Start(), m.Goals()[0]) != nil {
			s.Tell(i18n.Textf("A door is in the way, and its key cannot be reached from the start.", "잠긴 문이 길을 막고 있는데, 출발에서 그 열쇠까지 갈 수 없습니다."))
		}
		return console.AnswerNo{Err: result.err}
	}
	return err
}

// draw writes the maze with its route. An image keeps its own look and size,
// unless a style is asked for.
func (s *solver) draw(ctx context.Context, t output.Target, asked bool, m *maze.Maze, route []int) error {
	width, height := m.Size()
	switch {
	case s.read.Image != nil && t.Name == "png" && len(s.output.style.given()) == 0:
		return s.app.Output(ctx, t.Path, func(w io.Writer) error { return s.read.Image.DrawRoute(w, route) })
	case asked || t.CheckMaze(m) == nil && max(width, height) <= maxPrintedSide:
		return t.Save(ctx, m, route)
	}
	s.Tell(i18n.Text{En: "To see the route, add -o solved.png.", Ko: "길을 보려면 -o solved.png를 더하세요."})
	return nil
}

func (s *solver) summary(r attempt, m *maze.Maze) i18n.Text {
	if s.read.Centreline() != nil {
		pixels, _ := s.read.Image.Pixels(r.Path) // the route is of this maze
		from, to := pixels[0], pixels[len(pixels)-1]
		return i18n.Textf("A route of %[1]d pixels, from pixel %[2]d,%[3]d to %[4]d,%[5]d", "픽셀 %[2]d,%[3]d에서 %[4]d,%[5]d까지 %[1]d픽셀의 길",
			len(pixels)-1, from.X, from.Y, to.X, to.Y)
	}
	from, to := m.Point(r.Path[0]), m.Point(r.Path[len(r.Path)-1])
	return i18n.Textf("%[1]s from %[2]d,%[3]d to %[4]d,%[5]d (length %[6]d); %[7]s visited %[8]d of %[9]s",
		"%[2]d,%[3]d에서 %[4]d,%[5]d까지 %[1]s (길이 %[6]d) · %[7]s: %[9]s 중 %[8]d칸 방문",
		i18n.Counted(len(r.Path)-1, "move", "%d걸음"), from.X, from.Y, to.X, to.Y, len(r.Path),
		r.method, r.Visited, i18n.Counted((*grid.Sealed)(m).Board().Count(), "cell", "%d칸"))
}

func (s *solver) writeJSON(w io.Writer, r attempt, m *maze.Maze, end string) error {
	outcome := "solved"
	if errors.Is(r.err, maze.ErrCircled) {
		outcome = "circled"
	} else if errors.Is(r.err, maze.ErrKeys) {
		outcome = "cannot-fetch-keys"
	} else if r.err != nil {
		outcome = "no-route"
	}
	path := make([][2]int32, len(r.Path))
	for i, cell := range r.Path {
		point := m.Point(cell)
		path[i] = [2]int32{int32(point.X), int32(point.Y)}
	}
	var pixels [][2]int32
	if s.read.Image != nil {
		points, err := s.read.Image.Pixels(r.Path)
		if err != nil {
			return err
		}
		pixels = make([][2]int32, len(points))
		for i, point := range points {
			pixels[i] = [2]int32{int32(point.X), int32(point.Y)}
		}
	}
	text, err := json.Marshal(struct {
		Method  maze.Method `json:"method"`
		Outcome string      `json:"outcome"`
		Moves   int         `json:"moves"`
		Visited int         `json:"visited"`
		Path    [][2]int32  `json:"path"`
		Pixels  [][2]int32  `json:"pixels,omitzero"`
	}{r.method, outcome, len(path) - 1, r.Visited, path, pixels})
	if err == nil {
		_, err = w.Write(append(text, end...))
	}
	return err
}

// race tries every method, and reports whether any found a route.
func (s *solver) race(w io.Writer, m *maze.Maze) (solved bool, err error) {
	methods := maze.Methods()
	rows := [][]string{{s.Lang.Pick("Method", "방법"), s.Lang.Pick("Cells visited", "방문한 칸"), s.Lang.Pick("Moves", "걸음"), s.Lang.Pick("Route length", "길이")}}
	for i, method := range methods {
		result := attemptWith(m, method)
		solved = solved || result.err == nil
		rows = append(rows, result.row(s.Lang))
		if !s.asJSON {
			continue
		}
		after := ",\n "
		if i == len(methods)-1 {
			after = "]\n"
		} else if *s.eachLine {
			after = ","
		}
		if i == 0 {
			io.WriteString(w, "[") // a failure shows in the next write
		}
		if err := s.writeJSON(w, result, m, after); err != nil {
			return solved, err
		}
	}
	if s.asJSON {
		return solved, nil
	}
	return solved, console.WriteTable(w, rows, 1)
}

func (r attempt) row(lang i18n.Lang) []string {
	moves, length := strconv.Itoa(len(r.Path)-1), strconv.Itoa(len(r.Path))
	if errors.Is(r.err, maze.ErrCircled) {
		moves, length = "-", lang.Pick("circled", "제자리로 돌아옴")
	} else if errors.Is(r.err, maze.ErrKeys) {
		moves, length = "-", lang.Pick("cannot fetch keys", "열쇠를 찾지 못함")
	} else if r.err != nil {
		moves, length = "-", lang.Pick("no route", "길 없음")
	}
	return []string{string(r.method), strconv.Itoa(r.Visited), moves, length}
}
