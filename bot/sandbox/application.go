package sandbox

// Application is what the bot's owner has set in the Developer Portal. The zero
// value is a new application, whose "Add App" installs the commands and no bot.
type Application struct {
	// EndpointURL is the Interactions Endpoint URL. While it is set, no interaction comes by the gateway.
	EndpointURL string
	// InstallsBot adds the scope "bot", with InstallPermissions, to the Default Install Settings.
	InstallsBot        bool
	InstallPermissions Permissions
	CustomInstallURL   string
	NoGuildInstall     bool
	UserInstall        bool
	RequiresCodeGrant  bool
}

// SetApplication changes the application's settings. They are not saved.
func (s *Server) SetApplication(a Application) {
	defer s.lock()()
	s.application = a
}

// getApplication describes the application with its settings.
func (s *Server) getApplication(*call) (any, *refusal) {
	a, o := s.application, s.wireApplication()
	install := object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	installs := object{}
	if a.UserInstall {
		installs["1"] = object{"oauth2_install_params": install}
	}
	if a.InstallsBot {
		install = object{"scopes": []string{"applications.commands", "bot"}, "permissions": a.InstallPermissions.decimal()}
	}
	if !a.NoGuildInstall {
		installs["0"] = object{"oauth2_install_params": install}
	}
	if a.CustomInstallURL != "" {
		o["custom_install_url"] = a.CustomInstallURL
	}
	o["integration_types_config"], o["interactions_endpoint_url"] = installs, orNull(a.EndpointURL)
	o["bot_require_code_grant"], o["approximate_guild_count"] = a.RequiresCodeGrant, len(s.joinedGuilds())
	return o, nil
}
