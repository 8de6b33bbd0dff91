class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in dict.fromkeys(strs):
            key = "".join(sorted(word))
            groups.setdefault(key, []).append(word)
        return list(groups.values())
