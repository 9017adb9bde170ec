// What a view tells a screen reader.

package android.view.accessibility;

import android.view.View;

public final class AccessibilityEvent {
    public int type, source;

    public static AccessibilityEvent obtain(int type) {
        AccessibilityEvent event = new AccessibilityEvent();
        event.type = type;
        return event;
    }

    public void setSource(View root, int virtualViewId) { source = virtualViewId; }

    public void setPackageName(CharSequence name) {}

    public void setContentChangeTypes(int types) {}
}
