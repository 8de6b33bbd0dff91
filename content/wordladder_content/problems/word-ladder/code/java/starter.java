class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        // @body
        return 0;
    }
}
