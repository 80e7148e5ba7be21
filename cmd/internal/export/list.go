package export

import (
	"path"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
)

var all = codec.Writable()

func init() {
	for _, f := range above {
		all = all.With(f.Format)
	}
}

// Formats returns them in the order in which menus show them.
func Formats() (formats []Format) {
	for _, described := range all {
		f := Format{Format: described}
		if i := slices.IndexFunc(above, func(f Format) bool { return f.Format == described }); i >= 0 {
			f = above[i]
		}
		formats = append(formats, f)
	}
	return formats
}

// Names lists the formats that have all the given traits.
func Names(traits codec.Traits) []string {
	return all.Where(func(f *codec.Format) bool { return f.Has(traits) }).Names()
}

// Named finds a format.
func Named(name string) (Format, error) {
	for _, f := range Formats() {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return Format{}, i18n.Errorf("unknown format %s: choose one of %s", "알 수 없는 형식 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Names(0)))
}

// ForFile finds the format that a file's extension stands for.
func ForFile(name string) (Format, bool) {
	for _, f := range Formats() {
		if slices.Contains(f.Extensions, strings.ToLower(path.Ext(name))) {
			return f, true
		}
	}
	return Format{}, false
}

// Extension returns the usual one, with its dot.
func (f Format) Extension() string { return f.Extensions[0] }
