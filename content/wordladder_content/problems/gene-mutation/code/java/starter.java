class Solution {
    public int minMutation(String startGene, String endGene, List<String> bank) {
        // @body
        return 0;
    }
}
