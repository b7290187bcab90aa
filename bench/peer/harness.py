"""What the peers share. bench/workload.ts describes a job and a measurement."""

import json
import resource
import sys
import time

import torch


def peak_bytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def read_job() -> dict:
    with open(sys.argv[1], encoding="utf-8") as file:
        job = json.load(file)
    torch.set_num_threads(job["threads"])
    torch.manual_seed(1)
    torch.backends.cuda.matmul.allow_tf32 = True
    return {**job, "idleBytes": peak_bytes()}


def autocast(job: dict) -> torch.autocast:
    return torch.autocast(job["device"], torch.bfloat16, enabled=job["precision"] == "bf16")


def measure(job: dict, prepare, run) -> None:
    """`prepare` makes a batch, untimed. `run` takes it, and gives its number of tokens."""
    seconds, tokens = [], 0
    for at, pairs in enumerate(job["rounds"]):
        batches = [prepare(batch) for batch in pairs]
        started = time.perf_counter()
        count = sum(run(batch) for batch in batches)
        if job["device"] == "cuda":
            torch.cuda.synchronize()
        if at > 0:
            seconds.append(time.perf_counter() - started)
            tokens += count
    memory = {"peakBytes": peak_bytes(), "idleBytes": job["idleBytes"]}
    print(json.dumps({"seconds": seconds, "tokens": tokens, "precision": job["precision"], **memory}))
