func groupAnagrams(strs []string) [][]string {
    groups := map[string][]string{} // @start
    for _, word := range strs {
        letters := []byte(word)
        sort.Slice(letters, func(a, b int) bool {
            return letters[a] < letters[b]
        })
        key := string(letters) // @key
        groups[key] = append(groups[key], word) // @add
    }
    result := [][]string{}
    for _, group := range groups {
        result = append(result, group)
    }
    return result // @done
}
