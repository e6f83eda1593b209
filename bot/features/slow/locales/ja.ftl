## The inbox

inbox-turn = あなたの番：{ $count }局
inbox-seat = CPUが代打ち中：{ $count }局
inbox-waiting = 相手待ち：{ $count }局
inbox-nothing-due = ✅ いま、あなたの番の対局はありません。
inbox-with = 相手：{ $who }
inbox-with-cpus = 相手：CPU
inbox-closes = { $when }に閉じます
inbox-left = 退席中
inbox-their-turn = { $who }の番（{ $when }に時間切れ）
inbox-elsewhere = この対局は、リンク先で打てます。

## Away

button-away = お休み
away-about =
    すべてのサーバーで、のんびり対局の持ち時間を止めます。相手には、いつまで休むかが表示されます。休み中も打てて、休み明けには1手分の時間がまるごと使えます。
    ⚠️ **大会の持ち時間は止まりません。**
away-ask = 何日休みますか？ 残りは{ $of }日のうち**{ $count }日**です。
away-none-left = 休める日が残っていません。{ $when }に1日回復します。
away-refill = 使った日数は、{ $days }日ごとに1日ずつ回復します。
away-days = { $count }日
away-now = 🌴 **{ $when }までお休み中です。** のんびり対局の持ち時間は止まっています（大会を除く）。
away-early = 早めに戻ると、使わなかった日数は1日単位で返ってきます。
away-too-long = 休める日数を超えています。残りは{ $count }日です。
