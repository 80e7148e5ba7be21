package i18n

import (
	"errors"
	"fmt"
	"strings"
)

// An Option is an argument of [Textf] that refers to a setting. The message
// names it as Go does, until a front end words it again with its own [Namer].
type Option struct {
	// Name is the Go field with its type, such as "ReadOptions.Wall".
	Name string
	// Value, unless nil, is what the message proposes for it.
	Value any
}

// With returns the option with a proposed value.
func (o Option) With(value any) Option { return Option{o.Name, value} }

// Field returns the name without its type, such as "Wall".
func (o Option) Field() string { return o.Name[strings.LastIndexByte(o.Name, '.')+1:] }

// String is the wording for a Go caller.
func (o Option) String() string {
	switch value := o.Value.(type) {
	case nil:
		return o.Name
	case string:
		return fmt.Sprintf("%s = %q", o.Name, value)
	}
	return fmt.Sprintf("%s = %v", o.Name, o.Value)
}

// A Namer words an option, with its value, for one front end. The nil Namer keeps Go's names.
type Namer func(Option, Lang) string

// Message words err in lang, or in English if it has no other wording. It
// names the options in err and in all the messages that err quotes.
func (n Namer) Message(err error, lang Lang) string {
	text, ok := errors.AsType[Text](err)
	worded := text.In(lang)
	if n != nil && text.template != nil {
		worded = n.format(lang, text.template.layout.In(lang), text.template.args)
	}
	if ok && lang != English {
		return worded
	}
	// An error of another type may have put words of its own round the text.
	return strings.Replace(err.Error(), text.En, worded, 1)
}

// A template is what a Text that refers to options was formatted from.
type template struct {
	layout Text
	args   []any
}

func refersToOption(arg any) bool {
	if err, ok := arg.(error); ok {
		text, _ := errors.AsType[Text](err)
		return text.template != nil
	}
	_, ok := arg.(Option)
	return ok
}

func (n Namer) format(lang Lang, layout string, args []any) string {
	worded := make([]any, len(args))
	for i, arg := range args {
		worded[i] = arg
		if err, ok := arg.(error); ok {
			worded[i] = n.Message(err, lang)
		} else if option, ok := arg.(Option); ok && n != nil {
			worded[i] = n(option, lang)
		}
	}
	return fmt.Sprintf(layout, worded...)
}

// A Fault is an error that is put down to an option, so that a form can show it beside that control.
type Fault struct {
	Option Option
	Err    error
}

func (f Fault) Error() string { return f.Err.Error() }
func (f Fault) Unwrap() error { return f.Err }

// Blame puts an error down to the option, unless it is nil or a Fault already.
func (o Option) Blame(err error) error {
	if _, blamed := errors.AsType[Fault](err); blamed || err == nil {
		return err
	}
	return Fault{o, err}
}
