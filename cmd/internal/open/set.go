package open

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"runtime"

	"github.com/maze/maze/internal/codec"
)

// Each reads the mazes of a set on all cores, and yields them in order, in constant memory. With an
// error comes the Line of the maze that has it.
func (o Options) Each(ctx context.Context, from io.Reader) iter.Seq2[Input, error] {
	// A chunk is worth a goroutine, and small enough that a few fit in memory.
	const chunkBytes = 64 << 10
	type result struct {
		Input
		err error
	}
	return func(yield func(Input, error) bool) {
		var pending []chan []result
		// flush yields chunks until so many are left.
		flush := func(left int) bool {
			for ; len(pending) > left; pending = pending[1:] {
				for _, r := range <-pending[0] {
					if !yield(r.Input, r.err) || r.err != nil {
						return false
					}
				}
			}
			return true
		}
		var chunk []setMember
		size := 0
		send := func() {
			members, done := chunk, make(chan []result, 1)
			chunk, size, pending = nil, 0, append(pending, done)
			go func() {
				results := make([]result, len(members))
				for i, member := range members {
					results[i].Input, results[i].err = o.member(ctx, member)
				}
				done <- results
			}()
		}
		for member, err := range o.members(from) {
			if member = member.fromManifest(); err != nil {
				if send(); flush(0) {
					yield(Input{Line: member.Line}, err)
				}
				return
			}
			// A code is short and its maze may be huge, and making it may talk to the user.
			if member.isCode() {
				if send(); !flush(0) {
					return
				} else if in, err := o.member(ctx, member); !yield(in, err) || err != nil {
					return
				}
				continue
			}
			if chunk, size = append(chunk, member), size+len(member.Text); size >= chunkBytes {
				ahead := runtime.GOMAXPROCS(0)
				if size > 16*chunkBytes {
					ahead = 0
				}
				if send(); !flush(ahead) {
					return
				}
			}
		}
		send()
		flush(0)
	}
}

// fromManifest returns the code or the maze on a line of a book's manifest, and any other member as it is.
func (m setMember) fromManifest() setMember {
	var line struct {
		Code string
		Maze json.RawMessage
	}
	if !bytes.Contains(m.Text, []byte(`"answerPage"`)) || json.Unmarshal(m.Text, &line) != nil {
		return m
	} else if line.Maze != nil {
		m.Text = line.Maze
	} else if line.Code != "" {
		m.Text, m.whole = []byte(line.Code), true
	}
	return m
}

func (m setMember) isCode() bool {
	return m.whole && (codeAlone.Match(m.Text) || linkAlone.Match(m.Text))
}

// member reads a maze of a set. The place of a fault in text is then its place in the whole file.
func (o Options) member(ctx context.Context, member setMember) (in Input, err error) {
	if member.isCode() || member.isPicture {
		in, err = o.Bytes(ctx, member.Text)
	} else {
		in, err = o.file(bytes.NewReader(member.Text))
	}
	if fault, found := errors.AsType[*codec.ParseError](err); found && member.whole {
		fault.Line += member.Line - 1
	}
	in.Line = member.Line
	return in, err
}
