// Whether a service such as a screen reader is on.

package android.view.accessibility;

import standin.Phone;

public final class AccessibilityManager {
    public boolean isEnabled() { return !Phone.setting("reader").isEmpty(); }
}
