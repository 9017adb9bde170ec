// AInputQueue and its events: one finger, and keys.

#include "stand_in.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { TYPE_KEY = 1, TYPE_MOTION = 2, AXIS_X = 0, AXIS_Y = 1, AXIS_PRESSURE = 2 };
enum { VIRTUAL_KEYBOARD = -1, TOUCH_SCREEN = 4 };

typedef struct {
    int type, action, code;
    float x, y;
} Event;

// The events wait in a pipe, which is also what wakes the looper.
static struct Queue {
    int pipe[2];
    Looper *looper;
} queue;

void *make_input_queue(void) {
    if (pipe2(queue.pipe, O_NONBLOCK)) give_up("there is no pipe for input: %s", strerror(errno));
    return &queue;
}

static void send_event(Event event) {
    state.unfinished_events++;
    if (write(queue.pipe[1], &event, sizeof event) != sizeof event) give_up("the input queue is missing or full");
}

void send_touch(int action, float x, float y) { send_event((Event){TYPE_MOTION, action, 0, x, y}); }
void send_key(int action, int code) { send_event((Event){TYPE_KEY, action, code, 0, 0}); }

void AInputQueue_attachLooper(struct Queue *, Looper *looper, int ident, LooperCallback *callback, void *data) {
    queue.looper = looper;
    ALooper_addFd(looper, queue.pipe[0], ident, 1, callback, data);
}

void AInputQueue_detachLooper(struct Queue *) {
    if (queue.looper) ALooper_removeFd(queue.looper, queue.pipe[0]);
    queue.looper = NULL;
}

int AInputQueue_getEvent(struct Queue *, Event **taken) {
    Event event;
    if (read(queue.pipe[0], &event, sizeof event) != sizeof event) return -EAGAIN;
    *taken = memcpy(malloc(sizeof event), &event, sizeof event);
    return 0;
}

int AInputQueue_preDispatchEvent(struct Queue *, Event *) { return 0; }

void AInputQueue_finishEvent(struct Queue *, Event *event, int is_handled) {
    if (event->type == TYPE_KEY && !is_handled) note("left to the system: key %d %d", event->action, event->code);
    if (event->type == TYPE_MOTION && !is_handled) {
        note("left to the view: motion %d %.0f %.0f", event->action, event->x, event->y);
    }
    free(event);
    state.has_rested = false;
    state.unfinished_events--;
}

int AInputEvent_getType(const Event *event) { return event->type; }
int AInputEvent_getDeviceId(const Event *event) { return event->type == TYPE_KEY ? VIRTUAL_KEYBOARD : TOUCH_SCREEN; }

int AKeyEvent_getAction(const Event *event) { return event->action; }
int AKeyEvent_getKeyCode(const Event *event) { return event->code; }
int AKeyEvent_getMetaState(const Event *) { return 0; }
int AKeyEvent_getRepeatCount(const Event *) { return 0; }

int AMotionEvent_getAction(const Event *event) { return event->action; }
size_t AMotionEvent_getPointerCount(const Event *) { return 1; }
int AMotionEvent_getPointerId(const Event *, size_t) { return 0; }

float AMotionEvent_getAxisValue(const Event *event, int axis, size_t) {
    return axis == AXIS_X ? event->x : axis == AXIS_Y ? event->y : axis == AXIS_PRESSURE;
}
