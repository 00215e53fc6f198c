/* Logs what each statement of a program changes. Package instrument has the format. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_VARIABLES = 4096, /* more than a source may have */
    MAX_WATCHED = 1 << 16,
    MAX_DEPTH = 6,
    MAX_TEXT = 1 << 16,
    MAX_COMPARED = 1 << 15, /* of a large array, the start holds all that is logged */
    HEAP = 1 << 26
};

/* What is known of a declaration. */
typedef struct {
    const char *key;
    char *text, *bytes; /* as they were last logged */
    long seen;          /* the last step that looked at it */
} Variable;

/* A variable that lives. */
typedef struct {
    Variable *variable;
    const char *at, *shape;
    runlog_writer write;
    int flat;
    runlog_size sizes[4];
} Watch;

runlog_size runlog_watched;
static Variable variables[MAX_VARIABLES];
static Watch watches[MAX_WATCHED];
static FILE *file;
static long room, steps, tests, reverse;
static int width, depth, busy, length;
static int is_object; /* whether the outermost value is one */
static char text[MAX_TEXT + 1];

static void end_on(int signal_number) {
    fflush(file);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void open_log(void) {
    file = fopen("castle.log", "r+b");
    if (!file || fscanf(file, "%ld %d %ld", &room, &width, &reverse) != 3) abort();
    fseek(file, 0, SEEK_END);
    signal(SIGSEGV, end_on), signal(SIGABRT, end_on), signal(SIGFPE, end_on), signal(SIGILL, end_on);
}

static void end_full(void) {
    fputs("!\n", file);
    fflush(file);
    _Exit(0);
}

/* Arrays on the heap come from here, each after its size, so that a pointer tells how
   many items it points to. Nothing is ever freed. */

typedef struct {
    runlog_size size;
    const void *data;
} Allocation;

static Allocation *heap, *heap_end;

void *runlog_malloc(runlog_size size) {
    Allocation *a = heap ? heap_end : (heap = (Allocation *)calloc(HEAP, 1));
    if (size > HEAP - 3 * sizeof *a - (runlog_size)((char *)a - (char *)heap)) return calloc(size, 1);
    heap_end = a + 2 + size / sizeof *a;
    a->size = size;
    a->data = a + 1;
    return a + 1;
}

static const Allocation *allocation_of(const void *data) {
    const Allocation *a = (const Allocation *)data - 1;
    return heap && data > (void *)heap && data < (void *)heap_end && a->data == data ? a : NULL;
}

void *runlog_calloc(runlog_size n, runlog_size size) { return runlog_malloc(n * size); }

void *runlog_realloc(void *data, runlog_size size) {
    const Allocation *old = allocation_of(data);
    if (!old) return data ? realloc(data, size) : runlog_malloc(size);
    return memcpy(runlog_malloc(size), data, old->size < size ? old->size : size);
}

void runlog_free(void *data) {
    if (!allocation_of(data)) free(data);
}

#ifdef __cplusplus
void *operator new[](runlog_size size) { return runlog_malloc(size); }
void operator delete[](void *data) noexcept { runlog_free(data); }
void operator delete[](void *data, runlog_size) noexcept { runlog_free(data); }
#endif

/* Writing values. */

void runlog_text(const char *s) {
    while (*s && length < MAX_TEXT) text[length++] = *s++;
}

void runlog_number(runlog_whole n) {
    char digit[2] = {(char)('0' + (n < 0 ? -(n % 10) : n % 10)), 0};
    if (n < 0) runlog_text("-");
    if (n / 10) runlog_number(n < 0 ? -(n / 10) : n / 10);
    runlog_text(digit);
}

int runlog_is_outermost(void) { return is_object && depth == 1; }

int runlog_open(int object) {
    int keep = depth == 0 || runlog_is_outermost() ? width * width : depth < MAX_DEPTH ? width : 0;
    if (depth++ == 0) is_object = object;
    runlog_text(runlog_is_outermost() ? "{" : "[");
    return keep;
}

void runlog_close(void) {
    runlog_text(runlog_is_outermost() ? "}" : "]");
    depth--;
}

void runlog_write_number(const void *at, runlog_size size) {
    char c = *(const char *)at;
    if (size == 1) runlog_number('0' <= c && c <= '9' ? c - '0' : c);
    else runlog_number(size == 2 ? *(const short *)at : size == 4 ? *(const int *)at : *(const runlog_whole *)at);
}

void runlog_write_words(const void *at, runlog_size size) {
    runlog_size i, keep = (runlog_size)runlog_open(0);
    for (i = 0; i < keep && i < size / sizeof(int); i++, runlog_text(",")) runlog_number(((const int *)at)[i]);
    runlog_close();
}

static void write_level(const Watch *w, const char *at, int level) {
    runlog_size i, keep, size = w->sizes[level];
    if (!w->shape[level]) {
        w->write(at, size);
        return;
    }
    if (w->shape[level] == 'p') {
        const Allocation *a = allocation_of(at = *(const char *const *)at);
        size = a ? a->size : 0;
    }
    keep = (runlog_size)runlog_open(0);
    for (i = 0; i < keep && (i + 1) * w->sizes[level + 1] <= size; i++, runlog_text(",")) {
        write_level(w, at + i * w->sizes[level + 1], level + 1);
    }
    runlog_close();
}

/* Watching variables. */

void runlog_watch(const char *key, const volatile void *at, const char *shape, runlog_writer write, int flat,
                  runlog_size size0, runlog_size size1, runlog_size size2, runlog_size size3) {
    runlog_size i = (runlog_size)key % MAX_VARIABLES;
    Watch w = {NULL, (const char *)at, shape, write, flat && !strchr(shape, 'p'), {size0, size1, size2, size3}};
    while (variables[i].key && variables[i].key != key) i = (i + 1) % MAX_VARIABLES;
    variables[i].key = key;
    w.variable = &variables[i];
    if (runlog_watched == MAX_WATCHED) end_full();
    watches[runlog_watched++] = w;
}

void runlog_leave(runlog_size *watched) { runlog_watched = *watched; }

static void look(const Watch *w) {
    Variable *v = w->variable;
    runlog_size size = w->sizes[0] < MAX_COMPARED ? w->sizes[0] : (runlog_size)MAX_COMPARED;
    if (v->seen == steps) return; /* a recursive call hides the variables of those around it */
    v->seen = steps;
    if (w->flat) {
        if (!v->bytes) v->bytes = (char *)calloc(MAX_COMPARED, 1);
        if (v->text && memcmp(v->bytes, w->at, size) == 0) return;
        memcpy(v->bytes, w->at, size);
    }
    length = 0;
    write_level(w, w->at, 0);
    text[length] = 0;
    if (!v->text || strcmp(v->text, text) != 0) {
        v->text = strcpy((char *)realloc(v->text, (runlog_size)length + 1), text);
        room -= fprintf(file, "%s=%s\n", v->key, text);
    }
}

void runlog_step(int site) {
    runlog_size i;
    if (busy) return; /* the log has called the program's own code */
    if (!file) open_log();
    busy = 1;
    steps++;
    for (i = runlog_watched; i > 0; i--) look(&watches[i - 1]);
    room -= fprintf(file, "%d\n", site);
    if (room <= 0) end_full();
    busy = 0;
}

static int logs_tests(void) { return file && !busy && reverse >= 0; }

void runlog_side(int site, int index, runlog_whole value) {
    if (logs_tests() && value == (long)value) fprintf(file, "<%d %d %ld\n", site, index, (long)value);
}

runlog_truth runlog_test(int site, int outcome) {
    if (!logs_tests()) return outcome;
    if (++tests == reverse) outcome = !outcome;
    fprintf(file, "?%d %d\n", site, outcome);
    return outcome;
}
