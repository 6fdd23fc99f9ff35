package sandbox

// GatewayFaultKind is a way in which a gateway connection can go wrong.
type GatewayFaultKind int

// The gateway's faults.
const (
	Reconnect        GatewayFaultKind = 1 + iota // op 7; further events wait for a resume
	InvalidSession                               // op 9 with false: the session is gone
	InvalidResumable                             // op 9 with true
	CloseSocket                                  // a close with Code, or without one a cut connection
	Silence                                      // the connection stays open, but nothing passes either way
	NoAcks                                       // events pass, but heartbeats are not acknowledged
	DemandHeartbeat                              // op 1
	StrayAck                                     // op 11, unasked
)

// GatewayFault is a fault of a gateway connection. Silence and NoAcks last as long as that connection.
type GatewayFault struct {
	Kind GatewayFaultKind
	Code int
}

// Stage is a moment in the life of a new connection.
type Stage int

// The stages. NoAcks, DemandHeartbeat and StrayAck come before the frame, and not instead of it.
const (
	InsteadOfHello Stage = iota
	InsteadOfReady       // or of RESUMED
)

type plannedFault struct {
	stage Stage
	fault GatewayFault
}

// BreakGateway strikes every open connection now.
func (s *Server) BreakGateway(f GatewayFault) {
	defer s.lock()()
	s.strikeAll(f, func(*socket) bool { return true })
}

// SetShardDown cuts a shard's connection and turns its logins away, or lets it in again. Its session can
// still be resumed, and then replays what happened meanwhile, however late that is.
func (s *Server) SetShardDown(shard int, down bool) {
	defer s.lock()()
	s.gateway.down[shard] = down
	if down {
		s.strikeAll(GatewayFault{Kind: CloseSocket}, func(k *socket) bool { return k.session != nil && k.session.shard == shard })
	}
}

// HoldEvents keeps every event back, while heartbeats go on. The function dispatches them, late and in order.
func (s *Server) HoldEvents() (release func()) {
	defer s.lock()()
	s.gateway.holding = true
	return func() {
		defer s.lock()()
		held := s.gateway.held
		s.gateway.holding, s.gateway.held = false, nil
		for _, dispatch := range held {
			dispatch()
		}
	}
}

func (s *Server) strikeAll(f GatewayFault, chosen func(*socket) bool) {
	for k := range s.gateway.sockets {
		if chosen(k) {
			s.strike(k, f)
		}
	}
	for _, g := range s.granted {
		g.excused = g.excused || g.callback == 0 // Its event may have been on its way.
	}
	s.changed.fire()
}

// BreakNextConnection strikes one coming connection. Each call adds one to the queue.
func (s *Server) BreakNextConnection(stage Stage, f GatewayFault) {
	defer s.lock()()
	s.gateway.planned = append(s.gateway.planned, plannedFault{stage, f})
}

// RepeatEvents sets whether every event is dispatched twice.
func (s *Server) RepeatEvents(repeat bool) {
	defer s.lock()()
	s.gateway.repeat = repeat
}

// ends tells whether the fault breaks off what the connection was doing.
func (k GatewayFaultKind) ends() bool { return k <= Silence }

func (f GatewayFault) endsSession() bool {
	return f.Kind == InvalidSession || f.Kind == CloseSocket && (f.Code == 4004 || f.Code == 4007 || f.Code >= 4009)
}

func (s *Server) strike(k *socket, f GatewayFault) {
	if f.endsSession() {
		s.endSession(k.session)
	}
	switch f.Kind {
	case Reconnect:
		k.send(opReconnect, nil)
		k.detach()
	case InvalidSession, InvalidResumable:
		k.send(opInvalidSession, f.Kind == InvalidResumable)
		k.detach()
	case CloseSocket:
		k.close(f.Code)
	case Silence:
		k.silent = true
	case NoAcks:
		k.noAcks = true
	case DemandHeartbeat:
		k.send(opHeartbeat, nil)
	case StrayAck:
		k.send(opAck, nil)
	}
}
