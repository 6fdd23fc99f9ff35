package e2e

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// sector is the most that a disk writes wholly or not at all.
const sector = 512

// volatile is a folder on a disk that promises no more than POSIX does. A file's
// bytes are safe once the file is synced, and a name once its folder is.
type volatile struct {
	calls    int
	names    map[string]*inode // as the program sees them
	safe     map[string]*inode
	unsynced []naming
}

type inode struct {
	isFolder bool
	safe     []byte // never changed in place
	unsynced []numbered
}

// numbered is a write or a change of size, with its place among all calls.
type numbered struct {
	call
	number int
}

// naming gives a name to an inode, or takes it away. A rename is two of these, so it can be torn.
type naming struct {
	number int
	path   string
	inode  *inode
}

// image is what a folder holds, by path. A folder within it is nil.
type image map[string][]byte

func newVolatile(from image) *volatile {
	v := &volatile{names: map[string]*inode{}}
	for path, data := range from {
		v.names[path] = &inode{isFolder: data == nil, safe: data}
	}
	v.safe = maps.Clone(v.names)
	return v
}

func (v *volatile) apply(c call) {
	v.calls++
	switch file := v.names[c.path]; c.kind {
	case creating, making:
		if file == nil {
			v.name(c.path, &inode{isFolder: c.kind == making})
		}
	case linking:
		v.name(c.to, file)
	case renaming:
		v.name(c.to, file)
		v.name(c.path, nil)
	case unlinking:
		v.name(c.path, nil)
	case writing, truncating:
		file.unsynced = append(file.unsynced, numbered{c, v.calls})
	case syncing:
		v.sync(c.path, v.calls-c.overlap)
	}
}

func (v *volatile) name(path string, file *inode) {
	v.unsynced = append(v.unsynced, naming{v.calls, path, file})
	setName(v.names, path, file)
}

func setName(names map[string]*inode, path string, file *inode) {
	if names[path] = file; file == nil {
		delete(names, path)
	}
}

// sync makes safe what the calls before a number have done to a file or a folder.
func (v *volatile) sync(path string, before int) {
	v.unsynced = slices.DeleteFunc(v.unsynced, func(n naming) bool {
		covered := filepath.Dir(n.path) == path && n.number < before
		if covered {
			setName(v.safe, n.path, n.inode)
		}
		return covered
	})
	if file := v.names[path]; file != nil && !file.isFolder {
		file.safe = bytes.Clone(file.safe)
		for ; len(file.unsynced) > 0 && file.unsynced[0].number < before; file.unsynced = file.unsynced[1:] {
			file.safe = file.unsynced[0].onto(file.safe, func() bool { return true })
		}
	}
}

// onto makes a change to a file's bytes, in those sectors that reach the disk.
func (c call) onto(data []byte, reaches func() bool) []byte {
	size := c.at + len(c.data)
	data = append(data, make([]byte, max(size-len(data), 0))...)
	if c.kind == truncating {
		return data[:size]
	}
	for from := 0; from < len(c.data); from += sector {
		if reaches() {
			copy(data[c.at+from:], c.data[from:min(from+sector, len(c.data))])
		}
	}
	return data
}

// luck decides what becomes of the changes that are not yet safe.
type luck struct {
	about  string
	name   func() bool
	write  func(isLatest bool) bool
	sector func() bool
}

func always() bool { return true }
func never() bool  { return false }

// aKill loses nothing, since the system lives on.
func aKill() luck { return luck{"a kill", always, func(bool) bool { return true }, always} }

// everyLuck has the orderly extremes, and some that are left to chance.
func everyLuck(random *rand.Rand, byChance int) []luck {
	toss := func() bool { return random.IntN(2) == 0 }
	mostly := func() bool { return random.IntN(8) > 0 }
	all := []luck{
		aKill(),
		{"nothing unsynced kept", never, func(bool) bool { return false }, never},
		{"only names kept", always, func(bool) bool { return false }, never},
		{"names and each file's latest write kept", always, func(isLatest bool) bool { return isLatest }, always},
	}
	return append(all, slices.Repeat([]luck{{"some dropped and some torn", toss, func(bool) bool { return mostly() }, mostly}}, byChance)...)
}

// cut gives the folder as it could stand if the power went now.
func (v *volatile) cut(l luck) image {
	names := maps.Clone(v.safe)
	for _, n := range v.unsynced {
		if l.name() {
			setName(names, n.path, n.inode)
		}
	}
	left := image{}
	for _, path := range slices.Sorted(maps.Keys(names)) {
		file := names[path]
		if _, found := left[filepath.Dir(path)]; !found && filepath.Dir(path) != "." {
			continue
		}
		data := file.safe
		if len(file.unsynced) > 0 || data == nil && !file.isFolder {
			data = append([]byte{}, data...)
		}
		for i, change := range file.unsynced {
			if l.write(i == len(file.unsynced)-1) {
				data = change.onto(data, l.sector)
			}
		}
		left[path] = data
	}
	return left
}

// writeTo puts the image in the place of a real folder.
func (im image) writeTo(folder string) error {
	err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700))
	for _, path := range slices.Sorted(maps.Keys(im)) {
		if im[path] == nil {
			err = errors.Join(err, os.Mkdir(filepath.Join(folder, path), 0o700))
		} else {
			err = errors.Join(err, os.WriteFile(filepath.Join(folder, path), im[path], 0o600))
		}
	}
	return err
}

func imageOf(folder string) (image, error) {
	im := image{}
	return im, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case entry.IsDir():
			im[path] = nil
		default:
			im[path], err = os.ReadFile(filepath.Join(folder, path))
		}
		return err
	})
}
