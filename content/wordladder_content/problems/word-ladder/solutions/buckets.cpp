class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        if (!count(wordList.begin(), wordList.end(), endWord)) // @early
            return 0; // @early
        unordered_map<string, vector<string>> buckets; // @set
        for (const string& word : wordList) // @set
            for (size_t i = 0; i < word.size(); i++) // @set
                buckets[patternOf(word, i)].push_back(word); // @set
        queue<string> pending; // @seed
        pending.push(beginWord); // @seed
        unordered_set<string> visited{beginWord}; // @seed
        int level = 1; // @seed
        while (!pending.empty()) { // @level
            for (int size = pending.size(); size > 0; size--) { // @level
                string word = pending.front(); // @pop
                pending.pop(); // @pop
                if (word == endWord) // @test
                    return level; // @found
                for (size_t i = 0; i < word.size(); i++) { // @try
                    auto& bucket = buckets[patternOf(word, i)]; // @try
                    for (const string& candidate : bucket) { // @try
                        if (!visited.count(candidate)) { // @check
                            visited.insert(candidate); // @enqueue
                            pending.push(candidate); // @enqueue
                        }
                    }
                    bucket.clear(); // @try
                }
            }
            level++; // @next
        }
        return 0; // @none
    }

    string patternOf(string word, size_t i) {
        word[i] = '*';
        return word;
    }
};
