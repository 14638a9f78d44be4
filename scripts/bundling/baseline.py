"""The processor for which a bundle's kernels are compiled, at build and at every start alike."""

import platform

# numpy needs as much. Without a list of features, numba would take those of this computer.
IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
BASELINE = {
    "NUMBA_CPU_NAME": "x86-64-v2" if IS_X86 else "generic",
    "NUMBA_CPU_FEATURES": "+sse4.2" if IS_X86 else "+neon",
}
