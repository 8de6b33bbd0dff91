// What the tracer's probes call. docs/tracing.md has the format.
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

func judgeEnter() { judgeDepth++ }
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
	judgeOS.Stdout.WriteString(row + "\n")
}

func judgeQuoted(text string) string {
	return `"` + judgeStrings.Map(func(c rune) rune {
		if c < ' ' || c == '"' || c == '\\' {
			return '?'
		}
		return c
	}, text) + `"`
}

func judgePlain(value judgeReflect.Value, room int) string {
	var items []string
	joined := func() string { return judgeStrings.Join(items, ",") }
	if value.IsValid() && value.CanInterface() && value.Type() == judgeReflect.TypeOf(judgeList.New()) && !value.IsNil() {
		for it := value.Interface().(*judgeList.List).Front(); it != nil; it = it.Next() {
			items = append(items, judgePlain(judgeReflect.ValueOf(it.Value), room-1))
		}
		return "[" + joined() + "]"
	}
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
