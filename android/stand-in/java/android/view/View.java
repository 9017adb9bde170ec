// The view that fills the window. Only the main thread may use it.

package android.view;

import android.app.Application;
import android.content.Context;
import android.graphics.Rect;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.List;
import standin.Phone;
import standin.Reader;

public class View {
    public static final View DECOR = new View();

    public static class AccessibilityDelegate {
        public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) { return null; }
    }

    public interface OnHoverListener {
        boolean onHover(View view, MotionEvent event);
    }

    private AccessibilityDelegate delegate;
    private OnHoverListener hoverListener;

    public AccessibilityDelegate getAccessibilityDelegate() { return delegate; }

    public void setAccessibilityDelegate(AccessibilityDelegate delegate) {
        Phone.onMainThread("View.setAccessibilityDelegate");
        Phone.called("setAccessibilityDelegate", delegate != null);
        this.delegate = delegate;
    }

    public void setOnHoverListener(OnHoverListener listener) { hoverListener = listener; }

    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return hoverListener != null && hoverListener.onHover(this, event);
    }

    public boolean post(Runnable action) { return Reader.POSTED.add(action); }

    public Context getContext() { return new Application(); }

    public ViewParent getParent() { return Reader::hear; }

    /** The window is at the screen's corner. */
    public void getLocationOnScreen(int[] location) {}

    public void invalidate() {}

    public IBinder getWindowToken() { return null; }

    public boolean performHapticFeedback(int effect) {
        Phone.onMainThread("View.performHapticFeedback");
        Phone.called("performHapticFeedback", effect);
        return true;
    }

    /** Null until the view is attached to its window. */
    public WindowInsets getRootWindowInsets() {
        Phone.onMainThread("View.getRootWindowInsets");
        return Phone.setting("bars").isEmpty() ? null : new WindowInsets();
    }

    public void setSystemUiVisibility(int flags) {
        Phone.onMainThread("View.setSystemUiVisibility");
        Phone.called("setSystemUiVisibility", flags);
    }

    public void setSystemGestureExclusionRects(List<Rect> rects) {
        Phone.since(29, "View.setSystemGestureExclusionRects");
        Phone.onMainThread("View.setSystemGestureExclusionRects");
        Phone.called("setSystemGestureExclusionRects",
                     rects.stream().map(rect -> List.of(rect.left, rect.top, rect.right, rect.bottom)).toList());
    }
}
