package sandbox_test

import (
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

const anywhereCommands = `[
	{"name":"help","description":"d","contexts":[0,1,2],"integration_types":[0,1]},
	{"name":"server","description":"d","contexts":[0],"integration_types":[0]}]`

// withUserInstall is a world in which Ann has the app, and Bo has not.
func withUserInstall(t *testing.T, config sandbox.Config) *world {
	w := connected(t, config)
	w.SetApplication(sandbox.Application{UserInstall: true})
	w.call("PUT", commandsPath, anywhereCommands, 0)
	w.ann.Update(func(p *sandbox.Profile) { p.HasApp = true })
	return w
}

func TestACommandMayNameOnlyTheInstallsThatAreOn(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	w.call("PUT", commandsPath, anywhereCommands, 50035)
	w.call("PUT", commandsPath, `[{"name":"help","description":"d","contexts":[2],"integration_types":[0]}]`, 50035)
	w.blamed("integration_types", "contexts")
}

func TestAUsersInstallGivesTokensAndNoChannel(t *testing.T) {
	w := withUserInstall(t, sandbox.Config{})
	strangers := w.AddChannel(w.AddGuildWithoutApp("Strangers", ""), "general")
	for _, channel := range []string{w.AddGroupChat("Us", w.ann, w.bo), w.ann.DMWith(w.bo), strangers} {
		equal(w, "the installer's commands", len(w.ann.Commands(channel)), 1)
		equal(w, "the friend's commands", len(w.bo.Commands(channel)), 0)
		w.post(channel, `{"content":"hello"}`, 50001)

		sent := w.ann.Run(channel, "help", nil)
		in := w.hear(sent)
		w.respond(in, `{"type":4,"data":{"content":"board",`+testControls+`}}`, 0)
		board, err := sent.WaitMessage(w.ctx)
		w.ok(err)
		w.call("PATCH", "/channels/"+channel+"/messages/"+board.ID, `{"content":"edited"}`, 50001)
		for range 5 {
			w.call("POST", webhook(in), `{"content":"more"}`, 0)
		}
		w.call("POST", webhook(in), `{"content":"one too many"}`, 40094)
		w.call("PATCH", webhook(in)+"/messages/@original", `{"content":"edits are free"}`, 0)
		equal(w, "what the friend sees", len(w.bo.Messages(channel)), 6)

		w.Advance(15 * time.Minute)
		w.call("PATCH", webhook(in)+"/messages/@original", `{"content":"late"}`, 50027)
		w.respond(w.hear(w.bo.Click(board, "Roll")), `{"type":7,"data":{"content":"rolled"}}`, 0)
	}
	w.blamed()
}

func TestAnswersThroughAUsersInstallMayTurnPrivate(t *testing.T) {
	w := withUserInstall(t, sandbox.Config{PrivateFollowUps: true})
	group := w.AddGroupChat("Us", w.ann, w.bo)
	in := w.hear(w.ann.Run(group, "help", nil))
	w.respond(in, `{"type":4,"data":{"content":"first"}}`, 0)
	w.call("POST", webhook(in), `{"content":"second"}`, 0)
	equal(w, "what the installer sees", len(w.ann.Messages(group)), 2)
	equal(w, "what the friend sees", len(w.bo.Messages(group)), 1)

	w.ann.Update(func(p *sandbox.Profile) { p.NoExternalApps = true })
	strangers := w.AddChannel(w.AddGuildWithoutApp("Strangers", ""), "general")
	for channel, seen := range map[string]int{strangers: 0, w.channel: 1} {
		w.respond(w.hear(w.ann.Run(channel, "help", nil)), `{"type":4,"data":{"content":"first"}}`, 0)
		equal(w, "what another member sees", len(w.bo.Messages(channel)), seen)
	}
}

func TestAStrangerCannotBeWrittenTo(t *testing.T) {
	w := withUserInstall(t, sandbox.Config{})
	for user, commands := range map[*sandbox.User]int{w.ann: 1, w.bo: 0} {
		user.Update(func(p *sandbox.Profile) { p.Stranger = true })
		w.post(user.DM(), `{"content":"hello"}`, 50278)
		equal(w, "their commands with the bot", len(user.Commands(user.DM())), commands)
	}
}
