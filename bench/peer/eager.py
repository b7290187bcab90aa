"""The paper's LSTM model in eager PyTorch: the baseline where OpenNMT-py cannot be installed."""

import torch
from harness import autocast, measure, read_job
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

PADDING, START, END = 1, 2, 3


class Model(nn.Module):
    def __init__(self, shape: dict):
        super().__init__()
        width = shape["width"]
        self.symbols = nn.Embedding(shape["symbols"], width)
        self.words = nn.Embedding(shape["words"], width)
        layers = shape["encoderLayers"]
        self.encoder = nn.LSTM(width, width // 2, layers, batch_first=True, bidirectional=True)
        inputs = [2 * width] + [width] * (shape["decoderLayers"] - 1)
        self.cells = nn.ModuleList(nn.LSTMCell(size, width) for size in inputs)
        self.query = nn.Linear(width, width, bias=False)
        self.attended = nn.Linear(2 * width, width, bias=False)
        self.vocabulary = nn.Linear(width, shape["words"])
        self.copy_gate = nn.Linear(width, 1)
        self.dropout = nn.Dropout(0.3)

    def encode(self, source, lengths):
        packed = pack_padded_sequence(self.symbols(source), lengths, batch_first=True)
        return pad_packed_sequence(self.encoder(packed)[0], batch_first=True)[0]

    def initial_state(self, memory) -> list:
        """The fed input, then each layer's hidden and cell state."""
        return [torch.zeros_like(memory[:, 0])] * (1 + 2 * len(self.cells))

    def step(self, previous, state: list, memory, source):
        x = torch.cat([self.words(previous), state[0]], 1)
        layers = []
        for at, cell in enumerate(self.cells):
            x, carried = cell(x, (state[1 + 2 * at], state[2 + 2 * at]))
            layers += [x, carried]
        scores = torch.bmm(memory, self.query(x).unsqueeze(2)).squeeze(2)
        weights = scores.masked_fill(source == PADDING, -torch.inf).softmax(1)
        context = torch.bmm(weights.unsqueeze(1), memory).squeeze(1)
        return [self.dropout(self.attended(torch.cat([context, x], 1)).tanh()), *layers], weights

    def probabilities(self, hidden, weights, source):
        gate = self.copy_gate(hidden).sigmoid().float()
        generated = self.vocabulary(hidden).float().softmax(-1) * (1 - gate)
        return generated.scatter_add(-1, source, weights * gate)


def prepare(pairs: list[dict]):
    def padded(rows):
        tensors = [torch.tensor(row) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=PADDING).to(job["device"])

    sources = [pair["source"] for pair in pairs]
    targets = [[START, *pair["target"], END] for pair in pairs]
    tokens = sum(len(target) - 1 for target in targets)
    return padded(sources), [len(source) for source in sources], padded(targets), tokens


def train_step(batch) -> int:
    source, lengths, target, tokens = batch
    with autocast(job):
        memory = model.encode(source, lengths)
        state, steps = model.initial_state(memory), []
        for previous in target[:, :-1].unbind(1):
            state, weights = model.step(previous, state, memory, source)
            steps.append((state[0], weights))
        hidden, weights = (torch.stack(each, 1) for each in zip(*steps))
        chances = model.probabilities(hidden, weights, source.unsqueeze(1).expand_as(weights))
    wanted = target[:, 1:]
    losses = -chances.gather(2, wanted.unsqueeze(2)).squeeze(2).log() * (wanted != PADDING)
    optimizer.zero_grad()
    (losses.sum() / tokens).backward()
    nn.utils.clip_grad_norm_(model.parameters(), 3)
    optimizer.step()
    return tokens


@torch.inference_mode()
def decode(batch) -> int:
    source, lengths, _, _ = batch
    beam, sentences = job["beam"], len(lengths)
    with autocast(job):
        memory = model.encode(source, lengths).repeat_interleave(beam, 0)
        source = source.repeat_interleave(beam, 0)
        state = model.initial_state(memory)
        tokens = torch.full_like(source[:, :1], START)
        totals = torch.full((sentences, beam), -torch.inf, device=source.device)
        totals[:, 0] = 0
        first_rows = beam * torch.arange(sentences, device=source.device).unsqueeze(1)
        for _ in range(job["length"] + 1):
            state, weights = model.step(tokens[:, -1], state, memory, source)
            scores = model.probabilities(state[0], weights, source).log()
            totals, best = (totals.view(-1, 1) + scores).view(sentences, -1).topk(beam, 1)
            parents = (best // scores.size(1) + first_rows).view(-1)
            tokens = torch.cat([tokens[parents], (best % scores.size(1)).view(-1, 1)], 1)
            state = [each[parents] for each in state]
    return tokens[::beam, 1:].cpu().numel()


job = read_job()
model = Model(job["shape"]).to(job["device"]).train(job["task"] == "train")
can_fuse = job["device"] == "cuda" or torch.__version__ >= "2.4"
optimizer = torch.optim.Adam(model.parameters(), 0.001, fused=can_fuse)
measure(job, prepare, train_step if job["task"] == "train" else decode)
