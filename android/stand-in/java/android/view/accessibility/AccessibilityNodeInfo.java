// One node, as a screen reader gets it.

package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

public class AccessibilityNodeInfo {
    public final List<Integer> children = new ArrayList<>();
    public CharSequence className = "", description = "";
    public Rect bounds = new Rect(0, 0, 0, 0);
    public int actions, liveRegion;

    public static AccessibilityNodeInfo obtain(View root, int virtualViewId) { return new AccessibilityNodeInfo(); }

    public void addChild(View root, int virtualViewId) { children.add(virtualViewId); }

    public void addAction(int action) { actions |= action; }

    public void setBoundsInScreen(Rect bounds) { this.bounds = bounds; }

    public void setClassName(CharSequence name) { className = name; }

    public void setContentDescription(CharSequence text) { description = text; }

    public void setLiveRegion(int mode) { liveRegion = mode; }

    public void setPackageName(CharSequence name) {}

    public void setParent(View parent) {}

    public void setParent(View root, int virtualViewId) {}

    public void setAccessibilityFocused(boolean value) {}

    public void setEditable(boolean value) {}

    public void setEnabled(boolean value) {}

    public void setFocusable(boolean value) {}

    public void setFocused(boolean value) {}

    public void setPassword(boolean value) {}

    public void setScrollable(boolean value) {}

    public void setSelected(boolean value) {}

    public void setVisibleToUser(boolean value) {}
}
