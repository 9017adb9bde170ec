// The nodes of a view that draws its own widgets.

package android.view.accessibility;

import android.os.Bundle;

public abstract class AccessibilityNodeProvider {
    public static final int HOST_VIEW_ID = -1;

    public abstract AccessibilityNodeInfo createAccessibilityNodeInfo(int virtualViewId);

    public abstract AccessibilityNodeInfo findFocus(int focus);

    public abstract boolean performAction(int virtualViewId, int action, Bundle arguments);
}
