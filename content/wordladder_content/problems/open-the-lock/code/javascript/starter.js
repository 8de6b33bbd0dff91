function openLock(deadends, target) {
  // @body
  return 0;
}
