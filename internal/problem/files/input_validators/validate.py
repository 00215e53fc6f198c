#!/usr/bin/env python3
"""Exits with 42 if the input is one board within the limits, byte for byte."""

import re
import sys


def is_valid(text: bytes) -> bool:
    header = re.match(rb"([3-9]|1[0-5]) ([3-9]|1[0-5]) ([1-9]|10)\n", text)
    if header is None:
        return False
    rows = rb"([01]( [01]){%d}\n){%d}" % (int(header[2]) - 1, int(header[1]))
    return re.fullmatch(rows, text[header.end():]) is not None


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
