import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Scanner;
import java.util.jar.JarFile;
import javax.tools.ToolProvider;

/**
 * Runs Java and Kotlin programs warm. The protocol is that of runner.Pool, and the one argument of
 * a request is the program's folder or jar. Started with the argument "javac", it compiles instead,
 * and a request's arguments are the compiler's.
 *
 * <p>Whatever it cannot cope with ends it, and that run is then made cold. It is written in Java 8.
 */
public final class CastleWorker {
    private static final int MAX_OUTPUT = 1 << 20;
    /** Less than the judge gives, so that endless recursion ends quickly. */
    private static final long STACK = 16 << 20;
    /** How many looks in a row, 2 ms apart, may find a program asleep or blocked. */
    private static final int MAX_WAITING = 200;
    /** How many programs stay loaded. A check goes to and fro between a few. */
    private static final int MAX_PROGRAMS = 6;

    private static final Map<String, Program> PROGRAMS = new LinkedHashMap<>(); // the last one used is last
    private static ThreadMXBean clock;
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
                    run.perform(programAt(fields[3]), input, Long.parseLong(fields[0]) * 1000, fields[1]);
                }
                run.reply(replies);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static Program programAt(String path) throws IOException {
        Program program = PROGRAMS.containsKey(path) ? PROGRAMS.remove(path) : new Program(path);
        if (PROGRAMS.size() == MAX_PROGRAMS) {
            PROGRAMS.remove(PROGRAMS.keySet().iterator().next());
        }
        PROGRAMS.put(path, program);
        return program;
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

        void perform(Program program, byte[] input, long limit, String variant) throws Exception {
            Properties before = (Properties) System.getProperties().clone();
            System.setProperty("CASTLE_VARIANT", variant);
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(out, true, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            Loader loader = program.loader();
            Thread first = new Thread(threads, () -> invoke(loader), "main", STACK);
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
            loader.forgetRun();
            System.setProperties(before);
        }

        void invoke(Loader loader) {
            try {
                for (Method initializer : loader.initializers) {
                    initializer.invoke(null);
                }
                loader.main.invoke(null, (Object) new String[0]);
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

    /** A program's class files, read once. Kotlin's library keeps no state of a run, and is shared. */
    private static final class Program {
        final URLClassLoader library;
        final Map<String, CastleClassFile> files = new HashMap<>();
        /** The classes that may be initialized before main is called: castle's own, and last the main one. */
        final List<String> first = new ArrayList<>(Arrays.asList("CastleVariant", "CastleLog"));
        Loader loader;

        Program(String path) throws IOException {
            library = new URLClassLoader(new URL[] {new File(path).getCanonicalFile().toURI().toURL()});
            first.removeIf(name -> library.findResource(name + ".class") == null);
            try (JarFile jar = path.endsWith(".jar") ? new JarFile(path) : null) {
                first.add(jar == null ? "Main" : jar.getManifest().getMainAttributes().getValue("Main-Class"));
            }
        }

        Loader loader() throws ReflectiveOperationException {
            if (loader == null) {
                loader = new Loader(this);
            }
            return loader;
        }

        synchronized CastleClassFile read(String name) throws ClassNotFoundException {
            if (!files.containsKey(name)) {
                try (InputStream in = library.getResourceAsStream(name + ".class")) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] buffer = new byte[8192];
                    for (int n; (n = in.read(buffer)) > 0; ) {
                        bytes.write(buffer, 0, n);
                    }
                    files.put(name, new CastleClassFile(bytes.toByteArray(), first.contains(name)));
                } catch (IOException | NullPointerException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
            return files.get(name);
        }
    }

    /**
     * Serves run after run, so that what the JVM has compiled stays compiled. All that a run leaves
     * is in static fields: those are put back, and the initializers are called again.
     */
    private static final class Loader extends ClassLoader {
        final Program program;
        final List<Method> initializers = new ArrayList<>();
        final List<Class<?>> unseen = new ArrayList<>(); // whose fields have yet to be looked at
        final Map<Field, Object> blanks = new HashMap<>();
        Method main;
        /** It has a class that only the JVM can initialize, at the right moment and only once. */
        volatile boolean isSpent;

        Loader(Program program) throws ReflectiveOperationException {
            super(program.library);
            this.program = program;
            Class<?> last = null;
            for (String name : program.first) {
                last = loadClass(name, false);
                if (program.files.containsKey(name) && program.read(name).restarts) {
                    initializers.add(last.getDeclaredMethod(CastleClassFile.RESTART));
                }
            }
            main = last.getMethod("main", String[].class);
            main.setAccessible(true);
            initializers.forEach(method -> method.setAccessible(true));
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded == null && name.indexOf('.') < 0 && !name.equals("CastleWorker")) {
                CastleClassFile file = program.read(name);
                loaded = defineClass(name, file.bytes, 0, file.bytes.length);
                isSpent |= file.initializesItself;
                unseen.add(loaded);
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

        synchronized void forgetRun() throws IllegalAccessException {
            while (!unseen.isEmpty()) { // looking at fields loads their classes
                for (Field field : unseen.remove(0).getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                        field.setAccessible(true);
                        blanks.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
                    }
                }
            }
            if (isSpent) { // and to set a field might initialize its class
                program.loader = null;
                return;
            }
            for (Map.Entry<Field, Object> blank : blanks.entrySet()) {
                blank.getKey().set(null, blank.getValue());
            }
        }
    }
}
