package bot

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// panelled answers every request with a panel that shows the stage.
type panelled struct {
	*world
	stage  atomic.Uint64
	before func() // is called before each reply, if set
}

func newPanelled(t *testing.T) *panelled {
	t.Parallel()
	p := &panelled{world: playing(t, func(w *world) { w.options.Clock = w.Server })}
	p.stage.Store(1)
	draw := func() (*chat.Message, error) {
		text := fmt.Sprint("stage ", p.stage.Load())
		return &chat.Message{Text: text, Rows: []chat.Row{{Buttons: []chat.Button{{ID: text, Label: "Again"}}}}}, nil
	}
	p.handle(func(r chat.Request) chat.Reply {
		message, _ := draw()
		panel := &chat.Panel{Lane: 7, Name: "hand", Stage: p.stage.Load(), Draw: draw}
		if p.before != nil {
			p.before()
		}
		return chat.Reply{Message: message, Replace: r.Private, Panel: panel}
	})
	return p
}

func (p *panelled) advance() {
	p.bot.panels.Advance(7, p.stage.Add(1), p.channel, p.board().ID)
}

// ask makes a request, and returns when the bot is through with it.
func (p *panelled) ask(in *sandbox.Interaction) sandbox.Message {
	p.t.Helper()
	message, err := in.WaitMessage(p.ctx)
	p.check(err)
	p.bot.requests.Wait()
	return message
}

func (p *panelled) want(texts ...string) {
	p.t.Helper()
	p.bot.panels.Wait()
	var got []string
	for _, m := range p.ann.Messages(p.channel) {
		if m.Ephemeral() {
			got = append(got, m.Content)
		}
	}
	if !slices.Equal(got, texts) {
		p.t.Fatalf("Ann sees %q, want %q", got, texts)
	}
}

func TestAPanelFollowsItsGameAndReplacesTheLast(t *testing.T) {
	p := newPanelled(t)
	p.ask(p.ann.Run(p.channel, "move", nil))
	p.advance()
	p.want("stage 2")
	own := p.ask(p.ann.Run(p.channel, "move", nil))
	p.want("stage 2")
	p.ask(p.ann.Click(own, "Again")) // the panel is then its own successor
	p.advance()
	p.want("stage 3")
}

func TestAPanelThatCameAsAFollowUpLeavesTheBoardAlone(t *testing.T) {
	p := newPanelled(t)
	board := p.board()
	taps := make(chan *sandbox.Interaction, 1)
	p.before = func() { _, _ = (<-taps).Ack(p.ctx) } // so slow that the tap is deferred
	for range 2 {
		tap := p.ann.Click(board, board.Controls()[0].CustomID)
		taps <- tap
		p.ask(tap)
	}
	p.advance()
	p.want("stage 2")
	if now := p.board(); now.ID != board.ID || now.Content != board.Content {
		t.Errorf("the board has become %q", now.Content)
	}
}

func TestAPanelThatABoardHasOvertakenIsDrawnAgain(t *testing.T) {
	p := newPanelled(t)
	p.before = p.advance
	p.ask(p.ann.Run(p.channel, "move", nil))
	p.want("stage 2")
}

func TestAPanelRestsOnceItIsDismissedOrItsTokenIsOld(t *testing.T) {
	p := newPanelled(t)
	p.check(p.ann.Dismiss(p.ask(p.ann.Run(p.channel, "move", nil))))
	p.advance()
	p.want()
	p.ask(p.ann.Run(p.channel, "move", nil))
	p.Advance(16 * time.Minute)
	p.advance()
	p.want("stage 2")
	p.ask(p.ann.Run(p.channel, "move", nil))
	p.want("stage 2", "stage 3")
}

