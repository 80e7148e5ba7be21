package console

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/maze/maze/internal/i18n"
)

// irregularFlags are those that are not their option's Go field in kebab case.
var irregularFlags = map[string]string{"ReadOptions.Wall": "wall-char", "ReadOptions.Format": "from", "Spec.Algorithm": "algo"}

var (
	wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)
	shellSafe    = regexp.MustCompile(`^[\w,.:/+-]+$`)
)

// AsFlags names an option of the library as it is typed on the command line.
var AsFlags i18n.Namer = func(option i18n.Option, _ i18n.Lang) string {
	flag := "--" + cmp.Or(irregularFlags[option.Name], strings.ToLower(wordBoundary.ReplaceAllString(option.Field(), "$1-$2")))
	switch value := fmt.Sprint(option.Value); {
	case option.Value == nil:
		return flag
	case shellSafe.MatchString(value):
		return flag + " " + value
	default:
		return flag + " '" + value + "'"
	}
}
