// Calls solution.go on each case. docs/judge.md describes the two files.
// The imports are renamed so that they cannot clash with the learner's names.
package main

import (
	judgeJSON "encoding/json"
	judgeFmt "fmt"
	judgeOS "os"
	judgeDebug "runtime/debug"
	judgeStrings "strings"
	judgeTime "time"
)

type judgeCase []string

func (fields judgeCase) word(index int) string   { return fields[index] }
func (fields judgeCase) list(index int) []string { return judgeStrings.Fields(fields[index][1:]) }

func main() {
	judgeDebug.SetMaxStack(64 << 20)
	cases, _ := judgeOS.ReadFile("cases.txt")
	results, _ := judgeOS.OpenFile("results.txt", judgeOS.O_WRONLY|judgeOS.O_APPEND, 0)
	for _, line := range judgeStrings.Split(judgeStrings.TrimSuffix(string(cases), "\n"), "\n") {
		input := judgeCase(judgeStrings.Split(line, "\t"))
		judgeOS.Stdout.WriteString("\x1e")
		started := judgeTime.Now()
		answer := @CALL@(@ARGUMENTS@)
		spent := judgeTime.Since(started).Nanoseconds()
		encoded, _ := judgeJSON.Marshal(answer)
		if string(encoded) == "null" { // A nil slice is an empty one.
			encoded = []byte("[]")
		}
		judgeFmt.Fprintf(results, "%d %s\n", spent, encoded)
	}
}
