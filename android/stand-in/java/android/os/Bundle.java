// The arguments of an accessibility action. The tests give none.

package android.os;

public final class Bundle {}
