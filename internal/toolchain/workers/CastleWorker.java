import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Scanner;
import java.util.jar.JarFile;
import javax.tools.ToolProvider;

/**
 * Runs Java and Kotlin programs warm, each run in a fresh class loader. The protocol is that of
 * runner.Pool, and the one argument of a request is the program's folder or jar. Started with the
 * argument "javac", it compiles instead, and a request's arguments are the compiler's.
 *
 * <p>Whatever it cannot cope with ends it, and that run is then made cold. It is written in Java 8.
 */
public final class CastleWorker {
    private static final int MAX_OUTPUT = 1 << 20;
    /** Less than the judge gives, so that endless recursion ends quickly. */
    private static final long STACK = 16 << 20;
    /** How many looks in a row, 2 ms apart, may find a program asleep or blocked. */
    private static final int MAX_WAITING = 200;

    private static ThreadMXBean clock;
    private static Classes classes;
    private static volatile Run current;

    private CastleWorker() {}

    public static void main(String[] mode) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        OutputStream replies = new BufferedOutputStream(System.out);
        if (mode.length == 0) { // while the program is still being compiled
            clock = ManagementFactory.getThreadMXBean();
            Runnable common = () -> String.format("%d", new Scanner("1").nextInt());
            common.run();
        }
        try {
            for (String[] fields; (fields = readLine(requests).split("\t")).length > 3; ) {
                byte[] input = new byte[Integer.parseInt(fields[2])];
                requests.readFully(input);
                Run run = current = new Run();
                if (mode.length > 0) {
                    String[] arguments = Arrays.copyOfRange(fields, 3, fields.length);
                    run.end("" + ToolProvider.getSystemJavaCompiler().run(null, run.out, run.err, arguments));
                } else {
                    if (classes == null || !classes.path.equals(fields[3])) {
                        classes = new Classes(fields[3]);
                    }
                    run.perform(input, Long.parseLong(fields[0]) * 1000, fields[1]);
                }
                run.reply(replies);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String readLine(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c; (c = in.read()) > 0 && c != '\n'; ) {
            line.append((char) c);
        }
        return line.toString();
    }

    /** Programs call this in place of System.exit. */
    public static void exit(int status) {
        current.end("" + (status & 255));
        throw new Ended();
    }

    /** Unwinds a program whose run is over. */
    private static final class Ended extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Run {
        final Output out = new Output();
        final Output err = new Output();
        final ThreadGroup threads = new ThreadGroup("main");
        volatile String status; // once it is set, nothing more is written
        volatile long used; // in nanoseconds
        volatile boolean crashed;
        volatile boolean fit = true;

        final class Output extends ByteArrayOutputStream {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                if (size() + length > MAX_OUTPUT) {
                    end("OLE");
                }
                if (status != null) {
                    throw new Ended();
                }
                super.write(bytes, from, length);
            }
        }

        synchronized void end(String how) {
            status = status == null ? how : status;
        }

        void perform(byte[] input, long limit, String variant) throws Exception {
            Properties before = (Properties) System.getProperties().clone();
            System.setProperty("CASTLE_VARIANT", variant);
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(out, true, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            Method main = classes.load().getMethod("main", String[].class);
            main.setAccessible(true);
            Thread first = new Thread(threads, () -> invoke(main), "main", STACK);
            first.start();
            // As in a JVM of its own, the run lasts while a thread that is no daemon does.
            int waiting = 0;
            for (Thread thread = first; thread != null && status == null; thread = living(false)) {
                thread.join(2);
                used = Math.max(used, clock.getThreadCpuTime(thread.getId()));
                waiting = thread.getState() == Thread.State.RUNNABLE ? 0 : waiting + 1;
                if (used > limit || waiting > MAX_WAITING) {
                    end("TLE");
                }
            }
            end(crashed ? "1" : "0");
            System.out.flush();
            stopThreads();
            System.setProperties(before);
        }

        void invoke(Method main) {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException | ExceptionInInitializerError e) {
                crashed = true;
                // A thread that was stopped in an earlier run may have spoilt a class of the JDK.
                fit = !(e.getCause() instanceof NoClassDefFoundError || e.getCause() instanceof OutOfMemoryError);
                if (status == null) {
                    e.getCause().printStackTrace();
                }
            } catch (IllegalAccessException | RuntimeException e) {
                Runtime.getRuntime().halt(0);
            } finally {
                used = Math.max(used, clock.getCurrentThreadCpuTime());
            }
        }

        Thread living(boolean daemonsToo) {
            Thread[] all = new Thread[threads.activeCount() + 8];
            for (int i = threads.enumerate(all) - 1; i >= 0; i--) {
                if (all[i].isAlive() && (daemonsToo || !all[i].isDaemon())) {
                    return all[i];
                }
            }
            return null;
        }

        /** Since Java 20 no thread can be stopped, and one that goes on costs the worker. */
        void stopThreads() throws InterruptedException {
            Thread thread;
            for (int tries = 0; (thread = living(true)) != null && tries < 20; tries++) {
                try {
                    Thread.class.getMethod("stop").invoke(thread);
                } catch (ReflectiveOperationException e) {
                    tries += 9;
                }
                thread.join(10);
            }
            fit = fit && thread == null;
        }

        void reply(OutputStream to) throws IOException {
            to.write((status + "\t" + used / 1000 + "\t" + out.size() + "\t" + err.size() + "\t" + fit + "\n").getBytes("UTF-8"));
            out.writeTo(to);
            err.writeTo(to);
            to.flush();
        }
    }

