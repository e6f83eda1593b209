"""An event's screens. Each shows a bounded share of its people, so that any size fits."""
