//go:build linux || darwin || freebsd

package disk

import "golang.org/x/sys/unix"

// Free is how many bytes an ordinary user may still write to the disk that holds a folder.
func Free(dir string) (int64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	return int64(stat.Bavail) * int64(stat.Bsize), err //nolint:unconvert // The types differ between systems.
}

func fullErrors() []error { return []error{unix.ENOSPC, unix.EDQUOT, unix.EFBIG} }
