package record

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
)

const (
	signature = "\x89PNG\r\n\x1a\n"
	// A chunk is its length, its type, its data and a CRC.
	chunkFrame = 12
	// The first chunk is IHDR, of 13 bytes.
	afterHeader = len(signature) + chunkFrame + 13
)

// IntoPNG returns a writer that passes a PNG on, with a record's text, if any, in a tEXt chunk after its header.
// The chunk is not zTXt, because Pillow refuses a file that has over 1 MB in one of those.
func IntoPNG(w io.Writer, text []byte) io.Writer {
	if text == nil {
		return w
	}
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(Name)+1+len(text)))
	chunk = slices.Concat(chunk, []byte("tEXt"+Name+"\x00"), text, make([]byte, 4))
	binary.BigEndian.PutUint32(chunk[len(chunk)-4:], crc32.ChecksumIEEE(chunk[4:len(chunk)-4]))
	return &inserter{w, chunk, afterHeader}
}

type inserter struct {
	io.Writer
	chunk []byte
	// before counts the bytes that are still to come before the chunk.
	before int
}

func (w *inserter) Write(data []byte) (int, error) {
	if w.before -= len(data); w.before > 0 || w.chunk == nil {
		return w.Writer.Write(data)
	}
	cut, chunk := len(data)+w.before, w.chunk
	w.chunk = nil
	for _, part := range [][]byte{data[:cut], chunk, data[cut:]} {
		if _, err := w.Writer.Write(part); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

// FromPNG returns the text of a file's record, or nil. Editors may have moved it to a chunk of another
// kind, and compressed it. If it is then damaged or over limit bytes, it is returned as it stands.
func FromPNG(file []byte, limit int) []byte {
	inflated := func(packed []byte) []byte {
		if text, err := Inflate(packed, limit); err == nil {
			return text
		}
		return packed
	}
	rest, isPNG := bytes.CutPrefix(file, []byte(signature))
	for isPNG && len(rest) >= chunkFrame {
		size := binary.BigEndian.Uint32(rest)
		if int64(size) > int64(len(rest)-chunkFrame) {
			break
		}
		kind, data := string(rest[4:8]), rest[8:][:size]
		rest = rest[chunkFrame+size:]
		text, named := bytes.CutPrefix(data, []byte(Name+"\x00"))
		switch {
		case !named || len(text) < 2:
			continue
		case kind == "zTXt":
			text = inflated(text[1:])
		case kind == "iTXt":
			// A flag and a method of compression, a language and a translated keyword come first.
			compressed, fields := text[0] != 0, bytes.SplitN(text[2:], []byte{0}, 3)
			if text = fields[len(fields)-1]; compressed {
				text = inflated(text)
			}
		}
		return text
	}
	return nil
}
