class Solution:
    def groupAnagrams(self, strs):
        groups = {}  # @start
        for i in range(len(strs)):
            key = "".join(sorted(strs[i]))  # @key
            groups.setdefault(key, []).append(strs[i])  # @add
        return list(groups.values())  # @done
