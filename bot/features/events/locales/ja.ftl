## Commands

command-event = 大会とリーグ戦
command-event-create = このチャンネルで大会やリーグ戦を開きます
command-event-list = このサーバーの開催中の大会と、過去の大会を見ます
param-event-game = 遊ぶゲーム
param-event-name = 大会の名前
param-event-start = 開始日時（サーバーのタイムゾーン）。例：明日の20時、今週金曜 20:00、1月8日 正午、2時間後
param-event-pace = 1手の持ち時間（標準は90秒）
param-event-best = 各自の成績のよい対局を、いくつまで合計するか（標準はすべて）
param-event-repeat = 開始時刻に合わせて、各回戦を自動で始めます（標準は「次の回戦」を押して開始）
param-event-rounds = 全部で何回戦か。終わると自動で閉会します
param-event-final = 最終回戦のあと、上位者で決勝を行うか
param-event-role = 受付開始時と、定期開催の各回戦の前に通知するロール
param-event-rules = ハウスルール。候補から選び、続けて入力すると追加できます
param-event-description = 大会のメッセージに載せるひとこと（賞品など）

## Buttons

button-event = 大会の順位
button-sit-out = 休む
button-round = 次の回戦
button-final = 決勝
button-finish = 閉会
button-call-off = 中止
button-stop-tables = 対局中の卓を打ち切る
button-check-in = チェックイン
button-edit = 編集
button-next-season = 次のシーズン
button-go-ahead = 実行する

## The public message

event-nameless = 大会{ $id }
event-organiser = 主催：{ $who }
event-best =
    { $count ->
        [1] ベスト1局の得点
       *[other] ベスト{ $count }局の合計
    }
event-starts = 🕗 { $when } 開始（{ $soon }）
event-gathering = 主催者が「**次の回戦**」を押すと始まります。
event-how = 途中の回戦からの参加も、休みも自由です。卓ができたら通知します。来なかった対局は棄権になります。
event-nobody-in = 参加者はまだいません。
event-in = **参加者 { $count }人**
event-in-next = 次の回戦の参加者：{ $count }人
event-newcomers = 次から参加：{ $who }
event-and-more = { $who } ほか{ $count }人
event-round = { $round }回戦
event-final = 決勝
event-round-playing = **{ $round }** · { $count }卓が対局中
event-final-playing = **{ $round }** · 対局中
event-round-over = **{ $round }** · 終了
event-many-tables = 自分の卓へは「手札」、卓の一覧は「詳細」からどうぞ。
event-uncounted = 無効
event-uncounted-tables = 🚫 { $count }卓は無効です。
event-sat-out-by-organiser = 💤 主催者か管理者が休みにした人：{ $who }
event-sat-out-undo = ご本人は、戻るなら「参加」、休みでよければ「休む」を押してください。
event-standings =
    { $count ->
        [0] 順位
       *[other] 順位（{ $count }局終了時点）
    }
event-by-final = 決勝による順位
event-points-before-final = 点数は決勝前の総合点です。
event-by-points = 総合点による順位
event-points = **{ $points }**点
event-games = { $count }局
event-more-standings = ほか{ $count }人は「詳細」に
event-wishes = 🙋「{ $step }」の希望者：{ $count }人（{ $quorum }人で成立）
event-finishes = { $when }に自動で閉会します。
event-winner = 優勝は { $who }！
event-no-winner = 優勝者なしで閉会しました。
event-called-off = この大会は中止になりました。
event-picture-caption = { $game } · { $count }人参加
event-thread = { $round }回戦 { $name }
event-thread-final = 決勝 { $name }
event-ping-start = **{ $name }** の開始時刻です！ 参加できないときは「休む」を押してください。
event-ping-round = **{ $name }** { $round }が始まります。「手札」を押してください。
closed-organiser = 大会の主催者か管理者がこの対局を打ち切りました。成績には残りません。
hand-no-show = 💤 時間切れになったため、CPUが代わりに打っています。

## The schedule and the terms

