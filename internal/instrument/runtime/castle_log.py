"""Runs a program, and logs what each of its lines changes. Package instrument has the format."""

import atexit
import builtins
import collections
import itertools
import os
import sys
import threading
import types
from typing import Any, Callable, Dict, Iterable, List, Optional

FILE = "<program>"
SITES_PER_LINE = 100
MAX_DEPTH = 5
MUTABLE = (list, set, dict, collections.deque, bytearray)

log = open("castle.log", "r+", encoding="utf-8", newline="\n")
room, width, reverse = map(int, log.readline().split())
longest = 6 * width * width  # a longer list takes too long to copy and compare at every line
log.seek(0, os.SEEK_END)
atexit.register(log.close)


class Fields:
    """A copy of an object, equal to it for as long as no field changes."""

    def __init__(self, fields: Dict[str, Any]):
        self.fields = fields

    def __eq__(self, other: object) -> bool:
        return self.fields == fields_of(other)


def fields_of(value: object) -> Optional[Dict[str, Any]]:
    kind = type(value)
    if kind.__module__ not in ("__main__", "queue"):
        return None
    if hasattr(value, "__dict__"):
        return {name: field for name, field in vars(value).items() if kind.__module__ != "queue" or name == "queue"}
    return {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}


def copy(value: Any, depth: int = 0) -> Any:
    if type(value) is int or depth > MAX_DEPTH or isinstance(value, MUTABLE) and len(value) > longest:
        return value
    if isinstance(value, dict):
        return {key: copy(item, depth + 1) for key, item in value.items()}
    if isinstance(value, (set, bytearray)):
        return value.copy()
    for kind in (list, tuple, collections.deque):
        if isinstance(value, kind):
            return kind([item if type(item) is int else copy(item, depth + 1) for item in value])
    fields = fields_of(value)
    return value if fields is None else Fields(copy(fields, depth))


def spell(value: Any, keep: int, depth: int = 0) -> str:
    if isinstance(value, int):
        return "%d" % value if value.bit_length() < 63 else "_"
    items: Iterable[Any] = value
    fields = fields_of(value)
    if depth > MAX_DEPTH:
        return "_"
    if isinstance(value, str):
        items = [int(c) for c in value[:2 * keep] if "0" <= c <= "9"]
        if len(value) == 1 and items:
            return value
    elif isinstance(value, dict):
        items = value.items()
    elif isinstance(value, MUTABLE + (tuple, frozenset, range)):
        pass
    elif fields is None:
        return "_"
    elif depth == 0:
        return "{%s}" % ",".join(name + ":" + spell(field, keep, 1) for name, field in fields.items())
    else:
        items = fields.values()
    kept = itertools.islice(items, keep)
    return "[%s]" % ",".join([str(item) if type(item) is int else spell(item, width, depth + 1) for item in kept])


class Scope:
    """The variables of a function, or of the module."""

    def __init__(self, suffix: str):
        self.suffix = suffix
        self.variables: Dict[str, Any] = {}  # of its innermost call
        self.copies: Dict[str, Any] = {}
        self.texts: Dict[str, str] = {}

    def changes(self) -> str:
        lines, copies = "", self.copies
        for name, value in self.variables.items():
            before = copies.get(name)
            if before is value or before == value:
                continue
            copies[name] = copy(value)
            text = spell(value, width * width)
            if text != self.texts.get(name, "_") and not name.startswith("__"):
                self.texts[name] = text
                lines += name + self.suffix + "=" + text + "\n"
        return lines


scopes: Dict[types.CodeType, Scope] = {}
living: List[Scope] = []
tests = 0
busy = False  # so that the program's own code, if the log calls it, logs nothing


def step(line: int) -> None:
    global room, busy
    busy = True
    text = "".join([scope.changes() for scope in living]) + str(line * SITES_PER_LINE) + "\n"
    busy = False
    room -= len(text)
    log.write(text if room > 0 else "!\n")
    if room <= 0:
        log.close()
        os._exit(0)


def side(site: int, index: int, value: Any) -> Any:
    if type(value) is int and value.bit_length() < 63 and not busy:
        log.write("<%d %d %d\n" % (site, index, value))
    return value


def test(site: int, value: Any) -> Any:
    global tests
    if busy:
        return value
    tests += 1
    if tests == reverse:
        value = not value
    try:
        log.write("?%d %d\n" % (site, bool(value)))
    except ValueError:  # an array that is returned need be neither true nor false
        pass
    return value


def enter(frame: types.FrameType, event: str, _: object) -> Optional[Callable[..., Any]]:
    code, line, raised = frame.f_code, frame.f_lineno, False
    is_module = code.co_name == "<module>"
    if code.co_filename != FILE or code.co_name.startswith("<") and not is_module:
        return None  # a comprehension or a lambda is a part of its line
    if code not in scopes:
        scopes[code] = Scope("" if is_module else ":%d" % code.co_firstlineno)
    scope = scopes[code]
    hidden, is_outermost = scope.variables, scope not in living
    if is_outermost:
        living.append(scope)

    def trace(frame: types.FrameType, event: str, _: object) -> Callable[..., Any]:
        nonlocal line, raised
        is_done, raised = event == "line" or event == "return" and not raised, event == "exception"
        if is_done:  # the line before
            scope.variables = frame.f_locals
            step(line)
            line = frame.f_lineno or line
        if event == "return":
            scope.variables = hidden
            if is_outermost and not is_module:
                living.remove(scope)
        return trace

    return trace


def run(source: str) -> None:
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(__file__)
    sys.modules["castle_log"], sys.modules["__main__"] = sys.modules["__main__"], main
    code = compile(source, FILE, "exec", dont_inherit=True)
    vars(builtins).update(runlog_test=test, runlog_side=side)
    threading.settrace(enter)
    sys.settrace(enter)
    try:
        exec(code, vars(main))
    finally:
        sys.settrace(None)
