list-separator = 、
on = オン
off = オフ
option-value = { $option }：{ $value }
seats = { $seats }人
table-number = { $id }番卓
kind-tutorial = チュートリアル
kind-daily = 今日の一局
anonymous = プレイヤー{ $number }
cpu-level = CPU：{ $level }
level-easy = やさしい
level-normal = ふつう
level-hard = つよい
pace-fast = 早打ち（1手30秒）
pace-normal = 標準（1手90秒）
pace-slow = のんびり（1手24時間）
hints-on = ヒントあり
language-auto = Discordに合わせる
language-en = English
language-ja = 日本語
cpu-name-0 = キツネ
cpu-name-1 = タヌキ
cpu-name-2 = テング
cpu-name-3 = カッパ
cpu-name-4 = ネコ
cpu-name-5 = ウサギ
cpu-name-6 = ツル
cpu-name-7 = カメ

## Buttons

button-join = 参加
button-leave = 退席
button-start = 開始
button-hints-on = ヒントありにする
button-hints-off = ヒントなしにする
button-hand = 手札
button-rules = ルール
button-full-rules = くわしいルール
button-log = 履歴
button-hint = ヒント
button-back = 席に戻る
button-sit = 参加
button-stay = 続ける
button-quit = 退席する
button-end = 対局を終える
button-propose-end = 終了を提案
button-agree-end = 終了に賛成
button-play-on = 提案を取り消す
button-rematch = もう一局
button-review = ふり返り
button-tutorial = チュートリアル
button-real-game = 本番で遊ぶ
button-daily-board = 今日の順位
button-previous = 前へ
button-next = 次へ
button-cancel = やめる
button-close = 閉じる

## The public table

lobby-host = { $name }（ホスト）
lobby-empty = あと{ $count }席（空席はCPUが担当）
lobby-host-starts = ホストが「開始」を押すと始まります。
lobby-anyone-starts = ホストの応答がないため、誰でも開始できます。
lobby-remove = ホスト用：参加者を外す
seal = 配札の検証用ハッシュ { $hash }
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
leave-tutorial = **チュートリアルをやめますか？**
    いつでも最初からやり直せます。
leave-daily = **今日の一局をやめますか？**
    この配札にはもう挑戦できません。

## Refusals

refused-not-seated = あなたはこの卓に参加していません。
refused-no-table = このサーバーで参加中の卓はありません。始め方は `/help` をどうぞ。
refused-table-over = その卓はもう閉じています。新しい卓の始め方は `/help` をどうぞ。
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
refused-player-limit = このサーバーですでに{ $limit }卓に参加しています。`/hand` から、どれかを終えるか退席してください。
refused-server-limit = このサーバーの卓が上限の{ $limit }卓に達しています。管理者は `/tables` で卓を閉じられます。
refused-busy = 申し訳ありません。ただいま満員です。数分後にもう一度お試しください。
refused-unreadable = 申し訳ありません。保存データが壊れていたため、その対局は続けられません。成績には残りません。
refused-not-saved = うまく保存できませんでした。反映されていなければ、もう一度お試しください。
refused-hammering = 連打されています。数秒待ってから押してください。
refused-flooding = 操作が多すぎます。数秒待ってからお試しください。
refused-unknown-button = このボタンはもう使えません。
refused-needs-server = DMでは使えません。このボットがいるサーバーでお試しください。
refused-not-moderator = この操作には「サーバー管理」の権限が必要です。
refused-option = `{ $name }` は次の中から選んでください：{ $allowed }
refused-channel = このサーバーでは { $channels } で卓を開けます。
apology = 申し訳ありません。不具合が起きました。対局の状況は `/hand` で確認できます。
missing-permissions = このチャンネルで卓を表示するには、ボットに「{ $names }」の権限が必要です。管理者にご相談ください。
missing-pictures = ボットに「{ $names }」の権限がないため、卓の画像を表示できません。対局はこのまま続けられます。
denied-private-thread = ボットがこのプライベートスレッドに参加していないため、手番をお知らせできず、卓の表示もやがて止まります。**ここで { $bot } をメンションする**と参加できます。手札はこのまま使えます。
denied-channel = 権限はあるようですが、このチャンネルへの投稿をDiscordに拒否されています。ボットがタイムアウトなどの制限を受けていないか、管理者にご確認ください。手札はこのまま使えます。
permission-connect = 接続
permission-view_channel = チャンネルを見る
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信
permission-create_public_threads = 公開スレッドの作成
permission-attach_files = ファイルを添付

## Commands

command-game-start = 卓を開きます。友だちが参加でき、空席にはCPUが入ります
command-game-tutorial = 自分だけに見える短い練習対局で、遊び方を覚えます
command-game-rules = ルールを読みます
command-hand = 自分の手札を表示します
command-help = ゲームの紹介と遊び方を表示します
command-preferences = 自分の言語、通知、1人で遊ぶときの進み方を設定します
command-tables = このサーバーの卓を一覧し、閉じます
param-players = CPUを含めた人数：{ $least }〜{ $most }人（標準は{ $usual }人）
param-cpu = CPUの強さ（標準は「ふつう」）
param-pace = 2人以上で遊ぶときの1手の持ち時間（標準は90秒）
param-language = みんなに見える卓の言語（標準はサーバーの設定か、あなたの言語）
param-own-language = 手札など、自分だけに見えるメッセージの言語
param-pings = 手番や招待を、メンションで知らせるかどうか
param-card-by-card = 1人で遊ぶとき、CPUの手をまとめずに1枚ずつ表示します
cpus-together = まとめて表示
cpus-card-by-card = 1枚ずつ表示

rules-summary = あらまし
help =
    `/hand` 手札をもう一度表示
    `/lobbies` 空席のある卓を探す
    `/event` 大会やリーグ戦を開く
    `/leaderboard` ランキング
    `/{ $game } stats`・`history` 成績と対局履歴
    `/{ $game } daily` 全員同じ配札の「今日の一局」
    `/preferences` 言語・通知・進み方の設定
    `/privacy` 保存されるデータ
    -# 管理者用：`/tables`・`/settings`・`/void`・`/export`
preferences =
    言語：**{ $language }**
    通知：**{ $pings }**
    1人のときのCPUの手：**{ $cpus }**
    -# `/preferences` のオプションで変更できます。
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
demo-visitor = ゲスト
