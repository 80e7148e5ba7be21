package recipe

import (
	"errors"
)

// heightName is the second field of Spec that the table's Size fills.
const heightName = "Height"

// An Error is a fault of a recipe. Package maze names it SpecError.
type Error struct {
	// Field is the name of the field of Spec to change, such as "Braid". For the size as a whole it is "Width".
	Field string
	// Other is the field that it conflicts with, or "".
	Other string
	// Err says what is wrong, and the way out.
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// Blame puts an error down to the field of a name, unless it is nil or has a field already.
func Blame(name string, err error) error {
	if err == nil || AtFault(err) != nil {
		return err
	}
	return &Error{Field: Named(name).GoName, Err: err}
}

// AtFault returns the field that an error is put down to, or nil.
func AtFault(err error) *Field {
	if fault, ok := errors.AsType[*Error](err); ok {
		for _, field := range Fields {
			if field.GoName == fault.Field || field.Kind == Size && fault.Field == heightName {
				return field
			}
		}
	}
	return nil
}
