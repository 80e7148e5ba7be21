package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze/internal/i18n"
)

const (
	helpWidth    = 80
	headingLabel = "heading" // of a flag's annotation
)

// newFlagSet keeps flags in the order in which they are defined.
func newFlagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SortFlags = false
	return set
}

// group puts the named flags under a heading of the help, or else all those that
// have none yet.
func group(command *cobra.Command, heading string, names ...string) {
	command.Flags().SortFlags = false
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Annotations[headingLabel] == nil && (names == nil || slices.Contains(names, flag.Name)) {
			_ = command.Flags().SetAnnotation(flag.Name, headingLabel, []string{heading}) // the flag exists
		}
	})
}

// addHelp words all that cobra would add in English alone.
func (a *app) addHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.Say("show this help", "이 도움말을 보여 줍니다"))
	root.Flags().BoolP("version", "v", false, a.Say("show the version", "버전을 보여 줍니다"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	korean := map[string]string{"help": "명령의 도움말을 보여 줍니다", "completion": "셸의 자동 완성 스크립트를 만듭니다"}
	for _, command := range root.Commands() {
		if wording, own := korean[command.Name()]; own && a.Lang == i18n.Korean {
			command.Short, command.Long = wording, ""
			for _, shell := range command.Commands() {
				shell.Short = shell.Name() + "의 자동 완성 스크립트를 만듭니다"
			}
		}
	}
	root.SetUsageFunc(func(command *cobra.Command) error {
		_, err := io.WriteString(command.OutOrStderr(), a.usage(command))
		return err
	})
}

func (a *app) usage(command *cobra.Command) string {
	var sections []string
	add := func(heading, body string) {
		if body != "" {
			sections = append(sections, heading+":\n"+strings.TrimSuffix(body, "\n")+"\n")
		}
	}
	line := strings.TrimSuffix(command.UseLine(), " [flags]")
	if command.HasSubCommands() {
		line += a.Say(" COMMAND", " 명령")
	}
	add(a.Say("Usage", "사용법"), "  "+line+a.Say(" [flags]", " [옵션]"))
	add(a.Say("Examples", "예"), command.Example)
	var commands [][2]string
	for _, sub := range command.Commands() {
		if !sub.Hidden {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	add(a.Say("Available Commands", "명령"), definitions(commands, 11))
	headings, flags := a.flagsByHeading(command)
	for _, heading := range headings {
		add(heading, definitions(flags[heading], 24))
	}
	if command.HasSubCommands() {
		sections = append(sections, fmt.Sprintf(a.Say("\"%s COMMAND --help\" tells more.\n", "자세한 설명은 \"%s 명령 --help\"에 있습니다.\n"), command.CommandPath()))
	}
	return strings.Join(sections, "\n")
}

func (a *app) flagsByHeading(command *cobra.Command) (headings []string, flags map[string][][2]string) {
	flags = map[string][][2]string{}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		heading := a.Say("General", "일반")
		if own := flag.Annotations[headingLabel]; own != nil {
			heading = own[0]
		}
		if flags[heading] == nil {
			headings = append(headings, heading)
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
			usage += fmt.Sprintf(a.Say(" (default %s)", " (기본값: %s)"), flag.DefValue)
		}
		flags[heading] = append(flags[heading], [2]string{name, usage})
	})
	return headings, flags
}

// definitions sets terms beside their meanings, by width on a terminal, where
// Hangul is double. It breaks at spaces alone, so that a flag's name stays whole.
func definitions(rows [][2]string, termWidth int) string {
	var text strings.Builder
	for _, row := range rows {
		line := "  " + row[0] + strings.Repeat(" ", max(termWidth-lipgloss.Width(row[0]), 0))
		for word := range strings.FieldsSeq(row[1]) {
			if lipgloss.Width(line+" "+word) >= helpWidth {
				text.WriteString(line + "\n")
				line = strings.Repeat(" ", 2+termWidth)
			}
			line += " " + word
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}
