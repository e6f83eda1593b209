## Asking to be called

calls-off =
    🔕 **You won't be called to new tables.**
    Pick a game, and I'll ping you when a table for it opens in this server.
calls-on = 🔔 **I'll ping you** when a table for { $games } opens in this server.
calls-on-any = 🔔 **I'll ping you** when any table opens in this server.
calls-limits = At most once every { $hours } hours, and only in channels that you can see.
calls-lapse = This ends on { $day }, unless you renew it.
calls-button-any = Any game
calls-button-renew = Renew
calls-button-stop = Stop calling me

## The call

calls-coming = People who asked to be called are pinged { $when }, if seats are still open to them.
calls-ping = { $host } is looking for players: { $game }
calls-ping-tonight = Anyone tonight? { $host } is gathering players: { $game }
calls-why = You asked to be called when a table opens.
