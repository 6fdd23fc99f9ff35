//go:build !(linux || darwin || freebsd || windows)

package disk

import (
	"errors"
	"syscall"
)

// Free cannot be measured on this system.
func Free(string) (int64, error) { return 0, errors.ErrUnsupported }

func fullErrors() []error { return []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG} }
