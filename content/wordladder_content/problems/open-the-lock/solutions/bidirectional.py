from collections import deque


def openLock(deadends, target):
    blocked = set(deadends)  # @set
    if "0000" in blocked or target in blocked:  # @early
        return -1  # @early
    front, back = deque(["0000"]), deque([target])  # @seed
    seen_front, seen_back = {"0000"}, {target}  # @seed
    level = 0  # @seed
    while front and back:  # @level
        if set(front) & set(back):  # @found
            return level  # @found
        queue, seen = front, seen_front  # @level
        if len(back) < len(front):  # @level
            queue, seen = back, seen_back  # @level
        for _ in range(len(queue)):  # @level
            code = queue.popleft()  # @pop
            for i in range(len(code)):  # @try
                for turn in (1, 9):  # @try
                    digit = str((int(code[i]) + turn) % 10)  # @try
                    candidate = code[:i] + digit + code[i + 1 :]  # @try
                    if candidate not in blocked and candidate not in seen:  # @check
                        seen.add(candidate)  # @enqueue
                        queue.append(candidate)  # @enqueue
        level += 1  # @next
    return -1  # @none
