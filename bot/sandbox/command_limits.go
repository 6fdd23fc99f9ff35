package sandbox

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file checks commands against the limits in Discord's documents, as limits.go does for messages.

const (
	maxSafeInteger = 1<<53 - 1
	locales        = " id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko "
)

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func checkCommands(list []Command) *refusal {
	var f form
	names := map[int][]string{}
	for i, c := range list {
		where, kind := strconv.Itoa(i), cmp.Or(c.Type, slashCommand)
		f.between(where+".type", kind, slashCommand, entryPoint)
		f.require(!slices.Contains(names[kind], c.Name), where+".name", "%q is used twice", c.Name)
		names[kind] = append(names[kind], c.Name)
		f.require(isSnowflake(string(valueOr(c.Permissions, "0"))), where+".default_member_permissions", "is not a bit set")
		for _, context := range c.Contexts {
			f.between(where+".contexts", context, 0, 2)
		}
		for _, install := range c.IntegrationTypes {
			f.between(where+".integration_types", install, 0, 1)
		}
		if kind == entryPoint {
			checkTranslated(&f, where+".name", c.Name, c.Names, 32)
			f.between(where+".handler", c.Handler, 1, 2)
			continue
		}
		if kind != slashCommand {
			checkTranslated(&f, where+".name", c.Name, c.Names, 32)
			f.require(c.Description == "" && len(c.Options) == 0, where, "can have no description or options")
			continue
		}
		size := c.check(&f, where) + checkOptions(&f, where+".options", c.Options, 0)
		f.require(size <= 8000, where, "holds %d characters, more than 8000", size)
	}
	f.require(len(names[1]) <= 100 && len(names[2]) <= 15 && len(names[3]) <= 15 && len(names[entryPoint]) <= 1, "commands", "are too many")
	return f.refusal()
}

// checkTranslated checks a text in all its languages, and returns the length of the longest.
func checkTranslated(f *form, where, text string, translations map[string]string, most int) int {
	f.text(where, text, 1, most)
	longest := length(text)
	for locale, translation := range translations {
		f.require(strings.Contains(locales, " "+locale+" "), where+"_localizations", "%q is not one of Discord's locales", locale)
		f.text(where+"_localizations."+locale, translation, 1, most)
		longest = max(longest, length(translation))
	}
	return longest
}

func (n Naming) check(f *form, where string) (size int) {
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		f.require(namePattern.MatchString(name) && name == strings.ToLower(name), where+".name", "%q is not a lower-case word", name)
	}
	return checkTranslated(f, where+".name", n.Name, n.Names, 32) +
		checkTranslated(f, where+".description", n.Description, n.Descriptions, 100)
}

func (o Option) nests() bool { return o.Type == optionSubcommand || o.Type == optionGroup }

// checkOptions checks the options under a command (parent 0) or an option of the given type.
func checkOptions(f *form, list string, options []Option, parent int) (size int) {
	f.between(list, len(options), 0, maxChoices)
	for i, o := range options {
		where := at(list, i)
		f.between(where+".type", o.Type, optionSubcommand, optionAttachment)
		fits := parent == 0 && o.nests() == options[0].nests() ||
			parent == optionGroup && o.Type == optionSubcommand || parent == optionSubcommand && !o.nests()
		f.require(fits, where+".type", "%d cannot stand here", o.Type)
		f.require(!o.Required || !o.nests() && (i == 0 || options[i-1].Required), where+".required", "is only for values that come first")
		for j, other := range options {
			f.require(j >= i || o.Name != other.Name, where+".name", "%q is used twice", o.Name)
			for locale, name := range o.Names {
				f.require(i == j || name != other.Name && name != other.Names[locale], where+".name_localizations."+locale, "%q is another option's name", name)
			}
		}
		o.checkBounds(f, where)
		size += o.check(f, where) + checkChoices(f, where+".choices", o.Choices, o.Type) + checkOptions(f, where+".options", o.Options, o.Type)
	}
	return size
}

func (o Option) checkBounds(f *form, where string) {
	numeric := o.Type == optionInteger || o.Type == optionNumber
	f.require(numeric || o.Type == optionString || !o.Autocomplete && len(o.Choices) == 0, where, "can have no choices or autocomplete")
	f.require(!o.Autocomplete || len(o.Choices) == 0, where+".autocomplete", "excludes choices")
	f.require(o.Type == optionString || o.MinLength == nil && o.MaxLength == nil, where, "can have no length")
	f.require(o.Type == optionChannel || len(o.ChannelTypes) == 0, where, "can have no channel types")
	for _, kind := range o.ChannelTypes {
		f.require(kind >= 0 && kind <= 5 || kind >= 10 && kind <= 16, where+".channel_types", "%d is no type of channel", kind)
	}
	f.between(where+".min_length", valueOr(o.MinLength, 0), 0, valueOr(o.MaxLength, 6000))
	f.between(where+".max_length", valueOr(o.MaxLength, 1), 1, 6000)
	for _, bound := range []*float64{o.MinValue, o.MaxValue} {
		f.require(bound == nil || numeric && fitsNumber(*bound, o.Type), where, "has a bound that does not fit its type")
	}
}

func fitsNumber(n float64, kind int) bool {
	return math.Abs(n) <= maxSafeInteger && (kind == optionNumber || kind == optionInteger && n == math.Trunc(n))
}

func checkChoices(f *form, list string, choices []Choice, kind int) (size int) {
	f.between(list, len(choices), 0, maxChoices)
	for i, c := range choices {
		where := at(list, i)
		size += checkTranslated(f, where+".name", c.Name, c.Names, 100)
		if text, ok := c.Value.(string); ok && kind == optionString {
			f.text(where+".value", text, 0, 100)
			size += length(text)
		} else {
			n, ok := c.Value.(float64)
			f.require(ok && fitsNumber(n, kind), where+".value", "does not fit the option's type")
			size += len(strconv.FormatFloat(n, 'f', -1, 64))
		}
	}
	return size
}
