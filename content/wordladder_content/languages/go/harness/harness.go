// Calls solution.go on each case. docs/content.md describes the two files.
// The imports are renamed so that they cannot clash with the learner's names.
package main

import (
	judgeJSON "encoding/json"
	judgeFmt "fmt"
	judgeOS "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeTime "time"
)

@SUPPLIED@

var judgeMethods = map[string]any{@METHODS@}
var judgeMade []judgeReflect.Value // The nodes of the current case.

func judgeLinks(node judgeReflect.Value) []judgeReflect.Value {
	if left := node.Elem().FieldByName("Left"); left.IsValid() {
		return []judgeReflect.Value{left, node.Elem().FieldByName("Right")}
	}
	return []judgeReflect.Value{node.Elem().FieldByName("Next")}
}

func judgeNodes(items []any, root judgeReflect.Value) {
	places := []judgeReflect.Value{root}
	for i, item := range items {
		if item != nil {
			places[i].Set(judgeReflect.New(root.Type().Elem()))
			judgeFill(places[i].Elem().FieldByName("Val"), item)
			judgeMade = append(judgeMade, places[i].Elem().Addr())
			places = append(places, judgeLinks(places[i])...)
		}
	}
}

// In whichever type the learner's function takes. It panics if that cannot hold the value.
func judgeFill(value judgeReflect.Value, raw any) {
	isNode := value.Kind() == judgeReflect.Pointer
	switch raw := raw.(type) {
	case bool:
		value.SetBool(raw)
	case string:
		if value.CanInt() || value.CanUint() {
			value.Set(judgeReflect.ValueOf(raw[0]).Convert(value.Type()))
		} else {
			value.SetString(raw)
		}
	case judgeJSON.Number:
		whole, _ := raw.Int64()
		if decimal, _ := raw.Float64(); value.CanFloat() {
			value.SetFloat(decimal)
		} else if !isNode {
			value.SetInt(whole)
		}
		for i := 0; isNode && value.IsNil(); i++ {
			if judgeMade[i].Elem().FieldByName("Val").Int() == whole {
				value.Set(judgeMade[i])
			}
		}
	case []any:
		if isNode {
			judgeNodes(raw, value)
			return
		}
		value.Set(judgeReflect.MakeSlice(value.Type(), len(raw), len(raw)))
		for i, item := range raw {
			judgeFill(value.Index(i), item)
		}
	}
}

// After any receiver, which is among the values already.
func judgeArguments(function judgeReflect.Value, raw any, values ...judgeReflect.Value) []judgeReflect.Value {
	defer func() {
		if recover() != nil || len(values) != function.Type().NumIn() {
			judgeFmt.Println("the judge cannot call this")
			judgeOS.Exit(1)
		}
	}()
	for _, item := range raw.([]any) {
		values = append(values, judgeReflect.New(function.Type().In(len(values))).Elem())
		judgeFill(values[len(values)-1], item)
	}
	return values
}

func judgeNodesText(root judgeReflect.Value) string {
	order, seen, texts, end := []judgeReflect.Value{root}, map[uintptr]bool{}, []string{}, 0
	for i := 0; i < len(order); i++ {
		texts = append(texts, "null")
		if node := order[i]; !node.IsNil() {
			seen[node.Pointer()], order = true, append(order, judgeLinks(node)...)
			texts[i], end = judgeText(node.Elem().FieldByName("Val")), i+1
		}
		// Trees may share a subtree, but not this often.
		if len(order) > 20*len(seen)+1 {
			return `{"cycle":true}`
		}
	}
	return "[" + judgeStrings.Join(texts[:end], ",") + "]"
}

func judgeText(values ...judgeReflect.Value) string {
	if len(values) == 0 {
		return "null"
	}
	value := values[0]
	switch kind := value.Kind(); {
	case value.CanInt():
		return judgeStrconv.FormatInt(value.Int(), 10)
	case kind == judgeReflect.Uint8:
		return judgeText(judgeReflect.ValueOf(string(rune(value.Uint()))))
	case kind == judgeReflect.Pointer && value.Type().Elem().Kind() == judgeReflect.Struct:
		return judgeNodesText(value)
	case kind == judgeReflect.Slice || kind == judgeReflect.Array:
		texts := make([]string, value.Len())
		for i := range texts {
			texts[i] = judgeText(value.Index(i))
		}
		return "[" + judgeStrings.Join(texts, ",") + "]"
	}
	if text, failure := judgeJSON.Marshal(value.Interface()); failure == nil {
		return string(text)
	}
	return judgeFmt.Sprint(value)
}

func judgeCalls(constructor judgeReflect.Value, operations, calls []any) string {
	instance := constructor.Call(judgeArguments(constructor, calls[0]))[0]
	if made := instance; made.Kind() != judgeReflect.Pointer {
		instance = judgeReflect.New(made.Type())
		instance.Elem().Set(made)
	}
	texts := []string{"null"}
	for i := 1; i < len(calls); i++ {
		method := judgeReflect.ValueOf(judgeMethods[operations[i].(string)])
		texts = append(texts, judgeText(method.Call(judgeArguments(method, calls[i], instance))...))
	}
	return "[" + judgeStrings.Join(texts, ",") + "]"
}

// The time that the case took, and its answer.
func judgeCase(input []any) (judgeTime.Duration, string) {
	function, started := judgeReflect.ValueOf(@CALL@), judgeTime.Now()
	if len(judgeMethods) > 0 {
		text := judgeCalls(function, input[0].([]any), input[1].([]any))
		return judgeTime.Since(started), text
	}
	values := judgeArguments(function, input)
	started = judgeTime.Now()
	answer := function.Call(values)
	spent := judgeTime.Since(started)
	if result := @RESULT@; result >= 0 {
		answer = values[result:]
	}
	return spent, judgeText(answer...)
}

func main() {
	judgeDebug.SetMaxStack(64 << 20)
	file, _ := judgeOS.Open("cases.txt")
	results, _ := judgeOS.OpenFile("results.txt", judgeOS.O_WRONLY|judgeOS.O_APPEND, 0)
	cases := judgeJSON.NewDecoder(file)
	cases.UseNumber()
	for cases.More() {
		var input []any
		cases.Decode(&input)
		judgeMade = nil
		judgeOS.Stdout.WriteString("\x1e")
		spent, text := judgeCase(input)
		judgeFmt.Fprintf(results, "%d %s\n", spent.Nanoseconds(), text)
	}
}
