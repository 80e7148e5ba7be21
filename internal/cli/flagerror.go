package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze/internal/i18n"
)

// explainFlagErrors rewords the flag parser's errors, which are English alone
// and quote Go's own, before the root command adds where to find help.
func explainFlagErrors(command *cobra.Command) {
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return command.Root().FlagErrorFunc()(command, plainFlagError(err))
	})
}

func plainFlagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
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
