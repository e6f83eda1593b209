## Privacy

command-privacy = See what is stored about you, download it or erase it
privacy =
    ### What I store about you
    - Your Discord ID, and your name in each server or chat where you play
    - Your games: cards, moves, results, ratings and times
    - The events that you join or organise
    - Your requests to be called to tables
    - Your `/preferences`

    People in a server or chat can see the games played there, and moderators can export the results. I don't read or keep your chat.
    -# A server's data is erased { $days } days after it removes me, and that of a DM or any other chat after a year without play.
privacy-policy = Read the full [privacy policy](<{ $link }>).
privacy-report = To report a problem, [message my host](<{ $link }>): `{ $username }`
privacy-button-download = Download
privacy-button-erase = Erase…
privacy-button-confirm = Erase for good
privacy-download =
    {"**"}Your data**, from every server and chat
    -# Games still in play are left out, and so are a daily deal's cards until its day is over.
privacy-confirm =
    ### Erase your data everywhere?
    - Your name, ID, ratings and preferences go, and you lose your history.
    - You leave every table. A CPU takes your seat.
    - Past games stay for the others, with you as “{ privacy-former-player }”.
    - Messages already in Discord stay, and a daily deal that you tried stays used.

    {"**"}This can't be undone.**
privacy-erased =
    Your data is erased. If you play again, you start afresh.
    -# The host's backups keep a copy until they are deleted.
privacy-erased-soon = In some other places, this will take a few more minutes.
privacy-interrupted = Sorry, erasing stopped part-way. Please erase again to finish it.