event-repeat-never = 繰り返さない
event-repeat-daily = 毎日
event-repeat-weekly = 毎週
event-repeat-fortnightly = 隔週
event-rounds = 全{ $count }回戦
event-rounds-and-final = { event-rounds }と決勝
event-house-rules = ハウスルール：
event-opening = 準備中
event-next-date = 🕗 **{ $round }**は { $when } 開始（{ $soon }）
event-check-in-later = 1時間前に通知します。そこでチェックインした人で卓を組みます。
event-checked-in = **チェックイン済み：{ $all }人中{ $count }人**
event-final-opens = 決勝は{ $when }に自動で始まります。
event-ping-created = **{ $name }** の参加受付が始まりました。
event-ping-check-in = **{ $name }** { $round }は{ $soon }に始まります。出場する人は「チェックイン」を押してください。
event-ping-check-in-final = **{ $name }** 決勝は{ $soon }に始まります。「チェックイン」を押した人のうち、上位{ $seats }人が出場します。
event-ping-soon = **{ $name }** { $round }は{ $soon }に、参加中の全員で始まります。「参加」や「休む」はそれまでにどうぞ。
event-ping-too-few = **{ $name }** は人数が足りないため、今回は見送ります。
event-ping-too-late = **{ $name }** は予定の時刻に始められなかったため、その回は見送ります。
event-ping-changed = **{ $name }** の内容が変わりました。
event-changed = ✏️ { $term }：{ $value }
event-term-name = 大会名
event-term-description = 説明
event-term-starts-at = 次の開始日時
event-term-repeat-days = 繰り返し
event-term-rounds = 回戦数
event-term-has-final = 決勝
event-term-best = 合計する対局数
event-term-rules = ハウスルール
event-term-rewritten = 更新
event-term-none = なし
event-term-open = 未定
event-term-held = 最終回戦のあとに行う
event-term-all = すべて
event-edit = どれを変更しますか？ 変更は参加者全員に知らせます。
event-edit-wording = 大会名と説明
event-edit-schedule = 日程と回戦数
event-edit-start = { $zone } の時刻で。例：金曜 20時。以降の日程もこれに合わせます。
event-ask-next-season = **このチャンネルで { $name } を開きますか？** 条件は前回と同じで、あとから編集できます。参加者は改めて募ります。
event-next-season-start = 1回戦は { $when } です。
event-titles = 優勝 { $count }回
event-more-titles = ほか{ $count }回は `/event list` に
event-created-scheduled = あとは自動で進みます。各回戦の1時間前に通知し、時刻になったら卓を開きます。自分も打つなら「**参加**」をどうぞ。「**編集**」は「**詳細**」の中にあります。
event-joined-dated = 参加を受け付けました。次の回戦（{ $when }）で卓ができます。
event-joined-check-in-later = 参加を受け付けました。出場するには、{ $when } までの1時間に「**チェックイン**」を押してください。
event-joined-checked-in = チェックインしました。開始は { $when } です。
event-pings-off = 通知がオフなので、このチャンネルで確かめるか、`/preferences` でオンにしてください。
event-ask-called = **この回戦をいま始めますか？** 予定は { $when } です。{ $seated }人で卓を組みます。
event-ask-extra = **次の回戦をいま始めますか？** { $seated }人で卓を組み、回戦数に数えます。{ $when } の予定はそのままです。
event-refused-too-few-checked-in = 回戦を始めるには、チェックイン済みで対局中でない人が{ $least }人以上必要です。「**参加**」を押してもチェックインになります。
event-refused-repeat-needs-start = 繰り返す大会には開始日時が必要です。例：`金曜 20時`
event-refused-final-needs-rounds = 決勝をいつ行うか決められないので、回戦数も指定してください。
event-refused-description = 説明は{ $limit }文字以内にしてください。
event-refused-rules = ハウスルールを読み取れないか、同じ項目が重なっています。表示される候補から選ぶか、次のように入力してください：{ $rules }
event-refused-rules-fixed = 1回戦が始まったあとは、ハウスルールを変更できません。
event-refused-terms-fixed = 決勝に進んだため、変更できるのは大会名と説明だけです。
event-refused-best-as-player = 合計する対局数をそう変えるとあなたの順位が上がるため、この変更は管理者にしかできません。
event-refused-rounds-played = 回戦数は{ $least }以上にしてください。ここで終えるなら「**決勝**」か「**閉会**」を押してください。
event-refused-number = 「{ $term }」は1〜{ $most }の数か、空欄にしてください。
event-refused-everyone = 全員への通知はできません。遊びたい人向けのロールを選んでください。
event-refused-role = あなたがここでメンションできないロールには、大会からも通知できません。管理者に、ロールの設定で全員のメンションを許可してもらってください。
event-refused-role-for-bot = このロールにはBotから通知できません。ロールの設定で誰でもメンションできるようにするか、Botにすべてのロールへのメンション権限を付けてください。