func TestAPanelThatHasBecomeSomethingElseIsLeftAlone(t *testing.T) {
	p := newPanelled(t)
	own := p.ask(p.ann.Run(p.channel, "move", nil))
	p.handle(func(chat.Request) chat.Reply {
		return chat.Reply{Message: &chat.Message{Text: "played"}, Replace: true}
	})
	p.ask(p.ann.Click(own, "Again"))
	p.advance()
	p.want("played")
}

func TestAPanelThatChangesUnderATapIsStillItsOwnSuccessor(t *testing.T) {
	p := newPanelled(t)
	own := p.ask(p.ann.Run(p.channel, "move", nil))
	p.before = func() {
		p.advance()
		p.bot.panels.Wait()
	}
	p.ask(p.ann.Click(own, "Again"))
	p.want("stage 2")
}

func TestABuriedPanelMovesBelowTheBoardOnlyWhenTheGameMovesOn(t *testing.T) {
	p := newPanelled(t)
	below := func() bool {
		all := p.ann.Messages(p.channel)
		return all[len(all)-1].Ephemeral()
	}
	p.ask(p.ann.Run(p.channel, "move", nil))
	for move := 2; move <= 3; move++ {
		p.parlour.tick(1)
		p.bot.panels.Advance(7, p.stage.Load(), p.channel, p.wantBoard(p.channel, move).ID)
		if p.want(fmt.Sprint("stage ", move-1)); below() {
			t.Fatal("the panel moved while its owner may have been choosing")
		}
		p.advance()
		if p.want(fmt.Sprint("stage ", move)); !below() {
			t.Fatal("the panel is still above the board")
		}
	}

	p.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteFollowUps, Code: 40094})
	p.parlour.tick(1)
	p.wantBoard(p.channel, 4)
	p.advance()
	p.want("stage 4")
}

// The first answer's reply is lost, so the bot is still repeating it when the user taps.
func TestAPanelThatIsTappedBeforeTheBotHearsOfItStays(t *testing.T) {
	p := newPanelled(t)
	p.Inject(sandbox.Fault{Kind: sandbox.LostReply, Route: sandbox.RouteCallback, Times: 1})
	repeat := p.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteCallback, Times: 1})
	own, err := p.ann.Run(p.channel, "move", nil).WaitMessage(p.ctx)
	p.check(err)
	p.eventually("the answer is repeated", func() bool { return repeat.Hits() == 1 })
	p.answer(p.ann.Click(own, "Again"))
	repeat.Lift()
	p.bot.requests.Wait()
	p.advance()
	p.want("stage 2")
}

// foot is the last message that Ann sees.
func (p *panelled) foot() string {
	p.bot.panels.Wait()
	all := p.ann.Messages(p.channel)
	return all[len(all)-1].Content
}

func TestAPanelThatChatMayHaveBuriedMovesDown(t *testing.T) {
	p := newPanelled(t)
	p.ask(p.ann.Run(p.channel, "move", nil))
	_, err := p.ann.Say(p.channel, "chat")
	p.check(err)
	p.advance()
	if got := p.foot(); got != "chat" {
		t.Errorf("a fresh panel has moved: %q is last", got)
	}
	p.Advance(time.Minute)
	p.advance()
	p.want("stage 3")
	if got := p.foot(); got != "stage 3" {
		t.Errorf("%q is last", got)
	}
}

func TestABoardNeedNotWaitWhileAPanelIsDrawn(t *testing.T) {
	p := newPanelled(t)
	own := p.ask(p.ann.Run(p.channel, "move", nil))
	drawn := make(chan struct{})
	p.handle(func(r chat.Request) chat.Reply {
		reply := p.parlour.move(r)
		r.StartLanes(reply.Lanes)
		<-drawn
		reply.Message, reply.Replace = &chat.Message{Text: "played"}, true
		return reply
	})
	tap := p.ann.Click(own, "Again")
	p.awaitBoard(p.channel, 2)
	p.advance()
	p.want("stage 1") // The board leaves the panel to the answer.
	close(drawn)
	p.ask(tap)
	p.want("played")
	p.wantBoard(p.channel, 2)
}
