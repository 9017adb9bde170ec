// A screen reader, which the tests give commands to. It runs on the main thread.

package standin;

import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

public final class Reader {
    /** What has been posted to the view. It runs with the next command. */
    public static final Queue<Runnable> POSTED = new ConcurrentLinkedQueue<>();

    private static final int ACTION_CLICK = 16, VIEW_FOCUSED = 8, VIEW_HOVER_ENTER = 128, CONTENT_CHANGED = 2048;
    private static final List<AccessibilityEvent> EVENTS = new ArrayList<>();

    private Reader() {}

    public static boolean hear(View view, AccessibilityEvent event) {
        Phone.onMainThread("ViewParent.requestSendAccessibilityEvent");
        if (Phone.setting("reader").isEmpty()) Phone.broken("an accessibility event was sent with no service on");
        return EVENTS.add(event);
    }

    /** Takes "read", "click ID" or "hover ACTION X Y". Then it logs what it would say, and writes nodes.txt. */
    public static void run(String command) {
        while (!POSTED.isEmpty())
            POSTED.remove().run();
        View.AccessibilityDelegate delegate = View.DECOR.getAccessibilityDelegate();
        StringBuilder lines = new StringBuilder();
        if (delegate != null) {
            AccessibilityNodeProvider nodes = delegate.getAccessibilityNodeProvider(View.DECOR);
            act(nodes, command.split(" "));
            for (AccessibilityEvent event : EVENTS)
                say(event, nodes.createAccessibilityNodeInfo(event.source));
            EVENTS.clear();
            list(nodes, AccessibilityNodeProvider.HOST_VIEW_ID, lines);
        }
        Phone.write("nodes.txt", lines);
    }

    private static void act(AccessibilityNodeProvider nodes, String[] words) {
        if (words[0].equals("click")) {
            int id = Integer.parseInt(words[1]);
            if ((nodes.createAccessibilityNodeInfo(id).actions & ACTION_CLICK) == 0) Phone.broken("it has no click");
            nodes.performAction(id, ACTION_CLICK, null);
        } else if (words[0].equals("hover")) {
            float x = Float.parseFloat(words[2]), y = Float.parseFloat(words[3]);
            View.DECOR.dispatchGenericMotionEvent(new MotionEvent(Integer.parseInt(words[1]), x, y));
        }
    }

    private static void say(AccessibilityEvent event, AccessibilityNodeInfo node) {
        if (node == null) return;
        if (event.type == VIEW_FOCUSED) Phone.note("focused: " + node.description);
        if (event.type == VIEW_HOVER_ENTER) Phone.note("hovered: " + node.description);
        if (event.type == CONTENT_CHANGED && node.liveRegion != 0) Phone.note("announced: " + node.description);
    }

    private static void list(AccessibilityNodeProvider nodes, int id, StringBuilder lines) {
        AccessibilityNodeInfo node = nodes.createAccessibilityNodeInfo(id);
        if (node == null) return;
        int x = (node.bounds.left + node.bounds.right) / 2, y = (node.bounds.top + node.bounds.bottom) / 2;
        String description = node.description.toString().replace('\n', ' ');
        lines.append(id + "\t" + node.className + "\t" + x + "\t" + y + "\t" + description + "\n");
        for (int child : node.children)
            list(nodes, child, lines);
    }
}
