package console

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze/internal/i18n"
)

// NoArguments refuses a word where a command takes only flags. At the root such
// a word is an unknown command.
func NoArguments(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if command.HasParent() {
		return i18n.Errorf("%[1]s takes only flags, and %[2]s is not one (see \"%[1]s --help\")",
			"%[2]s: %[1]s 명령에는 옵션만 쓸 수 있습니다 (\"%[1]s --help\" 참고)", command.CommandPath(), i18n.Quote(args[0]))
	}
	var names []string
	for _, known := range command.Commands() {
		names = append(names, known.Name())
	}
	return i18n.Errorf("unknown command %s: choose one of %s", "알 수 없는 명령 %s: %s 중에서 고르세요", i18n.Quote(args[0]), i18n.List(names))
}

// PlainFlagError rewords the flag parser's errors, which are English alone and
// quote Go's own.
func PlainFlagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			if '0' <= short[0] && short[0] <= '9' {
				return i18n.Errorf("%s follows no flag: join numbers to their flag with no spaces, as in --flag=-8,-5",
					"%s: 어느 옵션의 값인지 알 수 없습니다. --옵션=-8,-5처럼 띄어쓰기 없이 붙여 쓰세요", i18n.Quote("-"+short))
			}
			dashes = "-"
		}
		return i18n.Errorf("unknown flag %s", "알 수 없는 옵션 %s", i18n.Quote(dashes+unknown.GetSpecifiedName()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return i18n.Errorf("--%s needs a value", "--%s 옵션에는 값이 필요합니다", bare.GetFlag().Name)
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	advice := invalid.Unwrap()
	switch kind := invalid.GetFlag().Value.Type(); {
	case errors.Is(advice, strconv.ErrRange):
		advice = i18n.Errorf("give a smaller number", "더 작은 수를 쓰세요")
	case kind == "int":
		advice = i18n.Errorf("give a whole number", "정수를 쓰세요")
	case kind == "float64":
		advice = i18n.Errorf("give a number, such as 0.5", "0.5처럼 수를 쓰세요")
	case kind == "bool":
		advice = i18n.Errorf("give the flag with no value", "값 없이 옵션만 쓰세요")
	}
	return i18n.Errorf("--%s %s is not allowed: %v", "--%s %s: %v", invalid.GetFlag().Name, i18n.Quote(invalid.GetValue()), advice)
}
