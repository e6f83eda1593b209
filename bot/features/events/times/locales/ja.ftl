start-reading =
    { $day }({ $weekday ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[6] 日
    }) { $clock } { $zone }
start-unclear = その日時は複数の意味に読めます。どれか1つを入力してください：{ $readings }
start-unreadable = 日時を読み取れませんでした。`20時`、`金曜 20:00`、`1月8日 20時`、`2時間後` のように入力してください。
start-no-clock = `20時` や `20:00` のように、時刻も入力してください。
start-repeats = `金曜 20時` のように初回の日時だけを入力してください。繰り返しは `repeat` で指定します。
start-wrong-weekday = { $day } はその曜日ではありません。日付か曜日を確かめてください。
start-no-such-day = その日付は暦にありません。
start-past = その時刻は過ぎています。サーバーのタイムゾーンでは、いま { $now } です。
start-far = { $day } と読み取りましたが、開始は{ $days }日以内にしてください。
start-skipped = 夏時間への切り替えで、その時刻は存在しません。別の時刻にしてください。
