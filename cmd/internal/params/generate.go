package params

import (
	"context"
	"errors"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// Generate makes the maze of a recipe that someone has typed, and refuses an end that
// falls on the other one. The engine lets that pass, since every code must open.
func Generate(ctx context.Context, spec maze.Spec) (*maze.Maze, error) {
	m, err := maze.GenerateContext(ctx, spec)
	if err != nil {
		return nil, err
	}
	err = refine.CheckEndsApart((*grid.Sealed)(m).Board(), recipe.Spec(spec))
	if err != nil && spec.Cave {
		// A cave's first and last cells change with the seed.
		return nil, recipe.Blame(recipe.AtFault(err).Name, i18n.Errorf("%[2]v: %[1]v", "%[2]v. %[1]v", err, refine.ErrOutOfReach))
	}
	return m, err
}

// CheckEnds is Generate's check, for a recipe that is shown step by step.
func CheckEnds(ctx context.Context, spec maze.Spec) (err error) {
	if (spec.Start == nil) != (spec.Goal == nil) {
		_, err = Generate(ctx, spec)
	}
	return err
}

// SeedFailed reports whether an error is one that another seed might not give.
func SeedFailed(err error) bool {
	return errors.Is(err, refine.ErrOutOfReach) || errors.Is(err, maze.ErrOutOfReach)
}

// Skips counts the seeds of a run that could not hold its recipe, beside those that could.
type Skips struct {
	Made, Skipped int
	// Cause is why the last of them was skipped.
	Cause error
}

// Left is how many more seeds may fail before a run on so many cells gives up:
// after a fair start, 100 for each that gave a maze.
func (s Skips) Left(cells int) int {
	const mostEach, startCells, leastStart, mostStart = 100, 1 << 21, 8, 1000
	allowed := mostEach*int64(s.Made) + int64(min(max(startCells/cells, leastStart), mostStart))
	return int(min(allowed-int64(s.Skipped), 1<<30))
}

// Notice says how many seeds were skipped.
func (s Skips) Notice() i18n.Text {
	return i18n.Textf("Seeds skipped, since their mazes cannot hold what was asked: %d of %d.",
		"요청한 대로 만들 수 없어 건너뛴 시드: %[2]d개 중 %[1]d개.", s.Skipped, s.Skipped+s.Made)
}

// Failure is the error of a run that has given up.
func (s Skips) Failure() error {
	if s.Made == 0 {
		return i18n.Errorf("none of %d seeds gave a maze. With the last, %v", "시드 %d개가 모두 실패했습니다. 마지막 시드: %v", s.Skipped, s.Cause)
	}
	return i18n.Errorf("only %d of %d seeds gave a maze, which is too few to go on. With the last, %v",
		"시드 %[2]d개 중 %[1]d개만 미로가 되어 그만두었습니다. 마지막 시드: %[3]v", s.Made, s.Made+s.Skipped, s.Cause)
}
