"""The two databases: connecting, SQL, shards and moving between them."""
