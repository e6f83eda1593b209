## Choosing your company

button-invite-only = 招待制にする
button-open-lobby = 招待制をやめる
button-substitutes-off = 途中参加なしにする
button-substitutes-on = 途中参加ありにする
button-decline = 今回は見送る
lobby-invite = 招待する人を選ぶ
lobby-invited = 招待中：{ $who }
lobby-held = { $who } の席を確保しています（{ $when }に解除）
lobby-empty-invited = あと{ $count }席（招待制）
lobby-open = 誰でも参加できます。
lobby-invite-only = 招待された人だけが参加できます。
lobby-substitutes-on = 開始後もCPUと交代で参加でき、2人以上になると持ち時間がつきます。
lobby-substitutes-invited = 招待された人は開始後もCPUと交代でき、2人以上になると持ち時間がつきます。
lobby-substitutes-off = 途中参加はできません。
lobbies-heading = 空席のある卓：{ $count }
lobbies-seats = { $seats }人中{ $taken }人
lobbies-none = いま参加できる卓はありません。卓の開き方は `/help` をどうぞ。
ping-invited =
    { $who }
    { $host } さんの卓に招待されています。
ping-rematch =
    { $who }
    { $host } さんから、もう一局のお誘いです。
declined = お返事ありがとうございます。この卓はあなたを待たずに始められます。
invited-in-vain = { $who } は招待しませんでした。招待できるのは <#{ $channel }> を見られる人だけです。
refused-invite-only = この卓は招待制です。
refused-seats-held = 空席は前の対局の参加者のために確保されています。解除されてからお試しください。
refused-start-held = 前の対局の参加者の席を確保しています。全員が返事をするか、確保が解除されると開始できます。
refused-no-substitutes = この卓には途中参加できません。
refused-not-your-rematch = もう一局を呼びかけられるのは、その対局の参加者だけです。参加できる卓は `/lobbies` で探せます。
refused-invitation-limit = 1つの卓に招待できるのは{ $limit }人までです。
command-lobbies = 空席のある卓を探します

## Coming and going

news-left = 🚪 { $who }が退席しました。
news-replaced = 🚪 { $who }が退席し、{ $cpu }が代わりました。
news-away = { $who }は離席中で、CPUが代わりに打っています。
news-here = 👋 { $who }が席に戻りました。
news-sat = 👋 { $who }がCPUと交代しました。
hand-cpu-plays = あなたの席はCPUが打っています。
hand-seat-taken = 退席したあと、あなたの席にはほかの人が座りました。
hand-missed = 🤖 { $of }手中{ $missed }手がCPUの代打ちです。終局時に3分の1を超えると最下位扱い。
hand-ending-forfeits = ここで終了すると、あなたは最下位扱いになります。
hand-idle = 放置すると{ $when }に終了
hand-idle-forfeit = 放置すると{ $when }に最下位扱い
hand-closing = 締め切り：{ $when }
hand-closing-forfeit = 未完了だと{ $when }に棄権扱い
ping-reminder = { $who } この対局は{ $when }に閉じ、最下位扱いになります。1手打てば続けられます。
hand-replaced = 手札は別の場所に移りました。
hand-lapsed = 💤 **自動更新が止まりました。** ボタンを押すと再開します。
button-hand-here = ここに表示する
closed-replaced = 新しく始め直したため、こちらは閉じました。
span-minutes = { $count }分
span-days = { $count }日
leave-ask = **退席しますか？**
leave-your-turn = ▶️ **あなたの番です**
leave-goes-on = 戻るまではCPUが代わりに打ちます。
leave-goes-on-open = 戻るまではCPUが代わりに打ちます。ほかの人が席に座ることもあります。
leave-finishes = 残りはCPUがすぐに打ち終えます。
leave-pauses = 卓は{ $span }待ってから閉じます。
leave-pauses-open = 卓は{ $span }待ってから閉じます。その間にほかの人が座ると、対局は進みます。
leave-cost = 戻らない場合と、CPUの代打ちが3分の1を超えた場合は**最下位扱い**です。
leave-forfeit = あなたは**最下位扱い**になります。
leave-unmoved = まだ1手も打っていないので、閉じても成績には残りません。
leave-unmoved-open = まだ1手も打っていないので、閉じても成績には残りません。対局が進んだ場合は、戻らないか代打ちが3分の1を超えると最下位扱いです。
leave-substitute = 途中参加なので、成績には影響しません。
leave-end-free = 「対局を終える」ならすぐ閉じ、あなたの成績には残りません。
leave-end-forfeit = 「対局を終える」ならすぐ閉じ、最下位扱いになります。
leave-propose-end-free = 「終了を提案」して在席の全員が賛成すれば、あなたの成績には残りません。
leave-propose-end-forfeit = 「終了を提案」して在席の全員が賛成しても、あなたは最下位扱いです。

## Threads

settings-param-threads = 新しい卓ごとにスレッドを作ります（ボットに権限があるチャンネルのみ）
settings-threads = 卓ごとのスレッド：**{ $state }**
settings-threads-missing = このチャンネルではボットに「{ $names }」の権限がないため、卓はチャンネル内に開きます。
