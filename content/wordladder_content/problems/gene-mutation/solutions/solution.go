func minMutation(startGene, endGene string, bank []string) int {
    genes := map[string]bool{} // @set
    for _, gene := range bank { // @set
        genes[gene] = true // @set
    } // @set
    if !genes[endGene] { // @early
        return -1 // @early
    } // @early
    queue := []string{startGene} // @seed
    delete(genes, startGene) // @seed
    level := 0 // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            gene := queue[0] // @pop
            queue = queue[1:] // @pop
            if gene == endGene { // @test
                return level // @found
            }
            letters := []byte(gene) // @save
            for i := range letters { // @save
                original := letters[i] // @save
                for _, c := range []byte("ACGT") { // @try
                    if c == original { // @try
                        continue // @try
                    } // @try
                    letters[i] = c // @try
                    candidate := string(letters) // @try
                    if genes[candidate] { // @check
                        delete(genes, candidate) // @enqueue
                        queue = append(queue, candidate) // @enqueue
                    }
                }
                letters[i] = original // @restore
            }
        }
        level++ // @next
    }
    return -1 // @none
}
