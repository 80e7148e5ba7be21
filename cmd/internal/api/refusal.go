package api

import (
	"errors"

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
	if value, ok := errors.AsType[recipe.RangeError](err); ok {
		field := recipe.AtFault(err)
		err = recipe.Blame(field.Name, i18n.Errorf("%v is not allowed: it goes from %v to %v", "%v 값은 쓸 수 없습니다. %v부터 %v까지 됩니다",
			field.Option().With(value.Given), inUnits(field, field.Limits.Least), inUnits(field, field.Limits.Most)))
	}
	return explain(asControls, err)
}

// ExplainToProgram words an error for the npm package, whose users know the parameters and not the controls.
func ExplainToProgram(err error) Message { return explain(asParams, err) }

func explain(namer i18n.Namer, err error) Message {
	message := Message{En: namer.Message(err, i18n.English), Ko: namer.Message(err, i18n.Korean)}
	if fault, ok := errors.AsType[i18n.Fault](err); ok {
		message.Param = paramOf(fault.Option)
	} else if field := recipe.AtFault(err); field != nil {
		message.Param = field.Name
	}
	return message
}

// Blame puts an error down to a parameter, unless it is nil or blames one already.
func Blame(param string, err error) error { return i18n.Option{Name: param}.Blame(err) }
