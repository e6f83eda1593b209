## Common words

kind-tutorial = チュートリアル
kind-solo = ひとり対局 { $id }
cpu-name-0 = キツネ
cpu-name-1 = タヌキ
cpu-name-2 = テング
cpu-name-3 = カッパ
cpu-name-4 = ネコ
cpu-name-5 = ウサギ
cpu-name-6 = ツル
cpu-name-7 = カメ

## Buttons

button-leave = 退席
button-start = 開始
button-hints-on = ヒントありにする
button-hints-off = ヒントなしにする
button-rules = ルール
button-full-rules = くわしいルール
button-log = 履歴
button-hint = ヒント
button-back = 席に戻る
button-watch = 観戦
button-sit = 参加
button-stay = 続ける
button-quit = 退席する
button-end = 対局を終える
button-propose-end = 終了を提案
button-agree-end = 終了に賛成
button-play-on = 提案を取り消す
button-rematch = もう一局
button-play-again = もう一局
button-real-game = 本番で遊ぶ
button-daily-board = 今日の順位
button-close = 閉じる

## The public table

lobby-host = { $name }（ホスト）
lobby-empty = あと{ $count }席（空席はCPUが担当）
lobby-host-starts = ホストが「開始」を押すと始まります。
lobby-anyone-starts = ホストの応答がないため、誰でも開始できます。
lobby-remove = ホスト用：参加者を外す
waiting-for = ▶️ 手番：**{ $who }**
paused = ⏸️ 誰もいないため中断しています。終了：{ $when }
wants-end = 🏳️ { $who }が対局の終了を提案しています。
ping = { $who } あなたの番です。
closed-deserted = 全員が退席したため、この卓は閉じました。
closed-expired = 時間切れのため、この卓は閉じました。
closed-agreed = この対局は途中で終了しました。
closed-moderator = 管理者がこの卓を閉じました。成績には残りません。
closed-unreachable = チャンネルが使えなくなったため、この卓は閉じました。成績には残りません。
closed-broken = 申し訳ありません。不具合のため、この卓を閉じました。成績には残りません。

## The hand

hand-hosting = あなたがホストです。全員そろったら「開始」を押してください。手札はここに表示されます。
hand-waiting = 参加しました。ホストが開始すると、ここに手札が表示されます。
hand-left = この卓から退席しました。
hand-removed = ホストがあなたをこの卓から外しました。
hand-away = 💤 2回続けて時間切れになったため、CPUが代わりに打っています。
hand-timed-out = 時間切れのため、前の手はCPUが打ちました。
hand-deadline = { $when }に時間切れ
hand-which = どの卓の手札を見ますか？
hint =
    💡 **{ $move }**
    { $reason }
hint-busy = 💡 いま混み合っています。少し待ってからお試しください。
leave-settled = **退席しますか？**
    結果は確定しているので、成績には影響しません。
leave-solo = **この対局をやめますか？**
    休憩なら、このままで大丈夫です。いつでも続きから打てます。
leave-tutorial = **チュートリアルをやめますか？**
    いつでも最初からやり直せます。

## Refusals

refused-onlooker = 対局者には見えない手札を見たので、この対局には途中参加できません。
refused-has-played = この対局に参加した人は、対局が終わるまでほかの人の手札を見られません。
refused-not-seated = あなたはこの卓に参加していません。
refused-no-table = ここで参加中の卓はありません。
refused-table-over = その卓はもう閉じています。
refused-started = その対局はもう始まっています。途中参加できる卓には、そのためのボタンがあります。
refused-not-started = その対局はまだ始まっていません。
refused-full = あいにく満席です。
refused-removed = ホストがあなたをこの卓から外したため、参加できません。
refused-seat-taken = 元の席にはほかの人が座っています。手札を見たあとなので、別の席には座れません。
refused-resting = この卓は休憩中です。対局が再開したら参加できます。
refused-not-host = この操作はホストだけができます。
refused-not-in-lobby = その人はもう卓にいません。
refused-not-your-turn = まだあなたの番ではありません。
refused-outdated = 表示が古かったので、最新の手札に更新しました。
refused-away = 先に「席に戻る」を押してください。
refused-no-hints = この卓ではヒントを使えません。
refused-player-limit = すでに{ $limit }卓に参加しています。`/hand` から、どれかを終えるか退席してください。
refused-server-limit = このサーバーの卓が上限の{ $limit }卓に達しています。管理者は `/tables` で卓を閉じられます。
refused-unreadable = 申し訳ありません。保存データが壊れていたため、その対局は続けられません。成績には残りません。
refused-not-installed = このゲームは現在、このボットにインストールされていません。これまでの成績は残っています。
refused-option = `{ $name }` は次の中から選んでください：{ $allowed }
refused-channel = このサーバーでは { $channels } で卓を開けます。

