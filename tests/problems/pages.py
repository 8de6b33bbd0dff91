"""Problems as a clipboard gives them. The wording is our own."""

from wordladder_tui.problems.paste.reading import read_paste
from wordladder_tui.store.own_problems import add_problem

ENGLISH = """9001. Running Peak
Solved
Easy
Topics
premium lock icon
Companies
Given an array nums and an integer k, return the largest value [b]seen[/b] so far, plus k.

Example 1:

Input: nums = [3,1,
  4], k = 1
Output: [4,4,5]
Explanation: The peak is 3, then 3, then 4.
Example 2:

Input:\u00a0nums = [-2], k = 0\u200b
Output: [-2]

Constraints:

1 <= nums.length <= 104
"""
CHINESE = """9001. 目前的最大值
已解答
简单
相关标签
给你一个数组 nums 和一个整数 k，返回每个位置目前的最大值加 k。

示例 1：

输入：nums = [3,1,4], k = 1
输出：[4,4,5]
示例 2:

输入: nums = [-2], k = 0
输出: [-2]

提示：

1 <= nums.length <= 104
来源：某网站
"""
PEAK = """class Solution:
    def runningPeak(self, nums, k):
        best, peaks = nums[0], []
        for i in range(len(nums)):
            best = max(best, nums[i])
            peaks.append(best + k)
        return peaks
"""
COUNTER = """Design a tally.

Example 1:
Input
["Tally","add","total"]
[[5],[2],[]]
Output
[null,null,7]
"""
TALLY = """class Tally:
    def __init__(self, start): self.sum = start
    def add(self, more): self.sum += more
    def total(self): return self.sum
"""
NO_EXAMPLES = "Design a parking lot.\n\nSay how you would model it."


def pasted(text, starter=""):
    return add_problem(read_paste(text, starter))
