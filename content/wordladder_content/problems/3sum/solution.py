class Solution:
    def threeSum(self, nums):
        result = []
        nums.sort()  # @sort
        for i in range(len(nums) - 2):
            if nums[i] > 0:
                break  # @stop
            if i > 0 and nums[i] == nums[i - 1]:
                continue  # @same
            left, right = i + 1, len(nums) - 1  # @fix
            while left < right:
                total = nums[i] + nums[left] + nums[right]  # @sum
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    result.append([nums[i], nums[left], nums[right]])
                    left += 1  # @found
                    while left < right and nums[left] == result[-1][1]:
                        left += 1  # @skip
        return result  # @done
