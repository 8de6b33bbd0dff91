import java.lang.reflect.*;
import java.util.*;

/** What the tracer's probes call. docs/tracing.md has the format. */
public class JudgeTrace {
    public static int depth;
    static final Map<Object, String> last = new HashMap<>();

    public static void at(int line, Object... pairs) {
        StringBuilder row = new StringBuilder("\u001f").append(line).append('\t').append(depth);
        for (int i = 0; i < pairs.length; i += 2) {
            String text = plain(pairs[i + 1], 4);
            row.append('\t').append(pairs[i]);
            if (!text.equals(last.put(pairs[i], text))) row.append('=').append(text);
        }
        System.out.print(row.append('\n'));
    }

    static String plain(Object value, int room) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            return String.valueOf(value);
        }
        if (value instanceof CharSequence || value instanceof Character) return quoted(value);
        if (value instanceof Number) return "{\"text\":" + quoted(value) + "}";
        StringJoiner items = new StringJoiner(",");
        if (room == 0) return "{\"text\":\"\u2026\"}";
        if (value instanceof Map.Entry<?, ?> pair) {
            return "[" + plain(pair.getKey(), room - 1) + "," + plain(pair.getValue(), room - 1) + "]";
        }
        if (value instanceof Map<?, ?> map) return "{\"map\":" + plain(new ArrayList<>(map.entrySet()), room + 1) + "}";
        if (value instanceof Collection<?> all) {
            for (Object item : all) items.add(plain(item, room - 1));
            return value instanceof Set ? "{\"set\":[" + items + "]}" : "[" + items + "]";
        }
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(plain(Array.get(value, i), room - 1));
            return "[" + items + "]";
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
            try {
                items.add(quoted(field.getName()) + ":" + plain(field.get(value), room - 1));
            } catch (IllegalAccessException refused) {}
        }
        return "{\"fields\":{" + items + "}}";
    }

    static String quoted(Object text) {
        char[] letters = text.toString().toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] < ' ' || letters[i] == '"' || letters[i] == '\\') letters[i] = '?';
        }
        return "\"" + new String(letters) + "\"";
    }
}
