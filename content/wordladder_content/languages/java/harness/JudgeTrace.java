import java.lang.reflect.*;
import java.util.*;

/** What the tracer's probes call. docs/content.md has the format. */
public class JudgeTrace {
    public static int depth;
    static final Map<Object, String> last = new HashMap<>();

    static final int MOST_NODES = 2000;
    static final List<Object> nodes = new ArrayList<>();
    static final Map<Object, Integer> numbers = new IdentityHashMap<>();

    public static void enter() {
        System.out.print("\u001f0\t" + ++depth + "\n");
    }

    public static void at(int line, Object... pairs) {
        StringBuilder row = new StringBuilder("\u001f").append(line).append('\t').append(depth);
        for (int i = 0; i < pairs.length; i += 2) {
            String text = plain(pairs[i + 1], 4);
            row.append('\t').append(pairs[i]);
            if (!text.equals(last.put(pairs[i], text))) row.append('=').append(text);
        }
        for (int i = 0; i < nodes.size(); i++) {
            StringJoiner entry = new StringJoiner(",", "[", "]").add(label(nodes.get(i)));
            for (Field link : JudgeValues.links(nodes.get(i).getClass())) entry.add(number(read(link, nodes.get(i))));
            if (!entry.toString().equals(last.put(i, entry.toString()))) row.append("\t@" + i + "=" + entry);
        }
        System.out.print(row.append('\n'));
    }

    static String plain(Object value, int room) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            return String.valueOf(value);
        }
        if (value instanceof CharSequence || value instanceof Character) return quoted(value);
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? value.toString() : "{\"text\":" + quoted(value) + "}";
        }
        if (isNode(value.getClass())) return "{\"node\":[" + number(value) + "," + label(value) + "]}";
        StringJoiner items = new StringJoiner(",");
        if (room == 0) return "{\"text\":\"\u2026\"}";
        if (value instanceof Map.Entry<?, ?> pair) {
            return "[" + plain(pair.getKey(), room - 1) + "," + plain(pair.getValue(), room - 1) + "]";
        }
        if (value instanceof Map<?, ?> map) return "{\"map\":" + plain(new ArrayList<>(map.entrySet()), room + 1) + "}";
        if (value instanceof Collection<?> all) {
            for (Object item : all) items.add(plain(item, room - 1));
            String tag = value instanceof Set ? "set" : value instanceof PriorityQueue ? "heap" : null;
            return tag == null ? "[" + items + "]" : "{\"" + tag + "\":[" + items + "]}";
        }
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(plain(Array.get(value, i), room - 1));
            return "[" + items + "]";
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
            items.add(quoted(field.getName()) + ":" + plain(read(field, value), room - 1));
        }
        return "{\"fields\":{" + items + "}}";
    }

    static List<Field> labels(Class<?> kind) {
        return JudgeValues.fields(kind, " key val value ");
    }

    static boolean isNode(Class<?> kind) {
        List<Field> links = JudgeValues.links(kind);
        return !links.isEmpty() && links.get(0).getType() == kind && !labels(kind).isEmpty();
    }

    static String number(Object node) {
        if (node == null) return "null";
        if (nodes.size() < MOST_NODES && numbers.putIfAbsent(node, nodes.size()) == null) nodes.add(node);
        return String.valueOf(numbers.getOrDefault(node, -1));
    }

    static String label(Object node) {
        StringJoiner parts = new StringJoiner(":");
        for (Field field : labels(node.getClass())) parts.add(String.valueOf(read(field, node)));
        return quoted(parts);
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }

    static String quoted(Object text) {
        return JudgeValues.quoted(text.toString());
    }
}
