package main

import (
	"fmt"
	"go/types"
	"iter"
	"slices"
	"strings"
)

// spell writes a type so that two spellings are equal when the types are the
// same to a caller. Unlike types.TypeString, it sees through aliases and leaves
// out the names of parameters.
func (d *describer) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return strings.Replace(types.Typ[t.Kind()].Name(), "uint8", "byte", 1)
	case *types.Named:
		if t.TypeArgs().Len() > 0 {
			return d.nameOf(t.Origin()) + "[" + join(t.TypeArgs().Types(), d.spell, ", ") + "]"
		}
		return d.nameOf(t)
	case *types.TypeParam:
		return fmt.Sprintf("T%d", t.Index()+1)
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.spell(t.Elem()))
	case *types.Map:
		return "map[" + d.spell(t.Key()) + "]" + d.spell(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + d.spell(t.Elem())
	case *types.Signature:
		return "func" + d.typeParameters(t.TypeParams()) + d.signature(t)
	case *types.Struct:
		return "struct{" + join(t.Fields(), func(field *types.Var) string { return field.Name() + " " + d.spell(field.Type()) }, "; ") + "}"
	case *types.Interface:
		return d.spellInterface(t, func(method *types.Func) string { return method.Name() + d.signature(method.Signature()) })
	default:
		return t.String()
	}
}

// nameOf gives a type's name in the listing. One of ours that has no exported
// name is described when it is first met, since callers can still use its members.
func (d *describer) nameOf(t *types.Named) string {
	switch object := t.Obj(); {
	case object.Pkg() == nil:
		return object.Name()
	case !d.isOurs(object):
		return fullName(object)
	case d.names[object] == "":
		d.names[object] = fullName(object)
		d.declared(fullName(object), t)
	}
	return d.names[t.Obj()]
}

func (d *describer) signature(s *types.Signature) string {
	spell := func(v *types.Var) string { return d.spell(v.Type()) }
	parameters := spellEach(s.Params().Variables(), spell)
	if last := len(parameters) - 1; s.Variadic() {
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	results := join(s.Results().Variables(), spell, ", ")
	if s.Results().Len() > 1 {
		results = "(" + results + ")"
	}
	return strings.TrimSpace("(" + strings.Join(parameters, ", ") + ") " + results)
}

func (d *describer) typeParameters(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	return "[" + join(list.TypeParams(), func(p *types.TypeParam) string { return d.spell(p) + " " + d.spell(p.Constraint()) }, ", ") + "]"
}

func (d *describer) spellInterface(t *types.Interface, spellMethod func(*types.Func) string) string {
	if t.Empty() {
		return "any"
	}
	members := slices.Compact(spellEach(t.Methods(), func(method *types.Func) string {
		if !method.Exported() {
			return "unexported methods"
		}
		return spellMethod(method)
	}))
	if !t.IsMethodSet() { // It is a constraint, which also names types.
		members = append(members, spellEach(t.EmbeddedTypes(), d.spell)...)
	}
	return "interface{" + strings.Join(members, "; ") + "}"
}

func spellEach[T any](items iter.Seq[T], spell func(T) string) []string {
	var spelt []string
	for item := range items {
		spelt = append(spelt, spell(item))
	}
	return spelt
}

func join[T any](items iter.Seq[T], spell func(T) string, separator string) string {
	return strings.Join(spellEach(items, spell), separator)
}
