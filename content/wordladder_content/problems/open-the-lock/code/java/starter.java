class Solution {
    public int openLock(String[] deadends, String target) {
        // @body
        return 0;
    }
}
