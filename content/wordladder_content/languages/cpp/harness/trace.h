// What the tracer's probes call. docs/content.md has the format.
#ifdef JUDGE_SANITIZED
extern "C" int __asan_address_is_poisoned(const volatile void*);
#endif

namespace judge {

inline int depth;

struct Call {
    Call() { fprintf(stderr, "\x1f" "0\t%d\n", ++depth); }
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

template <class T>
concept HasLabel = requires(T node) { to_string(node.val); } || requires(T node) { to_string(node.value); };
template <class T>
concept IsNode = HasLabel<T> && (requires(T node) { node.next->next; } || requires(T node) { node.left->right; });

// A pointer may have no value yet, and its node may have been deleted.
inline bool is_readable(const void* node) {
    if (!node || uint64_t(node) >> 48) return false;
#ifdef JUDGE_SANITIZED
    return !__asan_address_is_poisoned(node);
#endif
    return true;
}

template <class Node>
string label_of(const Node* node) {
    string key;
    if constexpr (requires { to_string(node->key); }) key = to_string(node->key) + ":";
    if constexpr (requires { node->val; }) return in_json(key + to_string(node->val));
    else return in_json(key + to_string(node->value));
}

inline deque<function<string()>> nodes;  // Each gives its node's label and links.

template <class Node>
string number_of(const Node* node) {
    static map<const Node*, int> numbers;
    if (!is_readable(node)) return "null";
    if (!numbers.count(node) && nodes.size() >= 2000) return "-1";
    if (numbers.emplace(node, nodes.size()).second) {
        nodes.push_back([node] {
            if (!is_readable(node)) return string("null");
            string entry = "[" + label_of(node);
            for (auto link : links_of(node)) entry += "," + number_of(*link);
            return entry + "]";
        });
    }
    return to_string(numbers[node]);
}

template <class T>
string plain(const T& value) {
    string items;
    auto add = [&](const auto& item) { 
        string text = plain(item);
        items += (items.empty() ? "" : ",") + (text.empty() ? R"({"text":"…"})" : text);
    };
    if constexpr (is_same_v<T, bool>) return value ? "true" : "false";
    else if constexpr (is_same_v<T, char>) return value < ' ' ? to_string(value) : in_json({&value, 1});
    else if constexpr (is_integral_v<T>) return to_string((long long)value);
    else if constexpr (is_same_v<T, string> || is_same_v<T, string_view>) return in_json(value);
    else if constexpr (is_floating_point_v<T>) return isfinite(value) ? written(value) : "";
    else if constexpr (IsNode<T>) return plain(&value);
    else if constexpr (is_pointer_v<T> && IsNode<remove_pointer_t<T>>) {
        return is_readable(value) ? "{\"node\":[" + number_of(value) + "," + label_of(value) + "]}" : "null";
    } else if constexpr (requires { typename T::container_type; typename T::value_compare; }) {
        return "{\"heap\":" + plain(inside(value)) + "}";
    } else if constexpr (requires { value.judgeFields(); }) return value.judgeFields();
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
        if (string it = plain(value); !it.empty()) text += (text.empty() ? "" : ",") + in_json(name) + ":" + it;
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
inline At::~At() {
    static map<size_t, string> last;
    for (size_t i = 0; i < nodes.size(); i++) {
        string entry = nodes[i]();
        if (entry != last[i]) row += "\t@" + to_string(i) + "=" + (last[i] = entry);
    }
    fputs((row + "\n").c_str(), stderr);
}

inline void At::add(const char* name, const string& text) {
    static map<string, string> last;
    if (text.empty()) return;
    row += string("\t") + name + (last[name] == text ? "" : "=" + text);
    last[name] = text;
}

}  // namespace judge
