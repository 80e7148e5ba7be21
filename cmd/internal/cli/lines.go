package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

func (a *app) addEachLineFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("each-line", false, a.Say("work through every maze of a file that holds many, such as JSON Lines", "JSON Lines처럼 미로가 여러 개 든 파일의 모든 미로를 차례로 처리합니다"))
}

// openFile opens a file, or standard input for -.
func (a *app) openFile(path string, ifMissing error) (io.ReadCloser, error) {
	if err := a.NoteInput(path); err != nil || path == "-" {
		return io.NopCloser(a.Stdin), err
	}
	file, err := os.Open(path)
	if os.IsNotExist(err) {
		return nil, ifMissing
	} else if err != nil {
		return nil, cannotRead(path, err)
	}
	return file, nil
}

// An unreadSet is the error for a file whose very first maze cannot be read, and which may be a list of edges.
type unreadSet struct{ error }

func (u unreadSet) Unwrap() error { return u.error }

// eachLine reads a set a maze at a time, and says each notice once.
func (a *app) eachLine(ctx context.Context, arg string, flags *inputFlags, use func(open.Input) error) error {
	const mostNotices = 10
	options, err := a.openOptions(flags)
	if err != nil {
		return err
	}
	file, err := a.openFile(arg, i18n.Errorf("a set of mazes is read from a file, and there is no %s: check the name", "미로 묶음은 파일에서 읽는데 %s 파일이 없습니다. 이름을 확인하세요", i18n.Quote(arg)))
	if err != nil {
		return err
	}
	defer file.Close()
	told, found := map[string]bool{}, false
	for in, err := range options.Each(ctx, file) {
		n := in.Line
		if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
			return cannotRead(arg, err)
		} else if err == infile.ErrNoObject {
			return i18n.Errorf("%s, line %d: %v. A set that begins in JSON has an object for each maze, as --format jsonl writes them, saved as UTF-8",
				"%s의 %d번째 줄: %v. JSON으로 시작하는 묶음은 --format jsonl처럼 미로마다 객체 하나를 적고 UTF-8로 저장합니다", i18n.Quote(arg), n, err)
		}
		if err == nil && in.Doubt != nil && flags.needsEnds {
			err = in.Doubt
		} else if err == nil && in.Doubt != nil {
			in.Notices = append(in.Notices, open.GuessNotice(in.Doubt))
		}
		for _, notice := range in.Notices {
			if !told[notice.En] && len(told) < mostNotices {
				told[notice.En] = true
				a.Tell(i18n.Textf("Line %d: %v", "%d번째 줄: %v", n, notice))
			}
		}
		onLine := func(err error) error {
			return i18n.Errorf("%s, the maze on line %d: %v", "%s의 %d번째 줄 미로: %v", i18n.Quote(arg), n, err)
		}
		if err == nil {
			found, err = true, use(in)
		} else if !found && (in.Format == "" || in.Format == string(format.CSV)) && ctx.Err() == nil {
			return unreadSet{onLine(err)}
		}
		if no, ok := err.(console.AnswerNo); ok {
			return console.AnswerNo{Err: onLine(no.Err)}
		} else if _, writing := errors.AsType[*fs.PathError](err); writing || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		} else if err != nil {
			return onLine(err)
		}
	}
	if !found {
		return i18n.Errorf("%s is empty: give a file with a maze on each line", "%s 파일이 비어 있습니다. 한 줄에 미로가 하나씩 있는 파일을 주세요", i18n.Quote(arg))
	}
	return ctx.Err()
}
