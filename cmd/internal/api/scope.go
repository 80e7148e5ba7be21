package api

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/recipe"
)

// Boards are the algorithms of Compare's boards, unless the address names others.
var Boards = []string{"dfs", "kruskal", "wilson"}

// Scopes gives the fields of a recipe that each view has, by the prefix of its parameters. Compare owns the plain
// ones. Another view inherits those, and keeps its own choices under its prefix, where an empty value means "none".
var Scopes = map[string][]string{
	"":        fieldNames(func(*recipe.Field) bool { return true }),
	"race.":   fieldNames(func(*recipe.Field) bool { return true }),
	"lesson.": {"algo", "seed", "shape", "bias"},
	"play.":   {"algo", "size"},
}

func fieldNames(wanted func(*recipe.Field) bool) (names []string) {
	for _, field := range recipe.Fields {
		if wanted(field) {
			names = append(names, field.Name)
		}
	}
	return names
}

// A scope is the recipe as one view sees it.
type scope struct {
	// Parts are the inherited ones, overruled by the view's own.
	Parts  query `json:"parts"`
	HasOwn bool  `json:"hasOwn"`
	// FromCode is set where an opened code stands in for the plain parameters.
	FromCode bool `json:"fromCode"`
	// Boards are the requests for the mazes that the view's choices hold for: Compare's three, or else one.
	Boards []query `json:"boards"`
	// Board is the current one, from 0.
	Board int `json:"board"`
	// Kind is the field that makes the kind of maze, or "" for a plain one.
	Kind string `json:"kind"`
	// Repaired are the algorithms to give Compare's boards if "algo" is refused.
	Repaired []string `json:"repaired"`

	prefix    string
	inherited query
	// overCode is set if the view would show a code, were it not for its own choices.
	overCode bool
}

// scopeOf is scope with the shown maze's code, if it has one, spelled out. A view's own choices set a code aside.
func (q query) scopeOf(ctx context.Context, prefix string, shown target) (scope, error) {
	s := q.scope(prefix, nil)
	if s.overCode = shown.Params.has("code"); s.HasOwn || !s.overCode {
		return s, nil
	}
	m, _, err := shown.Params.request().Maze(ctx)
	if err != nil {
		return s, err
	}
	spec, _ := typedSpec(m)
	return q.scope(prefix, paramsOf(spec)), nil
}

// scope reads a view's recipe. Coded holds the parts of the opened code, or is nil.
func (q query) scope(prefix string, coded query) scope {
	fields, own := Scopes[prefix], query{}
	if prefix != "" {
		own = q.pick(prefix, fields...)
	}
	algorithms, board := q.boards(coded)
	s := scope{inherited: q.pick("", fields...), HasOwn: len(own) > 0, FromCode: coded != nil, prefix: prefix, overCode: coded != nil}
	if s.FromCode {
		s.inherited = coded.pick("", fields...)
	} else if q.has("file") {
		// Beside a file, start and goal are the file's.
		maps.DeleteFunc(s.inherited, func(name, _ string) bool { return slices.Contains(ReadingParams, name) })
	}
	s.inherited["algo"] = algorithms[board]
	s.Parts = overrule(s.inherited, own)
	if prefix != "" {
		algorithms, board = []string{s.Parts["algo"]}, 0
	}
	s.Board, s.Kind, s.Repaired = board, kindOf(s.Parts), q.repairedBoards()
	for _, algorithm := range algorithms {
		s.Boards = append(s.Boards, forAlgorithm(s.Parts, algorithm))
	}
	return s
}

// boards returns the algorithms of Compare's boards, and which is the current one.
func (q query) boards(coded query) (algorithms []string, current int) {
	algorithms = slices.Clone(Boards)
	for i, algorithm := range strings.Split(q["algo"], ",") {
		if i < len(algorithms) {
			algorithms[i] = cmp.Or(algorithm, algorithms[i])
		}
	}
	if current = slices.Index(algorithms, coded["algo"]); current < 0 {
		current = max(0, slices.Index([]string{"1", "2", "3"}, q["board"]))
	}
	algorithms[current] = cmp.Or(coded["algo"], algorithms[current])
	if !isPlain(coded) {
		algorithms = forAnyBoard(algorithms...)
	}
	return algorithms, current
}

// repairedBoards replaces the algorithms that do not exist, or if all do, those that need a plain board.
func (q query) repairedBoards() []string {
	listed, _ := q.boards(nil)
	known := slices.Clone(listed)
	for i, algorithm := range listed {
		if !slices.Contains(carve.Names(true), algorithm) {
			known[i] = Boards[i]
		}
	}
	if slices.Equal(known, listed) {
		return forAnyBoard(listed...)
	}
	return known
}

// overrule lays own choices over the inherited parts, less those that the choices cannot go with.
func overrule(inherited, own query) query {
	parts := maps.Clone(inherited)
	if needsPlainBoard(own["algo"]) {
		for _, name := range append(fieldNames((*recipe.Field).NeedsAnyBoard), "islands") {
			delete(parts, name)
		}
	} else if !isPlain(own) {
		parts["algo"] = forAnyBoard(parts["algo"])[0]
	}
	maps.Copy(parts, own)
	maps.DeleteFunc(parts, func(_, value string) bool { return value == "" })
	return parts
}

// forAlgorithm returns a recipe by another algorithm, or with "" by its own, without the settings of the rest.
func forAlgorithm(parts query, algorithm string) query {
	parts = maps.Clone(parts)
	parts["algo"] = cmp.Or(algorithm, parts["algo"])
	for _, field := range recipe.Fields {
		if only := string(field.Algorithm()); only != "" && only != parts["algo"] {
			delete(parts, field.Name)
		}
	}
	return parts
}

func isPlain(parts query) bool {
	return !slices.ContainsFunc(recipe.Fields, func(field *recipe.Field) bool { return field.NeedsAnyBoard() && parts.sets(field) })
}

// sets reports whether a recipe says more of a field than its default does.
func (q query) sets(field *recipe.Field) bool {
	var spec recipe.Spec
	text := q[field.Name]
	return text != "" && (field.Kind == recipe.Picture || field.SetText(&spec, text) != nil || field.IsSet(new(spec.WithDefaults())))
}

func kindOf(parts query) string {
	if i := slices.IndexFunc(recipe.MazeKinds, parts.sets); i >= 0 {
		return recipe.MazeKinds[i].Name
	}
	return ""
}

func needsPlainBoard(algorithm string) bool {
	named, err := carve.Named(algorithm)
	return err == nil && named.PlainOnly
}

// forAnyBoard replaces the algorithms that need a plain board with the first others that are not in use.
func forAnyBoard(algorithms ...string) []string {
	algorithms = slices.Clone(algorithms)
	for _, spare := range carve.Names(false) {
		if i := slices.IndexFunc(algorithms, needsPlainBoard); i >= 0 && !slices.Contains(algorithms, spare) {
			algorithms[i] = spare
		}
	}
	return algorithms
}
