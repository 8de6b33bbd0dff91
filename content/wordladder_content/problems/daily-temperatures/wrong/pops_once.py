class Solution:
    def dailyTemperatures(self, temperatures):
        waits = [0] * len(temperatures)
        stack = []
        for i, today in enumerate(temperatures):
            if stack and temperatures[stack[-1]] < today:
                day = stack.pop()
                waits[day] = i - day
            stack.append(i)
        return waits
