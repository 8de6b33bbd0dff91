class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_set<string> words(wordList.begin(), // @set
                                    wordList.end()); // @set
        if (!words.count(endWord)) return 0; // @early
        deque<string> queues[2] = {{beginWord}, {endWord}}; // @seed
        unordered_set<string> seen[2] = {{beginWord}, {endWord}}; // @seed
        int level = 1; // @seed
        while (!queues[0].empty() && !queues[1].empty()) { // @level
            int side = queues[1].size() < queues[0].size(); // @level
            bool met = false; // @level
            for (int n = queues[side].size(); n > 0; n--) { // @level
                string word = queues[side].front(); // @pop
                queues[side].pop_front(); // @pop
                for (size_t i = 0; i < word.size(); i++) { // @try
                    string next = word; // @try
                    for (char c = 'a'; c <= 'z'; c++) { // @try
                        next[i] = c; // @try
                        if (words.count(next) && !seen[side].count(next)) { // @check
                            seen[side].insert(next); // @enqueue
                            queues[side].push_back(next); // @enqueue
                            met = met || seen[1 - side].count(next); // @enqueue
                        }
                    }
                }
            }
            level++; // @next
            if (met) return level; // @found
        }
        return 0; // @none
    }
};
