package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// makeSet runs maze new in a folder of its own, and returns the files by name.
func makeSet(t testing.TB, cores, flags string) map[string][]byte {
	command := exec.Command("maze", strings.Fields("new "+flags)...)
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "GOMAXPROCS="+cores, "GORACE=atexit_sleep_ms=0")
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", flags, err, out)
	}
	entries, err := os.ReadDir(command.Dir)
	files := map[string][]byte{}
	for _, entry := range entries {
		if files[entry.Name()], err = os.ReadFile(filepath.Join(command.Dir, entry.Name())); err != nil {
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestASetIsTheSameOnAnyNumberOfCores(t *testing.T) {
	const flags = "--size 6 --count 2000 --unique --ends random --min-length 10 --split 80,20 --seed 1 -o {split}.npz"
	one, five := makeSet(t, "1", flags), makeSet(t, "5", flags)
	for _, name := range []string{"train.npz", "test.npz"} {
		if len(one) != 2 || len(one[name]) < 10_000 || !bytes.Equal(one[name], five[name]) {
			t.Errorf("%s has %d bytes and %d, among %d files", name, len(one[name]), len(five[name]), len(one))
		}
	}
}

func TestAMazeIsNeverInTwoParts(t *testing.T) {
	partOf := map[string]string{}
	for _, flags := range []string{"--seed 1", "--seed 99999 --algo dfs --root random", "--seed 5 --algo kruskal --ends random"} {
		for part, lines := range makeSet(t, "2", flags+" --size 3 --count 2500 --split 60,20,20 -o {split}.jsonl") {
			for _, cells := range regexp.MustCompile(`"cells":\[.*?\]`).FindAllString(string(lines), -1) {
				if was, seen := partOf[cells]; seen && was != part {
					t.Fatalf("%s is in %s and %s", cells, was, part)
				}
				partOf[cells] = part
			}
		}
	}
	if len(partOf) != 192 {
		t.Errorf("%d of the 192 mazes of 3×3 were seen", len(partOf))
	}
}

func TestSetsOfNeighbouringSeedsShareNoMaze(t *testing.T) {
	seen := map[string]bool{}
	for _, seed := range []string{"0", "1", "2"} {
		lines := makeSet(t, "2", "--size 8 --count 1000 -o set.jsonl --seed "+seed)["set.jsonl"]
		for _, cells := range regexp.MustCompile(`"cells":\[.*?\]`).FindAllString(string(lines), -1) {
			seen[cells] = true
		}
	}
	if len(seen) != 3000 {
		t.Errorf("three sets of 1000 have %d different mazes", len(seen))
	}
}

func BenchmarkAMillionMazes(b *testing.B) {
	for _, name := range []string{"set.npz", "set.jsonl"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				makeSet(b, "2", "--size 10 --count 1000000 --solution --seed 1 -o "+name)
			}
		})
	}
}
