"""NumPy's .npy and MATLAB's .mat. Only arrays of numbers are read, and nothing is unpickled."""

import io
import math
import re
import struct
import warnings
import zlib
from tokenize import TokenError
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES
from annealab.engine.files.formats import reads_bytes
from annealab.engine.files.read.variables import table_of
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows
from annealab.engine.support.text import InputError, phrase

MOST_NUMBERS = MOST_MATRIX_CITIES**2
NUMBER_CLASSES = re.compile(r"double|single|u?int\d+")
NUMBER_TYPES, COMPRESSED = (1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16), 15  # of a MAT file's elements
ROW = phrase("row {number}")


def check_size(numbers: int) -> None:
    if numbers > MOST_NUMBERS:
        raise InputError("there are more numbers than the limit of {most:,}", most=MOST_NUMBERS)


def rows_of(array: Any) -> list[Row]:
    array = np.atleast_2d(array.squeeze() if array.ndim > 2 else array)
    if array.ndim != 2 or array.dtype.kind not in "iuf":
        template = "the array must have rows and columns of real numbers; it is {shape} of {kind}"
        raise InputError(template, shape="×".join(map(str, array.shape)), kind=array.dtype.name)
    check_rows(max(array.shape))
    # The shortest digits that give each number back, as a person would have typed them.
    typed = (
        row.astype(str).tolist() if array.itemsize < 8 else map(repr, row.tolist()) for row in array
    )
    return numbered_rows((cell.removesuffix(".0") for cell in row) for row in typed)


@reads_bytes(lambda data: data.startswith(b"\x93NUMPY"))
def read_npy(data: bytes, choices: Choices) -> Table:
    file, npy = io.BytesIO(data), np.lib.format
    try:
        with warnings.catch_warnings(action="ignore"):  # about files from Python 2
            old = npy.read_magic(file) == (1, 0)
            shape, _, kind = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(file)
            if kind.hasobject:
                raise InputError("this array holds pickled Python objects, which are never opened")
            check_size(math.prod(shape) * max(1, kind.itemsize // 8))
            array = np.load(io.BytesIO(data), allow_pickle=False)
    except (ValueError, EOFError, SyntaxError, TypeError, TokenError) as error:
        raise InputError("the array is damaged: {cause}", cause=error) from None
    return Table(rows_of(array), "NumPy", ROW)


def check_element_types(file: bytes) -> None:
    """In a file of one variable. scipy crashes the process on a type that it does not know."""
    order, body = "<" if file[126:128] == b"IM" else ">", file[128:]
    if struct.unpack_from(order + "I", body)[0] == COMPRESSED:
        body = zlib.decompressobj().decompress(body[8:], 16 * MOST_NUMBERS + 1_000)
    place = 8
    while place + 8 <= len(body):
        kind, size = struct.unpack_from(order + "II", body, place)
        if kind & 0xFFFF not in NUMBER_TYPES:
            raise ValueError(f"unknown type {kind & 0xFFFF}")
        place += 8 if kind >> 16 else 8 + size + -size % 8  # a small element lies within its tag


@reads_bytes(lambda data: data.startswith(b"MATLAB 5.0 MAT"))
def read_mat(data: bytes, choices: Choices) -> Table:
    from scipy.io import loadmat, whosmat
    from scipy.io.matlab import varmats_from_mat

    try:
        with warnings.catch_warnings(action="error"):
            sizes = {
                name: math.prod(shape)
                for name, shape, kind in whosmat(io.BytesIO(data))
                if NUMBER_CLASSES.fullmatch(kind) and math.prod(shape) > 1
            }
            check_size(sum(sizes.values()))
            for name, part in varmats_from_mat(io.BytesIO(data)):
                if name in sizes:
                    check_element_types(part.getvalue())
            arrays = loadmat(io.BytesIO(data), variable_names=list(sizes))
    except InputError:
        raise
    except Exception as error:  # scipy raises many kinds
        raise InputError("the array is damaged: {cause}", cause=error) from None
    if not sizes:
        raise InputError("no variable in this MATLAB file is a plain array of numbers")
    return table_of({name: rows_of(arrays[name]) for name in sizes}, "MATLAB", ROW)
