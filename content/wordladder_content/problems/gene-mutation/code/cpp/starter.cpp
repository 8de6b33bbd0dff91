class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        // @body
        return 0;
    }
};
