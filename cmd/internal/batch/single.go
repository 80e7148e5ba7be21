package batch

import (
	"cmp"
	"context"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
)

// single makes one maze, with a progress bar for its carving.
func (r *Run) single(ctx context.Context) error {
	spec, err := r.spec(ctx, 0)
	if err != nil {
		return err
	}
	if r.Target.Has(export.NeedsRecipe) {
		err = r.animate(ctx, spec)
	} else {
		var m *maze.Maze
		m, err = Generate(ctx, r.Console, spec, params.Generate)
		if err == nil {
			err = r.Target.Save(ctx, m, r.route(m))
		}
	}
	if err == nil {
		r.tellCode(spec)
	}
	return err
}

// animate makes no maze first, so that a board too large for a GIF is refused at once.
func (r *Run) animate(ctx context.Context, spec maze.Spec) error {
	if err := params.CheckEnds(ctx, spec); err != nil {
		return err
	}
	ctx, stop := r.ShowProgress(ctx, i18n.Text{En: "drawing", Ko: "그리는 중"})
	defer stop()
	return r.Output(ctx, r.Target.Path, func(w io.Writer) error { return export.Animate(ctx, w, spec, r.Target.Options) })
}

// tellCode gives the code, unless the flags already say all that it does.
func (r *Run) tellCode(spec maze.Spec) {
	if !r.Seeded || r.Level != 0 || r.MinLength > 0 || spec.Seed != r.Base.Seed {
		r.Tell(i18n.Textf("Maze code: %s", "미로 코드: %s", spec.Code()))
	}
}

// Generate makes a maze with a progress bar, and says what became of islands.
// The engine is params.Generate for a recipe that was typed, and maze.GenerateContext for a code.
func Generate(ctx context.Context, c *console.Console, spec maze.Spec, engine func(context.Context, maze.Spec) (*maze.Maze, error)) (*maze.Maze, error) {
	tellSlowWalk(c, spec, 1)
	ctx, stop := c.ShowProgress(ctx, i18n.Text{En: "carving", Ko: "미로 만드는 중"})
	m, err := engine(ctx, spec)
	stop()
	if err == nil {
		TellIslands(c, m)
	}
	return m, err
}

// tellSlowWalk warns of seconds of waiting: a random walk needs about the square of a thin board's length in steps.
func tellSlowWalk(c *console.Console, spec maze.Spec, count int) {
	long, short := float64(max(spec.Width, spec.Height)), float64(min(spec.Width, spec.Height))
	algorithm := cmp.Or(spec.Algorithm, maze.Wilson)
	if (algorithm == maze.Wilson || algorithm == maze.AldousBroder) && short > 1 && long >= 32*short && long >= 256 && long*long*float64(count) >= 1e8 {
		c.Tell(i18n.Textf("%s walks at random, which is slow on so thin a board. --algo kruskal is far faster, and its mazes look much the same.",
			"%s 알고리즘은 무작위로 걷기 때문에 이렇게 가느다란 판에서는 느립니다. --algo kruskal은 훨씬 빠르고 미로의 생김새도 비슷합니다.", algorithm))
	}
}

// TellIslands says what became of a mask that was in pieces.
func TellIslands(c *console.Console, m *maze.Maze) {
	switch spec, _ := m.Spec(); {
	case m.Islands() == 1:
	case spec.Islands == maze.JoinIslands:
		c.Tell(i18n.Textf("The mask is in %d pieces, which were joined by bridges. --islands largest keeps only the largest.",
			"마스크가 %d조각이라 다리를 놓아 이었습니다. 가장 큰 조각만 쓰려면 --islands largest를 쓰세요.", m.Islands()))
	default:
		c.Tell(i18n.Textf("The mask is in %d pieces, of which the largest was kept. --islands join keeps them all.",
			"마스크가 %d조각이라 가장 큰 조각만 남겼습니다. 모두 쓰려면 --islands join을 쓰세요.", m.Islands()))
	}
}
