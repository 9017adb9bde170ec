// The way to the phone's configuration.

package android.content.res;

public class Resources {
    public Configuration getConfiguration() { return new Configuration(); }
}