## Commands

command-game-start = 卓を開きます。友だちが参加でき、空席にはCPUが入ります
command-game-tutorial = 自分だけに見える短い練習対局で、遊び方を覚えます
command-game-rules = ルールを読みます
command-hand = 自分の手札を表示します
command-tables = このサーバーの卓を一覧し、閉じます
param-players = CPUを含めた人数：{ $least }〜{ $most }人（標準は{ $usual }人）
param-cpu = CPUの強さ（標準は「ふつう」）
param-hints = ヒントのボタンを出す（レート対象外になります）
param-pace = 2人以上で遊ぶときの1手の持ち時間（標準は90秒）
param-language = みんなに見える卓の言語（標準はサーバーの設定か、あなたの言語）
rules-summary = あらまし
phase-lobby = 募集中
phase-playing = 対局中
phase-finished = 終局
phase-closed = 終了
tables-heading = 開いている卓：{ $count }
tables-none = 開いている卓はありません。
tables-choose = 閉じる卓を選ぶ
tables-confirm = この卓を閉じますか？ 対局は成績に残りません。
tables-confirm-daily = この「今日の一局」を閉じますか？ 結果は残らず、**本人はこの配札にもう挑戦できません**。
tables-closed = { $id }番卓を閉じました。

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
lobbies-none = いま参加できる卓はありません。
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
command-lobbies = 空席のある卓を探します。募集通知の設定もできます

## Coming and going

news-left = 🚪 { $who }が退席しました。
news-replaced = 🚪 { $who }が退席し、{ $cpu }が代わりました。
news-away = { $who }は離席中で、CPUが代わりに打っています。
news-here = 👋 { $who }が席に戻りました。
news-sat = 👋 { $who }がCPUと交代しました。
hand-cpu-plays = あなたの席はCPUが打っています。
hand-seat-taken = 退席したあと、あなたの席にはほかの人が座りました。
hand-missed = 🤖 { $of }手中{ $missed }手がCPUの代打ちです。終局までにあと{ $more }手を自分で打たないと最下位扱いです。
hand-past-saving = 🏳️ CPUの代打ちが3分の1を超え、もう取り戻せません。**このまま終局すると最下位扱いです。**
hand-ending-forfeits = ここで終了すると、あなたは最下位扱いになります。
hand-idle = 放置すると{ $when }に終了
hand-idle-forfeit = 期限：{ $when }（過ぎると最下位）
hand-closing = 締め切り：{ $when }
hand-closing-forfeit = 未完了だと{ $when }に棄権扱い
ping-reminder = { $who } この対局は{ $when }に閉じ、最下位扱いになります。1手打てば続けられます。
hand-replaced = 手札は別の場所に移りました。
hand-lapsed = 💤 **自動更新が止まりました。** ボタンを押すと再開します。
hand-lapsed-lobby = 💤 **自動更新が止まりました。** その後、対局が始まったか、募集が終わっているかもしれません。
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
leave-past-saving = 戻らない場合は**最下位扱い**です。CPUの代打ちが多すぎたため、戻っても、終局すれば最下位扱いになります。
leave-forfeit = あなたは**最下位扱い**になります。
leave-unmoved = まだ1手も打っていないので、閉じても成績には残りません。
leave-unmoved-open = まだ1手も打っていないので、閉じても成績には残りません。対局が進んだ場合は、戻らないか代打ちが3分の1を超えると最下位扱いです。
leave-substitute = 途中参加なので、成績には影響しません。
leave-end-free = 「対局を終える」ならすぐ閉じ、あなたの成績には残りません。
leave-end-forfeit = 「対局を終える」ならすぐ閉じ、最下位扱いになります。
leave-propose-end-free = 「終了を提案」して在席の全員が賛成すれば、あなたの成績には残りません。
leave-propose-end-forfeit = 「終了を提案」して在席の全員が賛成しても、あなたは最下位扱いです。

## How a game ended

result-heading = 最終順位
result-cards = { $score }枚
result-safe = 上がり
result-substitute = 途中参加

## Why

result-note-forfeit = 🏳️ { $names }：途中退席・不在のため最下位
result-note-gave-up = 🏳️ { $names }：途中でやめたため最下位
result-note-substitute = 🔁 { $names }：途中参加のため成績対象外
result-note-daily = 今日の一局はその日の順位にだけ載り、成績とレートには入りません。
result-note-daily-own = 今日の一局は連続記録にだけ数え、成績とレートには入りません。
result-note-uncounted = この対局は成績とレートに入りません。
result-note-practice = これは練習です。成績やレートには入らず、元の対局の結果も変わりません。
result-note-others-uncounted = 対局を続けていた人の成績には入りません。

## To the player

