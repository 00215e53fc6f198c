import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;

/** A class file (JVMS 4), patched for CastleWorker in ways that work on every version of Java. */
final class CastleClassFile {
    static final String INITIALIZER = "<clinit>", RESTART = "$restart"; // of one length
    static final int TEXT = 1, WHOLE_NUMBER = 5, FRACTION = 6, TYPE = 7, METHOD = 10;
    static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3}; // of constants, by tag

    final ByteBuffer file;
    final int[] constants; // their offsets
    int afterConstants = 10;

    final byte[] bytes;
    boolean initializesItself, restarts;

    CastleClassFile(byte[] original, boolean comesFirst) throws IOException {
        file = ByteBuffer.wrap(original);
        constants = new int[file.getChar(8)];
        int initializer = 0;
        for (int i = 1; i < constants.length; i++) {
            int tag = file.get(constants[i] = afterConstants);
            afterConstants += SIZES[tag] + (tag == TEXT ? file.getChar(afterConstants + 1) : 0);
            initializer = tag == TEXT && text(i).equals(INITIALIZER) ? i : initializer;
            i += tag == WHOLE_NUMBER || tag == FRACTION ? 1 : 0;
        }
        restarts = initializer > 0 && comesFirst && !Modifier.isInterface(file.getChar(afterConstants));
        initializesItself = initializer > 0 && !restarts;
        if (restarts) {
            System.arraycopy(RESTART.getBytes("UTF-8"), 0, original, constants[initializer] + 3, RESTART.length());
            unsealFields();
        }
        bytes = withOurExit();
    }

    String text(int index) throws IOException {
        return new String(file.array(), constants[index] + 3, file.getChar(constants[index] + 1), "UTF-8");
    }

    /** Returns the text that the constant for a class or a member, whose index is at an offset, begins by pointing to. */
    String nameAt(int offset) throws IOException {
        return text(file.getChar(constants[file.getChar(offset)] + 1));
    }

    /** Lets an ordinary method set the final fields, but for those that the file gives a value. */
    void unsealFields() throws IOException {
        int at = afterConstants + 8 + 2 * file.getChar(afterConstants + 6); // past the interfaces
        int count = file.getChar(at);
        for (at += 2; count > 0; count--) {
            int flags = at, attributes = file.getChar(at + 6);
            boolean isConstant = false;
            for (at += 8; attributes > 0; attributes--, at += 6 + file.getInt(at + 2)) {
                isConstant |= text(file.getChar(at)).equals("ConstantValue");
            }
            file.putChar(flags, (char) (file.getChar(flags) & ~(isConstant ? 0 : Modifier.FINAL)));
        }
    }

    /** Returns the file with calls of our exit for those of System's. */
    byte[] withOurExit() throws IOException {
        for (int at : constants) {
            if (at > 0 && file.get(at) == METHOD && nameAt(at + 1).equals("java/lang/System") && nameAt(at + 3).equals("exit")) {
                file.putChar(at + 1, (char) (constants.length + 1));
            }
        }
        file.putChar(8, (char) (constants.length + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file.array(), 0, afterConstants);
        out.write(TEXT);
        out.writeUTF("CastleWorker");
        out.write(TYPE);
        out.writeChar(constants.length);
        out.write(file.array(), afterConstants, file.limit() - afterConstants);
        return patched.toByteArray();
    }
}
