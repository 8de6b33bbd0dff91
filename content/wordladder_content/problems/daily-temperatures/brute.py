class Solution:
    def dailyTemperatures(self, temperatures):
        waits = [0] * len(temperatures)
        for i, today in enumerate(temperatures):
            for j in range(i + 1, len(temperatures)):
                if temperatures[j] > today:
                    waits[i] = j - i
                    break
        return waits
