class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        // @body
        return 0;
    }
}
