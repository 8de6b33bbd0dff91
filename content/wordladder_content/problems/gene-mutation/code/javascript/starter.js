function minMutation(startGene, endGene, bank) {
  // @body
  return 0;
}
