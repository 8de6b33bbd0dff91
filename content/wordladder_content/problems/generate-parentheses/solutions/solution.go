func generateParenthesis(n int) []string {
    result := []string{} // @start
    var build func(path string, opened, closed int)
    build = func(path string, opened, closed int) {
        if closed == n { // @choose
            result = append(result, path) // @save
            return
        }
        if opened < n {
            build(path+"(", opened+1, closed) // @open
        }
        if closed < opened {
            build(path+")", opened, closed+1) // @close
        }
    }
    build("", 0, 0)
    return result // @answer
}
