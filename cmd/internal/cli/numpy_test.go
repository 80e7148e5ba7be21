//go:build external

package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestNumPyLoadsWhatJSONLinesHolds(t *testing.T) {
	for recipe, count := range map[string]string{"--size 7x5 --braid 0.3": "300", "--size 12x11 --mask heart": "40", "--size 150x90": "3", "--size 6": "1"} {
		folder := t.TempDir()
		for _, extension := range []string{".npz", ".jsonl"} {
			flags := strings.Fields("new --ends random --min-length 5 --split 80,20 --solution --seed 18446744073709550000 " + recipe)
			if out, err := exec.Command("maze", append(flags, "--count", count, "-o", filepath.Join(folder, "{split}"+extension))...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
		}
		if out, err := exec.Command("/usr/bin/python3", "testdata/arrays.py", folder).CombinedOutput(); err != nil || strings.TrimSpace(string(out)) != count {
			t.Errorf("%s: %v\n%s", recipe, err, out)
		}
	}
}
