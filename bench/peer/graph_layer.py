"""m2t's graph layer in PyTorch Geometric: forward, backward and update, for one layer of a stack."""

import torch
from harness import autocast, measure, read_job
from torch import nn
from torch_geometric.nn import RGCNConv

job = read_job()
width = job["shape"]["width"]
norm, dropout, gate = nn.LayerNorm(width), nn.Dropout(0.3), nn.Linear(width, width)
convolution = RGCNConv(width, width, 3, aggr="add", root_weight=False, is_sorted=True)
layer = nn.ModuleList([norm, gate, convolution]).to(job["device"])
optimizer = torch.optim.Adam(layer.parameters(), 0.001)


def prepare(pairs: list[dict]):
    edges, first = [], 0
    for pair in pairs:
        for node in range(len(pair["source"])):
            own, parent = first + node, first + (node - 1) // 2
            edges += [(2, own, own)] + ([(0, parent, own), (1, own, parent)] if node else [])
        first += len(pair["source"])
    table = torch.tensor(sorted(edges), device=job["device"]).t().contiguous()
    return torch.randn(first, width, device=job["device"], requires_grad=True), table[1:], table[0]


def step(batch) -> int:
    states, edges, directions = batch
    with autocast(job):
        x = dropout(norm(states))
        out = torch.lerp(states, convolution(x, edges, directions).relu(), gate(x).sigmoid())
    optimizer.zero_grad()
    out.backward(torch.ones_like(out))
    optimizer.step()
    return 0


measure(job, prepare, step)
