import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Calls solution.java on each case. docs/judge.md describes the two files. */
public class JudgeHarness {
    public static void main(String[] names) {
        PrintStream unbuffered = new PrintStream(
                new FileOutputStream(FileDescriptor.out), true, java.nio.charset.StandardCharsets.UTF_8);
        System.setOut(unbuffered);
        System.setErr(unbuffered);
        // A recursive solution may go one call deeper for each of 90,000 cells.
        new Thread(null, () -> guarded(names[0]), "main", 64 << 20).start();
    }

    static void guarded(String names) {
        try {
            run(names);
        } catch (Throwable error) {
            while (error.getCause() != null) error = error.getCause();
            System.out.println("\n" + error);
            Arrays.stream(error.getStackTrace())
                    .filter(frame -> "solution.java".equals(frame.getFileName()))
                    .limit(8)
                    .forEach(frame -> System.out.println("  at " + frame));
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0);
    }

    static void run(String names) throws Exception {
        List<String> cases = Files.readAllLines(Path.of("cases.txt"));
        Method method = find(names, cases.get(0).split("\t").length);
        method.setAccessible(true);
        PrintStream results = new PrintStream(new FileOutputStream("results.txt", true), true);
        for (String line : cases) {
            String[] fields = line.split("\t");
            Object[] arguments = new Object[fields.length];
            for (int i = 0; i < fields.length; i++) {
                arguments[i] = argument(parse(new StringTokenizer(fields[i], "[],", true)), method.getGenericParameterTypes()[i]);
            }
            System.out.write(0x1e);
            long started = System.nanoTime();
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object answer = method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
            results.println((System.nanoTime() - started) + " " + json(answer));
        }
    }

    static Method find(String names, int arity) throws Exception {
        String[] files = new File("classes").list();
        Arrays.sort(files, Comparator.comparing((String file) -> !file.equals("Solution.class"))
                .thenComparing(Comparator.naturalOrder()));
        for (String file : files) {
            Class<?> owner = Class.forName(file.replace(".class", ""), false, JudgeHarness.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                boolean hasBody = !Modifier.isAbstract(method.getModifiers());
                if (hasBody && method.getName().matches(names) && method.getParameterCount() == arity) {
                    return method;
                }
            }
        }
        throw new NoSuchMethodException(names.split("\\|")[0]);
    }

    static Object create(Class<?> owner) throws Exception {
        Class<?> outer = Modifier.isStatic(owner.getModifiers()) ? null : owner.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** The JSON of a case has no spaces and no escapes. Null is the end of a list. */
    static Object parse(StringTokenizer tokens) {
        String token = tokens.nextToken();
        if (token.equals(",")) return parse(tokens);
        if (token.equals("]")) return null;
        if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
        if (!token.equals("[")) return Integer.valueOf(token);
        List<Object> items = new ArrayList<>();
        for (Object item; (item = parse(tokens)) != null; ) items.add(item);
        return items;
    }

    /** In whichever container the learner's method takes. */
    static Object argument(Object value, Type type) {
        if (type == char.class || type == Character.class) return value.toString().charAt(0);
        if (!(value instanceof List)) return value;
        List<?> items = (List<?>) value;
        if (type instanceof Class && ((Class<?>) type).isArray()) {
            Class<?> inner = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(inner, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, argument(items.get(i), inner));
            return array;
        }
        if (!(type instanceof ParameterizedType)) return items;
        ParameterizedType generic = (ParameterizedType) type;
        boolean isSet = Set.class.isAssignableFrom((Class<?>) generic.getRawType());
        Collection<Object> collection = isSet ? new HashSet<>() : new ArrayList<>();
        for (Object item : items) collection.add(argument(item, generic.getActualTypeArguments()[0]));
        return collection;
    }

    static String json(Object value) {
        if (value instanceof String) return "\"" + ((String) value).replaceAll("\\W", "?") + "\"";
        if (value instanceof int[]) return Arrays.toString((int[]) value);
        if (value instanceof Object[]) return json(Arrays.asList((Object[]) value));
        if (!(value instanceof Iterable)) return String.valueOf(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (Object item : (Iterable<?>) value) items.add(json(item));
        return items.toString();
    }
}
