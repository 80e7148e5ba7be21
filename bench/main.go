//go:build linux

// Command bench times maze beside its peers and prints Markdown tables. Run it
// on Linux with "make bench", which installs the peers.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"

	"github.com/maze/maze"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A contest is one row. Dead ends are percentages, as measured on other
// implementations or worked out from theory.
type contest struct {
	task         string
	deadEnds     float64
	tuned        bool
	peerName     string
	peer         runner
	peerDeadEnds float64
}

func main() {
	if len(os.Args) == 4 {
		child(os.Args[1], os.Args[2], os.Args[3])
		return
	}
	node := func(task string) runner {
		return runner{[]string{"node", "--single-threaded-gc", "bench/peers/peers.cjs"}, task, 1}
	}
	boost := func(task string) runner { return runner{[]string{"dist/bench/boost"}, task, 1} }
	contests := []contest{
		{"dfs", 10.0, true, "`@sbj42/maze-generator`", node("dfs"), 10.0},
		{"kruskal", 30.6, true, "Boost", boost("kruskal"), 30.6},
		{"wilson", 29.4, true, "Boost", boost("wilson"), 29.4},
		{"wilson", 29.4, false, "Boost, rooted in the middle", boost("wilson-middle"), 29.4},
		{"binary-tree", 25.0, true, "the plain loop", ours("binary-tree/plain"), 25.0},
		{"solve", 30.6, true, "Boost", boost("solve"), 30.6},
		{"prim", 35.6, true, "`@sbj42/maze-generator`", node("prim"), 35.6},
		{"eller", 30.0, false, "`rot-js`", node("eller"), 30.0},
		{task: "sidewinder", deadEnds: 27.8},
		{task: "hunt-and-kill", deadEnds: 10.0},
		{task: "aldous-broder", deadEnds: 29.4},
		{task: "division", deadEnds: 23.2},
		{task: "growing-tree", deadEnds: 17.3, tuned: true},
	}
	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| 1000×1000 | CPU ns a cell | Peer | Peer's ns | Ratio | Cost at 4000×4000 | Peak bytes a cell there |")
	fmt.Println("|---|--:|---|--:|--:|--:|--:|")
	for _, c := range contests {
		c.print()
	}
	if len(os.Args) == 2 {
		printAgainst(os.Args[1])
	}
	printCores()
	printShapes()
	printLargest()
}

// print takes turns between the contenders, so that drift touches all alike.
func (c contest) print() {
	// Only Wilson's time depends much on the seed, and there the peer runs them all too.
	const seeds = 21
	everySeed := c.task == "wilson"
	var small, large, peer series
	for seed := 1; seed <= seeds; seed++ {
		small = append(small, ours(c.task).run(1000, seed))
		if c.tuned {
			large = append(large, ours(c.task).run(4000, seed))
		}
		if c.peerName != "" && (everySeed || seed%5 == 1) {
			peer = append(peer, c.peer.run(1000, seed))
		}
	}
	small.verify(c.task, c.deadEnds, 0.7)
	peer.verify(c.peerName+" "+c.task, c.peerDeadEnds, 1)
	versus, scale := "| |", "|"
	if peer != nil {
		versus = fmt.Sprintf("%s | %.0f | %.0f×", c.peerName, peer.cpu(), peer.cpu()/small.cpu())
	}
	if large != nil {
		scale = fmt.Sprintf("%.2f× | %.2f", large.cpu()/small.cpu(), ours(c.task).peakBytes(4000))
	}
	fmt.Printf("| %s | %.3g | %s | %s |\n", c.task, small.cpu(), versus, scale)
}

// printAgainst takes this program as an earlier commit built it, and gives the median of the ratios seed by seed.
func printAgainst(earlier string) {
	fmt.Printf("\n| 1000×1000 | Speed against %s |\n|---|--:|\n", earlier)
	for _, algorithm := range (maze.Spec{}).Algorithms() {
		var ratios series
		for seed := 1; seed <= 21; seed++ {
			then, now := runner{[]string{earlier}, string(algorithm), 1}.run(1000, seed), ours(string(algorithm)).run(1000, seed)
			if then.deadEnds != now.deadEnds {
				check(fmt.Errorf("%s makes another maze of seed %d than it did", algorithm, seed))
			}
			ratios = append(ratios, sample{cpu: then.cpu / now.cpu})
		}
		fmt.Printf("| %s | %.2f× |\n", algorithm, ratios.cpu())
	}
}

func printCores() {
	fmt.Printf("\n| 4000×4000 | Wall ns a cell, 1 core | %d cores | Speed-up |\n|---|--:|--:|--:|\n", runtime.NumCPU())
	for _, task := range []string{"kruskal", "binary-tree"} {
		var one, all series
		parallel := ours(task)
		parallel.cores = runtime.NumCPU()
		for seed := 1; seed <= 11; seed++ {
			one, all = append(one, ours(task).run(4000, seed)), append(all, parallel.run(4000, seed))
		}
		fmt.Printf("| %s | %.3g | %.3g | %.2f× |\n", task, one.wall(), all.wall(), one.wall()/all.wall())
	}
}

func printShapes() {
	fmt.Printf("\n| dfs, a million cells | CPU ns a cell | Peak bytes a cell |\n|---|--:|--:|\n")
	for _, shape := range []struct {
		name string
		size int
	}{{"hex", 1000}, {"triangle", 1000}, {"circle", 550}} {
		var samples series
		for seed := 1; seed <= 11; seed++ {
			samples = append(samples, ours("dfs/"+shape.name).run(shape.size, seed))
		}
		fmt.Printf("| %s | %.3g | %.1f |\n", shape.name, samples.cpu(), ours("dfs/"+shape.name).peakBytes(shape.size))
	}
}

func printLargest() {
	fmt.Printf("\n| 16,384×16,384 | Seconds, all cores | Peak MB |\n|---|--:|--:|\n")
	for _, task := range []string{"dfs", "kruskal", "wilson", "binary-tree"} {
		parallel := ours(task)
		parallel.cores = runtime.NumCPU()
		s := parallel.run(16384, 0)
		fmt.Printf("| %s | %.2g | %.0f |\n", task, s.wall*s.cells/1e9, s.bytes/1e6)
	}
}
