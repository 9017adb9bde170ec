// A dialog is logged, and not drawn.

package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import android.view.Window;
import standin.Phone;

public class AlertDialog implements DialogInterface {
    public boolean isShowing() { return Phone.setting("dialog-closed").isEmpty(); }

    public Window getWindow() { return new Window(); }

    public static class Builder {
        private static final int R_STRING_OK = 17039370;

        private CharSequence title, message, button;

        public Builder(Context context) {
            if (!(context instanceof Activity)) Phone.broken("a dialog needs an activity for its context");
        }

        public Builder setTitle(CharSequence text) {
            title = text;
            return this;
        }

        public Builder setMessage(CharSequence text) {
            message = text;
            return this;
        }

        public Builder setView(View view) {
            message = view.getClass().getSimpleName();
            return this;
        }

        public Builder setPositiveButton(int textId, DialogInterface.OnClickListener listener) {
            if (textId != R_STRING_OK) Phone.broken("string " + textId + " is not android.R.string.ok");
            button = "OK";
            return this;
        }

        public AlertDialog show() {
            Phone.onMainThread("AlertDialog.Builder.show");
            Phone.called("AlertDialog.show", "[" + title + "] [" + button + "] " + message);
            return new AlertDialog();
        }
    }
}
