package bot

import "fmt"

// FatalError is a fault that starting again cannot mend, such as a refused
// token. Its text says what to do.
type FatalError struct {
	CloseCode int // the gateway's, or 0
	advice    string
}

func (e *FatalError) Error() string { return e.advice }

const newTokenAdvice = "copy a new one from the Bot page of the Developer Portal, and set DISCORD_TOKEN to it"

func tokenRefused(closeCode int) *FatalError {
	return &FatalError{closeCode, "Discord refused the token: " + newTokenAdvice}
}

// gatewayClosed explains a close code after which Discord forbids connecting again.
func gatewayClosed(code int) *FatalError {
	var advice string
	switch code {
	case 4004:
		return tokenRefused(code)
	case 4010, 4011:
		advice = "it wants another number of shards: start the bot again, and it will ask how many"
	case 4012:
		advice = "it no longer speaks this version of its API: upgrade Spelbord"
	default:
		advice = "it refuses the bot's intents: check the Bot page of the Developer Portal, and upgrade Spelbord"
	}
	return &FatalError{code, fmt.Sprintf("Discord closed the gateway with code %d because %s", code, advice)}
}
