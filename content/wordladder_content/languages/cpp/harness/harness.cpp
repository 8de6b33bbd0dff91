@SUPPLIED@
#include "solution.cpp"
#undef int

int main() {
    return judge::run([](judge::Case& input) {
#if @CLASS@
        return judge::make_calls(
            input,
            [](judge::Case& input) { return std::unique_ptr<@FUNCTION@>(new @FUNCTION@(@ARGUMENTS@)); },
            [](@FUNCTION@& object, std::string_view name, judge::Case& input) {
                @METHODS@
                return std::string();
            });
#else
        input.result = @RESULT@;
        input.keep({@ARGUMENTS@});
        return input.answer([&] { return @CALL@(@ARGUMENTS@); });
#endif
    });
}
