package api

import (
	"errors"
	"maps"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// Message is a text as the page receives it.
type Message struct {
	En string `json:"en"`
	Ko string `json:"ko"`
	// Param is the parameter to change, if a refusal can be put down to one.
	Param string `json:"param,omitempty"`
}

// Explain words an error or a notice for the page.
func Explain(err error) Message {
	blamed, explicit := errors.AsType[blame](err)
	if field := recipe.AtFault(err); field != nil && !explicit {
		blamed.param = field.Name
	}
	return Message{asControls.Message(err, i18n.English), asControls.Message(err, i18n.Korean), blamed.param}
}

type blame struct {
	error
	param string
}

func (b blame) Unwrap() error { return b.error }

// Blame puts an error down to a parameter, unless it is nil or blames one already.
func Blame(param string, err error) error {
	if _, blamed := errors.AsType[blame](err); blamed || err == nil {
		return err
	}
	return blame{err, param}
}

// Culprit blames the first of the suspects without which try no longer fails with err.
func (r Request) Culprit(err error, suspects []string, try func(Request) error) error {
	if _, blamed := errors.AsType[blame](err); blamed || err == nil {
		return err
	}
	for _, name := range suspects {
		if r.Params.Get(name) == "" {
			continue
		}
		without := r
		without.Params = maps.Clone(r.Params)
		without.Params.Del(name)
		if other := try(without); other == nil || other.Error() != err.Error() {
			return blame{err, name}
		}
	}
	return err
}
