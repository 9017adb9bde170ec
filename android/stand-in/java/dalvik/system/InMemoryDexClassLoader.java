// OpenJDK cannot run the bytecode that it is given, so it finds the same class on the class path.

package dalvik.system;

import java.nio.ByteBuffer;

public final class InMemoryDexClassLoader extends ClassLoader {
    public InMemoryDexClassLoader(ByteBuffer dex, ClassLoader parent) { super(getSystemClassLoader()); }
}
