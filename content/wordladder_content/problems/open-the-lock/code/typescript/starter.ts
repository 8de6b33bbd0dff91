function openLock(deadends: string[], target: string): number {
  // @body
  return 0;
}
