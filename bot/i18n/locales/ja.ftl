## Common words

list-separator = 、
on = オン
off = オフ
option-value = { $option }：{ $value }
seats = { $seats }人
table-number = { $id }番卓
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

## Buttons

button-join = 参加
button-hand = 手札
button-review = ふり返り
button-tutorial = チュートリアル
button-previous = 前へ
button-next = 次へ
button-cancel = やめる

## Refusals

refused-busy = 申し訳ありません。ただいま満員です。数分後にもう一度お試しください。
refused-not-saved = うまく保存できませんでした。反映されていなければ、もう一度お試しください。
refused-hammering = 連打されています。数秒待ってから押してください。
refused-flooding = 操作が多すぎます。数秒待ってからお試しください。
refused-unknown-button = このボタンはもう使えません。
refused-needs-server = DMでは使えません。このボットがいるサーバーでお試しください。
refused-left-server = 退出したサーバーの卓は開けません。参加し直したばかりの場合は、そのサーバーで開いてください。
refused-form-late = 画面を開くのが間に合いませんでした。もう一度押してください。
refused-not-moderator = この操作には「サーバー管理」の権限が必要です。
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
refused-no-bot = このサーバーにはコマンドだけが追加されていて、ボット本体が参加していないため、卓を立てられません。サーバーの管理者に[このリンクから追加](<{ $link }>)してもらってください。

## Commands

command-help = ゲームの紹介と遊び方を表示します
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
help-dm =
    ここではCPUを相手に、自分のペースで遊べます。
    `/hand` 対局の続きを表示
    `/{ $game } daily` 「今日の一局」
    `/{ $game } stats`・`history` 成績、対局履歴、ふり返り
    `/preferences` 言語・通知・進み方の設定
    `/privacy` 保存されるデータ
help-chat =
    このチャットの人なら、アプリを追加しなくても参加できます。
    `/hand` 手札と卓をもう一度表示
    `/leaderboard` このチャットのランキング
    `/{ $game } stats`・`history` ここでの成績と対局履歴
    `/{ $game } daily` 「今日の一局」
    `/preferences` 言語・通知・進み方の設定
    `/privacy` 保存されるデータ
demo-visitor = ゲスト

## How a game ended

button-details = 詳細
result-place = { $place }位
result-points = { $score }点
result-forfeit = 棄権

## What every game's hand and table say

hand-more-in-log = ⋯ 省略した分は**履歴**へ

## Privacy

privacy-former-player = 元プレイヤー

## Post to channel

button-post = チャンネルに投稿
post-by = 📣 **{ $name }**の投稿
post-not-allowed = このチャンネルに書き込む権限がないため、投稿できません。
post-just-now = それは、たったいま投稿しました。

## Past games

history-choose = 対局を選ぶ
history-former = 元プレイヤー
history-daily = { $day } の一局
history-void-note = 🚫 管理者が無効にした対局です。成績には数えません。

## CPUs

level-expert = 達人

## Words drawn into pictures, which have little room, and their alt text

picture-player = { $number }番席
picture-winner =
    { $count ->
        [1] { $game }　優勝
       *[other] { $game }　同点優勝
    }
picture-alt-result = { $game }の結果と、経過のグラフ。
picture-alt-standing = { $place }位 { $name }：{ $totals }
