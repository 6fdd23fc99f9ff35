// Package sandbox is a strict stand-in for Discord: its REST API under /api/v10, its gateway, and the
// people in its channels. It follows Discord's documents and knows nothing of the bot that talks to it.
//
// A test builds a world, points a bot at it, acts as the users, and ends by asking what the bot did wrong:
//
//	s, err := sandbox.Start(sandbox.Config{})
//	defer s.Close()
//	channel := s.AddChannel(s.AddGuild("Friends", "en-US"), "games")
//	ann := s.AddUser(sandbox.Profile{Name: "Ann", ManageServer: true})
//	bo := s.AddUser(sandbox.Profile{Name: "Bo", Locale: "sv-SE"})
//
//	startBot(s.APIURL(), s.Token())
//	err = s.WaitReady(ctx)
//
//	answer, err := ann.Run(channel, "play chess", sandbox.Options{"opponent": bo}).Wait(ctx)
//	_, err = bo.Click(answer.Message, "Accept").Wait(ctx)
//	board, err := ann.WaitMessage(ctx, channel, func(m sandbox.Message) bool { return len(m.Files) == 1 })
//	menu, err := ann.Pick(board, "Knight g1").WaitMessage(ctx)
//
//	s.Inject(sandbox.Fault{Kind: sandbox.LostReply, Route: sandbox.RouteMessages, Times: 1})
//	s.BreakGateway(sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4000})
//
//	for _, v := range s.Violations() {
//		t.Error(v)
//	}
//
// What a real user could not do, such as clicking a disabled button, never reaches the bot: the
// [Interaction] then holds the error. [User.Forge] and [User.ForgeCommand] skip those checks.
//
// Discord's rarer ways are there to be arranged: a suggestion that is sent by its [Label], a private thread
// ([User.StartThread]), a server without the bot ([Server.AddGuildWithoutBot]), a filter on names
// ([Server.BlockWord]), an entry-point command ([Server.EnableActivities]), late events ([Server.HoldEvents])
// and one shard's outage ([Server.SetShardDown]).
//
// With [Application.UserInstall], a user who has the app ([Profile.HasApp]) takes its commands to a group chat
// ([Server.AddGroupChat]), a friend's direct messages ([User.DMWith]) and any server ([Server.AddGuildWithoutApp]).
//
// The bot may be killed and started again while the stand-in lives on. Everything is safe for concurrent
// use. Methods that arrange the world panic on an id that does not exist, which is a mistake in the test.
//
// Package spec checks requests against Discord's OpenAPI description through [Config.Hook], package chat
// is the chat page, and package browser drives that page in tests.
package sandbox
