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
		if *eachLine {
			return a.convertEach(command.Context(), args[0], input, t, output.solution)
		}
		if err := checkWritable(t.path); err != nil {
			return err
		}
		input.checkRecipe = t.checkRecipe
		m, err := a.load(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		var route []int
		if output.solution {
			route = m.Solve()
			if route == nil {
				return answerNo{maze.ErrNoRoute}
			}
		}
		return a.save(command.Context(), t, m, route)
	}
	return command
}

// convertEach writes nothing unless every line can be converted.
func (a *app) convertEach(ctx context.Context, arg string, input *inputFlags, t target, solution bool) error {
	// The number of lines is not known yet, so {n} gets six digits.
	s := &shelf{app: a, target: t, names: batch.Names{Count: 999_999, Counted: true}}
	if err := cmp.Or(s.checkHoldsMany(), checkWritable(s.name(t.path, 0, 1, 0))); err != nil {
		return err
	}
	if strings.Contains(t.path, batch.SplitPlaceholder) {
		return i18n.Errorf("{split} is for maze new --split: take it out of -o", "{split}은 maze new --split에만 씁니다. -o에서 빼세요")
	}
	origin, _ := json.Marshal(map[string]string{"file": filepath.Base(arg)}) // strings cannot fail
	var first, lossy *maze.Maze
	taken := map[string]bool{}
	convert := func(ctx context.Context, m *maze.Maze) error {
		var route []int
		if solution {
			if route = m.Solve(); route == nil {
				return answerNo{maze.ErrNoRoute}
			}
		}
		first = cmp.Or(first, m)
		if t.Has(export.Arrays) && s.streams != nil && image.Pt(m.Size()) != image.Pt(first.Size()) {
			return npz.ErrSizes
		}
		if lossy == nil || t.Losses(m) != nil {
			lossy = m
		}
		if spec, _ := m.Spec(); s.streams == nil {
			path := s.name(t.path, 0, s.total()+1, spec.Seed)
			if taken[path] {
				return i18n.Errorf("an earlier maze is also named %s: put {n} in -o", "앞의 미로도 이름이 %s입니다. -o에 {n}을 넣으세요", i18n.Quote(path))
			}
			taken[path] = true
		}
		if err := t.checkShape(m.Shape()); err != nil {
			return err
		}
		return s.put(ctx, 0, m, func(w io.Writer) error { return s.encode(ctx, w, m, route, s.streams == nil) })
	}
	err := safefile.Together(ctx, func(ctx context.Context) error {
		return s.open(ctx, func(string) npz.Set { return npz.Set{Origin: string(origin)} }, func() error {
			return a.eachLine(ctx, arg, input, func(m *maze.Maze) error { return convert(ctx, m) })
		})
	})
	if err != nil {
		return err
	}
	a.tellFormat(t, lossy)
	return s.saveAllCompanions(ctx)
}
