level-expert = 達人
refused-cpus-busy = つよいCPUがただいま混み合っています。1分ほど待つか、「ふつう」を選んでください。
