# How a game ended, on every screen that tells it.

button-details = 詳細
result-heading = 最終順位
result-place = { $place }位
result-points = { $score }点
result-cards = { $score }枚
result-safe = 上がり
koira-result-loser = 犬
result-forfeit = 棄権
result-substitute = 途中参加

## Why

result-note-forfeit = 🏳️ { $names }：途中退席・不在のため最下位
result-note-gave-up = 🏳️ { $names }：途中でやめたため最下位
result-note-substitute = 🔁 { $names }：途中参加のため成績対象外
result-note-daily = 今日の一局はその日の順位にだけ載り、成績とレートには入りません。
result-note-uncounted = この対局は成績とレートに入りません。
result-note-others-uncounted = 対局を続けていた人の成績には入りません。

## To the player

result-you-placed =
    { $place ->
        [1] 🏆 { $score }点で、あなたの**優勝**です！
       *[other] あなたは{ $score }点で**{ $place }位**でした。
    }
result-you-safe = 🎉 対局終了。あなたは無事に**上がり**ました。
koira-result-you-lost = 🐕 今回はあなたが**犬**（負け）です。
result-you-forfeit = 途中退席または不在のため、あなたは棄権で**最下位**になります。
result-you-unplaced = 対局終了。代打ちだったため、あなたの順位はつきません。
result-you-substitute = 🔁 途中参加の対局は、成績とレートに入りません。
