"""*Call me*: a ping when a table opens, for those who have asked for one."""
