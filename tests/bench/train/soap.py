"""The SOAP optimiser (Vyas and others, 2024): Adam, along a layer's own axes."""

import numpy as np

MOMENTUM, MEMORY, DECAY = 0.9, 0.99, 0.02
TURN_EVERY = 20


class Soap:
    def __init__(self, layer):
        self._layer = layer.reshape(len(layer), -1)
        self._mean, self._square = np.zeros_like(self._layer), np.zeros_like(self._layer)
        self._spreads = [np.zeros((size, size)) for size in self._layer.shape]
        self._steps = 0

    def step(self, slope, rate):
        """Changes the layer in place."""
        slope = slope.reshape(self._layer.shape)
        for spread, seen in zip(self._spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread += (1 - MEMORY) * (seen - spread)
        if self._steps < TURN_EVERY or self._steps % TURN_EVERY == 0:
            self._axes = [np.linalg.eigh(each)[1].astype(np.float32) for each in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._mean += (1 - MOMENTUM) * (slope - self._mean)
        self._square += (1 - MEMORY) * ((left.T @ slope @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-8
        turned = left.T @ self._mean @ right / size
        self._layer -= rate * (left @ turned @ right.T + DECAY * self._layer)
