/* Runs a program in C or C++ warm, on Linux. It is linked into the program, and does
 * nothing unless CASTLE_WORKER is set. Then it speaks the protocol of runner.Pool before
 * any of the program's own code has run, and each run is a fork that goes on from here.
 *
 * It calls nothing by a name that a learner might define, such as read, wait or kill. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_OUTPUT = 1 << 20, MILLION = 1000000 };

/* Makes a child into a run with some streams, a limit in microseconds and a variant. */
static void begin_run(const int streams[3], long limit, const char *variant) {
    struct rlimit output = {MAX_OUTPUT, MAX_OUTPUT}, core = {0, 0};
    struct itimerval timer = {{0, 0}, {limit / MILLION, limit % MILLION}};
    for (int fd = 0; fd < 3; fd++) dup2(streams[fd], fd);
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_CORE, &core);
    setitimer(ITIMER_PROF, &timer, NULL);
    setenv("CASTLE_VARIANT", variant, 1);
    unsetenv("CASTLE_WORKER");
}

static void reply(FILE *replies, pid_t run, const int streams[3], char *buffer) {
    int status;
    struct rusage used;
    if (run < 0 || wait4(run, &status, 0, &used) < 0) _exit(1);
    long out = pread(streams[1], buffer, MAX_OUTPUT, 0), err = pread(streams[2], buffer + out, MAX_OUTPUT, 0);
    long micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * MILLION + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    if (WIFEXITED(status)) fprintf(replies, "%d", WEXITSTATUS(status));
    else fputs(WTERMSIG(status) == SIGPROF ? "TLE" : WTERMSIG(status) == SIGXFSZ ? "OLE" : "1", replies);
    fprintf(replies, "\t%ld\t%ld\t%ld\t1\n", micros, out, err);
    fwrite(buffer, 1, out + err, replies);
    fflush(replies);
}

__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("CASTLE_WORKER")) return;
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    char *buffer = mmap(NULL, 2 * MAX_OUTPUT, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), variant[16];
    int streams[3];
    for (int fd = 0; fd < 3; fd++) streams[fd] = memfd_create("stream", 0);
    for (long limit, size; fgets(buffer, MAX_OUTPUT, requests) && sscanf(buffer, "%ld %15s %ld", &limit, variant, &size) == 3;) {
        for (int fd = 0; fd < 3; fd++)
            if (ftruncate(streams[fd], 0) || lseek(streams[fd], 0, SEEK_SET)) _exit(1);
        if (size > MAX_OUTPUT || pwrite(streams[0], buffer, fread(buffer, 1, size, requests), 0) != size) break;
        pid_t run = fork();
        if (run == 0) {
            begin_run(streams, limit, variant);
            return;
        }
        reply(replies, run, streams, buffer);
    }
    _exit(0);
}
