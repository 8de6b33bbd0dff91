class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in strs:
            if not word:
                continue
            key = "".join(sorted(word))
            groups.setdefault(key, []).append(word)
        return list(groups.values())
