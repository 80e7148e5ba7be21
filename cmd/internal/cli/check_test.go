package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Each answer is a shortest route to a maze of its own, so none ends early.
func BenchmarkCheck100000Answers(b *testing.B) {
	folder := b.TempDir()
	path := func(name string) string { return filepath.Join(folder, name) }
	sink, err := os.Create(path("out"))
	if err != nil {
		b.Fatal(err)
	}
	defer sink.Close()
	run := func(b *testing.B, line string) {
		if err := execute(b, nil, sink, line); err != nil {
			b.Fatal(err)
		}
	}
	var answers []byte
	for _, format := range []string{"prompts", "jsonl", "tokens"} {
		run(b, "new --size 10 --count 100000 --seed 1 -o "+path("set."+format))
	}
	prompts, _ := os.ReadFile(path("set.prompts"))
	for line := range bytes.Lines(prompts) {
		_, rest, _ := bytes.Cut(line, []byte(`"answer":"`))
		answers = append(append(append(answers, "Answer: "...), rest[:bytes.IndexByte(rest, '"')]...), '\n')
	}
	if err := os.WriteFile(path("answers"), answers, 0o666); err != nil {
		b.Fatal(err)
	}
	prompts, answers = nil, nil
	for _, format := range []string{"prompts", "jsonl", "tokens"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				run(b, "check --each-line --json "+path("set."+format)+" "+path("answers"))
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapInuse)/1e6, "MB-in-use")
		})
	}
}
