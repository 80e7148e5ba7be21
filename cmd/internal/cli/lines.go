package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

func (a *app) addEachLineFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("each-line", false, a.Say("work through every maze of a JSON Lines file, or of a JSON array", "JSON Lines 파일이나 JSON 배열의 모든 미로를 차례로 처리합니다"))
}

// eachLine reads a set a maze at a time, and says each notice once. Use is told if the ends are a guess.
func (a *app) eachLine(ctx context.Context, arg string, flags *inputFlags, use func(m *maze.Maze, endsInDoubt bool) error) error {
	options, err := flags.options()
	if err != nil {
		return err
	}
	if err := a.NoteInput(arg); err != nil {
		return err
	}
	var file io.Reader = a.Stdin
	if arg != "-" {
		opened, err := os.Open(arg)
		if os.IsNotExist(err) {
			return i18n.Errorf("--each-line reads a file, and there is no %s: check the name", "--each-line은 파일을 읽는데 %s 파일이 없습니다. 이름을 확인하세요", i18n.Quote(arg))
		} else if err != nil {
			return cannotRead(arg, err)
		}
		defer opened.Close()
		file = opened
	}
	told, found := map[string]bool{}, false
	for object, err := range infile.Objects(file) {
		n := object.Line
		if err == infile.ErrNoObject {
			return i18n.Errorf("%s, line %d: %v. --each-line reads mazes in JSON, as --format jsonl writes them, saved as UTF-8",
				"%s의 %d번째 줄: %v. --each-line은 --format jsonl처럼 JSON으로 적고 UTF-8로 저장한 미로들을 읽습니다", i18n.Quote(arg), n, err)
		} else if err != nil {
			return cannotRead(arg, err)
		}
		m, report, err := codec.Read(bytes.NewReader(object.Text), options)
		if guess := codec.SureWalls(err); guess != nil && !flags.needsEnds {
			m, err, report.Notices = guess, nil, append(report.Notices, open.GuessNotice(report.Doubt))
		}
		for _, notice := range report.Notices {
			if !told[notice.En] {
				told[notice.En] = true
				a.Tell(i18n.Textf("Line %d: %v", "%d번째 줄: %v", n, notice))
			}
		}
		if err == nil {
			found, err = true, use((*maze.Maze)(m), report.Doubt != nil)
		}
		if no, ok := err.(console.AnswerNo); ok {
			return console.AnswerNo{Err: i18n.Errorf("%s, the maze on line %d: %v", "%s의 %d번째 줄 미로: %v", i18n.Quote(arg), n, no.Err)}
		} else if _, writing := errors.AsType[*fs.PathError](err); writing || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		} else if err != nil {
			return i18n.Errorf("%s, the maze on line %d: %v", "%s의 %d번째 줄 미로: %v", i18n.Quote(arg), n, err)
		}
	}
	if !found {
		return i18n.Errorf("%s is empty: give a file with a maze on each line", "%s 파일이 비어 있습니다. 한 줄에 미로가 하나씩 있는 파일을 주세요", i18n.Quote(arg))
	}
	return ctx.Err()
}
