class Solution {
    public int lengthOfLongestSubstring(String s) {
        int left = 0, best = 0;
        Set<Character> window = new HashSet<>(); // @start
        for (int right = 0; right < s.length(); right++) {
            while (window.contains(s.charAt(right))) {
                window.remove(s.charAt(left));
                left++; // @shrink
            }
            window.add(s.charAt(right)); // @grow
            best = Math.max(best, right - left + 1); // @better
        }
        return best; // @done
    }
}
