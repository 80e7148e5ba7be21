package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
)

func (b *maker) addSetFlags(flags *pflag.FlagSet) {
	flags.IntVar(&b.minLength, "min-length", 0, b.say("skip the mazes with fewer than `N` cells on the route", "정답 길이 `N`칸보다 짧은 미로는 건너뜁니다"))
	flags.StringVar(&b.shares, "split", "", b.say(
		"`shares` such as 80,20 or 80,10,10, by a maze's passages; in -o, {split} becomes train, validation or test",
		"미로의 통로에 따라 나눌 `비율` (예: 80,20 또는 80,10,10). -o의 {split}에 train, validation, test가 들어갑니다"))
}

// isSet reports whether the run has the options of a data set.
func (b *maker) isSet() bool { return b.split != nil || b.minLength > 0 || b.target.Has(export.Arrays) }

// makesMany reports whether the user asked for a number of mazes, and not for one seed's.
func (b *maker) makesMany() bool {
	return b.counted || b.seedRange != "" || b.split != nil || b.minLength > 0
}

func (b *maker) mostMazes() int {
	if b.unique {
		return batch.MaxUniqueCount
	}
	return batch.MaxCount
}

// readSeeds makes the first of --seeds the recipe's seed, and their number the count if none was given.
func (b *maker) readSeeds() (err error) {
	if b.seeds, err = batch.ParseSeeds(b.seedRange); err != nil {
		return err
	}
	switch {
	case b.recipe.seeded():
		return i18n.Errorf("--seed and --seeds both choose the seeds: give one", "--seed와 --seeds는 둘 다 시드를 정합니다. 하나만 쓰세요")
	case !b.counted && b.seeds.Len > b.mostMazes():
		return i18n.Errorf("--seeds %s has more than %d seeds: give fewer, or add --count", "--seeds %s: 시드가 %d개보다 많습니다. 범위를 줄이거나 --count를 더하세요", b.seedRange, b.mostMazes())
	case !b.counted:
		b.count = b.seeds.Len
	}
	return b.recipe.set.Set("seed", strconv.FormatUint(b.seeds.First, 10))
}

func (b *maker) triedAll(failed params.Skips) bool { return failed.Made+failed.Skipped == b.seeds.Len }

func (b *maker) checkSet() (err error) {
	if b.shares != "" {
		if b.split, err = batch.ParseSplit(b.shares); err != nil {
			return err
		}
	}
	cells, countErr := params.CountCells(b.base)
	named := strings.Contains(b.target.path, batch.SplitPlaceholder)
	switch {
	case named != (b.split != nil):
		return i18n.Errorf("--split and {split} in -o go together, as in --split 80,20 -o '{split}.jsonl'",
			"--split과 -o의 {split}은 함께 써야 합니다 (예: --split 80,20 -o '{split}.jsonl')")
	case b.minLength < 0:
		return i18n.Errorf("--min-length %d is not allowed: give a number of cells", "--min-length %d: 칸 수를 쓰세요", b.minLength)
	case countErr == nil && b.base.Keys == 0 && b.minLength > cells:
		return i18n.Errorf("--min-length %d is more than the board's %d cells: ask for less, or choose a larger size",
			"--min-length %d: 판의 칸 수 %d보다 큽니다. 값을 줄이거나 크기를 키우세요", b.minLength, cells)
	case b.target.Has(export.Arrays) && b.base.Width == 0 && b.count > 1 && !b.numbered():
		return i18n.Errorf("npz holds mazes of one size: give --size with --level", "npz에는 한 가지 크기만 들어갑니다. --level에 --size를 함께 주세요")
	}
	return nil
}

// describe records all that decides a part's mazes, and nothing of where or when they were made.
func (b *maker) describe(part string) npz.Set {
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
	}{Seeds: b.seedRange, Count: b.count, Unique: b.unique, MinLength: b.minLength, Split: b.shares, Part: part}
	if b.level.given() {
		origin.Recipe, origin.Level = &b.base, b.level.level
	} else {
		origin.Code = b.base.Code()
	}
	text, _ := json.Marshal(origin) // a checked recipe cannot fail
	return npz.Set{Width: b.base.Width, Height: b.base.Height, Origin: string(text)}
}

func (b *maker) tellSplit() {
	if b.split != nil {
		var counts []string
		for part, name := range b.split.Parts() {
			counts = append(counts, fmt.Sprint(name, " ", b.counts[part]))
		}
		b.tell(i18n.Textf("Mazes: %s.", "미로 수: %s.", strings.Join(counts, ", ")))
	}
}

func (b *maker) errTooFew(failed params.Skips) error {
	switch {
	case failed.Made == 0:
		return failed.Failure()
	case failed.Left(b.job().Cells) <= 0:
		return answerNo{i18n.Errorf("%d of %d mazes were written: %v", "%[2]d개 중 %[1]d개만 저장했습니다. %[3]v", b.total(), b.count, failed.Failure())}
	case b.triedAll(failed) && b.counted:
		return answerNo{i18n.Errorf("the seeds %s gave only %d of %d mazes: widen --seeds, or leave --count out to take what they give",
			"시드 %[1]s에서는 %[3]d개 중 %[2]d개만 나왔습니다. --seeds의 범위를 넓히거나, 나오는 만큼만 받으려면 --count를 빼세요", b.seedRange, b.total(), b.count)}
	case b.minLength > 0:
		return answerNo{i18n.Errorf("too few mazes have a route of %[3]d cells: only %[1]d of %[2]d were found, so lower --min-length, choose a larger size, or lengthen the routes, as with --route 0.5",
			"정답 길이 %[3]d칸 이상인 미로가 모자랍니다. %[2]d개 중 %[1]d개만 찾았습니다. --min-length를 줄이거나 크기를 키우거나 --route 0.5처럼 정답 길을 늘이세요", b.total(), b.count, b.minLength)}
	}
	return answerNo{i18n.Errorf("this recipe has too few different mazes: only %d of %d were found and written, so choose a larger size",
		"이 설정으로는 서로 다른 미로가 모자랍니다. %[2]d개 중 %[1]d개만 찾아 저장했습니다. 크기를 키우세요", b.total(), b.count)}
}
