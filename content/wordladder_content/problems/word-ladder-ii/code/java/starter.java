class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        // @body
        return new ArrayList<>();
    }
}
