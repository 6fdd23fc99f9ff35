package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"os"
)

// bbolt trusts its file: it maps it and follows its pointers, so damage can end
// the process with a fault, an endless descent or a huge allocation, even inside
// its own checker. So the pages are first read here, with every bound checked.

// How far [inspect] goes, in entries read. The bound at a start keeps it quick at
// any size, and still covers the whole of a small file and the top of a large one.
const (
	topPages  = 8192
	everyPage = math.MaxInt
	pageCost  = 16 // reading a page counts as this many entries
)

// The layout of a bbolt file.
const (
	boltMagic   = 0xED0CDAED
	headerSize  = 16 // of a page, of an element in it, and of a bucket
	metaSize    = 64
	branchPage  = 0x01
	leafPage    = 0x02
	freePage    = 0x10
	bucketValue = 0x01
	longCount   = 0xFFFF // the real count of free pages follows
)

// errOneHeader is damage that a restore from the file itself can mend.
var errOneHeader = fmt.Errorf("%w: one of its two headers is lost, and perhaps the last change with it (the file itself can be restored from)", ErrDamaged)

// word reads a number of some bytes at an offset.
func word(b []byte, at, size int) uint64 {
	switch size {
	case 2:
		return uint64(binary.NativeEndian.Uint16(b[at:]))
	case 4:
		return uint64(binary.NativeEndian.Uint32(b[at:]))
	}
	return binary.NativeEndian.Uint64(b[at:])
}

// header is a meta page. A file has two, which commits write in turn.
type header struct{ pageSize, root, freelist, pages, commit uint64 }

func readHeader(file *os.File, at uint64) (header, bool) {
	b := make([]byte, metaSize)
	if _, err := file.ReadAt(b, int64(at+headerSize)); err != nil {
		return header{}, false
	}
	sum := fnv.New64a()
	sum.Write(b[:metaSize-8])
	h := header{word(b, 8, 4), word(b, 16, 8), word(b, 32, 8), word(b, 40, 8), word(b, 48, 8)}
	return h, word(b, 0, 4) == boltMagic && word(b, metaSize-8, 8) == sum.Sum64() && h.pageSize >= 1024
}

// latestHeader finds the header in force, and counts those that are whole.
func latestHeader(file *os.File) (latest header, whole int) {
	first, ok := readHeader(file, 0)
	if ok {
		latest, whole = first, 1
	}
	for size := uint64(1 << 10); size <= 1<<16; size *= 2 {
		if second, ok := readHeader(file, size); ok && second.pageSize == size {
			if whole == 0 || second.commit > first.commit {
				latest = second
			}
			return latest, whole + 1
		}
	}
	return latest, whole
}

// inspect reads a file's tree from the top down, as far as a limit.
func inspect(path string, limit int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	h, whole := latestHeader(file)
	switch size := uint64(info.Size()); {
	case size == 0:
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	case whole == 0:
		return fmt.Errorf("%w: the file does not begin as a database does", ErrDamaged)
	case size/h.pageSize < h.pages:
		return fmt.Errorf("%w: the file is cut short, at %d of %d bytes", ErrDamaged, size, h.pages*h.pageSize)
	}
	w := walk{file: file, header: h, used: make([]bool, h.pages), queue: []uint64{h.root}}
	if err := w.freePages(); err != nil {
		return fmt.Errorf("%w: the list of free pages %w", ErrDamaged, err)
	}
	for len(w.queue) > 0 && limit > 0 {
		id := w.queue[0]
		w.queue = w.queue[1:]
		page, err := w.read(id)
		if err == nil {
			limit -= pageCost + int(word(page, 10, 2))
			err = w.node(page)
		}
		if err != nil {
			return fmt.Errorf("%w: page %d %w", ErrDamaged, id, err)
		}
	}
	if whole == 1 {
		return errOneHeader
	}
	return nil
}

type walk struct {
	header
	file   *os.File
	used   []bool
	queue  []uint64
	buffer []byte
}

var errGarbled = errors.New("is garbled")

// claim notes that a page has a use. None may have two.
func (w *walk) claim(id uint64) error {
	if id < 2 || id >= w.pages || w.used[id] {
		return errors.New("points outside the file, or to a page that has another use")
	}
	w.used[id] = true
	return nil
}

// read gives a page with its overflow. It is valid until the next read.
func (w *walk) read(id uint64) ([]byte, error) {
	if err := w.claim(id); err != nil {
		return nil, err
	}
	page, err := w.fill(id, 1)
	if err != nil {
		return nil, err
	}
	if word(page, 0, 8) != id {
		return nil, errGarbled
	}
	overflow := word(page, 12, 4)
	if overflow == 0 {
		return page, nil
	}
	for i := range overflow {
		if err := w.claim(id + 1 + i); err != nil {
			return nil, err
		}
	}
	return w.fill(id, 1+overflow)
}

func (w *walk) fill(id, pages uint64) ([]byte, error) {
	size := int(pages * w.pageSize)
	if len(w.buffer) < size {
		w.buffer = make([]byte, size)
	}
	if _, err := w.file.ReadAt(w.buffer[:size], int64(id*w.pageSize)); err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	return w.buffer[:size], nil
}

func (w *walk) freePages() error {
	page, err := w.read(w.freelist)
	if err != nil {
		return err
	}
	count, ids := word(page, 10, 2), page[headerSize:]
	if count == longCount {
		count, ids = word(ids, 0, 8), ids[8:]
	}
	if word(page, 8, 2) != freePage || count > uint64(len(ids)/8) {
		return errGarbled
	}
	for i := range int(count) {
		if err := w.claim(word(ids, 8*i, 8)); err != nil {
			return err
		}
	}
	return nil
}

// node checks a branch or a leaf, and queues the pages below it.
func (w *walk) node(page []byte) error {
	if len(page) < headerSize {
		return errGarbled
	}
	kind, count := word(page, 8, 2), int(word(page, 10, 2))
	if kind != leafPage && (kind != branchPage || count == 0) || headerSize*(count+1) > len(page) {
		return errGarbled
	}
	var previous []byte
	for i := range count {
		element := page[headerSize*(i+1):]
		at, keySize, valueSize := word(element, 0, 4), word(element, 4, 4), uint64(0)
		if kind == leafPage {
			at, keySize, valueSize = word(element, 4, 4), word(element, 8, 4), word(element, 12, 4)
		}
		if at+keySize+valueSize > uint64(len(element)) || bytes.Compare(previous, element[at:at+keySize]) >= 0 {
			return errGarbled
		}
		previous = element[at : at+keySize]
		if kind == branchPage {
			w.queue = append(w.queue, word(element, 8, 8))
		} else if word(element, 0, 4)&bucketValue != 0 {
			if err := w.bucket(element[at+keySize:][:valueSize]); err != nil {
				return err
			}
		}
	}
	return nil
}

// bucket follows a bucket to its root. A small one holds its only leaf itself.
func (w *walk) bucket(value []byte) error {
	if len(value) < headerSize {
		return errGarbled
	}
	if root := word(value, 0, 8); root != 0 {
		w.queue = append(w.queue, root)
		return nil
	}
	return w.node(value[headerSize:])
}
