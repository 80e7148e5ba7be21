package infile

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
)

func TestObjectsAreFoundHoweverTheyAreLaidOut(t *testing.T) {
	for text, want := range map[string]string{
		"{}\n{}\r\n\r\r\n{}":                 "1{} 2{} 4{} ",
		"\ufeff{}\r{}\r":                     "1{} 1{} ",
		"\xff\xfe{\x00}\x00\n\x00{\x00}\x00": "1{} 2{} ",
		"[\n {\n},\n {}\n]\n":                "2{\n} 4{} ",
		"[{},\n{}":                           "1{} 2{} 2! ",
		"{}\n[1]":                            "1{} 2! ",
		"{}\n{\"a\n{}":                       "1{} 2! ",
		"{}\n}":                              "1{} 2! ",
		" \n":                                "",
	} {
		got := ""
		for object, err := range Objects(iotest.OneByteReader(strings.NewReader(text))) {
			if err != nil {
				object.Text = []byte("!")
			}
			got += fmt.Sprintf("%d%s ", object.Line, object.Text)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
