command-game-history = 最近の対局を見ます。再生、ふり返り、記録のダウンロードができます
history-param-player = 誰の対局を見るか（省略すると自分）

## Past games

history-heading = { $name }の対局
history-none = 終わった対局はまだありません。`/{ $game } start` で卓を開けます。
history-choose = 対局を選ぶ
history-former = 元プレイヤー
history-daily = { $day } の一局
history-uncounted = 成績対象外
history-by-cards = 終局の様子
history-stand-in = { $owner }の席は{ $name }が代打ちしました。
history-void = 無効
history-void-note = 🚫 管理者が無効にした対局です。成績には数えません。
history-gone = その対局の記録は残っていません。
history-unfinished = 途中で終わった対局のため、再生・ふり返り・記録はありません。
history-sealed = 🔒 この配札には、まだ挑戦する人がいるかもしれません。再生・ふり返り・記録の公開：{ $when }
history-record =
    すべての配札と手順、卓の🔒のもとになったシードが入っています。
    -# 検証するには：`yozure verify { $file }`
history-button-replay = 再生
history-button-record = 記録を保存
history-button-list = 対局一覧
history-button-game = この対局の結果

## The replay

history-next = ▶️ 次は{ $name }：**{ $move }**
history-over = 🏁 ここで対局終了です。
history-jump = 場面を選ぶ
history-stop-deal = { $number }回目の配札
yozure-history-stop = 第{ $number }宵
history-stop-move =
    { $number ->
        [0] 最初
       *[other] { $number }手目のあと
    }
history-stop-end = 最後

## The review

review-heading =
    { $rank ->
        [1] いちばん惜しかった一手
       *[other] { $rank }番目に惜しかった一手
    }
review-verdict =
    あなたの手：**{ $made }**
    💡 おすすめ：**{ $better }**
    { $cost }
    -# その時点でわかる情報だけで推定しています。
review-cost-win = 勝率が約**{ $points }**ポイント下がりました。
review-cost-safe = 上がれる確率が約**{ $points }**ポイント下がりました。
review-none =
    { $count ->
        [0] この対局では自分で選んだ手がないため、ふり返る場面はありません。
       *[other] 👏 **はっきりしたミスはありません。** { $count }回の判断を調べましたが、明らかによい別の手は見つかりませんでした。
    }
review-waiting = 🔍 あなたの手を一つずつ調べています。終わりしだい、ここに表示します。
review-failed = 申し訳ありません。最後まで調べられませんでした。もう一度「ふり返り」を押してください。
review-busy = いま混み合っています。1分ほど待ってからお試しください。
review-one-at-a-time = 前のふり返りをまだ調べています。終わるまでお待ちください。
review-stranger = ふり返りは、その対局に参加した人が自分の手を見直す機能です。ほかの人の対局は `/{ $game } history` で再生できます。
review-button-replay = 全員の手札を見る
