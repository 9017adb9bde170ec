// A text field. A test types in it by changing the file field.txt.

package android.widget;

import android.content.Context;
import android.text.Editable;
import android.view.View;
import standin.Phone;

public class EditText extends View {
    private static final String FILE = "field.txt";

    public EditText(Context context) { Phone.onMainThread("new EditText"); }

    public void setInputType(int type) { Phone.called("EditText.setInputType", type); }

    public void setText(CharSequence text) { Phone.write(FILE, text); }

    public void selectAll() {}

    public boolean requestFocus() {
        Phone.called("EditText.requestFocus", "");
        return true;
    }

    public Editable getText() {
        Phone.onMainThread("EditText.getText");
        return new Editable() {
            @Override
            public String toString() {
                return Phone.read(FILE);
            }
        };
    }
}
