package batch

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
)

// earlierFiles lists the files that exist, and that some patterns could have named, in any part of a split.
func (s *Writer) earlierFiles(seeds Seeds, patterns ...string) (found []Existing) {
	for _, pattern := range patterns {
		switch {
		case s.split != nil && strings.Contains(pattern, SplitPlaceholder):
			for _, part := range PartNames {
				for _, file := range s.names.Existing(strings.ReplaceAll(pattern, SplitPlaceholder, part), seeds) {
					if file.Foreign = file.Foreign || !slices.Contains(s.split.Parts(), part); file.Foreign || s.names.Numbered(pattern) {
						found = append(found, file)
					}
				}
			}
		case s.names.Numbered(pattern):
			found = append(found, s.names.Existing(pattern, seeds)...)
		}
	}
	return found
}

func errLeftover(path string) error {
	return i18n.Errorf("%s is there already, and would stay among the new files as if it were one of them: choose another folder or name, or move or delete all the files that the pattern matches",
		"%s 파일이 이미 있어, 새 파일들 사이에 그중 하나처럼 남게 됩니다. 다른 폴더나 이름을 쓰거나, 같은 꼴의 이름을 가진 파일을 모두 옮기거나 지우세요", i18n.Quote(path))
}

// checkLeftovers refuses a run that would not replace all the files that its patterns match.
// Where their names do not tell, it makes the mazes once without writing them.
func (r *Run) checkLeftovers(ctx context.Context) error {
	patterns, earlier := []string{r.Target.Path, r.SolutionPath}, map[string]bool{}
	for _, file := range r.earlierFiles(r.seeds, patterns...) {
		if err := r.CheckNotInput(file.Path); err != nil {
			return err
		} else if file.Foreign {
			return errLeftover(file.Path)
		}
		earlier[file.Path] = true
	}
	if len(earlier) == 0 {
		return nil
	}
	job, n, allReplaced := r.job(), 0, errors.New("all are replaced")
	job.Make = func(ctx context.Context, index int, _ *bytes.Buffer) (*maze.Maze, made, error) {
		return r.choose(ctx, index)
	}
	ctx, stop := r.ShowProgress(ctx, i18n.Text{En: "checking earlier files", Ko: "전에 만든 파일 확인 중"})
	defer stop()
	_, err := job.Each(ctx, func(item made) error {
		n++
		spec, _ := item.Spec()
		for _, pattern := range patterns {
			delete(earlier, filepath.Clean(r.name(pattern, item.part, n, spec.Seed)))
			for part := range r.split.Parts() {
				if path := filepath.Clean(r.name(pattern, part, n, spec.Seed)); earlier[path] {
					return errLeftover(path)
				}
			}
		}
		if len(earlier) == 0 {
			return allReplaced
		}
		return nil
	})
	switch err {
	case allReplaced:
		return nil
	case nil:
		return errLeftover(slices.Min(slices.Collect(maps.Keys(earlier))))
	}
	return err
}

// checkReplaced is checkLeftovers for a run whose names are known only at its end.
func (s *Writer) checkReplaced(earlier []Existing) error {
	for _, file := range earlier {
		if !s.taken[safefile.Identity(file.Path)] {
			return errLeftover(file.Path)
		}
	}
	return nil
}
