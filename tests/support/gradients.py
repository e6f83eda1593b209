import pytest


def check_gradients(net, slopes, loss, chance):
    """A small random nudge to each layer must move the loss as its slope says."""
    for layer, slope in zip(net.layers, slopes, strict=True):
        nudge, before = chance.normal(0, 1e-7, layer.shape), loss()
        layer += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-2)
