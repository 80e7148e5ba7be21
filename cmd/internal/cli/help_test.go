//go:build unix

package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
)

// usesOfFlags has a use of each flag that the crossing tests lack, or that needs another
// here. A key may name its command. In a value, @ is the test's folder and the MAZE comes first.
var usesOfFlags = map[string]string{
	"size": "--size 16", "tiles": "--tiles 21", "seed": "--seed 7", "text": "--text A", "invert": "--invert --mask star",
	"font": "--font " + aFont + " --text A", "threshold": "--threshold 0.4 --mask @png", "output": "-o @out.txt",
	"count": "--count 2", "seeds": "--seeds 1-2", "unique": "--unique --count 2", "solution-file": "--solution-file @answer.txt",
	"min-length": "--min-length 2", "split": "--split 50,50 --count 20 -o @{split}.jsonl", "exits": "--exits @exits.json", "at": "--at 5,5",
	"runs": "--runs 2", "mazes": "--mazes @json", "json": "--json", "each-line": "@json --each-line", "classic": "--classic", "fog": "--fog",
	"wall-char": "@tiles --wall-char #", "fold": "@tiles --fold", "start-pixel": "@png --start-pixel 40,40", "goal-pixel": "@png --goal-pixel 90,90",
	"reading size": "@edges --size 16", "reading font": "--font " + aFont + " --paper a4 --format pdf",
	"theme": "--theme ocean", "puzzles": "--puzzles @json", "pages": "--pages 5", "levels": "--levels 2", "subtitle": "--subtitle A", "author": "--author A",
	"copyright": "--copyright A", "blank-backs": "--blank-backs", "start-image": "--start-image @png", "goal-image": "--goal-image @png",
	"codes": "--codes", "no-codes": "--no-codes", "cover": "--cover @cover.pdf", "cream": "--cream --cover @cover.pdf", "manifest": "--manifest @list.jsonl",
	"book output": "-o @book.pdf", "world font": "--font " + aFont + " --paper a4 --format pdf",
	"book start": "--start 1,1", "book goal": "--goal 1,1", "watch start": "--start 1,1", "watch goal": "--goal 1,1",
}

const aFont = "../book/theme/animals/Fredoka-SemiBold.ttf"

// needed holds what a flag's choices need beside them.
var needed = map[string]string{"islands": "--mask disc", "root": "--algo dfs", "corridors": "--rooms 2", "world format": "--size 16", "new format": "--size 16"}

// Each flag in a command's help must work there, and so must each choice that is offered for it. A refusal is no pass.
func TestWhatTheHelpOffersWorks(t *testing.T) {
	for _, command := range (&app{}).root().Commands() {
		verb := command.Name()
		if slices.Contains([]string{"help", "completion", "serve"}, verb) {
			continue
		}
		t.Run(verb, func(t *testing.T) {
			t.Parallel()
			works, reads := trial(t, verb), strings.Contains(command.Use, " MAZE")
			help, _ := printed(t, verb+" --help")
			listed := regexp.MustCompile(`(?m)^  (?:-., )?--([a-z-]+)`).FindAllStringSubmatch(string(help), -1)
			if len(listed) < 10 {
				t.Fatalf("the help lists %d flags", len(listed))
			}
			// A terminal spends most of its time waiting.
			var tried sync.WaitGroup
			defer tried.Wait()
			for _, match := range listed {
				name := match[1]
				uses := []string{cmp.Or(usesOfFlags[verb+" "+name], usesOfFlags[map[bool]string{true: "reading "}[reads]+name], usesOfFlags[name], recipeOptions[name], outputOptions[name])}
				if complete, ok := command.GetFlagCompletionFunc(name); ok {
					choices, _ := complete(command, nil, "")
					uses = slices.Clone(choices)
					for i, choice := range choices {
						uses[i] = "--" + name + " " + choice + " " + cmp.Or(needed[verb+" "+name], needed[name])
						if name == "from" {
							uses[i] = "@" + strings.Replace(choice, "image", "png", 1) + " " + uses[i] + map[string]string{"edges": " --size 16"}[choice]
						} else if name == "shape" && reads {
							uses[i] = "@" + choice + " --size 5 " + uses[i]
						}
					}
				}
				for _, use := range uses {
					if use == "" && name != "help" {
						t.Errorf("usesOfFlags lacks %s", name)
					}
					tried.Go(func() {
						if err := works(use); err != nil {
							t.Errorf("maze %s %s: %v", verb, use, err)
						}
					})
				}
			}
		})
	}
}

// trial returns a function that runs a command with some flags, in any format that takes them.
func trial(t *testing.T, verb string) func(flags string) error {
	folder, code := t.TempDir()+string(filepath.Separator), maze.Spec{Width: 16, Height: 16, Seed: 7}.Code()
	samples := map[string]string{}
	for _, format := range strings.Fields("text tiles tokens json csv edges tmj tmx movingai micromouse maz png") {
		samples[format] = "convert " + code + " --format " + format
	}
	for _, shape := range maze.Shapes() {
		samples[string(shape)] = "new --size 5 --format edges --shape " + string(shape)
	}
	for name, line := range samples {
		file, err := printed(t, line)
		if err := cmp.Or(err, os.WriteFile(folder+name, file, 0o600), os.WriteFile(folder+"answer", []byte("0\n"), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return func(flags string) (err error) {
		source := ""
		if strings.HasPrefix(flags, "@") {
			source, flags, _ = strings.Cut(flags, " ")
		}
		line := verb + " " + map[string]string{
			"stats": cmp.Or(source, code), "solve": cmp.Or(source, code), "convert": cmp.Or(source, code), "check": cmp.Or(source, code) + " @answer",
			"play": source, "compare": "--runs 2", "book": "-o @book.pdf",
		}[verb]
		if verb == "book" && !strings.Contains(flags, "--puzzles") {
			line += " --seed 1" + map[bool]string{false: " --count 1"}[strings.Contains(flags, "--pages")]
		} else if verb != "book" && source == "" && !strings.Contains(line, code) && !strings.Contains(flags, "--seeds") {
			line += " --seed 1"
		}
		line = strings.ReplaceAll(line+" "+flags, "@", folder)
		if verb == "play" || verb == "watch" {
			return onTerminal(t, line)
		}
		sink, _ := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
		defer sink.Close()
		for _, format := range []string{"", " --format svg", " --format tmj", " --format tile-png", " --format pdf"} {
			// The answer that check is given is unfinished, which is a result with no message.
			refusal := execute(t, nil, sink, line+format)
			if refusal == nil || verb == "check" && refusal.Error() == (console.AnswerNo{}).Error() {
				return nil
			} else if err = cmp.Or(err, refusal); strings.Contains(flags, "--format") {
				break
			}
		}
		return err
	}
}
