// What the tracer's probes call. docs/content.md has the format.
package main

import (
	judgeList "container/list"
	judgeFmt "fmt"
	judgeOS "os"
	judgeReflect "reflect"
	judgeSort "sort"
	judgeStrings "strings"
)

var judgeDepth int
var judgeLast = map[string]string{}

var judgeNodeList []judgeReflect.Value
var judgeNumbers = map[uintptr]int{}

func judgeEnter() {
	judgeDepth++
	judgeFmt.Printf("\x1f0\t%d\n", judgeDepth)
}

func judgeLeave() { judgeDepth-- }

func judgeAt(line int, pairs ...interface{}) {
	row := judgeFmt.Sprintf("\x1f%d\t%d", line, judgeDepth)
	for i := 0; i < len(pairs); i += 2 {
		name, value := pairs[i].(string), judgeReflect.ValueOf(pairs[i+1])
		if value.Kind() == judgeReflect.Func {
			continue
		}
		row += "\t" + name
		if text := judgePlain(value, 4); text != judgeLast[name] {
			judgeLast[name] = text
			row += "=" + text
		}
	}
	for i := 0; i < len(judgeNodeList); i++ {
		label, links := judgeNodeParts(judgeNodeList[i])
		for _, link := range links {
			label += "," + judgeNumber(link)
		}
		if name := judgeFmt.Sprint("@", i); label != judgeLast[name] {
			judgeLast[name] = label
			row += "\t" + name + "=[" + label + "]"
		}
	}
	judgeOS.Stdout.WriteString(row + "\n")
}

func judgeQuoted(text string) string { return judgeText(judgeReflect.ValueOf(text)) }

// No links for anything but a pointer to a node of a list or a tree.
func judgeNodeParts(node judgeReflect.Value) (label string, links []judgeReflect.Value) {
	if node.Kind() != judgeReflect.Pointer || node.Elem().Kind() != judgeReflect.Struct {
		return
	}
	var parts []string
	for _, name := range []string{"key", "val", "value", "left", "right", "next"} {
		field := node.Elem().FieldByNameFunc(func(other string) bool { return judgeStrings.EqualFold(name, other) })
		if field.IsValid() && field.Type() == node.Type() {
			links = append(links, field)
		} else if field.IsValid() && field.Kind() != judgeReflect.Interface {
			parts = append(parts, judgeFmt.Sprint(field))
		}
	}
	return judgeQuoted(judgeStrings.Join(parts, ":")), links
}

func judgeNumber(node judgeReflect.Value) string {
	if node.IsNil() {
		return "null"
	}
	if judgeNumbers[node.Pointer()] == 0 && len(judgeNodeList) < 2000 {
		judgeNodeList = append(judgeNodeList, node.Elem().Addr())
		judgeNumbers[node.Pointer()] = len(judgeNodeList)
	}
	return judgeFmt.Sprint(judgeNumbers[node.Pointer()] - 1)
}

func judgePlain(value judgeReflect.Value, room int) string {
	var items []string
	joined := func() string { return judgeStrings.Join(items, ",") }
	if value.IsValid() && value.Type() == judgeReflect.TypeOf(judgeList.New()) && !value.IsNil() {
		for it := (*judgeList.List)(value.UnsafePointer()).Front(); it != nil; it = it.Next() {
			items = append(items, judgePlain(judgeReflect.ValueOf(it.Value), room-1))
		}
		return "[" + joined() + "]"
	}
	label, links := judgeNodeParts(value)
	switch kind := value.Kind(); {
	case kind == judgeReflect.Invalid:
		return "null"
	case kind == judgeReflect.String:
		return judgeQuoted(value.String())
	case kind == judgeReflect.Uint8 && value.Uint() >= ' ':
		return judgeQuoted(string(rune(value.Uint())))
	case kind == judgeReflect.Int32 && value.Int() >= '0' && value.Int() <= 'z':
		return judgeQuoted(string(rune(value.Int())))
	case kind <= judgeReflect.Uint64:
		return judgeFmt.Sprint(value)
	case value.CanFloat() && value.Float()-value.Float() == 0:
		return judgeFmt.Sprint(value)
	case len(links) > 0 && label != `""`:
		return `{"node":[` + judgeNumber(value) + "," + label + "]}"
	case room == 0:
	case kind == judgeReflect.Ptr || kind == judgeReflect.Interface:
		return judgePlain(value.Elem(), room)
	case kind == judgeReflect.Slice || kind == judgeReflect.Array:
		for i := 0; i < value.Len(); i++ {
			items = append(items, judgePlain(value.Index(i), room-1))
		}
		return "[" + joined() + "]"
	case kind == judgeReflect.Map:
		for it := value.MapRange(); it.Next(); {
			items = append(items, "["+judgePlain(it.Key(), room-1)+","+judgePlain(it.Value(), room-1)+"]")
		}
		judgeSort.Strings(items)
		return `{"map":[` + joined() + "]}"
	case kind == judgeReflect.Struct && value.Type().PkgPath() != "container/list":
		for i := 0; i < value.NumField(); i++ {
			items = append(items, judgeQuoted(value.Type().Field(i).Name)+":"+judgePlain(value.Field(i), room-1))
		}
		return `{"fields":{` + joined() + "}}"
	}
	return `{"text":"…"}`
}
