"""Runs Python programs warm. The protocol is that of runner.Pool, and the arguments
of a request are the program's file and, if not 1 MB, the most bytes that it may write to a file.

Each run is a fork of this process. With --no-fork, and on Windows, it takes place
in this process itself, as a new module, and what it commonly changes is put back.
"""

import _thread
import atexit
import builtins
import gc
import os
import signal
import sys
import threading
import time
import types
from typing import List, Tuple

# What most solutions import, so that no run has to.
for name in "bisect collections copy functools heapq itertools math queue".split():
    __import__(name)

MAX_OUTPUT = 1 << 20

# A program's three streams are files, which it may close, reopen or flood.
requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
in_memory = getattr(os, "memfd_create", str)  # or else a file of that name
streams = [open(in_memory(".std" + name), "w+b", buffering=0) for name in ("in", "out", "err")]


def execute(code: types.CodeType) -> int:
    """Runs a program as the interpreter would, and returns its exit code."""
    for fd, stream in enumerate(streams):
        os.dup2(stream.fileno(), fd)
    for fd, name in enumerate(("stdin", "stdout", "stderr")):
        opened = open(fd, "rww"[fd], encoding="utf-8", closefd=False)
        setattr(sys, name, opened)
        setattr(sys, "__%s__" % name, opened)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(code.co_filename)
    sys.argv = [code.co_filename]
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except Exception as error:
        status = 1
        calls = error.__traceback__ and error.__traceback__.tb_next  # without ours
        sys.__excepthook__(type(error), error.with_traceback(calls), calls)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    vars(main).clear()  # which closes its files
    for output in (sys.stdout, sys.__stdout__, sys.stderr):
        if output and not getattr(output, "closed", True):
            output.flush()
    return status


def run_forked(code: types.CodeType, limit: float, largest: int = MAX_OUTPUT) -> Tuple[str, float]:
    pid = os.fork()
    if pid == 0:
        try:
            requests.close()
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_FSIZE, (largest, largest))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.setitimer(signal.ITIMER_PROF, limit)
            os._exit(execute(code) & 255)
        finally:
            os._exit(1)
    _, status, usage = os.wait4(pid, 0)
    used = usage.ru_utime + usage.ru_stime
    if not os.WIFSIGNALED(status):
        return str(os.WEXITSTATUS(status)), used
    stops = {int(signal.SIGPROF): "TLE", int(signal.SIGXFSZ): "OLE"}
    return stops.get(os.WTERMSIG(status), "1"), used


def run_here(code: types.CodeType, limit: float, largest: int = MAX_OUTPUT) -> Tuple[str, float]:
    began, over = time.process_time(), threading.Event()
    stopped: List[str] = []

    def watch() -> None:
        while not over.wait(0.01):
            flooded = os.fstat(streams[1].fileno()).st_size > largest
            if flooded or time.process_time() - began > limit:
                stopped.append("OLE" if flooded else "TLE")
                _thread.interrupt_main()  # again and again, past any "except:"

    saved = [(vars(m), dict(vars(m))) for m in (builtins, sys)]
    depth, folder = sys.getrecursionlimit(), os.getcwd()
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    status = "1"
    try:
        try:
            status = str(execute(code))
        finally:
            over.set()
            watcher.join()
    except KeyboardInterrupt:
        pass
    for names, before in saved:
        names.update(before)
    for name, module in list(sys.modules.items()):  # the program's own keep state
        if str(getattr(module, "__file__", "")).startswith(sys.path[0] + os.sep):
            del sys.modules[name]
    sys.setrecursionlimit(depth)
    os.chdir(folder)
    atexit._clear()
    return stopped[0] if stopped else status, time.process_time() - began


def serve() -> None:
    path, code = "", compile("", "", "exec")
    for line in requests:
        limit, _, size, wanted, *largest = line.decode().rstrip("\n").split("\t")
        if wanted != path:
            with open(wanted, "rb") as file:
                path, text = wanted, file.read()
            sys.path[0] = os.path.abspath(os.path.dirname(wanted))
            try:
                code = compile(text, os.path.basename(wanted), "exec", dont_inherit=True)
            except SyntaxError:  # in a variant, which nothing has checked
                code = compile("raise SyntaxError", "", "exec")
        for stream, content in zip(streams, (requests.read(int(size)), b"", b"")):
            stream.seek(0)
            stream.truncate()
            stream.write(content)
            stream.seek(0)
        status, used = run(code, int(limit) / 1e6, *map(int, largest))
        for stream in streams:
            stream.seek(0)
        stdout, stderr = (stream.read(MAX_OUTPUT) for stream in streams[1:])
        fit = threading.active_count() == 1
        header = "%s\t%d\t%d\t%d\t%d\n" % (status, used * 1e6, len(stdout), len(stderr), fit)
        replies.write(header.encode() + stdout + stderr)
        replies.flush()


worker = sys.modules["__main__"]  # lives on when a program takes its place
sys.setswitchinterval(0.001)  # so that the watcher of an endless run is on time
run = run_here
if hasattr(os, "fork") and "--no-fork" not in sys.argv:
    import resource

    run = run_forked
    getattr(gc, "freeze", gc.collect)()  # so that a child's collections copy no pages
serve()
