package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

var errClosed = errors.New("the stand-in is closed")

// signal wakes those who wait for a change. It costs nothing while nobody does.
type signal struct{ waiters chan struct{} }

func (g *signal) next() <-chan struct{} {
	if g.waiters == nil {
		g.waiters = make(chan struct{})
	}
	return g.waiters
}

func (g *signal) fire() {
	if g.waiters != nil {
		close(g.waiters)
		g.waiters = nil
	}
}

// Wait returns once done is true. It asks again after every request and every change, and done may use
// the stand-in's methods. Under load, prefer [Server.WaitChannel].
func (s *Server) Wait(ctx context.Context, done func() bool) error {
	return s.waitOn(ctx, &s.changed, done)
}

// WaitChannel is like Wait, but asks again only when that channel or its messages change.
func (s *Server) WaitChannel(ctx context.Context, channelID string, done func() bool) error {
	s.mu.Lock()
	ch := s.channels[channelID]
	s.mu.Unlock()
	if ch == nil {
		return fmt.Errorf("channel %s: %w", channelID, ErrGone)
	}
	return s.waitOn(ctx, &ch.changed, done)
}

// WaitReady returns once every shard is connected and commands are registered. After killing a bot,
// first wait for [Server.Connected] to turn false, or the dead connection may still count.
func (s *Server) WaitReady(ctx context.Context) error {
	return s.Wait(ctx, func() bool {
		defer s.lock()()
		return s.connected() && s.registered()
	})
}

// WaitMessage returns the newest message that the user sees in the channel and that matches,
// waiting until there is one.
func (u *User) WaitMessage(ctx context.Context, channelID string, match func(Message) bool) (Message, error) {
	var found Message
	err := u.server.WaitChannel(ctx, channelID, func() bool {
		for _, m := range slices.Backward(u.Messages(channelID)) {
			if match(m) {
				found = m
				return true
			}
		}
		return false
	})
	return found, err
}

func (s *Server) waitOn(ctx context.Context, g *signal, done func() bool) error {
	for {
		s.mu.Lock()
		next := g.next()
		s.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-next:
		case <-s.closing:
			return errClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
