package format_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/maze/maze/format"
)

func Example() {
	const typed = `
# #####
#     #
# # ###
# #   #
##### #`
	m, report, err := format.Read(strings.NewReader(typed), format.ReadOptions{Fold: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, notice := range report.Notices {
		fmt.Println(notice)
	}
	if err := format.Write(os.Stdout, m, format.Text, format.WriteOptions{Route: m.Solve()}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// No start is marked, so it is 0,0: a gap in the outer wall.
	// No goal is marked, so it is 2,1: a gap in the outer wall.
	// ┌───────────┐
	// │ S • •     │
	// │   ╷ • ╶───┤
	// │   │ • • G │
	// └───┴───────┘
}

func ExampleParseError() {
	_, _, err := format.Read(strings.NewReader("#####\n#S S#\n#####"), format.ReadOptions{})
	if fault, ok := errors.AsType[*format.ParseError](err); ok {
		fmt.Println("look at line", fault.Line, "column", fault.Column)
	}
	// Output: look at line 2 column 4
}
