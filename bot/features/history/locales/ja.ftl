## Commands

command-game-history = 最近の対局を見ます。再生、ふり返り、記録のダウンロードができます
history-param-player = 誰の対局を見るか（省略すると自分）

## Past games

history-heading = { $name }の対局
history-none = 終わった対局はまだありません。`/{ $game } start` で卓を開けます。
history-uncounted = 成績対象外
history-by-cards = 終局の様子
history-stand-in = { $owner }の席は{ $name }が代打ちしました。
history-void = 無効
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
history-change = { $move }手目：{ $what }
history-change-left = 🚪 { $name }が退席し、{ $cpu }が引き継ぎました。
history-change-timeout = ⏱️ { $name }が時間切れになり、この手は{ $cpu }が打ちました。
history-change-away = 💤 { $name }が離席中になり、{ $cpu }が引き継ぎました。
history-change-missed = 💤 { $name }が退席か時間切れのため、{ $cpu }が引き継ぎました。
history-change-here = 👋 { $name }が戻りました。
history-change-sat = 🔁 { $name }が{ $cpu }に代わって途中参加しました。
history-over = 🏁 ここで対局終了です。
history-jump = 場面を選ぶ
history-stop-deal = { $number }回目の配札
history-stop-move =
    { $number ->
        [0] 最初
       *[other] { $number }手目のあと
    }
history-stop-end = 最後
seal = 配札の検証用ハッシュ { $hash }
