package spec_test

import (
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/spec"
	"spelbord/games/gametest"
)

func TestCheck(t *testing.T) {
	description, err := spec.Load(gametest.Shared(t, "discord/openapi.json"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		method, route, body string
		valid               bool
	}{
		{"GET", sandbox.RouteGateway, "", true},
		{"GET", sandbox.RouteGatewayBot, "", true},
		{"GET", sandbox.RouteMe, "", true},
		{"GET", sandbox.RouteApplication, "", true},
		{"GET", sandbox.RouteOAuthApplication, "", true},
		{"PUT", sandbox.RouteThreadMember, "", true},
		{"DELETE", sandbox.RouteOriginal, "", true},
		{"DELETE", sandbox.RouteGateway, "", false},
		{"POST", sandbox.RouteDMs, `{"recipient_id":"1"}`, true},
		{"POST", sandbox.RouteMessages, `{"content":"hi","nonce":"n","attachments":[{"id":0,"filename":"a.png"}]}`, true},
		{"POST", sandbox.RouteMessages, `{"content":7}`, false},
		{"POST", sandbox.RouteMessages, `{"attachments":[{"id":-1}]}`, false},
		{"POST", sandbox.RouteMessages, ``, false},
		{"PATCH", sandbox.RouteMessage, `{"components":[]}`, true},
		{"PATCH", sandbox.RouteOriginal, `{"content":"hi"}`, true},
		{"PATCH", sandbox.RouteFollowUp, `{"components":[{"type":1,"components":[{"type":2,"style":0}]}]}`, false},
		{"POST", sandbox.RouteFollowUps, `{"content":"hi","flags":64}`, true},
		{"POST", sandbox.RouteCallback, `{"type":4,"data":{"attachments":[{"id":0}]}}`, true},
		{"POST", sandbox.RouteCallback, `{"type":6}`, true},
		{"POST", sandbox.RouteCallback, `{"type":8,"data":{"choices":[]}}`, true},
		{"POST", sandbox.RouteCallback, `{"type":3}`, false},
		{"PUT", sandbox.RouteCommands, `[{"name":"a","description":"b","default_member_permissions":"32"}]`, true},
		{"PUT", sandbox.RouteGuildCommands, `[{"name":"a","default_member_permissions":"many"}]`, false},
		{"POST", sandbox.RouteThreads, `{"name":"a","type":11,"auto_archive_duration":10080}`, true},
		{"POST", sandbox.RouteMessageThreads, `{"name":"a","auto_archive_duration":5}`, false},
		{"PATCH", sandbox.RouteChannel, `{"archived":false}`, true},
	} {
		err := description.Check(sandbox.Request{Method: c.method, Route: c.route, Body: []byte(c.body)})
		if (err == nil) != c.valid {
			t.Errorf("%s %s %s: valid should be %v, got %v", c.method, c.route, c.body, c.valid, err)
		}
	}
}
