## Asking to be called

calls-off =
    🔕 **You are not being called.**
    Choose what to be pinged for when a table opens in this server.
calls-on = 🔔 **I'll ping you** when a table of { $games } opens in this server.
calls-on-any = 🔔 **I'll ping you** when a table of any game opens in this server.
calls-limits = Once in { $hours } hours at most, and only in channels that you can see.
calls-lapse = This ends on { $day }, unless you renew it.
calls-button-any = Any game
calls-button-renew = Renew
calls-button-stop = Stop calling me

## The call

calls-coming = People who asked to be called are pinged { $when }, if seats are still open to them.
calls-ping = { $host } is looking for players: { $game }
calls-ping-tonight = Anyone tonight? { $host } is gathering players: { $game }
calls-why = You asked to be called when a table opens.
