class Solution:
    def groupAnagrams(self, strs):
        groups = []
        for word in strs:
            for group in groups:
                if all(word.count(c) == group[0].count(c) for c in word + group[0]):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
