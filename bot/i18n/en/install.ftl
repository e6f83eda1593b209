refused-no-bot = This server has my commands, but I have not joined it, so I cannot keep a table here. Ask someone who manages the server to [add me](<{ $link }>).
