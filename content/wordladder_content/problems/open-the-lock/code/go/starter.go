func openLock(deadends []string, target string) int {
    // @body
    return 0
}
