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

func judgeRead[Value any](field string) (value Value) {
	grid, holdsCharacters := any(&value).(*[][]byte)
	if !holdsCharacters {
		judgeJSON.Unmarshal([]byte(field), &value)
		return
	}
	var rows [][]string
	judgeJSON.Unmarshal([]byte(field), &rows)
	for _, row := range rows {
		*grid = append(*grid, []byte(judgeStrings.Join(row, "")))
	}
	return
}

func main() {
	judgeDebug.SetMaxStack(64 << 20)
	cases, _ := judgeOS.ReadFile("cases.txt")
	results, _ := judgeOS.OpenFile("results.txt", judgeOS.O_WRONLY|judgeOS.O_APPEND, 0)
	for _, line := range judgeStrings.Split(judgeStrings.TrimSuffix(string(cases), "\n"), "\n") {
		input := judgeStrings.Split(line, "\t")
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
