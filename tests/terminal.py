"""`kl` in a real pseudo-terminal, with what a player would see on its screen."""

import os
import time

import pexpect
import pyte
import pytest
from helpers import KL, ROOT

ENTER, LEFT, UP, DOWN, CTRL_C = "\r", "\x1b[D", "\x1b[A", "\x1b[B", "\x03"
_PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, rows=24, columns=80, **more):
        if os.name != "posix":
            pytest.skip("needs a Unix terminal")
        env = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "KL_DEBUG")}
        env |= {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **more}
        self.child = pexpect.spawn(
            KL[0], [*KL[1:], *arguments], env=env, cwd=ROOT, dimensions=(rows, columns)
        )
        self.screen = pyte.Screen(columns, rows)
        self.screen.write_process_input = self.child.send
        self.stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def _read(self):
        try:
            self.stream.feed(self.child.read_nonblocking(65536, 0.05))
        except pexpect.TIMEOUT:
            return "quiet"
        except pexpect.EOF:
            return "ended"
        return "more"

    def shows(self, wanted):
        deadline = time.monotonic() + _PATIENCE
        while (state := self._read()) == "more" or wanted not in self.text:
            assert state != "ended" and time.monotonic() < deadline, f"no {wanted!r} in:\n" + "\n".join(
                self.screen.display
            )
        return self

    def shows_any(self, *wanted, last_lines):
        """Waits for one of those texts at the end of the screen, and returns that end."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            state = self._read()
            end = " ".join([line.strip() for line in self.screen.display if line.strip()][-last_lines:])
            if state != "more" and any(one in end for one in wanted):
                return end
            assert state != "ended" and time.monotonic() < deadline, "\n".join(self.screen.display)

    def press_and_wait(self, keys):
        """Until the question that was on the screen has been answered."""
        before, deadline = self.text, time.monotonic() + _PATIENCE
        self.press(keys)
        while self._read() == "more" or self.text == before:
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
        return self

    def press(self, keys):
        """Waits for a prompt, which turns the echo off. Between two prompts, Ctrl-C would be a signal."""
        deadline = time.monotonic() + _PATIENCE
        while self.child.getecho():
            assert self._read() != "ended" and time.monotonic() < deadline, "\n".join(self.screen.display)
        self.child.send(keys)
        return self

    def ends(self):
        deadline = time.monotonic() + _PATIENCE
        while self._read() != "ended":
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
        self.child.close()
        return self.child.exitstatus
