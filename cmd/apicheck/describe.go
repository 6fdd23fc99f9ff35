package main

import (
	"go/constant"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// describer turns packages into promises.
type describer struct {
	api
	names  map[*types.TypeName]string // what the listing calls each of the module's own types
	module string
}

// describe lists what the packages promise. A type keeps the name that it has in
// the released listing, so it may move to another package and leave an alias behind.
func describe(packages []*types.Package, released []promise) *api {
	d := &describer{names: map[*types.TypeName]string{}}
	var exported []types.Object
	for _, pkg := range packages {
		d.module, _, _ = strings.Cut(pkg.Path(), "/")
		d.promise(pkg.Path(), "package "+pkg.Name())
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
			}
		}
	}
	d.nameTypes(exported, released)
	for _, object := range exported {
		d.object(object)
	}
	return &d.api
}

func fullName(object types.Object) string { return object.Pkg().Path() + "." + object.Name() }

func (d *describer) promise(name, says string) { d.listed = append(d.listed, promise{name, says}) }

func (d *describer) imply(name, says string) { d.implied = append(d.implied, promise{name, says}) }

func (d *describer) isOurs(object types.Object) bool {
	return object.Pkg() != nil && strings.HasPrefix(object.Pkg().Path()+"/", d.module+"/")
}

// nameTypes chooses among a type's exported names: the released one first, then the declared one, then an alias.
func (d *describer) nameTypes(exported []types.Object, released []promise) {
	wasDeclared := map[string]bool{}
	for _, p := range released {
		wasDeclared[p.name] = strings.HasPrefix(p.says, "type")
	}
	for _, suits := range []func(*types.TypeName) bool{
		func(name *types.TypeName) bool { return wasDeclared[fullName(name)] },
		func(name *types.TypeName) bool { return !name.IsAlias() },
		func(*types.TypeName) bool { return true },
	} {
		for _, object := range exported {
			name, isType := object.(*types.TypeName)
			if !isType || !suits(name) {
				continue
			}
			if named := denoted(name); named != nil && d.isOurs(named.Obj()) && d.names[named.Obj()] == "" {
				d.names[named.Obj()] = fullName(name)
			}
		}
	}
}

// denoted gives the declared type that a name stands for. It is nil for an alias of anything else, such as []int or List[int].
func denoted(name *types.TypeName) *types.Named {
	named, ok := types.Unalias(name.Type()).(*types.Named)
	if !ok {
		return nil
	}
	for i, argument := range slices.Collect(named.TypeArgs().Types()) {
		if parameter, ok := argument.(*types.TypeParam); !ok || parameter.Index() != i {
			return nil
		}
	}
	return named.Origin()
}

func (d *describer) object(object types.Object) {
	name := fullName(object)
	switch object := object.(type) {
	case *types.Const:
		value := object.Val().ExactString()
		if object.Val().Kind() == constant.Float { // The exact form is a fraction of very long numbers.
			number, _ := constant.Float64Val(object.Val())
			value = strconv.FormatFloat(number, 'g', -1, 64)
		}
		d.promise(name, "const "+d.spell(object.Type())+" = "+value)
	case *types.Var:
		d.promise(name, "var "+d.spell(object.Type()))
	case *types.Func:
		d.promise(name, d.spell(object.Type()))
	case *types.TypeName:
		if named := denoted(object); named != nil && d.names[named.Obj()] == name {
			d.declared(name, named)
		} else {
			d.promise(name, "alias of "+d.spell(object.Type()))
		}
	}
}

// declared describes a type with its fields and methods.
func (d *describer) declared(name string, t *types.Named) {
	says := "type" + d.typeParameters(t.TypeParams()) + " "
	switch under := t.Underlying().(type) {
	case *types.Struct:
		says += "struct"
		d.fields(name, t)
	case *types.Interface:
		// This line names every method, so a new method changes it.
		says += d.spellInterface(under, (*types.Func).Name)
	default:
		says += d.spell(under)
	}
	if types.Comparable(t) && !types.IsInterface(t) {
		d.imply(name, says)
		says += ", comparable"
	}
	d.promise(name, says)
	d.methods(name, t)
}

// fields describes the exported fields that a selector reaches, also through embedded structs.
func (d *describer) fields(name string, t *types.Named) {
	for _, field := range fieldNames(t, map[types.Type]bool{}) {
		found, path, _ := types.LookupFieldOrMethod(t, true, nil, field)
		if _, isField := found.(*types.Var); !isField {
			continue
		}
		says := "field " + d.spell(found.Type())
		if len(path) > 1 { // A composite literal cannot set a promoted field, so that is the weaker promise.
			d.promise(name+"."+field, "promoted "+says)
			continue
		}
		d.promise(name+"."+field, says)
		d.imply(name+"."+field, "promoted "+says)
	}
}

func fieldNames(t types.Type, seen map[types.Type]bool) []string {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || seen[t] {
		return nil
	}
	seen[t] = true
	var names []string
	for field := range fields.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (d *describer) methods(name string, t *types.Named) {
	ofValue := types.NewMethodSet(t)
	for method := range ofValue.Methods() {
		if method.Obj().Exported() {
			says := "method" + d.signature(method.Type().(*types.Signature))
			d.promise(name+"."+method.Obj().Name(), says)
			d.imply(name+"."+method.Obj().Name(), "pointer "+says)
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method.Obj().Exported() && ofValue.Lookup(nil, method.Obj().Name()) == nil {
			d.promise(name+"."+method.Obj().Name(), "pointer method"+d.signature(method.Type().(*types.Signature)))
		}
	}
}
