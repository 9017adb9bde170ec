// The app's folders and the system's services.

package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import android.media.AudioManager;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import java.io.File;
import standin.Phone;

public abstract class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() { return new AssetManager(); }

    public Resources getResources() { return new Resources(); }

    public String getPackageName() { return "hedgerow"; }

    public File getNoBackupFilesDir() {
        File folder = new File("no_backup").getAbsoluteFile();
        folder.mkdir();
        return folder;
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "accessibility" -> new AccessibilityManager();
            case "audio" -> new AudioManager();
            case "clipboard" -> new ClipboardManager();
            case INPUT_METHOD_SERVICE -> new InputMethodManager();
            default -> null;
        };
    }

    public void startActivity(Intent intent) {
        if (intent.text != null) Phone.write("shared.txt", intent.text);
        Phone.called("startActivity", intent.description);
    }
}
