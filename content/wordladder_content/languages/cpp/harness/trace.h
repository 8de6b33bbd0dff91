// What the tracer's probes call. docs/tracing.md has the format.
namespace judge {

inline int depth;

struct Call {
    Call() { depth++; }
    ~Call() { depth--; }
};

// A queue or a stack keeps its container in a protected member.
template <class Adapter>
const auto& inside(const Adapter& adapter) {
    struct Opened : Adapter {
        static const auto& of(const Adapter& it) { return it.*&Opened::c; }
    };
    return Opened::of(adapter);
}

inline string in_quotes(string_view text) {
    string safe(text.substr(0, 200));
    for (char& c : safe) c = c < ' ' || c > '~' || c == '"' || c == '\\' ? '?' : c;
    return '"' + safe + '"';
}

template <class T>
string plain(const T& value) {
    string items;
    auto add = [&](const auto& item) { items += (items.empty() ? "" : ",") + plain(item); };
    if constexpr (is_same_v<T, bool>) return value ? "true" : "false";
    else if constexpr (is_same_v<T, char>) return value < ' ' ? to_string(value) : in_quotes({&value, 1});
    else if constexpr (is_integral_v<T>) return to_string((long long)value);
    else if constexpr (is_same_v<T, string> || is_same_v<T, string_view>) return in_quotes(value);
    else if constexpr (requires { value.judgeFields(); }) return value.judgeFields();
    else if constexpr (requires { typename T::container_type; value.empty(); }) return plain(inside(value));
    else if constexpr (requires { begin(value) != end(value); }) {
        for (const auto& item : value) {
            if constexpr (is_same_v<T, vector<bool>>) add(bool(item));
            else add(item);
        }
        if constexpr (requires { typename T::mapped_type; }) return "{\"map\":[" + items + "]}";
        else if constexpr (requires { typename T::key_type; }) return "{\"set\":[" + items + "]}";
        else return "[" + items + "]";
    } else if constexpr (requires { tuple_size<T>::value; }) {
        apply([&](const auto&... parts) { (add(parts), ...); }, value);
        return "[" + items + "]";
    } else return "";
}

// The tracer gives each of the learner's structs a judgeFields() that uses this.
struct Fields {
    string text;

    template <class T>
    Fields& operator()(const char* name, const T& value) {
        if (string it = plain(value); !it.empty()) text += (text.empty() ? "" : ",") + in_quotes(name) + ":" + it;
        return *this;
    }

    string done() { return "{\"fields\":{" + text + "}}"; }
};

struct At {
    string row;

    explicit At(int line);
    ~At();
    void add(const char* name, const string& text);

    template <class T>
    At& operator()(const char* name, const T& value) {
        add(name, plain(value));
        return *this;
    }
};

inline At::At(int line) : row("\x1f" + to_string(line) + "\t" + to_string(depth)) {}
inline At::~At() { fputs((row + "\n").c_str(), stderr); }

inline void At::add(const char* name, const string& text) {
    static map<string, string> last;
    if (text.empty()) return;
    row += string("\t") + name + (last[name] == text ? "" : "=" + text);
    last[name] = text;
}

}  // namespace judge
