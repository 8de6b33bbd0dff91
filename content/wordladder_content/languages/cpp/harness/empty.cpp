// Built and run with each check, to learn whether this compiler has it.
int main() {}
