package store

// LaneKind is what a lane of deliveries belongs to. The numbers are stored.
type LaneKind uint8

// The kinds of lane that the store knows. A feature's own are from
// FirstFeatureLane to 127.
const (
	TableLane LaneKind = iota // the table's number
	InboxLane                 // the ID of the user who gets the direct messages

	FirstFeatureLane
)

const (
	// A feature's lane has this bit set, which no ID of Discord's has, and its
	// kind in the seven bits below.
	featureBit = 1 << 63
	kindShift  = 56

	// leastUserID is far above any table's number, and below any ID of Discord's.
	leastUserID = 1 << 40
)

// Lane gives the lane of this kind that has a number.
func (k LaneKind) Lane(number uint64) uint64 {
	if k < FirstFeatureLane {
		return number
	}
	return featureBit | uint64(k)<<kindShift | number
}

// SplitLane gives a lane's kind, and its number among those of that kind.
func SplitLane(lane uint64) (LaneKind, uint64) {
	switch {
	case lane&featureBit != 0:
		return LaneKind(lane &^ featureBit >> kindShift), lane & (1<<kindShift - 1)
	case lane >= leastUserID:
		return InboxLane, lane
	}
	return TableLane, lane
}
