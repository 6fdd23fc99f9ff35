package gateway

import (
	"cmp"
	"errors"
	"fmt"
)

// CloseError is an end to a connection that Discord asked for.
type CloseError struct {
	Code        int // 0 if Discord asked by an opcode
	reason      string
	sessionLost bool // the next connection must identify
}

func (e *CloseError) Error() string {
	return cmp.Or(e.reason, fmt.Sprintf("closed with code %d", e.Code))
}

func closedWith(code int) *CloseError {
	return &CloseError{Code: code, sessionLost: code == 4007 || code == 4009} // a bad sequence number, or timed out
}

// fatal tells whether a connection ended in such a way that Discord forbids another.
func fatal(err error) bool {
	e, ok := errors.AsType[*CloseError](err)
	return ok && (e.Code == 4004 || e.Code >= 4010 && e.Code <= 4014)
}

// resumable tells whether the session may have outlived a connection that ended so.
func resumable(err error) bool {
	e, ok := errors.AsType[*CloseError](err)
	return !ok || !e.sessionLost && !fatal(err)
}
