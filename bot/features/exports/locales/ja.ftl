## Exports

command-export = このサーバーの対局結果を、表計算ソフト用のCSVで書き出します
export-ready =
    {"**"}このサーバーの対局結果**（新しい順）
    -# 対局ごとに、1人につき1行です。
export-part = { $number }／{ $parts }：展開して開いてください
export-nothing = 終わった対局がまだないため、書き出すものがありません。
export-under-way = 先ほどのファイルを作成中です。少しお待ちください。
export-failed = 申し訳ありません。ファイルを作成できませんでした。時間をおいてお試しください。
export-yes = ○
export-column-table = 卓番号
export-column-finished = 終局日時（{ $zone }）
export-column-game = ゲーム
export-column-player = プレイヤー
export-column-user = Discord ID
export-column-place = 順位
export-column-score = 得点
export-column-seats = 席数
export-column-humans = 参加人数
export-column-cpu = CPUの強さ
export-column-daily = 今日の一局
export-column-void = 無効
export-column-forfeit = 棄権
export-column-substitute = 途中参加
export-column-hinted = ヒントあり
export-column-abandoned = 途中終了
export-column-event = 大会
export-column-round = 回戦
