package api

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/survey"
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
)

// catalog tells the page what there is to choose from.
func catalog(context.Context, Request) (*Reply, error) {
	return &Reply{Value: map[string]any{
		"algorithms": carve.Names(true), "anyBoardAlgorithms": carve.Names(false), "shapes": maze.Shapes(),
		"outlines": masks.Outlines(), "maxLevel": maze.MaxLevel,
	}}, nil
}

// level answers with the code of a maze of the asked level, upright as a phone is.
func level(ctx context.Context, request Request) (*Reply, error) {
	spec, err := request.findLevel(ctx)
	if errors.Is(err, maze.ErrOutOfReach) {
		return nil, Blame("level", err)
	}
	if err != nil {
		return nil, err
	}
	return &Reply{Value: spec.Code()}, nil
}

func (r Request) findLevel(ctx context.Context) (maze.Spec, error) {
	spec, specErr := r.OpenSpec()
	wanted, err := r.Number("level", 1, 1, maze.MaxLevel)
	if specErr != nil || err != nil {
		return spec, cmp.Or(specErr, err)
	}
	return maze.FindLevel(ctx, spec, wanted, maze.LevelOptions{Across: 200, Down: 240, Within: true})
}

// sample answers with the figures of a batch of mazes. Earlier batches took "skip" seeds, of which "skipped" failed.
func sample(ctx context.Context, request Request) (*Reply, error) {
	const batchCells = 2_000_000
	spec, specErr := request.pageSpec()
	runs, runsErr := request.Number("runs", 1, 1, survey.MaxRuns)
	taken, takenErr := request.Number("skip", 0, 0, survey.MaxRuns)
	skipped, skippedErr := request.Number("skipped", 0, 0, taken)
	if err := cmp.Or(specErr, runsErr, takenErr, skippedErr, survey.Check(spec, runs, batchCells)); err != nil {
		return nil, err
	}
	figures, err := survey.Take(ctx, spec, runs, params.Skips{Made: taken - skipped, Skipped: skipped})
	return &Reply{Value: figures}, err
}

// fairness answers with every maze of a tiny board, and how often one algorithm made each.
func fairness(ctx context.Context, request Request) (*Reply, error) {
	// Enough for Kruskal's slight bias to stand seven standard deviations out.
	const runs = 100_000
	spec, err := request.OpenSpec()
	if err != nil {
		return nil, err
	}
	counts, err := survey.Fairness(ctx, spec, runs)
	if err != nil {
		return nil, err
	}
	m, err := maze.Generate(survey.FairnessBoard)
	if err != nil {
		return nil, err
	}
	extent := (*grid.Sealed)(m).Board().Extent()
	reply := &Reply{Value: map[string]any{"runs": runs, "counts": counts, "extent": []float64{extent.X, extent.Y}}}
	attachLayout(reply, (*grid.Sealed)(m).Board())
	reply.Attach("open", []byte(strings.Join(survey.AllMazes(), "")))
	return reply, nil
}
