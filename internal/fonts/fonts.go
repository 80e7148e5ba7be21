// Package fonts has the built-in Go fonts, reads a user's font, and finds a
// system font for the characters that the Go fonts lack, such as Hangul.
package fonts

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/maze/maze/internal/i18n"
)

// MaxBytes is the largest font file that is read.
const MaxBytes = 256 << 20

// A Font is a parsed font, safe to share.
type Font struct {
	// Name is for messages: the file's path, or a built-in font's name.
	Name string
	// Data is the whole file.
	Data []byte
	// Face is the file's first font.
	Face *sfnt.Font
}

// The Go fonts, which have Latin, Greek and Cyrillic.
var (
	Regular = builtIn("Go Regular", goregular.TTF)
	Bold    = builtIn("Go Bold", gobold.TTF)
)

func builtIn(name string, data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		font, err := Parse(name, data)
		if err != nil {
			panic(err)
		}
		return font
	})
}

// Parse reads a .ttf, .otf or .ttc file's bytes.
func Parse(name string, data []byte) (*Font, error) {
	face, err := firstFace(bytes.NewReader(data))
	if err != nil {
		return nil, i18n.Errorf("%s is not a font that can be read: give a .ttf, .otf or .ttc file",
			"%s: 읽을 수 있는 글꼴이 아닙니다. .ttf, .otf, .ttc 파일을 쓰세요", i18n.Quote(name))
	}
	return &Font{name, data, face}, nil
}

func firstFace(file io.ReaderAt) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// Load reads a font file.
func Load(path string) (*Font, error) {
	data, err := readFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, i18n.Errorf("cannot read the font %s: %v", "%s 글꼴을 읽을 수 없습니다: %v", i18n.Quote(path), err)
	}
	return Parse(path, data)
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes {
		return nil, i18n.Errorf("give a font file of at most %d MiB", "%d MiB 이하의 글꼴 파일을 쓰세요", MaxBytes>>20)
	}
	return os.ReadFile(path)
}

// Missing returns the characters of text that the font lacks, each once.
func (f *Font) Missing(text string) string { return missing(f.Face, text) }

func missing(face *sfnt.Font, text string) string {
	var buffer sfnt.Buffer
	var lacking []rune
	for _, r := range text {
		if glyph, err := face.GlyphIndex(&buffer, r); (err != nil || glyph == 0) && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return string(lacking)
}
