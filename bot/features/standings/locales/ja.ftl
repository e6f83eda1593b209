## Commands

command-leaderboard = ここでの各ゲームの上位を見る
command-game-leaderboard = このサーバーやチャットのランキングを見る
command-game-stats = レートや戦績、対戦成績を見る
command-void = 対局結果を無効にする、または元に戻す
param-standings-by = 並べ方（省略時：レート順）
param-standings-period = 集計する期間（省略時：通算）
param-standings-games = すべての対局か、対人戦だけか（省略時：すべて）
param-stats-player = 誰の成績を見るか（省略時：自分）
param-void-table = 卓の番号。省略すると、無効にした対局の一覧を表示します

## Leaderboards

standings-heading = { $game } · ランキング
standings-leaderboard = ランキング
standings-my-stats = 自分の成績
standings-by-rating = レート
standings-by-wins = 勝利数
standings-by-safety = 負け率
standings-span-all = 通算
standings-span-month = 今月
standings-span-last_month = 先月
standings-by-gain = レートの伸び
standings-gain-note = { $month } のレートの伸び順です。
standings-span-today = 今日
standings-opponents-all = 全対局
standings-opponents-humans = 対人戦のみ
standings-wins = { $wins }勝
standings-record = { $games }戦{ $wins }勝 · 平均{ $place }位
standings-best = 最高{ $score }点
standings-lost = 負け率{ $share }
standings-record-losses = { $games }戦{ $lost }敗（{ $share }）
standings-unrated = レートなし
standings-provisional = 「?」はレート戦{ $games }局未満の暫定値で、正式レートの後ろに並びます。
standings-few-games = { $games }局未満の人は後ろに並びます。
standings-recomputing = ⏳ 成績を再計算しています。
standings-uncounted = 今日の一局、途中参加した対局、合意で終了した対局は集計されません。
standings-empty = まだ記録がありません。`/{ $game } start` で一番乗りしましょう。
standings-none-match = この条件の対局はまだありません。
standings-former-player = 元プレイヤー

## Statistics

stats-none = **{ $name }**には、このゲームの成績がまだありません。`/{ $game } start` で卓を立てられます。
    -# { standings-uncounted }
stats-rating = レート **{ $rating }** · { $rank }位
stats-unrated = レート戦の記録はまだありません。
stats-trend = 直近{ $games }局で{ $gain }
stats-provisional = あと{ $games }局で正式レート
stats-peak = 最高レート：{ $rating }
stats-chart-alt = 直近{ $games }局のレートのグラフ。{ $first }から{ $last }になりました。
stats-places = 順位
stats-place = { $place }位 { $count }回
stats-figures = 通算記録
stats-forfeits = 途中退席・不在
stats-rivals = 対戦成績
stats-rival =
    対 { $name }：{ $ahead }勝{ $behind }敗{ $level ->
        [0] {""}
       *[other] { $level }分
    }

## Voiding

void-how = 対局結果を無効にするには、卓の見出しにある番号を `/void` に指定してください。
void-choose = 無効にした対局を元に戻す
void-no-result = このサーバーに{ $id }番卓の結果はありません。進行中の卓は `/tables` で閉じられます。
void-unfinished = 途中で終わった対局です。
void-ask = **この結果を無効にしますか？** あとで元に戻せます。
void-ask-restore = **この結果は無効になっています。** 元に戻しますか？
void-confirm = 無効にする
void-restore = 元に戻す
void-undo = 取り消す
void-boards-out = ランキングと各自の成績から除きます。
void-boards-in = ランキングと各自の成績に戻します。
void-rated = この対局以降のレートを再計算します。
void-unrated = レート対象外の対局なので、レートは変わりません。
void-daily-out = その日の順位から除き、連続記録にも数えません。
void-daily-in = その日の順位に戻し、連続記録にも数えます。
void-daily-unfinished = 順位に載っていないため、変わるのは履歴の表示だけです。
void-daily-rest = 成績とレートは変わらず、再挑戦もできません。
void-event = **{ $name }** の順位を計算し直します（{ $round }）。
void-event-leaders = 大会の1位が変わります：{ $before } → { $after }
void-event-final = 決勝をやり直せるようになります。
void-nobody = 該当者なし
void-done = この結果を無効にしました。
void-restored = この結果を元に戻しました。
void-unmarked = この対局のメッセージは更新できず、元のままです。履歴には反映されています。

## At a table

stakes-rated = 📈 レート戦
stakes-cpus = 📈 レート戦 · CPUのレートは{ $cpu }
stakes-easy = 📈 レート戦 · ひとりで「やさしい」と打って上がるのは{ $ceiling }まで
stakes-provisional = （?は暫定）
stakes-hinted = ヒントありのため、レート変動なし
stakes-unmeasured = この設定のCPUにはレートがないため、人だけで満席のときに限りレート戦になります
stakes-tally-wins = ここまで{ $games }局の勝ち数
stakes-tally-losses = ここまで{ $games }局の負け数