result-you-placed =
    { $place ->
        [1] 🏆 { $score }点で、あなたの**優勝**です！
       *[other] あなたは{ $score }点で**{ $place }位**でした。
    }
result-you-safe = 🎉 対局終了。あなたは無事に**上がり**ました。
result-you-forfeit = 途中退席または不在のため、あなたは棄権で**最下位**になります。
result-you-unplaced = 対局終了。代打ちだったため、あなたの順位はつきません。
result-you-substitute = 🔁 途中参加の対局は、成績とレートに入りません。

## What every game's hand and table say

button-hand-short = 手札
about-seal =
    🔒 **配札は封印済み**で、誰にも変えられません。終了後の記録を、このハッシュと照合できます。
    -# { $hash }

## CPUs

refused-cpus-busy = つよいCPUがただいま混み合っています。1分ほど待つか、「ふつう」を選んでください。
refused-expert-rules = 「達人」と遊べるのは、カードの出し方と得点が標準ルールのときだけです。{ $options } の指定を外すか、「つよい」を選んでください。

## Slow games

ping-turn-reminder = { $who } あなたの番は{ $when }に時間切れです。過ぎるとCPUが代わりに打ちます。
ping-seat-lost = { $who } 時間切れのため、席に戻るまでCPUが代わりに打ちます。
ping-ended = { $who } 対局が終わりました。
table-way = 卓はこちら：{ $channel }
away-until = 🌴 { $who }は{ $when }までお休み中で、持ち時間は止まっています。
hand-way = 次の対局やふり返りはこちら：{ $channel }
button-next-game = 次の対局へ
button-inbox = 対局一覧

## Gathering a table

button-play = 遊ぶ
button-call-me = 卓が開いたら通知
button-open-again = もう一度開く
button-terms = 卓の設定
button-house-rules =
    { $page ->
        [1] ハウスルール
       *[other] ハウスルール{ $page }
    }
button-when-full = 満席で開始
button-start-myself = 自分で開始する
button-tonight = 今夜どう？
play-which = ゲームを選んで**遊びましょう**。空席はCPUが担当します。
terms-seats = 人数（CPUを含む）
terms-pace = ペース（2人以上のとき）
terms-cpu = CPUの強さ
terms-usual = 人数に応じた標準
lobby-changed = ホストが変更：**{ $terms }**
lobby-length = 所要時間：約{ $span }
lobby-length-filling = 所要時間：{ $people }人なら約{ $span }、{ $seats }人なら約{ $full }
lobby-starts-when-full = 満席になると自動で始まります。
lobby-tonight = {"**"}今夜どう？** { $count }人そろったら参加者に通知します。誰も来なければ{ $when }に閉じます。
lobby-wait-for = { $count }人そろったら通知
lobby-wait-no-more = 「今夜どう？」をやめる
lobbies-playing = 対局中
hand-hosting-when-full = あなたがホストです。満席になると自動で始まります。先に「開始」を押すこともできます。
hand-waiting-when-full = 参加しました。満席になるかホストが開始すると、ここに手札が表示されます。
ping-joined = { $newcomer } さんがあなたの卓に参加しました（{ $seats }人中{ $taken }人）。
ping-enough = 人数がそろいました（{ $seats }人中{ $taken }人）。始めましょう！
ping-begun = 対局が始まりました。ペース：{ $pace }
refused-fewer-seats = すでに{ $taken }席が埋まっているため、それより少なくはできません。
refused-enough = 卓の様子が変わりました。🔄を押してから選び直してください。
refused-old-form = この画面は古くなっています。開き直してください。

## Outside servers

dormant = 💤 このメッセージは更新が止まっています。ボタンを押すと卓が戻ります。
dormant-why = ここでは、ボタンが押されてから15分間しかメッセージを更新できません。
dormant-elsewhere = その卓は、このチャットの別のメッセージに表示されています。
dormant-closed = この卓は閉じました。
dormant-finished = この対局は終わりました。
button-show-table = 卓を表示
solo-unseen = このチャンネルではボットの返信がほかの人に見えないため、ひとり対局にしました。みんなで遊ぶには「**外部のアプリを使用**」の権限が必要です。
button-privacy = 自分のデータ
refused-unseen = このチャンネルでは、あなたへの返信がほかの人に見えません。ほかの人に押してもらい、その卓に参加してください。
refused-chat-limit = このチャットの卓が上限の{ $limit }卓に達しています。どれかを終えるか退席してください。
refused-outside-limit = DMやチャットで、すでに{ $limit }卓に参加しています。ボットとのDMの `/hand` から、どれかを終えるか退席してください。
refused-slow-needs-dms = このチャットでは時間がたつと通知できないため、のんびり対局にはDM通知が必要です。オンにしてから、もう一度どうぞ。
button-dms = DM通知をオンにする
