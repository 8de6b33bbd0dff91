func openLock(deadends []string, target string) int {
    blocked := map[string]bool{} // @set
    for _, code := range deadends { // @set
        blocked[code] = true // @set
    } // @set
    if blocked["0000"] || blocked[target] { // @early
        return -1 // @early
    } // @early
    queue := []string{"0000"} // @seed
    blocked["0000"] = true // @seed
    level := 0 // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            code := queue[0] // @pop
            queue = queue[1:] // @pop
            if code == target { // @test
                return level // @found
            }
            wheels := []byte(code) // @save
            for i := range wheels { // @save
                original := wheels[i] // @save
                for _, turn := range []byte{1, 9} { // @try
                    wheels[i] = '0' + (original-'0'+turn)%10 // @try
                    candidate := string(wheels) // @try
                    if !blocked[candidate] { // @check
                        blocked[candidate] = true // @enqueue
                        queue = append(queue, candidate) // @enqueue
                    }
                }
                wheels[i] = original // @restore
            }
        }
        level++ // @next
    }
    return -1 // @none
}
