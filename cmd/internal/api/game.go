package api

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
)

// What free play offers.
var (
	// GameKinds holds the GameOptions of each kind. Keys go with any of them.
	GameKinds = map[string]map[string]string{
		"plain": {}, "dungeon": {"corridors": "straight"}, "cave": {"cave": "1"}, "crossings": {"weave": "0.6"}, "floors": {"floors": "3"},
	}
	GameSizes = []int{5, 8, 10, 15, 20, 30, 50}
)

// A newGame is the maze nearest to what the player chose.
type newGame struct {
	Code string `json:"code"`
	// Level is 0 for a maze that was chosen by size.
	Level    int          `json:"level"`
	Size     string       `json:"size"`
	Algo     string       `json:"algo"`
	Adjusted []adjustment `json:"adjusted"`
}

// chooseGame answers with a maze of the request's size, or else of its level. An empty algorithm is any.
func chooseGame(ctx context.Context, request Request) (*Reply, error) {
	wanted := queryOf(request.Params).pick("", Scopes[""]...)
	maps.DeleteFunc(wanted, func(_, value string) bool { return value == "" })
	asked, err := request.Number("level", 1, 1, maze.MaxLevel)
	if err != nil {
		return nil, err
	}
	if wanted.has("cave") {
		// An easier cave is a single cavern, and has too few narrow places for its doors.
		asked = max(asked, 3+wanted.keys()/2)
	}
	levels := []int{0}
	if !wanted.has("size") {
		levels = levelsNear(asked)
	}
	for _, level := range levels {
		used, spec, failure := wanted.puzzle(ctx, level)
		if err = cmp.Or(err, failure); failure != nil {
			continue
		}
		game := newGame{Code: spec.Code(), Level: level, Size: used["size"], Algo: used["algo"], Adjusted: []adjustment{}}
		for _, name := range []string{"algo", "shape", "size", "keys"} {
			kept := cmp.Or(used[name], recipe.Named(name).Default) == wanted[name] || name == "size" && used.columns() == wanted.columns()
			if wanted.has(name) && !kept {
				game.Adjusted = append(game.Adjusted, adjustment{name, wanted[name], used[name]})
			}
		}
		return &Reply{Value: game}, nil
	}
	return nil, err
}

// levelsNear lists a level, then the harder ones, whose boards hold more, and then the easier ones.
func levelsNear(level int) (levels []int) {
	for harder := level; harder <= maze.MaxLevel; harder++ {
		levels = append(levels, harder)
	}
	for easier := level - 1; easier >= 1; easier-- {
		levels = append(levels, easier)
	}
	return levels
}

// keys reads a recipe's number of keys. Trying the recipe refuses one that is no count.
func (q query) keys() int {
	keys, _ := strconv.Atoi(q["keys"])
	return min(keys, grid.MaxKeys)
}

// puzzle fits a recipe to a level, or with 0 to its own size. Open floor can put both ends in sight of one place, and
// then it tries further seeds.
func (q query) puzzle(ctx context.Context, level int) (used query, spec maze.Spec, err error) {
	const mostSeeds = 12
	values := maps.Clone(q)
	if q.has("corridors") && !q.has("rooms") {
		// A larger dungeon has more rooms, not larger ones. A key needs a room, and one to lock.
		values["rooms"] = strconv.Itoa(2 + max(cmp.Or(2*level, q.columns()*q.columns()/50), 2*q.keys(), 2))
	}
	for try := range uint64(mostSeeds) {
		values["seed"] = strconv.FormatUint(maze.ParseSeed(q["seed"])+try, 10)
		if used, spec, err = values.fitted(ctx, level); err != nil || recipe.Spec(spec).Features()&grid.WithHalls == 0 {
			break
		}
		m, err := maze.GenerateContext(ctx, spec)
		if err != nil {
			return nil, spec, err
		}
		seesBothEnds := func(cell int) bool { return m.Visible(cell, m.Start()) && m.Visible(cell, m.Goals()[0]) }
		if !slices.ContainsFunc(m.Solve(), seesBothEnds) {
			break
		}
	}
	return used, spec, err
}

// fitted returns the nearest recipe that gives a maze, as parameters and as the engine has it.
func (q query) fitted(ctx context.Context, level int) (used query, spec maze.Spec, err error) {
	c := choices{values: maps.Clone(q), kind: kindOf(q), revised: map[string]bool{"size": true}}
	if level > 0 {
		if used, err = c.withoutConflicts(); err == nil {
			used["level"] = strconv.Itoa(level)
			spec, err = forAlgorithm(used, "").request().findLevel(ctx)
		}
		return used, spec, err
	}
	algorithms := carve.Names(false)
	c.values["algo"] = cmp.Or(q["algo"], algorithms[maze.ParseSeed(q["seed"])%uint64(len(algorithms))])
	if used, err = c.fit(ctx); err == nil {
		spec, err = forAlgorithm(used, "").request().pageSpec()
	}
	return used, spec, err
}
