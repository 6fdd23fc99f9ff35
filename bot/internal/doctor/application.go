package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// application is what the Developer Portal's settings look like in GET /applications/@me.
type application struct {
	ID               string `json:"id"`
	Name             string `json:"name"`
	EndpointURL      string `json:"interactions_endpoint_url"`
	CustomInstallURL string `json:"custom_install_url"`
	CodeGrant        bool   `json:"bot_require_code_grant"`
	Guilds           int    `json:"approximate_guild_count"`

	InstallParams *installParams `json:"install_params"`
	Installs      map[string]struct {
		Params *installParams `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

// The keys of a server's install and a user's in integration_types_config.
const (
	guildInstall = "0"
	userInstall  = "1"
)

type installParams struct {
	Scopes      []string    `json:"scopes"`
	Permissions json.Number `json:"permissions"`
}

func (d Doctor) endpoint(app application) Finding {
	if app.EndpointURL == "" {
		return Finding{"endpoint", Fine, "The Interactions Endpoint URL is empty, so commands come to the bot."}
	}
	return Finding{"endpoint", Fault, fmt.Sprintf("The Interactions Endpoint URL is set, so Discord sends every command to %s and none to the bot. "+
		"Empty it on the General Information page of the Developer Portal, and save.", d.quote(app.EndpointURL))}
}

// installs is the finding on the server's install, and says which installs are on.
// Either way is a sound choice for the user's, so it changes no verdict.
func (d Doctor) installs(app application) Finding {
	finding := d.install(app)
	_, forUsers := app.Installs[userInstall]
	switch {
	case finding.Verdict == Fault:
	case forUsers:
		finding.Text += " Guild Install and User Install are on, so people can also play in chats that the bot is not in."
	default:
		finding.Text += " Guild Install is on and User Install is off. To let people play in group chats and on other servers, " +
			"tick User Install on the Installation page, and restart the bot."
	}
	return finding
}

// install finds out whether "Add App" on the bot's profile brings the bot, with its permissions.
func (d Doctor) install(app application) Finding {
	const page = "On the Installation page of the Developer Portal, "
	guild, allowed := app.Installs[guildInstall]
	if !allowed && len(app.Installs) > 0 {
		return Finding{"install", Fault, "The application cannot be installed on servers, so Discord would refuse its commands. " + page + "tick Guild Install."}
	}
	if app.CodeGrant {
		return Finding{"install", Warning, `Neither "Add App" nor the invite link can add the bot. ` +
			"On the Bot page of the Developer Portal, turn off Requires OAuth2 Code Grant."}
	}
	params := cmp.Or(guild.Params, app.InstallParams, &installParams{})
	mend := page + "under Default Install Settings and Guild Install, add "
	ownLink := page + "choose Discord Provided Link, or set the custom URL to " + d.InviteLink(d.plain(app.ID))
	custom, known := paramsOfLink(app.CustomInstallURL)
	if !known {
		return Finding{"install", Warning, fmt.Sprintf(`"Add App" leads to %s, which may not add the bot. %s`, d.quote(app.CustomInstallURL), ownLink)}
	}
	params = cmp.Or(custom, params)

	var problem string
	switch missing := d.missing(params.Permissions); {
	case !slices.Contains(params.Scopes, "bot"):
		problem, mend = "would install the commands without the bot", mend+`the scope "bot" and the permissions `+d.missing("0")+"."
	case missing != "":
		problem, mend = "would install the bot without "+missing, mend+"what is missing."
	default:
		return Finding{"install", Fine, `"Add App" installs the bot with its permissions.`}
	}
	if custom != nil {
		mend = ownLink
	}
	return Finding{"install", Warning, fmt.Sprintf(`"Add App" %s. %s`, problem, mend)}
}

// paramsOfLink reads what a custom install link asks for. It gives nil if the
// default settings apply, and known is false if the link is not Discord's.
func paramsOfLink(link string) (params *installParams, known bool) {
	if link == "" {
		return nil, true
	}
	address, err := url.Parse(link)
	if err != nil || address.Host != "discord.com" || !strings.HasSuffix(address.Path, "/oauth2/authorize") {
		return nil, false
	}
	query := address.Query()
	if !query.Has("scope") {
		return nil, true
	}
	return &installParams{strings.Fields(query.Get("scope")), json.Number(query.Get("permissions"))}, true
}

// missing names the permissions that the bot needs beyond those granted.
func (d Doctor) missing(granted json.Number) string {
	bits, _ := granted.Int64() // What cannot be read grants nothing.
	var names []string
	for _, need := range d.Needs {
		if bits&(need.Bit|discordgo.PermissionAdministrator) == 0 {
			names = append(names, need.Name)
		}
	}
	return strings.Join(names, ", ")
}
