import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Logs what each statement of a program changes. Package instrument has the format. It is written in Java 8. */
final class CastleLog {
    private static final String FILE = "castle.log";
    private static final int MAX_DEPTH = 5;
    private static final int BUFFER = 1 << 16;

    private static final class Variable {
        final String key;
        final Field field; // if it is static
        Object logged; // its value, if that cannot change, or else its text
        int seen; // the last step that looked at it

        Variable(String key, Field field) {
            this.key = key;
            this.field = field;
        }
    }

    private static final class Call {
        Variable[] variables = {};
        Object[] values = {};
    }

    private static final Map<String, Variable> VARIABLES = new HashMap<>();
    private static final Map<String, Variable[]> LISTS = new HashMap<>();
    private static final Map<Class<?>, Field[]> FIELDS = new HashMap<>();
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final List<Variable> STATICS = new ArrayList<>();
    private static final List<Call> CALLS = new ArrayList<>();
    private static final StringBuilder LOG = new StringBuilder();

    private static int room;
    private static int width;
    private static int reverse;
    private static int steps;
    private static int tests;
    private static boolean busy; // so that the program's own code, if the log calls it, logs nothing
    private static byte[] text = new byte[BUFFER];
    private static int length;

    static {
        try (BufferedReader header = new BufferedReader(new FileReader(FILE))) {
            String[] limits = header.readLine().split(" ");
            room = Integer.parseInt(limits[0]);
            width = Integer.parseInt(limits[1]);
            reverse = Integer.parseInt(limits[2]);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private CastleLog() {}

    /** Begins a call of a method of a class, whose static fields are watched from then on. */
    static synchronized void enter(Class<?> owner) {
        CALLS.add(new Call());
        if (!CLASSES.contains(owner) && owner != CastleLog.class) {
            String prefix = CLASSES.isEmpty() ? "" : owner.getSimpleName() + ".";
            CLASSES.add(owner);
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    STATICS.add(new Variable(prefix + field.getName(), field));
                }
            }
        }
    }

    static synchronized void leave() {
        CALLS.remove(CALLS.size() - 1);
        if (CALLS.isEmpty()) {
            flush();
        }
    }

    /** Programs call this in place of System.exit. */
    static synchronized void exit(int status) {
        flush();
        System.exit(status);
    }

    /** Ends a step, given the keys and the values of the method's variables. */
    static synchronized void step(int site, String keys, Object[] values) {
        if (busy || CALLS.isEmpty()) {
            return;
        }
        busy = true;
        steps++;
        Call current = CALLS.get(CALLS.size() - 1);
        current.variables = variables(keys);
        current.values = values;
        for (int i = 0; i < STATICS.size(); i++) {
            look(STATICS.get(i), read(STATICS.get(i).field, null));
        }
        for (int i = CALLS.size() - 1; i >= 0; i--) { // a recursive call hides the variables of those around it
            Call call = CALLS.get(i);
            for (int j = call.values.length - 1; j >= 0; j--) {
                look(call.variables[j], call.values[j]);
            }
        }
        LOG.append(site).append('\n');
        if (LOG.length() >= room) {
            LOG.append("!\n");
            exit(0);
        } else if (LOG.length() >= BUFFER) {
            flush();
        }
        busy = false;
    }

    static synchronized boolean test(int site, boolean outcome) {
        if (busy || reverse < 0) {
            return outcome;
        }
        boolean given = outcome != (++tests == reverse);
        room -= LOG.length();
        room += LOG.append('?').append(site).append(given ? " 1\n" : " 0\n").length();
        return given;
    }

    static synchronized long side(int site, int index, long value) {
        if (!busy && reverse >= 0) {
            room -= LOG.length();
            room += LOG.append('<').append(site).append(' ').append(index).append(' ').append(value).append('\n').length();
        }
        return value;
    }

    static double side(int site, int index, double value) {
        return value;
    }

    static boolean side(int site, int index, boolean value) {
        return value;
    }

    static <T> T side(int site, int index, T value) {
        if (value instanceof Integer) {
            side(site, index, ((Integer) value).longValue());
        }
        return value;
    }

    private static Variable[] variables(String keys) {
        Variable[] list = LISTS.get(keys);
        if (list == null) {
            String[] each = keys.split(" ");
            LISTS.put(keys, list = new Variable[each.length]);
            for (int i = 0; i < each.length; i++) {
                VARIABLES.putIfAbsent(each[i], new Variable(each[i], null));
                list[i] = VARIABLES.get(each[i]);
            }
        }
        return list;
    }

