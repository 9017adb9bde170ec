// The app's process. It starts Java, and then carries out each line of standard input on Java's main thread and
// answers it with one line of JSON.

#include "stand_in.h"
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int api_level;
const char *library_path, *assets_path;
struct State state;

static int answers;

static void run_reader(JNIEnv *env, const char *command) {
    (*env)->PushLocalFrame(env, 4);
    jclass reader = (*env)->FindClass(env, "standin/Reader");
    jmethodID run = (*env)->GetStaticMethodID(env, reader, "run", "(Ljava/lang/String;)V");
    (*env)->CallStaticVoidMethod(env, reader, run, (*env)->NewStringUTF(env, command));
    if ((*env)->ExceptionCheck(env)) {
        (*env)->ExceptionDescribe(env);
        give_up("the screen reader's command '%s' threw an exception", command);
    }
    (*env)->PopLocalFrame(env, NULL);
}

static void carry_out(JNIEnv *env, const char *line) {
    char word[64] = "", value[sizeof(struct Text)] = "";
    int first = 0, second = 0;
    float x, y;
    if (same(line, "state")) return;
    note("> %s", line);
    if (sscanf(line, "set %63s %127[^\n]", word, value) >= 1) {
        set_setting(word, value);
    } else if (sscanf(line, "touch %d %f %f", &first, &x, &y) == 3) {
        send_touch(first, x, y);
    } else if (sscanf(line, "reader %127[^\n]", value) == 1) {
        run_reader(env, value);
    } else if (sscanf(line, "key %d %d", &first, &second) == 2) {
        send_key(first, second);
    } else if (sscanf(line, "%63s %d %d", word, &first, &second) < 1 || !call_activity(env, word, first, second)) {
        give_up("'%s' is not a command", line);
    }
}

static int on_command(int, int, void *env) {
    char line[256];
    // The tests send a line only once the last is answered, so none is left in stdin's buffer.
    if (!fgets(line, sizeof line, stdin)) give_up("the test has gone");
    line[strcspn(line, "\n")] = '\0';
    carry_out(env, line);
    // The game counts an event as finished after it clears has_rested, so they are read in the opposite order.
    long unfinished = state.unfinished_events;
    bool is_at_rest = unfinished == 0 && state.has_rested;
    dprintf(answers,
            "{\"frames\": %ld, \"refused_surfaces\": %ld, \"loud_buffers\": %ld, \"streams_playing\": %ld, "
            "\"unfinished_events\": %ld, \"is_at_rest\": %d}\n",
            state.frames, state.refused_surfaces, state.loud_buffers, state.streams_playing, unfinished, is_at_rest);
    return 1;
}

// Java prints nothing unless -Xcheck:jni has a complaint.
static int on_java_output(FILE *, const char *format, va_list arguments) {
    char text[1000];
    int length = vsnprintf(text, sizeof text, format, arguments);
    if (length > 1) broken("Java says: %s", text);
    return length;
}

static void note_for_java(JNIEnv *env, jclass, jstring line) {
    const char *text = (*env)->GetStringUTFChars(env, line, NULL);
    note("%s", text);
    (*env)->ReleaseStringUTFChars(env, line, text);
}

static jstring setting_for_java(JNIEnv *env, jclass, jstring name) {
    const char *text = (*env)->GetStringUTFChars(env, name, NULL);
    struct Text value = setting(text);
    (*env)->ReleaseStringUTFChars(env, name, text);
    return (*env)->NewStringUTF(env, value.text);
}

static JNIEnv *start_java(const char *classes) {
    char *class_path, *api;
    if (asprintf(&class_path, "-Djava.class.path=%s", classes) < 0 || asprintf(&api, "-Dapi=%d", api_level) < 0) {
        give_up("out of memory");
    }
    JavaVMOption options[] = {
        {"vfprintf", on_java_output},
        {"-Xcheck:jni", NULL},
        {class_path, NULL},
        {api, NULL},
        // The rest make it small and quick to start, and leave the process's signals alone.
        {"-Xint", NULL},
        {"-Xmx64m", NULL},
        {"-XX:+UseSerialGC", NULL},
        {"-XX:-UsePerfData", NULL},
        {"-Xrs", NULL},
    };
    JavaVMInitArgs arguments = {.version = JNI_VERSION_1_6, .nOptions = COUNT(options), .options = options};
    JavaVM *vm;
    JNIEnv *env;
    if (JNI_CreateJavaVM(&vm, (void **)&env, &arguments) != JNI_OK) give_up("Java does not start");

    JNINativeMethod natives[] = {{"note", "(Ljava/lang/String;)V", note_for_java},
                                 {"setting", "(Ljava/lang/String;)Ljava/lang/String;", setting_for_java}};
    jclass phone = (*env)->FindClass(env, "standin/Phone");
    if (!phone || (*env)->RegisterNatives(env, phone, natives, COUNT(natives))) give_up("%s lacks Phone", classes);
    return env;
}

static void *main_thread(void *classes) {
    JNIEnv *env = start_java(classes);
    ALooper_addFd(ALooper_prepare(0), STDIN_FILENO, 0, 1, on_command, env);
    while (!(*env)->ExceptionCheck(env)) ALooper_pollOnce(-1, NULL, NULL, NULL);
    broken("a Java exception was left pending on the main thread");
    _exit(1);
}

int main(int count, char **arguments) {
    open_log();
    if (count != 5) give_up("usage: stand-in API-LEVEL LIBRARY ASSETS CLASSES");
    api_level = atoi(arguments[1]);
    library_path = arguments[2];
    assets_path = arguments[3];
    // android-activity takes standard output for itself too.
    answers = dup(STDOUT_FILENO);
    XInitThreads();
    x11_display = XOpenDisplay(NULL);
    if (!x11_display) give_up("there is no X display");
    // OpenJDK cannot guard the stack of a process's first thread.
    pthread_t thread;
    if (pthread_create(&thread, NULL, main_thread, arguments[4])) give_up("the main thread does not start");
    return pthread_join(thread, NULL);
}
