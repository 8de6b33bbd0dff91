function groupAnagrams(strs) {
    const groups = new Map(); // @start
    for (const word of strs) {
        const key = word.split("").sort().join(""); // @key
        if (!groups.has(key)) {
            groups.set(key, []);
        }
        groups.get(key).push(word); // @add
    }
    return Array.from(groups.values()); // @done
}
