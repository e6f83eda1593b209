## Asking to be called

calls-off =
    🔕 **募集通知はオフです。**
    このサーバーで卓が開いたときに通知するゲームを選んでください。
calls-on = 🔔 このサーバーで{ $games }の卓が開いたら**通知します**。
calls-on-any = 🔔 このサーバーで卓が開いたら、どのゲームでも**通知します**。
calls-limits = 通知は{ $hours }時間に1回まで。あなたが見られるチャンネルの卓だけです。
calls-lapse = 延長しなければ{ $day }に終わります。
calls-button-any = どのゲームでも
calls-button-renew = 延長
calls-button-stop = 通知をやめる

## The call

calls-coming = 誰でも座れる席が残っていれば、{ $when }に希望者へ募集を通知します。
calls-ping = { $host } さんが参加者を募集中：{ $game }
calls-ping-tonight = 今夜どう？ { $host } さんが参加者を募集中：{ $game }
calls-why = 募集通知をオンにした人へのお知らせです。
