package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/answer"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

func init() { register(checkCommand) }

// A checker is one run of "maze check".
type checker struct {
	*app
	input            *inputFlags
	target           output.Target
	asJSON, draws    bool
	mazeArg, answers string
}

func checkCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "check MAZE ANSWER",
		Short: a.Say("Mark a route, or a file of them", "답으로 낸 길을 채점합니다"),
		Long: a.Say(`Mark a route, and name its first bad move. The exit code is 0 if it reaches the
goal, and 1 if not.

ANSWER is a file, or - for standard input. It gives letters (RRDL), words,
places x,y from 0 at the top left, cell numbers or maze-dataset's tokens.
With --each-line it has an answer a line, as text or as JSON with "answer".`,
			`답으로 낸 길을 채점하고, 처음 틀린 걸음을 알려 줍니다. 도착에 닿으면 종료 코드는
0, 아니면 1입니다.

ANSWER는 파일, 또는 표준 입력을 뜻하는 - 입니다. 글자(RRDL), 낱말, 왼쪽 위가
0,0인 좌표 x,y, 칸 번호, maze-dataset 토큰을 읽습니다. --each-line을 주면 한 줄에
답이 하나씩이며, 텍스트나 "answer"가 있는 JSON으로 적습니다.`) + a.mazeArgumentHelp(),
		Example: `  echo RRDL | maze check maze.json -
  maze check maze.json answer.txt -o marked.png
  maze check test.prompts answers.txt --each-line
  maze check mazes.jsonl answers.jsonl --each-line --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || args[0] == "-" && args[1] == "-" {
				return i18n.Errorf("maze check takes a maze and a file with the answer, one of which may be - for standard input",
					"maze check에는 미로와 답이 든 파일을 주세요. 둘 중 하나는 표준 입력을 뜻하는 - 로 줄 수 있습니다")
			}
			return nil
		},
	}
	c := &checker{app: a}
	command.Flags().BoolVar(&c.asJSON, "json", false, a.Say("print JSON", "JSON으로 출력합니다"))
	eachLine := a.addEachLineFlag(command)
	group(command, a.Say("Marking", "채점"))
	c.input = a.addInputFlags(command)
	c.input.needsEnds = true
	drawing := a.addOutputFlags(command, codec.ShowsRoute, codec.AlwaysSolved)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		c.mazeArg, c.answers = args[0], args[1]
		if c.target, c.draws, err = drawing.routeTarget(a, c.asJSON); err != nil {
			return err
		}
		if c.target.Has(codec.AlwaysSolved) {
			return i18n.Errorf("the format %s cannot show a wrong route: choose png, svg or text", "%s 형식에는 틀린 길을 표시할 수 없습니다. png, svg, text 중에서 고르세요", c.target.Name)
		}
		file, err := a.openFile(c.answers, i18n.Errorf("there is no file %s: put the answer in a file, or pipe it in and give -",
			"%s 파일이 없습니다. 답을 파일에 적거나, 파이프로 넘기고 - 를 주세요", i18n.Quote(c.answers)))
		if err != nil {
			return err
		}
		defer file.Close()
		if *eachLine {
			return c.markAll(command.Context(), answer.NewLines(file))
		}
		return c.markOne(command.Context(), file)
	}
	return command
}

func (c *checker) markOne(ctx context.Context, file io.Reader) error {
	if err := c.CheckWritable(c.target.Path); err != nil {
		return err
	}
	in, err := c.openSure(ctx, c.mazeArg, c.input)
	if err != nil {
		return err
	}
	text, err := infile.ReadAll(file)
	if err != nil {
		return cannotRead(c.answers, err)
	}
	entry := answer.Parse(infile.Text(text))
	if err := entry.CheckFor(in.Maze); err != nil {
		return err
	}
	result, w := answer.NewMarker(in.Maze, in.Format).Mark(entry.Text), c.Stdout
	if c.draws {
		if c.target.Options.Style.Mistake = result.Mistake(); console.IsStdout(c.target.Path) {
			w = c.Stderr
		}
		if err := c.target.Save(ctx, in.Maze, result.Route()); err != nil {
			return err
		}
	}
	if err := c.print(w, "", result); err != nil || result.Verdict.Solves() {
		return err
	}
	return console.AnswerNo{}
}

func (c *checker) print(w io.Writer, prefix string, result answer.Result) (err error) {
	message := result.Explain().In(c.Lang)
	if !c.asJSON {
		_, err = fmt.Fprintf(w, "%s%s: %s\n", prefix, answer.Title(result.Verdict, c.Lang), message)
		return err
	}
	return json.NewEncoder(w).Encode(struct {
		answer.Result
		Message string `json:"message"`
	}{result, message})
}

// markAll ends with the totals, which go to standard error if the results are for a program.
func (c *checker) markAll(ctx context.Context, lines *answer.Lines) error {
	// So little stays in use that the collector would take a quarter of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	var totals answer.Totals
	plain := !c.asJSON && !(c.draws && console.IsStdout(c.target.Path))
	err := c.Output(ctx, "", func(w io.Writer) error {
		if !plain && !c.asJSON {
			w = io.Discard
		}
		var last answer.Result
		each := func(ctx context.Context, use func(*maze.Maze) error) error {
			return lines.Pair(c.mazes(ctx), func(m *maze.Maze, result answer.Result) error {
				last = result
				totals.Add(result)
				return cmp.Or(c.print(w, fmt.Sprint(totals.Answers, " "), result), use(m))
			})
		}
		if !c.draws {
			return each(ctx, func(*maze.Maze) error { return nil })
		}
		return batch.Convert(ctx, c.mazeArg, each, c.target, func(_ *maze.Maze, options *export.Options) error {
			options.Route, options.Style.Mistake = last.Route(), last.Mistake()
			return nil
		})
	})
	if err != nil {
		return err
	}
	w := c.Stderr
	if plain {
		w = c.Stdout
		fmt.Fprintln(w)
	}
	err = console.WriteTable(w, totals.Rows(c.Lang), 1)
	if fmt.Fprintln(w, totals.Summary().In(c.Lang)); err != nil || totals.Solved == totals.Answers {
		return err
	}
	return console.AnswerNo{}
}

// mazes goes through a set, or takes a code or a link for a set of one.
func (c *checker) mazes(ctx context.Context) func(func(open.Input) error) error {
	return func(use func(open.Input) error) error {
		if _, err := os.Stat(c.mazeArg); err == nil || c.mazeArg == "-" {
			return c.eachLine(ctx, c.mazeArg, c.input, use)
		}
		in, err := c.openSure(ctx, c.mazeArg, c.input)
		if err != nil {
			return err
		}
		return use(in)
	}
}
