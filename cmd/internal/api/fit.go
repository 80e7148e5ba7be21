package api

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// SliderStep is what lies between the values that the page offers for a Number.
const SliderStep = 0.05

// choices are the settings that the user wants, which may not go together.
type choices struct {
	values query
	// kind is as in a scope.
	kind string
	// revised marks the fields that may be given a better value where theirs would work. The others stay as a link had them.
	revised map[string]bool
}

// take adds new choices.
func (c *choices) take(set query) {
	touches := func(names ...string) bool { return slices.ContainsFunc(names, set.has) }
	c.revised["size"] = c.revised["size"] || touches("kind", "size", "shape", "mask", "reveal", "rooms", "room-size")
	c.revised["ends"] = c.revised["ends"] || touches("kind", "mask")
	for name, value := range set {
		switch name {
		case "kind":
			for _, field := range recipe.Fields {
				if field.Needs == value && value != c.kind && !set.has(field.Name) {
					c.values[field.Name] = cmp.Or(c.values[field.Name], field.Control.Preferred)
				}
			}
			c.kind = value
		case "algo":
			algorithms, given := strings.Split(c.values[name], ","), strings.Split(value, ",")
			for i := range min(len(algorithms), len(given)) {
				algorithms[i] = cmp.Or(given[i], algorithms[i])
			}
			c.values[name] = strings.Join(algorithms, ",")
		case "ends":
			// Even the default is written out, or an outline would overrule it.
			c.values[name], c.values["start"], c.values["goal"] = value, "", ""
		default:
			if c.values[name] = value; value == recipe.Named(name).Default && recipe.Named(name).Control.Preferred == "" {
				c.values[name] = ""
			}
		}
	}
}

// fit returns the recipe nearest to the choices that gives a maze on every board.
func (c choices) fit(ctx context.Context) (query, error) {
	used, err := c.withoutConflicts()
	if err != nil {
		return nil, err
	}
	if c.revised["size"] {
		used["size"] = used.suitableSize()
	}
	// Growing further would take long, and give another maze than the user has in mind.
	size, mostColumns := used["size"], min(max(2*used.columns(), 40), MaxColumns)
	for {
		err := used.try(ctx)
		field, columns := recipe.AtFault(err), used.columns()
		_, isTooLarge := errors.AsType[tooLarge](err)
		switch {
		case err == nil:
			return used, nil
		case isTooLarge && columns > minColumns:
			size, mostColumns = strconv.Itoa(used.mostColumnsBelow(columns)), 0
			used["size"] = size
		case field == nil || ctx.Err() != nil:
			return nil, err
		case columns < mostColumns && field.Name != "route" && field.Kind != recipe.Place:
			used["size"] = strconv.Itoa(min(columns+1+columns/10, mostColumns))
		case used[field.Name] == "" || field.Kind == recipe.Size || field.Name == "algo":
			return nil, err
		default:
			used["size"], used[field.Name] = size, nextLower(field, used[field.Name])
		}
	}
}

// withoutConflicts applies the rules of the table of fields.
func (c choices) withoutConflicts() (query, error) {
	used := maps.Clone(c.values)
	var kind *recipe.Field
	if c.kind != "" {
		if !slices.ContainsFunc(recipe.MazeKinds, func(field *recipe.Field) bool { return field.Name == c.kind }) {
			return nil, i18n.Errorf("unknown kind of maze %s: reload the page", "알 수 없는 미로 종류 %s: 페이지를 새로 고치세요", i18n.Quote(c.kind))
		}
		if kind = recipe.Named(c.kind); !used.sets(kind) {
			used[kind.Name] = kind.Control.Usual
		}
	}
	maps.DeleteFunc(used, func(name, _ string) bool { return !recipe.Named(name).AppliesTo(kind) })
	if used["mask"] == "" {
		delete(used, "islands")
	} else if c.revised["ends"] && used["ends"] == "" {
		// An outline's first and last cells may lie close together.
		used["ends"] = string(maze.Border)
	}
	for _, field := range recipe.Fields {
		for _, rule := range field.OnlyWith {
			if other := recipe.Named(rule.Field); other.Name != "algo" && used.sets(field) && used.sets(other) {
				used[other.Name] = nearestWord(other, rule, used[other.Name])
			}
		}
	}
	if !isPlain(used) {
		used["algo"] = strings.Join(forAnyBoard(strings.Split(used["algo"], ",")...), ",")
	}
	return used, nil
}

