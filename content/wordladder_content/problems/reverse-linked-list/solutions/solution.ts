function reverseList(head: ListNode | null): ListNode | null {
    let prev: ListNode | null = null; // @start
    let curr = head;
    while (curr !== null) {
        const rest: ListNode | null = curr.next; // @save
        curr.next = prev; // @turn
        prev = curr; // @move
        curr = rest;
    }
    return prev; // @answer
}