## Details

event-tab-standings = 順位
event-tab-tables = 卓
event-tab-scoring = 得点方式
event-own = あなたは**{ $place }**です。各局の得点：{ $games } = **{ $total }**
event-own-ties = 同点時の比較：全局の合計{ $overall }点、1局平均{ $average }点
event-own-opposition = 同点時に比べる対戦相手の平均点：{ $average }
event-overall = 全局{ $points }点
event-rounded = 合計してから端数を丸めます。67点は正確には66⅔点なので、2局で133点です。
event-own-sat-out = 💤 主催者か管理者があなたを休みにしました。「**参加**」で戻れます。
event-resting = 💤 は休み中です。
event-total-all = すべての対局の得点を合計します。
event-total-best = 得点の高い{ $count }局を合計します。
event-total-exact = 端数は合計してから丸めます。66⅔点は67点と表示しますが、2局で133点です。
event-worth-ranked = **1局の得点**は0〜100点で、同卓者のうち自分より下位だった人の割合です（同順位は半分）。1位から順に：
event-worth-safe = **1局の得点**は、卓の人数にかかわらず、{ $loser }にならなければ100点、{ $loser }は0点です。
event-worth-safe-by-size = **1局の得点**は、同卓者のうち自分より下位だった人の割合です（同順位は半分）。{ $loser }は0点で、ほかの人は：
event-worth-at = - { $seats }人卓：{ $points }点
event-forfeit-as-played = ほかの人の得点は、代打ちのCPUの成績をそのまま使って決めるので、棄権では増えません。
event-forfeit-last = ほかの人の得点は、その席を最下位として決めます。
event-ties-own =
    { $best ->
        [0] {""}
       *[other] 合計に入らない局も含めた全局の得点、
    }1局の平均点、棄権の少なさの順に比べます。成績が同じなら同順位です。
event-ties-opposition = 対戦相手の1局平均点が高い人が上位です（棄権した対局の相手は除きます）。それも同じなら同順位です。
event-cut-lot = 同順位で枠に収まらなければ抽選です。
event-cut-joined = 同順位で枠に収まらなければ参加順です。
event-scoring =
    { $game }
    {""}
    {""}**棄権**は0点です。退席したままの場合と、CPUの代打ちが3分の1を超えた場合が棄権です。{ $others }1手も打たなかった人は、「参加」を押すまで休みになります。
    {""}
    {""}**総合点**：{ $total }
    {""}
    {""}**同点**なら、{ $ties }
    {""}
    {""}**決勝**を行う場合は、参加中の上位{ $seats }人が対局して上位を決めます。{ $cut }決勝で並んだら、それまでの順位で決めます。
event-sit-others-out = 休みにする人を選ぶ
event-list = 大会
event-list-empty = 大会はまだありません。`/event create` で大会やリーグ戦を開けます。
event-list-choose = 大会を選ぶ
event-list-ended = { $day } 閉会

## Answers and questions