// nearestWord returns the last of a field's choices, up to a given one, that a rule allows.
func nearestWord(field *recipe.Field, rule recipe.Rule, word string) string {
	for _, choice := range slices.Backward(field.Choices[:slices.Index(field.Choices, word)+1]) {
		if slices.Contains(rule.Values, choice) {
			return choice
		}
	}
	return field.Default
}

// columns reads a recipe's size as the nearest N that the page has.
func (q query) columns() int {
	number, err := strconv.ParseFloat(q["size"], 64)
	if width, _, sizeErr := params.ParseSize(q["size"]); sizeErr == nil {
		number = float64(width)
	} else if err != nil || math.IsNaN(number) {
		return usualColumns
	}
	return int(math.Round(min(max(number, minColumns), MaxColumns)))
}

// suitableSize returns a recipe's own size, unless that is too small or of the wrong proportions for the rest of it.
func (q query) suitableSize() string {
	size, least := q["size"], q.bestColumns()
	if size != "" {
		// A size that was chosen may be somewhat less than the best.
		least = 2 * least / 3
	}
	if q.columns() >= least && (size == "" || params.HasBothSides(size) && q["mask"]+q["reveal"] == "") {
		if _, err := q.board(); err == nil {
			return size
		}
	}
	return strconv.Itoa(min(max(q.columns(), least), MaxColumns))
}

// mostColumnsBelow returns the largest size under a given one that has no more cells than the page shows.
func (q query) mostColumnsBelow(columns int) int {
	smaller := maps.Clone(q)
	return minColumns + sort.Search(columns-minColumns-1, func(i int) bool {
		smaller["size"] = strconv.Itoa(minColumns + 1 + i)
		_, err := smaller.board()
		_, isTooLarge := errors.AsType[tooLarge](err)
		return isTooLarge
	})
}

// bestColumns is the least size at which a recipe's outline, picture, rooms or cave look their best.
func (q query) bestColumns() int {
	const forOutline, forPicture = 22, 40
	spec, _ := q.request().OpenSpec() // trying the recipe finds its faults
	best := 0
	if recipe.Spec(spec).CellsWanted() > 0 {
		best, _ = params.Roomy(spec, usualColumns, rowsFor(usualColumns))
	}
	paintedWidth := func(name string, mask *maze.Mask) (width int) {
		if params.IsBitmap(q[name]) {
			width, _ = mask.Size()
		}
		return width
	}
	if spec.Mask != nil {
		best = max(best, forOutline, paintedWidth("mask", spec.Mask))
	}
	if spec.Reveal != nil {
		// A pixel of the picture is 2×2 cells, but it can lose some.
		best = max(best, forPicture, 13*paintedWidth("reveal", spec.Reveal)/10)
	}
	return best
}

// board returns a recipe with its size and its masks worked out, by an algorithm that suits any.
func (q query) board() (maze.Spec, error) {
	parts := forAlgorithm(q, string(maze.Wilson))
	maps.DeleteFunc(parts, func(_, value string) bool { return value == "" })
	return parts.request().pageSpec()
}

// try carves each board of a recipe, as the page will.
func (q query) try(ctx context.Context) error {
	// Scaling an outline takes longer than carving it, so that is done once.
	board, err := q.board()
	if err != nil {
		return err
	}
	for algorithm := range strings.SplitSeq(q["algo"], ",") {
		spec, err := forAlgorithm(q, algorithm).request().OpenSpec()
		spec.Width, spec.Height, spec.Mask, spec.Reveal = board.Width, board.Height, board.Mask, board.Reveal
		if err := cmp.Or(err, params.CheckEnds(ctx, spec)); err != nil {
			return err
		}
		steps, err := maze.Steps(spec)
		if err != nil {
			return err
		}
		count := 0
		for range steps {
			if count++; count > MaxSteps {
				return errTooManySteps
			}
		}
	}
	return ctx.Err()
}

// nextLower returns the value that the page offers below a given one, or "" if there is none.
func nextLower(field *recipe.Field, text string) string {
	value, _ := strconv.ParseFloat(text, 64) // what is no number has nothing below it
	for _, count := range slices.Backward(field.Control.Counts) {
		if count > 0 && float64(count) < value {
			return strconv.Itoa(count)
		}
	}
	if steps := math.Ceil(min(value, 1)/SliderStep-1e-9) - 1; field.IsShare() && steps > 0 {
		return strconv.FormatFloat(steps/(1/SliderStep), 'f', -1, 64)
	}
	return ""
}
