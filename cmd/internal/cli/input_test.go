package cli

import (
	"testing"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
)

func TestMovingOneEndOfACodeLeavesTheOther(t *testing.T) {
	want, err := maze.Generate(maze.Spec{Width: 9, Height: 9, Ends: maze.Farthest})
	if err != nil {
		t.Fatal(err)
	}
	command := &cobra.Command{}
	flags := (&app{}).addInputFlags(command)
	if err := command.ParseFlags([]string{"--start", "4,4"}); err != nil {
		t.Fatal(err)
	}
	got, err := (&app{}).load(t.Context(), want.Code(), flags)
	if err != nil || got.Start() != want.Cell(4, 4) || got.Goals()[0] != want.Goals()[0] {
		t.Errorf("got %v, %v", got, err)
	}
}
