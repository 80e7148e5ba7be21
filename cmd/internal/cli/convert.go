package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"image"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(convertCommand) }

func convertCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert MAZE",
		Short: a.say("Write a maze in another format", "미로를 다른 형식으로 저장합니다"),
		Long: a.say("Write a maze in another format.",
			`미로를 다른 형식으로 저장합니다.`) + a.mazeArgumentHelp(),
		Example: `  maze convert maze.json -o maze.svg --solution
  maze convert level.txt -o level.tmx
  maze convert mazes.jsonl --each-line -o 'maze-{n}.png'
  maze convert scan.png --fold --format micromouse`,
		Args: oneMaze,
	}
	input, output := a.addInputFlags(command), a.addOutputFlags(command)
	output.addSolutionFlag(a)
	eachLine := a.addEachLineFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		t, err := output.target(a)
		if err != nil {
			return err
		}
		routeOf := func(m *maze.Maze) (route []int, err error) {
			if output.solution {
				if route = m.Solve(); route == nil {
					err = answerNo{maze.ErrNoRoute}
				}
			}
			return route, err
		}
		if *eachLine {
			return a.convertEach(command.Context(), args[0], input, t, routeOf)
		}
		if err := a.checkWritable(t.path); err != nil {
			return err
		}
		input.checkRecipe = t.checkRecipe
		m, err := a.load(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		route, err := routeOf(m)
		if err != nil {
			return err
		}
		return a.save(command.Context(), t, m, route)
	}
	return command
}

// convertEach writes nothing unless every line can be converted.
func (a *app) convertEach(ctx context.Context, arg string, input *inputFlags, t target, routeOf func(*maze.Maze) ([]int, error)) error {
	// The number of lines is not known yet, so {n} gets six digits.
	s := &shelf{app: a, target: t, names: batch.Names{Count: 999_999, Counted: true}}
	if err := cmp.Or(s.checkHoldsMany(), a.checkWritable(s.name(t.path, 0, 1, 0))); err != nil {
		return err
	}
	if strings.Contains(t.path, batch.SplitPlaceholder) {
		return i18n.Errorf("{split} is for maze new --split: take it out of -o", "{split}은 maze new --split에만 씁니다. -o에서 빼세요")
	}
	origin, _ := json.Marshal(map[string]string{"file": filepath.Base(arg)}) // strings cannot fail
	var first *maze.Maze
	convert := func(ctx context.Context, m *maze.Maze) error {
		route, err := routeOf(m)
		if err != nil {
			return err
		}
		first = cmp.Or(first, m)
		if t.Has(export.Arrays) && s.streams != nil && image.Pt(m.Size()) != image.Pt(first.Size()) {
			return npz.ErrSizes
		}
		if err := t.checkShape(m.Shape()); err != nil {
			return err
		}
		return s.put(ctx, 0, m, func(w io.Writer) error { return s.encode(ctx, w, m, route, s.streams == nil) })
	}
	earlier := s.earlierFiles(batch.Seeds{}, t.path)
	err := safefile.Together(ctx, func(ctx context.Context) error {
		return s.open(ctx, func(string) npz.Set { return npz.Set{Origin: string(origin)} }, func() error {
			if err := a.eachLine(ctx, arg, input, func(m *maze.Maze) error { return convert(ctx, m) }); err != nil {
				return err
			}
			return s.checkReplaced(earlier)
		})
	})
	if err != nil {
		return err
	}
	return s.finish(ctx)
}
