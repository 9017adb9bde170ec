// The phone's font size, which is the ordinary one.

package android.content.res;

public final class Configuration {
    public float fontScale = 1;
}
