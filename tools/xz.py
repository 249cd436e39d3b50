"""python3 xz.py OUTPUT FILE... compresses the files, end to end, into one xz stream.

Emscripten needs Python in any case, and CMake's own xz takes no settings.
"""

import lzma
import sys
from pathlib import Path

output, *inputs = map(Path, sys.argv[1:])
settings = {
    "id": lzma.FILTER_LZMA2,
    "preset": 9 | lzma.PRESET_EXTREME,
    # The page's decoder allocates all of it.
    "dict_size": 2 << 20,
    # Nothing in WebAssembly is aligned.
    "pb": 0,
    "lc": 3,
}
content = b"".join(path.read_bytes() for path in inputs)
output.write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings]))
