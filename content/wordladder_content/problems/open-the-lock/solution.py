from collections import deque


class Solution:
    def openLock(self, deadends, target):
        blocked = set(deadends)  # @set
        if "0000" in blocked or target in blocked:  # @early
            return -1  # @early
        queue = deque(["0000"])  # @seed
        blocked.add("0000")  # @seed
        level = 0  # @seed
        while queue:  # @level
            for _ in range(len(queue)):  # @level
                code = queue.popleft()  # @pop
                if code == target:  # @test
                    return level  # @found
                wheels = list(code)  # @save
                for i in range(4):  # @save
                    original = wheels[i]  # @save
                    for turn in (1, 9):  # @try
                        wheels[i] = str((int(original) + turn) % 10)  # @try
                        candidate = "".join(wheels)  # @try
                        if candidate not in blocked:  # @check
                            blocked.add(candidate)  # @enqueue
                            queue.append(candidate)  # @enqueue
                    wheels[i] = original  # @restore
            level += 1  # @next
        return -1  # @none
