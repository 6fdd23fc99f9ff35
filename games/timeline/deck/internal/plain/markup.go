package plain

import (
	"html"
	"regexp"
	"strings"
)

// Only the tags that HTML has are taken out, so that "x <y and z> 3" stays.
const (
	blockTags  = `p|br|hr|div|li|ul|ol|dl|dt|dd|h[1-6]|table|thead|tbody|tr|td|th|blockquote|pre|section|details|summary|center|figure|figcaption`
	inlineTags = `a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|code|kbd|cite|q|abbr|time|del|ins|strike|img|audio|video|source|iframe|ref|nowiki`
	attributes = `(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]+)|\s+(?:controls|allowfullscreen|open))*\s*/?>`
	address    = `\((?:[^()\s]|\([^()\s]*\))*(?: "[^"]*")?\)`
)

// rule replaces a pattern. It is tried only on texts that hold its clue.
type rule struct {
	clue    string
	pattern *regexp.Regexp
	with    string
}

func replacing(clue, pattern, with string) rule { return rule{clue, regexp.MustCompile(pattern), with} }

var (
	markup = []rule{
		replacing("<", `(?i)<!--.*?-->|<(?:script|style)\b.*?</(?:script|style)>|<ref\b[^<>/]*>.*?</ref>|<sup\b[^<>]*>(?:<a\b[^<>]*>)?\[.*?</sup>|<sup\b[^<>]*><a\b.*?</sup>`, ""),
		replacing("<", `(?i)([\pL.,)]{3}|\d{4})<sup>\d{1,3}</sup>`, "$1"),
		replacing("<", `(?i)</?(?:`+blockTags+`)`+attributes, " "),
		replacing("<", `(?i)</?(?:`+inlineTags+`)`+attributes, ""),
		replacing("{{", `\{\{c\d+::(.*?)(?:::.*?)?\}\}`, "$1"), // Anki's gaps
		replacing("[", `!\[[^\[\]]*\]`+address+`|\[\[?\^?\d{1,3}\]?\]`+address+`|\[sound:[^\[\]]*\]`, ""),
		replacing("[[", `\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]`, "$1"),
		replacing("](", `(?i) ?\(?\[(?:source|link|ref|wiki|wikipedia|källa|länk|kilde|lenke)\]`+address+`\)?`, ""),
		replacing("](", `\[([^\[\]]*)\]`+address, "$1"),
		replacing("[", `(?i) ?\[(?:\^[^\[\]]+|\d{1,3}(?:[,–-] ?\d{1,3})*|(?:note|not|nb|fotnot|fotnote) \d+|citation needed|källa behövs|trenger referanse|edit|redigera|rediger)\]`, ""),
		replacing("][", `\[([^\[\]]{2,})\]\[[^\[\]]*\]`, "$1"),
		replacing("[", `(\S)\[[a-z]\]`, "$1"),
		replacing("://", `(?: [-–—])? ?(?:[(<]https?://[^\s<>]+[)>]|https?://\S+)`, ""),
		replacing("", `([\pL.]{3}|\d{4})[¹²³⁰⁴-⁹†‡]+(\s|$|[.,:])`, "$1$2"),
		replacing("*", `^(\d{3,4})\*+$`, "$1"),
		replacing("*", `^\*\*([^*]+)\*\*$`, "$1"),
	}
	emphasis = []rule{
		replacing("`", "`([^`]+)`", "$1"),
		replacing("~~", `~~(.+?)~~`, "$1"),
		replacing("**", `\*\*(.+?)\*\*`, "$1"),
		replacing("__", `\b__(.+?)__\b`, "$1"),
		replacing("*", `(^|[^\pL\d\\*])\*([^\s*](?:[^*]*[^\s*\\])?)\*`, "$1$2"),
		replacing("_", `\b_([^\s_](?:[^_]*[^\s_])?)_\b`, "$1"),
		replacing("'''", `'''(.+?)'''`, "$1"),
		replacing(`\`, `\\([[:punct:]])|\\$`, "$1"),
	}
	entity = regexp.MustCompile(`&(?:[a-zA-Z]+\d*|#\d+|#[xX][[:xdigit:]]+);`)
	bullet = regexp.MustCompile(`^(?:[-*+–—>:] +|[•◦▪▫‣⁃·●○■□►▶➤→✓✔\x{f0b7}\x{f0a7}] *)+(?:\[[ xX]\] )?`)
)

func apply(rules []rule, text string) string {
	for _, r := range rules {
		if r.clue == "" && strings.ContainsAny(text, "¹²³⁰⁴⁵⁶⁷⁸⁹†‡") || r.clue != "" && strings.Contains(text, r.clue) {
			text = r.pattern.ReplaceAllString(text, r.with)
		}
	}
	return text
}

// Text takes the bullet, links, HTML and footnote marks out of a clean text.
func Text(text string) string {
	if len(text) > Longest {
		return text
	}
	bare := apply(markup, text)
	if strings.Contains(bare, "&") {
		bare = entity.ReplaceAllStringFunc(bare, html.UnescapeString)
	}
	if bare != text {
		bare = Clean(bare)
	}
	bare, _ = CutBullet(bare)
	return bare
}

// Markdown is like [Text], and also takes out emphasis. A cell of a spreadsheet
// keeps that, since its stars are its writer's own.
func Markdown(text string) string {
	if text = Text(text); len(text) > Longest {
		return text
	}
	return Clean(apply(emphasis, text))
}

// CutBullet takes the mark of a list's item off a line.
func CutBullet(line string) (rest string, found bool) {
	if line == "" || line[0] >= '0' && line[0] <= 'z' && line[0] != '>' && line[0] != ':' {
		return line, false
	}
	if rest, ok := strings.CutPrefix(line, "*"); ok && rest != "" && rest[0] >= '0' && rest[0] <= '9' && !strings.Contains(rest, "*") {
		return rest, true
	}
	mark := bullet.FindString(line[:min(len(line), 64)])
	return line[len(mark):], mark != ""
}
