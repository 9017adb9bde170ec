// The window of the activity, or of a dialog.

package android.view;

import standin.Phone;

public class Window {
    public View getDecorView() { return View.DECOR; }

    public void setSoftInputMode(int mode) {
        Phone.onMainThread("Window.setSoftInputMode");
        Phone.called("setSoftInputMode", mode);
    }

    public WindowInsetsController getInsetsController() {
        Phone.since(30, "Window.getInsetsController");
        Phone.onMainThread("Window.getInsetsController");
        return new WindowInsetsController() {
            @Override
            public void hide(int types) {
                Phone.onMainThread("WindowInsetsController.hide");
                Phone.called("hide", types);
                WindowInsets.hiddenTypes |= types;
            }

            @Override
            public void setSystemBarsBehavior(int behavior) {
                Phone.onMainThread("WindowInsetsController.setSystemBarsBehavior");
                Phone.called("setSystemBarsBehavior", behavior);
            }
        };
    }
}
