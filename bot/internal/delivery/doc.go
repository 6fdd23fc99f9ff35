// Package delivery sends what the outbox owes Discord: boards, notices and threads.
//
// Deliveries that must not overtake each other share a lane. The [Scheduler]
// decides when a lane runs, and a running lane takes each delivery through a few
// phases. Every value has one owner:
//
//	Scheduler  when each lane runs                  under the scheduler's lock
//	lane       its phase and its present delivery   the one goroutine that runs it
//	sender     the token, old boards, lost replies  the same goroutine
//	mailbox    what others have to tell a lane      safe for anyone to use
//	offer      who answers a click                  under its own lock
//
// The scheduler writes to a lane's mailbox, and the lane answers by returning a
// pause. They share nothing else.
package delivery
