"""The room for a signature in a binary for macOS or iOS."""

import re
import struct

MACH_O_HEADER_BYTES = 32
# A signature takes 16 bytes. With -headerpad_max_install_names, Zig leaves nearly 1024 for each library that is named.
LEAST_HEADER_PADDING = 512


def header_padding(path, headers):
    """The free bytes of a Mach-O file between its load commands and its first section."""
    (commands_size,) = struct.unpack_from("<20xI", path.read_bytes())
    sections = [int(offset) for offset in re.findall(r"^ +offset (\d+)\n +align ", headers, re.MULTILINE)]
    # A section of zeros takes no room in the file, and gives its offset as 0.
    return min(offset for offset in sections if offset) - MACH_O_HEADER_BYTES - commands_size
