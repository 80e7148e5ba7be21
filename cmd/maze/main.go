// Command maze makes, solves, shows, prints and plays mazes. Run "maze help".
package main

import (
	"os"

	"github.com/maze/maze/cmd/internal/cli"
)

func main() { os.Exit(cli.Main()) }
