// Package i18n carries messages in English and Korean. Both wordings stand
// where the message is made, so that neither can be forgotten.
package i18n

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Lang is a language that messages exist in.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// FromLocale reads a tag such as "ko_KR.UTF-8" or "ko-KR".
func FromLocale(tag string) Lang {
	tag = strings.ToLower(tag)
	if i := strings.IndexAny(tag, "_-.@"); i >= 0 {
		tag = tag[:i]
	}
	if tag == string(Korean) {
		return Korean
	}
	return English
}

// Pick returns the wording in l.
func (l Lang) Pick(en, ko string) string {
	if l == Korean {
		return ko
	}
	return en
}

// Text is one message in both languages. It is also an error, whose Error
// method speaks English.
type Text struct {
	En, Ko string
	cause  error
	// template is set if the message refers to an [Option].
	template *template
}

// Textf formats both wordings with the same arguments. Arguments that are
// Texts or errors appear in the matching language. The Korean wording can
// reorder them with %[2]d.
func Textf(en, ko string, args ...any) Text {
	text := Text{En: Namer(nil).format(English, en, args), Ko: Namer(nil).format(Korean, ko, args)}
	if slices.ContainsFunc(args, refersToOption) {
		text.template = &template{Text{En: en, Ko: ko}, slices.Clone(args)}
	}
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			text.cause = err
		}
	}
	return text
}

// Errorf is Textf as an error. It wraps the last error among args.
func Errorf(en, ko string, args ...any) error { return Textf(en, ko, args...) }

// In returns the wording in lang.
func (t Text) In(lang Lang) string { return lang.Pick(t.En, t.Ko) }

func (t Text) Error() string { return t.En }
func (t Text) Unwrap() error { return t.cause }

// Message words err in lang, with Go's names for options.
func Message(err error, lang Lang) string { return Namer(nil).Message(err, lang) }

// Quote makes a user's text safe to repeat in a message: short, and free of
// control characters.
func Quote(text string) string {
	const most = 60
	count := 0
	for i := range text {
		count++
		if count > most {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}

// List joins names for a message that says what is allowed.
func List[S ~string](names []S) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = string(name)
	}
	return strings.Join(parts, ", ")
}

// Counted words a number with a noun whose English plural is regular.
func Counted(n int, noun, korean string) Text {
	if n != 1 {
		noun += "s"
	}
	return Text{En: strconv.Itoa(n) + " " + noun, Ko: fmt.Sprintf(korean, n)}
}
