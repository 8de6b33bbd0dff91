class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in strs:
            key = "".join(str(word.count(c)) for c in "abcdefghijklmnopqrstuvwxyz")
            groups.setdefault(key, []).append(word)
        return list(groups.values())
