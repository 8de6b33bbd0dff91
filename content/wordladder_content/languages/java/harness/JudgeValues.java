import java.lang.reflect.*;
import java.util.*;

/** From JSON to whatever the learner's method takes, and from its answer back to JSON. */
public class JudgeValues {
    /** The nodes of the current case, by value. */
    static final Map<Object, Object> made = new HashMap<>();
    static String text;
    static int at;

    /** The JSON of a case has no spaces outside its strings. */
    static Object parse(String line) {
        text = line;
        at = 0;
        return next();
    }

    static Object next() {
        int start = at++;
        if (text.charAt(start) == '"') return restOfString();
        if (text.charAt(start) == '[') {
            List<Object> items = new ArrayList<>();
            if (text.charAt(at) == ']') at++;
            else do items.add(next()); while (text.charAt(at++) == ',');
            return items;
        }
        while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(start, at);
        if (Character.isLetter(word.charAt(0))) return word.equals("null") ? null : Boolean.valueOf(word);
        return word.indexOf('.') < 0 && word.indexOf('e') < 0 ? (Object) Long.valueOf(word) : Double.valueOf(word);
    }

    static String restOfString() {
        StringBuilder plain = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            if (c != '\\') plain.append(c);
            else if ((c = text.charAt(at++)) == 'u') plain.append((char) Integer.parseInt(text, at, at += 4, 16));
            else plain.append("\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(c)));
        }
        return plain.toString();
    }

    static Object[] arguments(Executable called, List<?> input) throws Exception {
        Type[] types = called.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int i = 0; i < values.length; i++) values[i] = argument(input.get(i), types[i]);
        return values;
    }

    static Object argument(Object value, Type type) throws Exception {
        if (type instanceof Class<?> kind && kind.getName().endsWith("Node")) {
            return value instanceof List<?> items ? nodes(items, kind) : made.get(value);
        }
        if (type == char.class || type == Character.class) return value.toString().charAt(0);
        if (value instanceof Number number) {
            if (type == double.class || type == Double.class) return number.doubleValue();
            return type == long.class || type == Long.class ? value : (Object) number.intValue();
        }
        if (!(value instanceof List<?> items)) return value;
        if (type instanceof Class<?> kind && kind.isArray()) {
            Object array = Array.newInstance(kind.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, argument(items.get(i), kind.getComponentType()));
            return array;
        }
        if (!(type instanceof ParameterizedType generic)) return items;
        boolean isSet = Set.class.isAssignableFrom((Class<?>) generic.getRawType());
        Collection<Object> collection = isSet ? new HashSet<>() : new ArrayList<>();
        for (Object item : items) collection.add(argument(item, generic.getActualTypeArguments()[0]));
        return collection;
    }

    static List<Field> fields(Class<?> kind, String names) {
        List<Field> found = new ArrayList<>();
        for (Field field : kind.getDeclaredFields()) {
            if (names.contains(" " + field.getName() + " ") && field.trySetAccessible()) found.add(field);
        }
        found.sort(Comparator.comparing(Field::getName));
        return found;
    }

    static List<Field> links(Class<?> kind) {
        return fields(kind, " left next right ");
    }

    static Object nodes(List<?> items, Class<?> kind) throws Exception {
        Constructor<?> constructor = kind.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        List<Object> nodes = new ArrayList<>();
        for (Object item : items) {
            nodes.add(item == null ? null : constructor.newInstance(((Number) item).intValue()));
            made.put(item, nodes.get(nodes.size() - 1));
        }
        List<Field> links = links(kind);
        int child = 1;
        for (Object node : nodes) {
            for (Field link : links) if (node != null && child < nodes.size()) link.set(node, nodes.get(child++));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static String nodesJson(Object root) throws Exception {
        List<Field> links = links(root.getClass());
        Field val = fields(root.getClass(), " val ").get(0);
        List<Object> order = new ArrayList<>(List.of(root));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        int end = 0;
        for (int i = 0; i < order.size(); i++) {
            Object node = order.get(i);
            if (node == null) continue;
            seen.add(node);
            for (Field link : links) order.add(link.get(node));
            order.set(i, val.get(node));
            end = i + 1;
            // Trees may share a subtree, but not this often.
            if (order.size() > 20 * seen.size()) return "{\"cycle\":true}";
        }
        return json(order.subList(0, end));
    }

    static String json(Object value) throws Exception {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable<?> all) {
            for (Object item : all) items.add(json(item));
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            return value.getClass().getName().endsWith("Node") ? nodesJson(value) : quoted(value.toString());
        }
        return items.toString();
    }

    static String quoted(String plain) {
        StringBuilder safe = new StringBuilder("\"");
        for (char c : plain.toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') safe.append(c);
            else safe.append("\\u").append(Integer.toHexString(c | 0x10000), 1, 5);
        }
        return safe.append('"').toString();
    }
}
