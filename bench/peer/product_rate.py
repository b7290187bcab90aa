"""The machine's rate on one large matrix product through PyTorch, in operations a second."""

import json
import time

import torch
from harness import read_job

job = read_job()
SIZE = 8192 if job["device"] == "cuda" else 2048


def rate(multiply) -> float:
    best = float("inf")
    for _ in range(8):
        started = time.perf_counter()
        multiply()
        if job["device"] == "cuda":
            torch.cuda.synchronize()
        best = min(best, time.perf_counter() - started)
    return 2 * SIZE**3 / best


matrix = torch.randn(SIZE, SIZE, device=job["device"])
if job["precision"] in ("int8", "int16"):
    if "onednn" in torch.backends.quantized.supported_engines:
        torch.backends.quantized.engine = "onednn"
    layer = torch.ao.nn.quantized.Linear(SIZE, SIZE)
    matrix = torch.quantize_per_tensor(matrix, 0.1, 128, torch.quint8)
    # PyTorch has no int16 product. Its instruction takes half as many values as int8's.
    print(json.dumps(rate(lambda: layer(matrix)) / (2 if job["precision"] == "int16" else 1)))
else:
    matrix = matrix.bfloat16() if job["precision"] == "bf16" else matrix
    print(json.dumps(rate(lambda: matrix @ matrix)))