event-created = **{ $name }** の参加受付を始めました。
event-created-start = 開始は **{ $local }**（{ $zone }）です。お使いの端末の時刻では { $when } です。
event-created-utc = サーバーのタイムゾーンは、管理者が `/settings` で設定できます。
event-created-next = 全員そろったら、大会のメッセージの「**次の回戦**」を押してください。自分も打つなら「**参加**」もどうぞ。
event-joined = 参加を受け付けました。卓ができたら通知します。
event-joined-early = 参加を受け付けました。開始時刻（{ $when }）に通知します。
event-joined-late = 次の回戦から参加できます。卓ができたら通知します。
event-joined-unpinged = 参加を受け付けました。通知がオフなので、卓ができたかこのチャンネルで確かめるか、`/preferences` でオンにしてください。
event-not-in = 不参加になっています。参加するには「**参加**」を押してください。
event-sat-out = 休みにしました。得点は残ります。「**参加**」でいつでも戻れます。
event-sat-out-playing = 次の回戦から休みにしました。いまの対局はそのまま続きます。
event-ask-early = **1回戦をいま始めますか？** 告知した開始時刻は { $when } です。
event-ask-overlap = **次の回戦をいま始めますか？** まだ{ $count }卓が対局中です。その対局は続き、成績にも入ります。参加中の{ $seated }人全員に新しい卓ができます。
event-ask-without = **次の回戦をいま始めますか？** まだ{ $count }卓が対局中です。対局中の人はこの回戦に入れず、残りの{ $seated }人で卓を組みます。
event-ask-final =
    {""}**決勝を始めますか？** このあと回戦は追加できません。
    決勝進出：{ $who }
event-ask-finish =
    {""}**閉会しますか？** 元には戻せません。
    1位：{ $who }
event-ask-finish-unplayed = **閉会しますか？** 優勝者はなしになり、元には戻せません。
event-ask-call-off = **大会を中止しますか？** 元には戻せません。
event-ask-stop = **対局中の卓を打ち切りますか？** { $count }卓が閉じ、誰の成績にも残りません。
event-done-round = 卓を開きます。
event-done-final = 決勝卓を開きます。
event-done-finish = 大会を終了しました。
event-done-stop = 対局を打ち切りました。
event-wished = 受け付けました。{ $quorum }人が押すか、主催者が押すと実行されます。

## Refusals

event-refused-over = この大会は終了しています。ほかの大会は `/event list` で探せます。
event-refused-name = 大会の名前は、読める文字を含む{ $limit }文字以内にしてください。
event-refused-namesake = 同じ名前の大会が開催中です。`/event list` で確認できます。
event-refused-server-limit = このサーバーでは、すでに{ $limit }件の大会が開催中です。主催者か管理者が `/event list` から閉会できます。
event-refused-organiser-limit = あなたはすでに{ $limit }件の大会を主催しています。`/event list` からどれかを閉会してください。
event-refused-full = この大会は定員（{ $limit }人）に達しました。
event-refused-no-more-rounds = この大会は決勝に進んだため、次の回戦はありません。
event-refused-too-late-to-join = この大会は最終回戦がもう始まったため、新しい参加は受け付けていません。
event-refused-outdated = { $round }回戦はもう始まっています。
event-refused-opening = この回戦の卓を開いているところです。
event-refused-in-play = まだ{ $count }卓が対局中です。終わるまでお待ちください。管理者か、出場していない主催者なら「詳細」から打ち切れます。
event-refused-stop-as-player = 自分も出場している主催者は、対局を打ち切れません。管理者なら打ち切れます。
event-refused-seat-kept = 決勝に進めるはずの人が、主催者か管理者の操作で休みになっています。本人が「**参加**」か「**休む**」を押すか、{ $when } になるまで、決勝は始められません。
event-refused-round-limit = この大会は{ $limit }回戦までです。決勝を行うか、閉会してください。
event-refused-too-few-round = 回戦を始めるには、対局中でない参加者が{ $least }人以上必要です。
event-refused-too-few-final = 決勝には、対局を終えていて休み中でない参加者が{ $least }人以上必要です。
event-refused-no-room = この回戦には{ $count }卓が必要ですが、1つのサーバーで同時に開けるのは{ $limit }卓までです。管理者は `/tables` で卓を閉じられます。
event-refused-not-organiser = このボタンは主催者と管理者用です。
event-refused-organiser-first = このボタンは主催者と管理者用です。{ $when } までに押されなければ、参加者の半数が押すことでも実行できます。
event-refused-no-game = この大会に、あなたの対局中の卓はありません。「**参加**」を押すと次の回戦から入れます。
event-refused-no-game-yet = 対局中の卓はありません。次の回戦には参加予定です。
event-refused-spectator = この大会に、あなたの対局中の卓はありません。
