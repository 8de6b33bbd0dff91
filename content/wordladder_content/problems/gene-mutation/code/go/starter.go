func minMutation(startGene string, endGene string, bank []string) int {
    // @body
    return 0
}
