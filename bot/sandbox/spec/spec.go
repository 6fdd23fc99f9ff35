// Package spec checks a bot's requests against Discord's OpenAPI description. It is a package of its own
// so that only tests carry the validator:
//
//	description, err := spec.Load(gametest.Shared(t, "discord/openapi.json"))
//	s, err := sandbox.Start(sandbox.Config{Hook: description.Check})
package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"spelbord/bot/sandbox"
)

const location = "urn:discord:openapi"

// Description is Discord's OpenAPI description. It is safe for concurrent use.
type Description struct {
	paths map[string]any

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema
}

// Load reads openapi.json. Each route's schema is compiled when it is first needed.
func Load(path string) (*Description, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	d := &Description{compiler: jsonschema.NewCompiler(), schemas: map[string]*jsonschema.Schema{}}
	d.paths = dig(document, "paths")
	if d.paths == nil {
		return nil, fmt.Errorf("%s is not an OpenAPI description: it has no paths", path)
	}
	d.compiler.DefaultDraft(jsonschema.Draft2020)
	return d, d.compiler.AddResource(location, document)
}

// Check says what is wrong with a request's route or body. It fits [sandbox.Config.Hook].
func (d *Description) Check(r sandbox.Request) error {
	method := strings.ToLower(r.Method)
	operation := dig(d.paths, r.Route, method)
	switch takesBody := dig(operation, "requestBody") != nil; {
	case operation == nil:
		return errors.New("the OpenAPI description has no such route")
	case !takesBody:
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.Body))
	if err != nil {
		return fmt.Errorf("the body is not JSON: %w", err)
	}
	reconcile(body)
	schema, err := d.schema(r.Route, method)
	if err != nil {
		return err
	}
	return schema.Validate(body)
}

func (d *Description) schema(route, method string) (*jsonschema.Schema, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	pointer := "#/paths/" + url.PathEscape(strings.ReplaceAll(route, "/", "~1")) + "/" + method +
		"/requestBody/content/application~1json/schema"
	if schema := d.schemas[pointer]; schema != nil {
		return schema, nil
	}
	schema, err := d.compiler.Compile(location + pointer)
	d.schemas[pointer] = schema
	return schema, err
}

// reconcile rewrites the two things that Discord's documents allow and its description does not:
// a number as an attachment's id, and a string as a command's default permissions.
func reconcile(body any) {
	commands, _ := body.([]any)
	for _, command := range commands {
		if bits, ok := dig(command)["default_member_permissions"].(string); ok && json.Valid([]byte(bits)) {
			dig(command)["default_member_permissions"] = json.Number(bits)
		}
	}
	for _, message := range []map[string]any{dig(body), dig(body, "data")} {
		attachments, _ := message["attachments"].([]any)
		for _, attachment := range attachments {
			if id, ok := dig(attachment)["id"].(json.Number); ok {
				dig(attachment)["id"] = id.String()
			}
		}
	}
}

// dig follows keys down through JSON objects. It returns nil where there is no object.
func dig(value any, keys ...string) map[string]any {
	object, _ := value.(map[string]any)
	for _, key := range keys {
		object, _ = object[key].(map[string]any)
	}
	return object
}
