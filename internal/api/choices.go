package api

import (
	"cmp"
	"context"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/evidence"
	"github.com/maze/maze/internal/inside"
	"github.com/maze/maze/internal/stencil"
)

// catalog tells the page what there is to choose from.
func catalog(context.Context, Request) (*Reply, error) {
	return &Reply{Value: map[string]any{
		"algorithms": carve.Names(true), "anyBoardAlgorithms": carve.Names(false), "shapes": maze.Shapes(),
		"outlines": stencil.Outlines(), "maxLevel": maze.MaxLevel,
	}}, nil
}

// level answers with the code of a maze of the asked level, upright as a phone is.
func level(ctx context.Context, request Request) (*Reply, error) {
	spec, specErr := request.OpenSpec()
	wanted, err := request.Number("level", 1, 1, maze.MaxLevel)
	if err = cmp.Or(specErr, err); err == nil {
		spec, err = maze.FindLevel(ctx, spec, wanted, maze.LevelOptions{Across: 200, Down: 240, Within: true})
	}
	if err != nil {
		return nil, err
	}
	return &Reply{Value: spec.Code()}, nil
}

// sample answers with the figures of a batch of seeds, "skip" past the recipe's.
func sample(ctx context.Context, request Request) (*Reply, error) {
	const batchCells = 2_000_000
	spec, specErr := request.pageSpec()
	runs, runsErr := request.Number("runs", 1, 1, evidence.MaxRuns)
	skip, skipErr := request.Number("skip", 0, 0, evidence.MaxRuns)
	if err := cmp.Or(specErr, runsErr, skipErr, evidence.Check(spec, runs, batchCells)); err != nil {
		return nil, err
	}
	spec.Seed += uint64(skip)
	figures, err := evidence.Take(ctx, spec, runs)
	return &Reply{Value: figures}, err
}

// fairness answers with every maze of a tiny board, and how often one algorithm made each.
func fairness(ctx context.Context, request Request) (*Reply, error) {
	const runs = 30_000
	spec, err := request.OpenSpec()
	if err != nil {
		return nil, err
	}
	counts, err := evidence.Fairness(ctx, spec.Algorithm, spec.Seed, runs)
	if err != nil {
		return nil, err
	}
	m, err := maze.Generate(evidence.FairnessBoard)
	if err != nil {
		return nil, err
	}
	extent := inside.Board(m).Extent()
	reply := &Reply{Value: map[string]any{"runs": runs, "counts": counts, "extent": []float64{extent.X, extent.Y}}}
	attachLayout(reply, inside.Board(m))
	reply.Attach("open", []byte(strings.Join(evidence.AllMazes(), "")))
	return reply, nil
}
