class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> result = new ArrayList<>(); // @start
        build("", 0, 0, n, result);
        return result; // @answer
    }

    private void build(String path, int opened, int closed, int n,
                       List<String> result) {
        if (closed == n) { // @choose
            result.add(path); // @save
            return;
        }
        if (opened < n) {
            build(path + "(", opened + 1, closed, n, result); // @open
        }
        if (closed < opened) {
            build(path + ")", opened, closed + 1, n, result); // @close
        }
    }
}
