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
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

func (a *app) addEachLineFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("each-line", false, a.say("work through every maze of a JSON Lines file", "JSON Lines 파일의 모든 미로를 차례로 처리합니다"))
}

// eachLine reads a JSON Lines file a maze at a time, and says each notice once.
func (a *app) eachLine(ctx context.Context, arg string, flags *inputFlags, use func(*maze.Maze) error) error {
	options, err := flags.options()
	if err != nil {
		return err
	}
	if err := a.noteInput(arg); err != nil {
		return err
	}
	var file io.Reader = a.stdin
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
	lines, told, found := infile.Lines(file), map[string]bool{}, false
	for n := 1; lines.Scan() && ctx.Err() == nil; n++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		} else if line[0] != '{' || line[len(line)-1] != '}' {
			return i18n.Errorf("%s, line %d is not a complete JSON object: --each-line reads a maze a line, as --format jsonl writes them",
				"%s의 %d번째 줄은 온전한 JSON 객체가 아닙니다. --each-line은 --format jsonl처럼 한 줄에 미로가 하나인 파일을 읽습니다", i18n.Quote(arg), n)
		}
		m, report, err := format.Read(bytes.NewReader(line), options)
		for _, notice := range report.Notices {
			if !told[notice.English] {
				told[notice.English] = true
				a.tell(i18n.Textf("Line %d: %v", "%d번째 줄: %v", n, i18n.Text{En: notice.English, Ko: notice.Korean}))
			}
		}
		if err == nil {
			found, err = true, use(m)
		}
		if no, ok := err.(answerNo); ok {
			return answerNo{i18n.Errorf("%s, the maze on line %d: %v", "%s의 %d번째 줄 미로: %v", i18n.Quote(arg), n, no.error)}
		} else if _, writing := errors.AsType[*fs.PathError](err); writing || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		} else if err != nil {
			return i18n.Errorf("%s, the maze on line %d: %v", "%s의 %d번째 줄 미로: %v", i18n.Quote(arg), n, err)
		}
	}
	if err := lines.Err(); err != nil {
		return cannotRead(arg, err)
	} else if !found && ctx.Err() == nil {
		return i18n.Errorf("%s is empty: give a file with a maze on each line", "%s 파일이 비어 있습니다. 한 줄에 미로가 하나씩 있는 파일을 주세요", i18n.Quote(arg))
	}
	return ctx.Err()
}