    /** A program's classes, read once. Kotlin's library keeps no state of a run, and is shared. */
    private static final class Classes {
        final String path;
        final URLClassLoader library;
        final Map<String, byte[]> known = new HashMap<>();
        String main = "Main";

        Classes(String path) throws IOException {
            this.path = path;
            library = new URLClassLoader(new URL[] {new File(path).getCanonicalFile().toURI().toURL()});
            if (path.endsWith(".jar")) {
                try (JarFile jar = new JarFile(path)) {
                    main = jar.getManifest().getMainAttributes().getValue("Main-Class");
                }
            }
        }

        /** Returns the main class, in a loader of its own. */
        Class<?> load() throws ClassNotFoundException {
            return new ClassLoader(library) {
                @Override
                protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                    Class<?> loaded = findLoadedClass(name);
                    if (loaded == null && name.indexOf('.') < 0 && !name.equals("CastleWorker")) {
                        byte[] bytes = read(name);
                        loaded = defineClass(name, bytes, 0, bytes.length);
                    }
                    return loaded != null ? loaded : super.loadClass(name, resolve);
                }

                @Override
                public InputStream getResourceAsStream(String name) { // as if "." were on the class path
                    try {
                        return new java.io.FileInputStream(name);
                    } catch (IOException e) {
                        return null;
                    }
                }
            }.loadClass(main, false);
        }

        synchronized byte[] read(String name) throws ClassNotFoundException {
            if (!known.containsKey(name)) {
                try (InputStream in = library.getResourceAsStream(name + ".class")) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] buffer = new byte[8192];
                    for (int n; (n = in.read(buffer)) > 0; ) {
                        bytes.write(buffer, 0, n);
                    }
                    known.put(name, redirectExit(bytes.toByteArray()));
                } catch (IOException | NullPointerException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
            return known.get(name);
        }
    }

    /**
     * Returns a class file that calls our exit where it called System's. Only its pool of constants
     * changes (JVMS 4.4), which works on every version of Java, as a security manager does not.
     */
    private static byte[] redirectExit(byte[] file) throws IOException {
        final int text = 1, wholeNumber = 5, fraction = 6, type = 7, method = 10;
        final int[] sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3}; // by tag
        ByteBuffer pool = ByteBuffer.wrap(file);
        int count = pool.getChar(8), end = 10;
        int[] at = new int[count];
        for (int i = 1; i < count; i++) {
            int tag = file[at[i] = end];
            end += sizes[tag] + (tag == text ? pool.getChar(end + 1) : 0);
            i += tag == wholeNumber || tag == fraction ? 1 : 0;
        }
        for (int entry : at) {
            if (entry > 0 && file[entry] == method
                    && nameOf(pool, at, pool.getChar(entry + 1)).equals("java/lang/System")
                    && nameOf(pool, at, pool.getChar(entry + 3)).equals("exit")) {
                pool.putChar(entry + 1, (char) (count + 1));
            }
        }
        pool.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(file, 0, end);
        patched.write(text);
        patched.writeUTF("CastleWorker");
        patched.write(type);
        patched.writeChar(count);
        patched.write(file, end, file.length - end);
        return bytes.toByteArray();
    }

    /** Returns the text that a constant for a class or a member begins by pointing to. */
    private static String nameOf(ByteBuffer pool, int[] at, int index) throws IOException {
        int text = at[pool.getChar(at[index] + 1)];
        return new String(pool.array(), text + 3, pool.getChar(text + 1), "UTF-8");
    }
}
