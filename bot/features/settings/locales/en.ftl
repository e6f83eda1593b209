## Threads

settings-param-threads = Give each new table its own thread, where I may create one
settings-threads = Each table in its own thread: **{ $state }**
settings-threads-missing = In this channel I lack **{ $names }**, so tables stay in the channel.

## Settings

command-settings = Show or change this server's language, time zone and channels
settings-param-language = The language of new public tables
settings-param-time-zone = When days and months begin: a zone or its city, such as Asia/Tokyo or London
settings-param-channel = Allow tables here. Once any channel is listed, tables open only in those listed
settings-heading = Server settings
settings-language-host = Same as the host
settings-language = Table language: **{ $language }**
settings-time-zone =
    Time zone: **{ $zone }** ({ $time } now)
    -# Days and months begin by it
settings-anywhere = Tables open in: **any channel**
settings-channels =
    Tables open in: { $channels }
    -# And in their threads
settings-remove = Remove a channel
settings-button-anywhere = Allow any channel
settings-how = Change them with the options of `/settings`.
settings-unknown-zone = “{ $typed }” is not a time zone that I know, so nothing has changed. Type a large city and pick from the list. For example: { $examples }
settings-vague-zone = “{ $typed }” does not say whether the clocks change in summer, so nothing has changed. Choose a city that keeps your time: { $examples }
settings-too-many-channels = At most { $limit } channels can be listed. Remove one first, or allow any channel.

## The morning post

settings-param-morning = Post yesterday's daily-deal results here each morning
settings-morning =
    Morning post: { $channel }
    -# Daily-deal results at { $hour }:00, after a day when someone finished one
settings-morning-off = Morning post: **off**
settings-button-morning-off = Stop the morning post
settings-morning-barred = I lack these permissions in { $channel }, so nothing has changed: { $names }
settings-zone-now = ✅ The new time zone is in effect from now.
settings-zone-later = ✅ Leaderboards use the new time zone from now, and **daily deals from { $when }**. A deal that has begun keeps its date and its end, and no date comes twice.

## Preferences

command-preferences = Choose your language, your pings and how games are paced, or go away for a few days
param-own-language = The language of your hand and other private messages
param-pings = Whether to mention you when a table is waiting for you
param-card-words = Write cards as words on your private screens, for example for a screen reader
param-card-by-card = When you play alone, show the CPUs' moves one by one instead of together
param-dms = Send the pings of slow games by direct message
param-only-card = Play your only legal card for you. Its speed can tell the others that you had no choice
preferences-only-card-on = **{ on }**
    -# Its speed can tell the others that you had no choice.
preferences-first-dm = The pings of your slow games will come here. `/preferences dms:False` stops them.
preferences-dm-refused = ⚠️ I couldn't send you a DM, so your pings stay in the channel. Allow direct messages in the server's privacy settings or, if we share no server, press **Add App** on my profile. Then try again.
cpus-together = together
cpus-card-by-card = card by card
preferences =
    Language: **{ $language }**
    Pings: **{ $pings }**
    Slow games' pings by DM: **{ $dms }**
    CPU moves when you play alone: **{ $cpus }**
    Play my only legal card: { $only }
    Cards as words: **{ $words }**
    -# Change them with the options of `/preferences`.
