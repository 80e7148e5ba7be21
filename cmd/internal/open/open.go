// Package open turns what a user gave into a maze: a file in any format, a maze
// code, a link to the page, or a file that holds a code or a link.
package open

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// Options say how to read a file, and leave to a front end what it does in its own way.
type Options struct {
	codec.ReadOptions
	// Generate makes the maze of a code or a link. The recipe is typed if a link gave its parts and not its code.
	Generate func(ctx context.Context, spec maze.Spec, typed bool) (*maze.Maze, error)
	// Convert, if set, may replace a file that begins with head. The command line draws SVG here.
	// The page leaves that to the browser, which draws more of it.
	Convert func(head []byte, whole io.Reader) (io.Reader, error)
}

// An Input is a maze, and how it was come by. With an error, all but Maze says how far that got.
// Ends that are in doubt are no error here: a front end that shows a route checks Doubt.
type Input struct {
	Maze *maze.Maze
	codec.Report
	// FromCode is set for a code or a link. Only a link that holds a file has a Report.
	FromCode bool
	// IsSet is set for a file that is refused because it has a maze on each line.
	IsSet bool
	// Line is where a maze of a set begins.
	Line int
}

// Centreline is as for format.Report.
func (in Input) Centreline() *maze.Maze {
	if in.Image == nil {
		return nil
	}
	return (*maze.Maze)(in.Image.Centreline())
}

// Name opens a file, or else takes the name for a code or a link if it looks like one.
func (o Options) Name(ctx context.Context, name string) (Input, error) {
	file, err := os.Open(name)
	if err != nil && (isCode(name) || isLink(name)) {
		return o.code(ctx, name)
	} else if err != nil {
		return Input{}, err
	}
	defer file.Close()
	return o.File(ctx, file)
}

// File reads an open file.
func (o Options) File(ctx context.Context, file fs.File) (Input, error) {
	head, whole := infile.Peek(file, maxCodeFile)
	return o.read(ctx, head, whole)
}

// Bytes reads a file's content.
func (o Options) Bytes(ctx context.Context, data []byte) (Input, error) {
	return o.read(ctx, data[:min(len(data), maxCodeFile)], bytes.NewReader(data))
}

func (o Options) read(ctx context.Context, head []byte, whole io.Reader) (in Input, err error) {
	if code, found := codeInFile(head); found && o.Format == "" {
		return o.code(ctx, code)
	}
	// A set can be too large to read whole, so its first lines tell it too.
	beginsSet := bytes.HasPrefix(head, []byte(`{"`)) && bytes.Contains(head, []byte("}\n{\""))
	if o.Convert != nil {
		if whole, err = o.Convert(head, whole); err != nil {
			return in, err
		}
	}
	in, err = o.file(whole)
	byLines := slices.Contains([]format.Format{format.JSONL, format.Tokens}, format.Format(in.Format))
	in.IsSet = errors.Is(err, codec.ErrSeveralMazes) && byLines || beginsSet && errors.Is(err, infile.ErrTooLarge)
	return in, err
}

func (o Options) file(from io.Reader) (Input, error) {
	m, report, err := codec.Read(from, o.ReadOptions)
	if guess := codec.SureWalls(err); guess != nil {
		m, err = guess, nil
	}
	return Input{Maze: (*maze.Maze)(m), Report: report}, err
}

func (o Options) code(ctx context.Context, text string) (in Input, err error) {
	if isLink(text) {
		in, err = o.link(ctx, text)
	} else if spec, parseErr := maze.ParseCode(text); parseErr != nil {
		err = parseErr
	} else {
		in.Maze, err = o.Generate(ctx, spec, false)
	}
	in.FromCode = true
	return in, err
}

// GuessNotice says that the ends are in doubt, for a front end that goes on with them.
func GuessNotice(doubt error) i18n.Text {
	return i18n.Textf("This reading is a guess: %v.", "짐작으로 읽었습니다. %v.", doubt)
}
