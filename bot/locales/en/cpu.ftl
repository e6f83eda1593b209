level-expert = Expert
refused-cpus-busy = The stronger CPUs are all busy right now. Try again in a minute, or choose Normal.
