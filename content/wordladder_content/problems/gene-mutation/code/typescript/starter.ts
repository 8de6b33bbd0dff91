function minMutation(startGene: string, endGene: string, bank: string[]): number {
  // @body
  return 0;
}
