func reverseList(head *ListNode) *ListNode {
    var prev *ListNode // @start
    curr := head
    for curr != nil {
        rest := curr.Next // @save
        curr.Next = prev // @turn
        prev, curr = curr, rest // @move
    }
    return prev // @answer
}
