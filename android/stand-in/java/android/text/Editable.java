// What EditText.getText returns. The game only turns it into a String.

package android.text;

public interface Editable {}
