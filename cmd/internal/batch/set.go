package batch

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
)

// isSet reports whether the run has the options of a data set.
func (r *Run) isSet() bool { return r.split != nil || r.MinLength > 0 || r.Target.Has(export.Arrays) }

// makesMany reports whether the user asked for a number of mazes, and not for one seed's.
func (r *Run) makesMany() bool {
	return r.Counted || r.SeedRange != "" || r.split != nil || r.MinLength > 0
}

func (r *Run) mostMazes() int {
	if r.Unique {
		return MaxUniqueCount
	}
	return MaxCount
}

// ReadSeeds returns the first seed of SeedRange, and makes their number the count if none was given.
func (r *Run) ReadSeeds() (first uint64, err error) {
	if r.seeds, err = ParseSeeds(r.SeedRange); err != nil {
		return 0, err
	}
	switch {
	case r.Seeded:
		return 0, i18n.Errorf("--seed and --seeds both choose the seeds: give one", "--seed와 --seeds는 둘 다 시드를 정합니다. 하나만 쓰세요")
	case !r.Counted && r.seeds.Len > r.mostMazes():
		return 0, i18n.Errorf("--seeds %s has more than %d seeds: give fewer, or add --count", "--seeds %s: 시드가 %d개보다 많습니다. 범위를 줄이거나 --count를 더하세요", r.SeedRange, r.mostMazes())
	case !r.Counted:
		r.Count = r.seeds.Len
	}
	r.Seeded = true
	return r.seeds.First, nil
}

func (r *Run) triedAll(failed params.Skips) bool { return failed.Made+failed.Skipped == r.seeds.Len }

func (r *Run) checkSet() (err error) {
	if r.Shares != "" {
		if r.split, err = ParseSplit(r.Shares); err != nil {
			return err
		}
	}
	cells, countErr := params.CountCells(r.Base)
	named := strings.Contains(r.Target.Path, SplitPlaceholder)
	switch {
	case named != (r.split != nil):
		return i18n.Errorf("--split and {split} in -o go together, as in --split 80,20 -o '{split}.jsonl'",
			"--split과 -o의 {split}은 함께 써야 합니다 (예: --split 80,20 -o '{split}.jsonl')")
	case r.MinLength < 0:
		return i18n.Errorf("--min-length %d is not allowed: give a number of cells", "--min-length %d: 칸 수를 쓰세요", r.MinLength)
	case countErr == nil && r.Base.Keys == 0 && r.MinLength > cells:
		return i18n.Errorf("--min-length %d is more than the board's %d cells: ask for less, or choose a larger size",
			"--min-length %d: 판의 칸 수 %d보다 큽니다. 값을 줄이거나 크기를 키우세요", r.MinLength, cells)
	case r.Target.Has(export.Arrays) && r.Base.Width == 0 && r.Count > 1 && !r.numbered():
		return i18n.Errorf("npz holds mazes of one size: give --size with --level", "npz에는 한 가지 크기만 들어갑니다. --level에 --size를 함께 주세요")
	}
	return nil
}

// describe records all that decides a part's mazes, and nothing of where or when they were made.
func (r *Run) describe(part string) npz.Set {
	origin := struct {
		Code      string     `json:"code,omitempty"`
		Recipe    *maze.Spec `json:"recipe,omitempty"`
		Level     int        `json:"level,omitempty"`
		Seeds     string     `json:"seeds,omitempty"`
		Count     int        `json:"count"`
		Unique    bool       `json:"unique"`
		MinLength int        `json:"minLength"`
		Split     string     `json:"split,omitempty"`
		Part      string     `json:"part,omitempty"`
	}{Seeds: r.SeedRange, Count: r.Count, Unique: r.Unique, MinLength: r.MinLength, Split: r.Shares, Part: part}
	if r.Level != 0 {
		origin.Recipe, origin.Level = &r.Base, r.Level
	} else {
		origin.Code = r.Base.Code()
	}
	text, _ := json.Marshal(origin) // a checked recipe cannot fail
	return npz.Set{Width: r.Base.Width, Height: r.Base.Height, Origin: string(text)}
}

func (r *Run) tellSplit() {
	if r.split != nil {
		var counts []string
		for part, name := range r.split.Parts() {
			counts = append(counts, fmt.Sprint(name, " ", r.counts[part]))
		}
		r.Tell(i18n.Textf("Mazes: %s.", "미로 수: %s.", strings.Join(counts, ", ")))
	}
}

func (r *Run) errTooFew(failed params.Skips) error {
	switch {
	case failed.Made == 0:
		return failed.Failure()
	case failed.Left(r.job().Cells) <= 0:
		return console.AnswerNo{Err: i18n.Errorf("%d of %d mazes were written: %v", "%[2]d개 중 %[1]d개만 저장했습니다. %[3]v", r.total(), r.Count, failed.Failure())}
	case r.triedAll(failed) && r.Counted:
		return console.AnswerNo{Err: i18n.Errorf("the seeds %s gave only %d of %d mazes: widen --seeds, or leave --count out to take what they give",
			"시드 %[1]s에서는 %[3]d개 중 %[2]d개만 나왔습니다. --seeds의 범위를 넓히거나, 나오는 만큼만 받으려면 --count를 빼세요", r.SeedRange, r.total(), r.Count)}
	case r.MinLength > 0:
		return console.AnswerNo{Err: i18n.Errorf("too few mazes have a route of %[3]d cells: only %[1]d of %[2]d were found, so lower --min-length, choose a larger size, or lengthen the routes, as with --route 0.5",
			"정답 길이 %[3]d칸 이상인 미로가 모자랍니다. %[2]d개 중 %[1]d개만 찾았습니다. --min-length를 줄이거나 크기를 키우거나 --route 0.5처럼 정답 길을 늘이세요", r.total(), r.Count, r.MinLength)}
	}
	return console.AnswerNo{Err: i18n.Errorf("this recipe has too few different mazes: only %d of %d were found and written, so choose a larger size",
		"이 설정으로는 서로 다른 미로가 모자랍니다. %[2]d개 중 %[1]d개만 찾아 저장했습니다. 크기를 키우세요", r.total(), r.Count)}
}
