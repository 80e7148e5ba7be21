package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/internal/i18n"
)

// solveEach prints a result for each maze of a set. If drawings are asked for, a maze with no route leaves none, as in convert.
func (s *solver) solveEach(ctx context.Context, arg string, t output.Target, asked bool) error {
	var count, unsolved int
	s.input.needsEnds = true
	err := s.app.Output(ctx, "", func(w io.Writer) error {
		if asked && console.IsStdout(t.Path) {
			w = io.Discard
		}
		solve := func(m *maze.Maze) (route []int, err error) {
			count++
			result, err := s.printResult(w, m, count)
			if err == nil && result.err != nil {
				if unsolved++; asked {
					err = console.AnswerNo{Err: result.err}
				}
			}
			return result.Path, err
		}
		if asked {
			return s.convertEach(ctx, arg, s.input, t, solve)
		}
		return s.app.eachLine(ctx, arg, s.input, func(in open.Input) error {
			_, err := solve(in.Maze)
			return err
		})
	})
	if err == nil && unsolved > 0 {
		return console.AnswerNo{Err: i18n.Errorf("%d of the %d mazes were not solved", "미로 %[2]d개 중 %[1]d개는 풀지 못했습니다", unsolved, count)}
	}
	return err
}

// printResult solves the nth maze of a set.
func (s *solver) printResult(w io.Writer, m *maze.Maze, n int) (result attempt, err error) {
	name := i18n.Textf("Maze %d", "%d번 미로", n).In(s.Lang)
	if s.method == allMethods {
		if !s.asJSON {
			fmt.Fprintln(w, name)
		}
		solved, err := s.race(w, m)
		if !solved {
			result.err = maze.ErrNoRoute
		}
		return result, err
	}
	switch result, err = s.attempt(m); {
	case err != nil:
	case s.asJSON:
		err = s.writeJSON(w, result, m, "\n")
	case result.err != nil:
		_, err = fmt.Fprintf(w, "%s: %s\n", name, i18n.Message(result.err, s.Lang))
	default:
		_, err = fmt.Fprintf(w, "%s: %s\n", name, s.summary(result, m).In(s.Lang))
	}
	return result, err
}
