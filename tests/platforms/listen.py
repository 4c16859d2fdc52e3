"""Checks a recording of 16-bit mono samples at 48 kHz: listen.py FILE SOUNDS"""

import array
import sys
from pathlib import Path

RATE = 48_000
AUDIBLE = 300
# A tone bends little from sample to sample. One that is cut off jumps by its whole height.
CLICK = 600


def count_sounds(samples: "array.array[int]") -> int:
    """Stretches that can be heard, with at least 0.2 s of silence before each."""
    loud = [at for at, level in enumerate(samples) if abs(level) > AUDIBLE]
    return sum(1 for before, at in zip([-RATE, *loud], loud) if at - before > RATE // 5)


def sharpest_bend(samples: "array.array[int]") -> int:
    return max(abs(a - 2 * b + c) for a, b, c in zip(samples, samples[1:], samples[2:]))


def main() -> int:
    samples = array.array("h", Path(sys.argv[1]).read_bytes())
    sounds, bend = count_sounds(samples), sharpest_bend(samples)
    print(f"{sounds} sounds, peak {max(samples)}, sharpest bend {bend} (a click is {CLICK})")
    return 0 if sounds == int(sys.argv[2]) and bend < CLICK else 1


if __name__ == "__main__":
    sys.exit(main())
