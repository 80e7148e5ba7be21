package npz

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/maze/maze/internal/i18n"
)

// A Set is what is known of mazes before there are any.
type Set struct {
	// Width and Height give the arrays their shape if no maze comes.
	Width, Height int
	// Origin is JSON that says how the mazes were made.
	Origin string
}

// ErrSizes refuses mazes of several sizes.
var ErrSizes = i18n.Errorf("the mazes differ in size, and npz holds one size: keep each size apart, or choose jsonl",
	"미로의 크기가 서로 다른데 npz에는 한 가지 크기만 들어갑니다. 크기별로 나누거나 jsonl을 고르세요")

// Pack writes records as an archive. It reads them once for each array, in constant memory.
func Pack(ctx context.Context, w io.Writer, records *io.SectionReader, set Set) error {
	var size [sizeBytes]byte
	if n, _ := records.ReadAt(size[:], 0); n == sizeBytes {
		set.Width, set.Height = int(binary.LittleEndian.Uint32(size[:])), int(binary.LittleEndian.Uint32(size[4:]))
	}
	all, stride := arrays(set.Width, set.Height), sizeBytes
	for _, a := range all {
		stride += a.recorded()
	}
	if records.Size()%int64(stride) != 0 {
		return ErrSizes
	}
	archive, count := zip.NewWriter(w), int(records.Size()/int64(stride))
	before := 0
	for _, a := range all {
		archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, a.compression) })
		out, err := begin(archive, a.name, a.dtype, append([]int{count}, a.shape...))
		if err != nil {
			return err
		}
		in, buffer := bufio.NewReaderSize(io.NewSectionReader(records, 0, records.Size()), 64<<10), make([]byte, 8*chunkBytes)
		for range count {
			if own, err := in.Peek(sizeBytes); err != nil || !bytes.Equal(own, size[:]) {
				return cmp.Or(err, ErrSizes)
			}
			// Later reads report what these could not skip.
			in.Discard(sizeBytes + before)
			if err := cmp.Or(a.copyPart(out, in, buffer), ctx.Err()); err != nil {
				return err
			}
			in.Discard(stride - sizeBytes - before - a.recorded())
		}
		if err := out.Flush(); err != nil {
			return err
		}
		before += a.recorded()
	}
	origin := []rune(set.Origin)
	out, err := begin(archive, "origin", fmt.Sprint("<U", len(origin)), nil)
	if err != nil {
		return err
	}
	return cmp.Or(binary.Write(out, binary.LittleEndian, origin), out.Flush(), archive.Close())
}

// begin starts a .npy file of version 1, whose header ends at a multiple of 64 bytes.
func begin(archive *zip.Writer, name, dtype string, shape []int) (*bufio.Writer, error) {
	// The date is the format's first, so that the bytes do not depend on the day.
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".npy", Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err != nil {
		return nil, err
	}
	var sides string
	for _, side := range shape {
		sides += fmt.Sprint(side, ",")
	}
	const magic = "\x93NUMPY\x01\x00"
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s)}", dtype, sides)
	header += strings.Repeat(" ", 63-(len(magic)+2+len(header))%64) + "\n"
	out := bufio.NewWriterSize(file, 64<<10)
	_, err = out.Write(append(binary.LittleEndian.AppendUint16([]byte(magic), uint16(len(header))), header...))
	return out, err
}

const chunkBytes = 4096

func (a array) copyPart(out io.Writer, in *bufio.Reader, buffer []byte) error {
	for left, unread := a.length, a.recorded(); unread > 0; {
		part, err := in.Peek(min(unread, chunkBytes))
		if err != nil {
			return err
		}
		read := len(part)
		if a.flags {
			for i, flags := range part {
				// This gives each bit a byte: copy to all eight, keep one bit in each, and carry it to the top.
				spread := uint64(flags) * 0x0101010101010101 & 0x8040201008040201
				binary.LittleEndian.PutUint64(buffer[8*i:], (spread+0x7f7f7f7f7f7f7f7f)>>7&0x0101010101010101)
			}
			part = buffer[:min(left, 8*read)]
		}
		if _, err := out.Write(part); err != nil {
			return err
		}
		in.Discard(read)
		left, unread = left-len(part), unread-read
	}
	return nil
}