    private static void flush() {
        try (OutputStream file = new FileOutputStream(FILE, true)) {
            file.write(LOG.toString().getBytes("UTF-8"));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        room -= LOG.length();
        LOG.setLength(0);
    }

    private static void look(Variable variable, Object value) {
        boolean isFixed = value instanceof Integer || value instanceof Boolean || value instanceof String;
        boolean isKnown = variable.seen == steps || isFixed && value.equals(variable.logged);
        variable.seen = steps;
        if (isKnown) {
            return;
        }
        length = 0;
        try {
            write(value, width * width, 0);
        } catch (RuntimeException e) { // a collection that is being changed
            return;
        }
        if (!(variable.logged instanceof byte[]) || !isText((byte[]) variable.logged)) {
            variable.logged = isFixed ? value : Arrays.copyOf(text, length);
            LOG.append(variable.key).append('=').append(new String(text, 0, length, java.nio.charset.StandardCharsets.UTF_8)).append('\n');
        }
    }

    private static boolean isText(byte[] other) {
        return ByteBuffer.wrap(other).equals(ByteBuffer.wrap(text, 0, length));
    }

    private static void write(Object value, int keep, int depth) {
        boolean isUsualArray = value instanceof int[] || value instanceof Object[] || value instanceof boolean[];
        if (isUsualArray && depth <= MAX_DEPTH) { // first, as interfaces are slow to test
            list(value, keep, depth);
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            number(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            number((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            number(Character.isDigit((Character) value) ? (Character) value - '0' : (Character) value);
        } else if (value instanceof Enum) {
            number(((Enum<?>) value).ordinal());
        } else if (value == null || depth > MAX_DEPTH) {
            put('_');
        } else if (value instanceof Map) {
            write(((Map<?, ?>) value).entrySet(), keep, depth);
        } else if (value instanceof Map.Entry) {
            write(new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()}, keep, depth);
        } else if (value instanceof Collection || value instanceof String || value instanceof BitSet || value.getClass().isArray()) {
            list(value, keep, depth);
        } else {
            object(value, keep, depth);
        }
    }

    private static void list(Object value, int keep, int depth) {
        put('[');
        items(value, keep, depth + 1);
        put(']');
    }

    private static void items(Object list, int keep, int depth) {
        if (list instanceof int[]) { // by far the commonest
            int[] numbers = (int[]) list;
            for (int i = 0; i < keep && i < numbers.length; i++, put(',')) {
                number(numbers[i]);
            }
        } else if (list instanceof boolean[]) {
            boolean[] marks = (boolean[]) list;
            for (int i = 0; i < keep && i < marks.length; i++, put(',')) {
                put(marks[i] ? '1' : '0');
            }
        } else if (list instanceof Object[]) {
            Object[] objects = (Object[]) list;
            for (int i = 0; i < keep && i < objects.length; i++, put(',')) {
                write(objects[i], width, depth);
            }
        } else if (list instanceof Collection) {
            java.util.Iterator<?> items = ((Collection<?>) list).iterator();
            for (int i = 0; i < keep && items.hasNext(); i++, put(',')) {
                write(items.next(), width, depth);
            }
        } else if (list instanceof BitSet) {
            for (int i = 0; i < keep; i++, put(',')) {
                number(((BitSet) list).get(i) ? 1 : 0);
            }
        } else if (list instanceof String) {
            for (int i = 0; i < 2 * keep && i < ((String) list).length(); i++) {
                if (((String) list).charAt(i) >= '0' && ((String) list).charAt(i) <= '9') {
                    put(((String) list).charAt(i));
                    put(',');
                }
            }
        } else {
            for (int i = 0, n = Math.min(keep, Array.getLength(list)); i < n; i++, put(',')) {
                write(Array.get(list, i), width, depth);
            }
        }
    }

    private static void object(Object value, int keep, int depth) {
        put(depth == 0 ? '{' : '[');
        for (Field field : fields(value.getClass())) {
            if (depth == 0) {
                for (byte b : (field.getName() + ":").getBytes(java.nio.charset.StandardCharsets.UTF_8)) {
                    put(b);
                }
            }
            write(read(field, value), depth == 0 ? keep : width, depth + 1);
            put(',');
        }
        put(depth == 0 ? '}' : ']');
    }

    /** Returns the fields of the program's own objects, and the public ones of others, such as java.awt.Point. */
    private static Field[] fields(Class<?> kind) {
        if (!FIELDS.containsKey(kind)) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> c = kind; c != null; c = c.getSuperclass()) {
                boolean isOwn = c.getClassLoader() == CastleLog.class.getClassLoader();
                for (Field field : c.getDeclaredFields()) {
                    boolean isOpen = isOwn || Modifier.isPublic(field.getModifiers() & c.getModifiers());
                    if (isOpen && !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.setAccessible(isOwn);
                        fields.add(field);
                    }
                }
            }
            FIELDS.put(kind, fields.toArray(new Field[0]));
        }
        return FIELDS.get(kind);
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            return null;
        }
    }

    private static void number(long n) {
        if (0 <= n && n < 10) {
            put('0' + (int) n);
            return;
        }
        for (char c : Long.toString(n).toCharArray()) {
            put(c);
        }
    }

    private static void put(int b) {
        if (length == text.length) {
            text = Arrays.copyOf(text, 2 * length);
        }
        text[length++] = (byte) b;
    }
}
