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

## Trying a decision again

kind-practice = 練習
leave-practice = **練習をやめますか？** 成績には残らず、ふり返りから何度でも始められます。
review-button-again = この場面からやり直す
review-button-back = ふり返りに戻る
