class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        // @body
        return 0;
    }
};
