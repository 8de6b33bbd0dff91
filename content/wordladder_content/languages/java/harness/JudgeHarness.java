import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Calls solution.java on each case. docs/content.md describes the two files. */
public class JudgeHarness {
    public static void main(String[] options) {
        PrintStream unbuffered = new PrintStream(
                new FileOutputStream(FileDescriptor.out), true, java.nio.charset.StandardCharsets.UTF_8);
        System.setOut(unbuffered);
        System.setErr(unbuffered);
        // A recursive solution may go one call deeper for each of 90,000 cells.
        new Thread(null, () -> guarded(options), "main", 64 << 20).start();
    }

    static void guarded(String[] options) {
        try {
            run(options[0], options[1].equals("1"), Integer.parseInt(options[2]));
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

    /** `result` is the argument that holds the answer, if one does. */
    static void run(String names, boolean isClass, int result) throws Exception {
        PrintStream results = new PrintStream(new FileOutputStream("results.txt", true), true);
        Method method = null;
        for (String line : Files.readAllLines(Path.of("cases.txt"))) {
            JudgeValues.made.clear();
            List<?> input = (List<?>) JudgeValues.parse(line);
            if (!isClass && method == null) method = find(names, input.size());
            Object[] values = isClass ? null : JudgeValues.arguments(method, input);
            System.out.write(0x1e);
            long started = System.nanoTime();
            Object answer = isClass ? makeCalls((List<?>) input.get(0), (List<?>) input.get(1)) : call(method, values);
            long spent = System.nanoTime() - started;
            results.println(spent + " " + (isClass ? answer : JudgeValues.json(result < 0 ? answer : values[result])));
        }
    }

    static Object call(Method method, Object[] values) throws Exception {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : create(method.getDeclaringClass()), values);
    }

    /** Each answer is written at once, since a later call may change it. */
    static StringJoiner makeCalls(List<?> operations, List<?> calls) throws Exception {
        Class<?> design = Class.forName((String) operations.get(0));
        Executable[] constructors = design.getDeclaredConstructors(), methods = design.getDeclaredMethods();
        StringJoiner answers = new StringJoiner(",", "[", "]");
        Object instance = null;
        for (int i = 0; i < calls.size(); i++) {
            List<?> input = (List<?>) calls.get(i);
            Executable called = named(i == 0 ? constructors : methods, (String) operations.get(i), input.size());
            Object[] values = JudgeValues.arguments(called, input);
            if (called instanceof Constructor<?> constructor) instance = constructor.newInstance(values);
            answers.add(called instanceof Method method ? JudgeValues.json(method.invoke(instance, values)) : "null");
        }
        return answers;
    }

    /** The least private, since a helper may share its name. */
    static Executable named(Executable[] choices, String name, int arity) throws Exception {
        Executable found = null;
        for (Executable choice : choices) {
            boolean fits = choice.getName().equals(name) && choice.getParameterCount() == arity;
            if (fits && (found == null || Modifier.isPublic(choice.getModifiers()))) found = choice;
        }
        if (found == null) throw new NoSuchMethodException(name);
        found.setAccessible(true);
        return found;
    }

    static Method find(String names, int arity) throws Exception {
        String[] files = new File("classes").list();
        Arrays.sort(files, Comparator.comparing((String file) -> !file.equals("Solution.class"))
                .thenComparing(Comparator.naturalOrder()));
        for (String file : files) {
            Class<?> owner = Class.forName(file.replace(".class", ""), false, JudgeHarness.class.getClassLoader());
            Method[] fitting = Arrays.stream(owner.getDeclaredMethods())
                    .filter(method -> !Modifier.isAbstract(method.getModifiers()))
                    .filter(method -> method.getName().matches(names) && method.getParameterCount() == arity)
                    .toArray(Method[]::new);
            if (fitting.length > 0) return (Method) named(fitting, fitting[0].getName(), arity);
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
}
