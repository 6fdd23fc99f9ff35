package table

import "time"

// Editable reports whether the live board is under an hour old, and no new
// message has been asked for.
//
// Deprecated: A table does not decide how it is shown. The bot no longer asks it.
func (b Board) Editable(now Instant) bool {
	return b.Message != "" && b.Fresh <= b.Shown && now.Sub(b.Posted) < time.Hour
}

// AnsweredBelow asks for a new board at a user's third typed move under one.
//
// Deprecated: A table does not decide how it is shown. The bot no longer asks it.
func (v *Visit) AnsweredBelow(user string) {
	if _, member := v.Find(user); member != nil && !v.Open && v.Phase == Playing {
		member.Answers++
		if member.Answers >= 3 {
			v.Repost()
		}
	}
}
