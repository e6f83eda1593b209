## Choosing your company

button-invite-only = Invited only
button-open-lobby = Open to anyone
button-substitutes-off = No substitutes
button-substitutes-on = Allow substitutes
button-decline = Not this time
lobby-invite = Invite people
lobby-invited = Invited: { $who }
lobby-held =
    { $count ->
        [one] A seat is held for { $who }. The hold ends { $when }.
       *[other] Seats are held for { $who }. The hold ends { $when }.
    }
lobby-empty-invited =
    { $count ->
        [one] 1 free seat, by invitation
       *[other] { $count } free seats, by invitation
    }
lobby-open = Anyone may join.
lobby-invite-only = Only those invited may join.
lobby-substitutes-on = A latecomer may take a CPU's seat, and then turns are timed.
lobby-substitutes-invited = One of them may take a CPU's seat later, and then turns are timed.
lobby-substitutes-off = Nobody new can sit down once it starts.
lobbies-heading = Lobbies with a free seat: { $count }
lobbies-seats = { $taken } of { $seats } seats taken
lobbies-none = No lobby has a seat for you right now. `/help` shows how to open one.
ping-invited =
    { $who }
    { $host } invites you to their table.
ping-rematch =
    { $who }
    { $host } wants a rematch.
declined = Thanks for answering. The table won't wait for you.
invited-in-vain = I didn't invite { $who }: only people who can see <#{ $channel }> can play there.
refused-invite-only = That table is for those whom its host has invited.
refused-seats-held = The free seats are held for the last game's players. Try again when the hold ends.
refused-start-held = Seats are still held for the last game's players. You can start once they answer, or when the hold ends.
refused-no-substitutes = That table takes no substitutes.
refused-not-your-rematch = Only that game's players can call a rematch. `/lobbies` lists tables that you can join.
refused-invitation-limit = A table can invite { $limit } people at most.
command-lobbies = List the lobbies that have a seat for you

## Coming and going

news-left = 🚪 { $who } left the game.
news-replaced = 🚪 { $who } left the game, and { $cpu } took over.
news-away =
    { $who } { $count ->
        [one] is
       *[other] are
    } away: a CPU plays for them.
news-here =
    👋 { $who } { $count ->
        [one] is
       *[other] are
    } back.
news-sat = 👋 { $who } took over from a CPU.
hand-cpu-plays = A CPU is playing your seat.
hand-seat-taken = You have left, and a substitute has your seat.
hand-missed = 🤖 A CPU made { $missed } of your { $of } decisions. Over a third by the end is a forfeit.
hand-ending-forfeits = Ending it counts as last place for you.
hand-idle = If left idle, it closes { $when }.
hand-idle-forfeit = Play on, or forfeit { $when }.
hand-closing = It closes { $when }.
hand-closing-forfeit = Finish, or forfeit { $when }.
ping-reminder = { $who }, your game closes { $when }, and then counts as last place. One move keeps it open.
hand-replaced = Your hand has moved to another message.
hand-lapsed = 💤 **This hand has stopped updating.** Its buttons still work, and wake it.
button-hand-here = Show it here
closed-replaced = You started another, so this one has closed.
span-minutes = { $count } minutes
span-days = { $count } days
leave-ask = **Leave this game?**
leave-your-turn = ▶️ **It's your turn**
leave-goes-on = A CPU plays for you until you come back.
leave-goes-on-open = A CPU plays for you until you come back, and a substitute may take your seat.
leave-finishes = The CPUs will finish the game at once.
leave-pauses = It waits { $span } for you, then closes.
leave-pauses-open = It waits { $span }, then closes. If someone else sits down first, it goes on without you.
leave-cost = **You count as last** if you stay away, or if a CPU makes over a third of your decisions.
leave-forfeit = **You will count as last.**
leave-unmoved = You haven't moved yet, so closing costs you nothing.
leave-unmoved-open = You haven't moved yet, so closing costs you nothing. If it goes on, staying away or missing over a third of your decisions counts as last.
leave-substitute = As a substitute, you lose nothing.
leave-end-free = *End the game* closes it now, at no cost to you.
leave-end-forfeit = *End the game* closes it now, and you count as last.
leave-propose-end-free = *Propose ending* closes it if everyone here agrees, at no cost to you.
leave-propose-end-forfeit = *Propose ending* closes it if everyone here agrees, but you still count as last.

## Threads

settings-param-threads = Give each new table its own thread, where I may create one
settings-threads = Each table in its own thread: **{ $state }**
settings-threads-missing = In this channel I lack **{ $names }**, so tables stay in the channel.
