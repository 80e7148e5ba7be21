// Package run is one "maze book": it reads the files that the flags name, and writes the book, its cover and its manifest.
package run

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// A Run is a book's options and the paths to write to.
type Run struct {
	*console.Console
	book.Options
	Path, Manifest, Cover string
}

// CheckPaths refuses outputs that cannot be written.
func (r *Run) CheckPaths() error {
	switch extension := filepath.Ext(r.Path); {
	case console.IsStdout(r.Path) && console.IsTerminal(r.Stdout):
		return i18n.Errorf("a PDF cannot be shown in the terminal: add -o book.pdf", "PDF는 터미널에 표시할 수 없습니다. -o book.pdf를 붙이세요")
	case extension != "" && !strings.EqualFold(extension, ".pdf"):
		return i18n.Errorf("a book is a PDF, and %s is not: end the name in .pdf",
			"%s: 책은 PDF로 만듭니다. 이름을 .pdf로 끝내세요", i18n.Quote(r.Path))
	case r.Manifest != "" && r.SameOutput(r.Manifest, r.Path):
		return i18n.Errorf("the book and its manifest would go to the same place: give each a file of its own",
			"책과 문제 목록을 같은 곳에 쓸 수 없습니다. 파일을 따로 정하세요")
	case r.Cover != "" && (r.SameOutput(r.Cover, r.Path) || r.Manifest != "" && r.SameOutput(r.Cover, r.Manifest)):
		return i18n.Errorf("--cover needs a file of its own", "--cover에는 따로 파일 이름을 주세요")
	case filepath.Ext(r.Cover) != "" && !strings.EqualFold(filepath.Ext(r.Cover), ".pdf"):
		return i18n.Errorf("a cover is a PDF, and %s is not: end the name in .pdf", "%s: 표지는 PDF로 만듭니다. 이름을 .pdf로 끝내세요", i18n.Quote(r.Cover))
	case r.Cream && r.Cover == "":
		return i18n.Errorf("--cream is for the cover: add --cover, or leave it out", "--cream은 표지에 씁니다. --cover를 함께 주거나 빼세요")
	}
	return r.CheckWritable(r.Path, r.Manifest, r.Cover)
}

func (r *Run) readFile(path string) ([]byte, error) {
	if err := r.NoteInput(path); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return infile.ReadAll(file)
}

// ReadTheme takes a built-in theme's name, a folder, or the description in one.
func (r *Run) ReadTheme(name string) (err error) {
	folder := strings.TrimSuffix(name, theme.FileName)
	if slices.Contains(theme.Names(), name) {
		r.Theme, err = theme.Named(name)
		return err
	} else if info, err := os.Stat(filepath.Clean(folder)); name == "" || err != nil || !info.IsDir() {
		return i18n.Errorf("theme %s is neither a folder nor built in: give a folder with a %s, or one of %s",
			"테마 %s: 그런 폴더도 내장 테마도 없습니다. %s 파일이 든 폴더를 주거나 %s 중에서 고르세요", i18n.Quote(name), theme.FileName, i18n.List(theme.Names()))
	}
	r.Theme, err = theme.Load(func(file string) ([]byte, error) { return r.readFile(filepath.Join(folder, filepath.FromSlash(file))) })
	if err != nil {
		return i18n.Errorf("theme %s, %v", "테마 %s, %v", i18n.Quote(name), err)
	}
	return nil
}

// ReadPictures reads the files of a flag.
func (r *Run) ReadPictures(flag string, paths []string) (pictures []print.Picture, _ error) {
	for _, path := range paths {
		var picture print.Picture
		data, err := r.readFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			err = i18n.Errorf("there is no such file: check the name", "그런 파일이 없습니다. 이름을 확인하세요")
		} else if err == nil {
			picture, err = theme.ReadPicture(path, data)
		}
		if err != nil {
			return nil, i18n.Errorf("--%s %s: %v", "--%s %s: %v", flag, i18n.Quote(path), err)
		}
		pictures = append(pictures, picture)
	}
	return pictures, nil
}

// Write makes the book, and says what its maker should know.
func (r *Run) Write(ctx context.Context) error {
	choosing, stop := r.ShowProgress(ctx, i18n.Text{En: "choosing mazes", Ko: "미로 고르는 중"})
	b, err := book.New(choosing, r.Options)
	stop()
	if err != nil {
		return err
	}
	fallback, err := r.FallbackFont(b.FallbackText())
	if err != nil {
		return err
	}
	drawing, stop := r.ShowProgress(ctx, i18n.Text{En: "drawing pages", Ko: "쪽 그리는 중"})
	err = r.Output(ctx, r.Path, func(w io.Writer) error {
		err := b.PDF(drawing, w, fallback)
		stop()
		// Written before the PDF takes its name, so a failure leaves the old book.
		if err == nil && r.Cover != "" {
			err = r.Output(ctx, r.Cover, func(w io.Writer) error { return b.Cover(w, fallback) })
		}
		if err == nil && r.Manifest != "" {
			err = r.Output(ctx, r.Manifest, b.Manifest)
		}
		return err
	})
	stop()
	if err == nil {
		r.tell(b)
	}
	return err
}

func (r *Run) tell(b *book.Book) {
	if r.Puzzles != nil {
		r.Tell(i18n.Textf("%v, %d pages.", "%v, %d쪽.", b.Contents(), b.Pages()))
	} else {
		r.Tell(i18n.Textf("%v, %d pages. --seed %d makes this book again.",
			"%v, %d쪽. --seed %d 옵션으로 같은 책을 다시 만들 수 있습니다.", b.Contents(), b.Pages(), r.Base.Seed))
	}
	if r.Word == nil && r.Puzzles == nil {
		// At some sizes a thin tip breaks off, which says nothing about the mask.
		batch.TellIslands(r.Console, slices.MinFunc(b.Puzzles, func(x, y book.Puzzle) int { return x.Maze.Islands() - y.Maze.Islands() }).Maze)
	}
	for _, note := range b.Notes() {
		r.Tell(note.Text)
	}
}
