//go:build !race

package api

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/carve"
)

func gameFor(t *testing.T, kind string, choices query) (newGame, *maze.Maze) {
	t.Helper()
	maps.Copy(choices, GameKinds[kind])
	reply, err := chooseGame(t.Context(), choices.request())
	if err != nil {
		t.Fatalf("%v: %v", choices, err)
	}
	game := reply.Value.(newGame)
	m, _, err := query{"code": game.Code}.request().Maze(t.Context())
	if err != nil || len(m.Solve()) < 4 {
		t.Fatalf("%v gives %s, which is no game: %v", choices, game.Code, err)
	}
	return game, m
}

func TestEveryKindGivesAGameWithEveryShapeSizeAndLevel(t *testing.T) {
	var scales []query
	for _, size := range GameSizes {
		scales = append(scales, query{"size": strconv.Itoa(size)})
	}
	for level := range maze.MaxLevel {
		scales = append(scales, query{"level": strconv.Itoa(level + 1)})
	}
	algorithms, masks := append(carve.Names(true), "", ""), []string{"", "", "", "", "heart"}
	for _, kind := range slices.Sorted(maps.Keys(GameKinds)) {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			n := 0
			for _, shape := range maze.Shapes() {
				for _, scale := range scales {
					// The other lists take turns, and their lengths share no factor.
					n++
					keys := n % 7
					choices := query{"shape": string(shape), "keys": strconv.Itoa(keys), "algo": algorithms[n%len(algorithms)], "mask": masks[n%len(masks)], "seed": strconv.Itoa(n)}
					maps.Copy(choices, scale)
					game, m := gameFor(t, kind, choices)
					spec, _ := m.Spec()
					said := func(name string) bool {
						return slices.ContainsFunc(game.Adjusted, func(a adjustment) bool { return a.Name == name })
					}
					isKind := map[string]bool{
						"plain": true, "dungeon": len(m.Rooms()) > 1, "cave": spec.Cave, "crossings": len(m.Crossings()) > 0, "floors": m.Floors() == 3,
					}
					if !isKind[kind] || len(m.Keys()) != keys || (m.Shape() != shape) != said("shape") ||
						choices["algo"] != "" && (string(spec.Algorithm) != choices["algo"]) != said("algo") ||
						scale.has("level") && maze.LevelOf(m.Stats().Effort) != game.Level {
						t.Errorf("%v gives %+v", choices, game)
					}
				}
			}
		})
	}
}

func TestASmallCaveGrowsUntilItIsMoreThanOneRoom(t *testing.T) {
	for seed := range 40 {
		for _, scale := range []query{{"size": "5"}, {"size": "10"}, {"level": "1"}} {
			scale["seed"] = strconv.Itoa(seed)
			game, m := gameFor(t, "cave", scale)
			if m.Len() <= 10*14 || m.Visible(m.Start(), m.Goals()[0]) || scale.has("size") && len(game.Adjusted) != 1 {
				t.Errorf("%v gives %+v", scale, game)
			}
		}
	}
}
