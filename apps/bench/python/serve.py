"""Times Python libraries on one thread: a JSON request a line in, a JSON reply a line out."""

import json
import os
import sys
from time import perf_counter

# Thread pools read these when they are first imported.
for pool in ("OMP", "OPENBLAS", "MKL", "NUMBA"):
    os.environ[f"{pool}_NUM_THREADS"] = "1"

import numpy as np

import libraries


def answer(library, job, files, parameters, calls, patience, out):
    try:
        prepare = getattr(libraries, library)()[job]
    except ImportError as error:
        return {"missing": str(error)}
    inputs = [np.fromfile(file["path"]).reshape(file["rows"], -1) for file in files]
    call = prepare(*inputs, **parameters)
    np.asarray(call(), dtype=np.float64).tofile(out)  # This call also warms the JIT.
    times = []
    while not times or sum(times) < patience:
        began = perf_counter()
        for _ in range(calls):
            call()
        times.append(perf_counter() - began)
    return {"seconds": min(times)}


replies, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    print(json.dumps(answer(**json.loads(line))), file=replies, flush=True)
