#include "solution.cpp"
#undef int

int main() {
    return judge::run([](judge::Case& input) { return @CALL@(@ARGUMENTS@); });
}
