function reverseList(head) {
    let prev = null; // @start
    let curr = head;
    while (curr !== null) {
        const rest = curr.next; // @save
        curr.next = prev; // @turn
        prev = curr; // @move
        curr = rest;
    }
    return prev; // @answer
}
