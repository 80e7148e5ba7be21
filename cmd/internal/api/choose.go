package api

import (
	"cmp"
	"context"
	"maps"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/recipe"
)

// ChosenPrefix begins the parameter CHOSEN~USED, which the address has for each field whose value is not the one that
// the user chose. The recipe is fitted to all the choices anew after each one, so their order makes no difference.
// What a link shows depends on the used values alone.
const ChosenPrefix = "chosen."

// An outcome is what a choice does to the address.
type outcome struct {
	// Changes are the parameters to set, and with null to remove.
	Changes map[string]*string `json:"changes"`
	// Adjusted are the fields that have just been given another value than the chosen one.
	Adjusted []adjustment `json:"adjusted"`
}

type adjustment struct {
	Name string `json:"name"`
	Was  string `json:"was"`
	// Value is empty if the field is not used.
	Value string `json:"value"`
}

// choose answers with the outcome of "set.FIELD" and "set.kind", which stand beside the address's own parameters.
// In Compare "set.algo" is a list, in which an empty place leaves that board as it is.
func choose(ctx context.Context, request Request) (*Reply, error) {
	result, err := queryOf(request.Params).choose(ctx)
	return &Reply{Value: result}, err
}

func (q query) choose(ctx context.Context) (result outcome, err error) {
	l, err := q.resolve(ctx)
	if err != nil {
		return result, err
	}
	s, fields := l.Recipe, Scopes[l.Recipe.prefix]
	before, set := s.withAllAlgorithms(), q.pick("set.", append([]string{"kind"}, fields...)...)
	wanted := choices{values: maps.Clone(before), kind: s.Kind, revised: map[string]bool{}}
	for name, record := range q.pick(s.prefix+ChosenPrefix, fields...) {
		// A record is void once its field was changed in another way.
		if chosen, used, _ := strings.Cut(record, "~"); used == before[name] && !s.FromCode {
			wanted.values[name], wanted.revised[name] = chosen, true
		}
	}
	wanted.take(set)
	used, err := wanted.fit(ctx)
	if err != nil {
		return result, err
	}

	result = outcome{Changes: map[string]*string{}, Adjusted: []adjustment{}}
	if s.prefix == "" && s.FromCode {
		result.Changes["board"] = new(strconv.Itoa(s.Board + 1))
	}
	inherited := q.scope(s.prefix, nil).inherited
	for _, name := range fields {
		chosen, value, record := wanted.values[name], used[name], (*string)(nil)
		if chosen != value {
			record = new(chosen + "~" + value)
			// A kind's own fields come and go with it, which needs no word.
			ofKind := !recipe.Named(name).AppliesTo(nil) && (chosen == "" || value == "" && set.has("kind"))
			if !ofKind && (value != before[name] || set.has(name)) {
				result.Adjusted = append(result.Adjusted, adjustment{name, cmp.Or(chosen, before[name]), value})
			}
		}
		result.Changes[s.prefix+ChosenPrefix+name] = record
		switch {
		case s.prefix == "" && (value == "" || name == "algo" && value == strings.Join(Boards, ",")):
			result.Changes[name] = nil
		case s.prefix != "" && value == inherited[name] && (!s.overCode || value == ""):
			result.Changes[s.prefix+name] = nil
		default:
			result.Changes[s.prefix+name] = &value
		}
	}
	return result, nil
}

// withAllAlgorithms returns the view's recipe, with the list of its boards' algorithms for "algo".
func (s scope) withAllAlgorithms() query {
	var algorithms []string
	for _, board := range s.Boards {
		algorithms = append(algorithms, board["algo"])
	}
	parts := maps.Clone(s.Parts)
	parts["algo"] = strings.Join(algorithms, ",")
	return parts
}
