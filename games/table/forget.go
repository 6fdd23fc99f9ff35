package table

// Forget takes all that tells who a user was out of a table that they have left,
// or that has no seats to give up. The seat and its moves stay, for the others.
func (t *Table) Forget(user string) {
	for _, member := range t.Members() {
		if member.ID == user {
			*member = Member{Left: member.Left}
		}
	}
	if t.Host == user {
		t.Host = ""
	}
	t.Board.Alert = without(t.Board.Alert, user)
	if t.Thread != nil {
		t.Thread.Name = t.Thread.PlainName
	}
	if t.Fixture != nil {
		t.Fixture.Thread.Name = t.Fixture.Thread.PlainName
	}
	if t.Offer != nil {
		t.Offer.Agreed = without(t.Offer.Agreed, user)
	}
	if t.Phase == Playing {
		t.Board.Serial++ // the live board has their name
	}
}
