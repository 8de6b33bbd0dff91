class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode prev = null, curr = head; // @start
        while (curr != null) {
            ListNode rest = curr.next; // @save
            curr.next = prev; // @turn
            prev = curr; // @move
            curr = rest;
        }
        return prev; // @answer
    }
}
