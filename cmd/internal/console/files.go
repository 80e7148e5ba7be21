package console

import (
	"context"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
)

// A namedFile is a file, and what the user called it.
type namedFile struct {
	name i18n.Text
	info fs.FileInfo
}

// The standard streams, as messages name them.
var (
	StdinName  = i18n.Text{En: "standard input", Ko: "표준 입력"}
	stdoutName = i18n.Text{En: "standard output", Ko: "표준 출력"}
)

// IsStdout reports whether an output's path stands for standard output.
func IsStdout(path string) bool { return path == "" || path == "-" }

// regularFile returns what a path leads to, or for "-" a standard stream. Only a regular file can be lost.
func regularFile(path string, stream *os.File, streamName i18n.Text) []namedFile {
	name := i18n.Text{En: i18n.Quote(path), Ko: i18n.Quote(path)}
	info, err := os.Stat(path)
	if path == "-" {
		name = streamName
		info, err = stream.Stat()
	}
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return []namedFile{{name, info}}
}

func checkApart(inputs, outputs []namedFile) error {
	for _, input := range inputs {
		for _, output := range outputs {
			if os.SameFile(input.info, output.info) {
				return i18n.Errorf("the output (%v) is the same file as an input (%v), which would be lost: write to another file",
					"출력(%v)과 입력(%v)이 같은 파일이라 입력을 잃게 됩니다. 다른 파일에 저장하세요", output.name, input.name)
			}
		}
	}
	return nil
}

// NoteInput comes before any file is read, and refuses one that the command also writes, by whatever path or link.
func (c *Console) NoteInput(path string) error {
	input := regularFile(path, c.Stdin, StdinName)
	c.inputs = append(c.inputs, input...)
	return checkApart(input, append(regularFile("-", c.Stdout, stdoutName), c.outputs...))
}

// CheckNotInput leaves standard output to NoteInput.
func (c *Console) CheckNotInput(path string) error {
	if c.inputs == nil || IsStdout(path) {
		return nil
	}
	return checkApart(c.inputs, regularFile(path, c.Stdout, stdoutName))
}

// CheckWritable refuses a name that cannot be written, before any work is done.
func (c *Console) CheckWritable(paths ...string) error {
	for _, path := range paths {
		if IsStdout(path) {
			continue
		}
		if strings.HasPrefix(path, "--") {
			return i18n.Errorf("%s stands where a file's name belongs: name the file before it, or write ./ in front if that is its name",
				"%s: 파일 이름이 올 자리입니다. 그 앞에 파일 이름을 쓰거나, 이것이 이름이라면 ./를 앞에 붙이세요", i18n.Quote(path))
		}
		if err := c.CheckNotInput(path); err != nil {
			return err
		}
		if err := safefile.Check(path); err != nil {
			return err
		}
		c.outputs = append(c.outputs, regularFile(path, c.Stdout, stdoutName)...)
	}
	return nil
}

// SameOutput reports whether two results would go to one place, by whatever names.
func (c *Console) SameOutput(first, second string) bool {
	onStdout := func(path string) bool { return IsStdout(path) || safefile.Is(path, c.Stdout) }
	if IsStdout(first) || IsStdout(second) {
		return onStdout(first) && onStdout(second)
	}
	return safefile.Identity(first) == safefile.Identity(second)
}

// Output writes a result to the file at path, or to stdout for "" or "-".
func (c *Console) Output(ctx context.Context, path string, write func(io.Writer) error) error {
	if IsStdout(path) {
		return safefile.Buffered(ctx, c.Stdout, write)
	}
	if err := c.CheckNotInput(path); err != nil {
		return err
	}
	return safefile.Write(ctx, path, write)
}
