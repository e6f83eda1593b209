## The game

yozure-name = 夜連
yozure-blurb = 夜道を連れ立って歩くトリックテイキング。出した色に誰もついてこなければ、神隠し。
yozure-option-five_tricks = 5勝負制
yozure-option-five_tricks-about = 3人戦で、10点札のかかる第5勝負を宵の最後にします（既定：オフ）
yozure-option-rounds = 宵の数
yozure-option-rounds-about = 何宵遊ぶかを1〜12で決めます（既定：4宵、3人戦は6宵）
yozure-figure-spirited_away = 神隠し
yozure-figure-dropped_out = 降り
yozure-figure-bravery = 勇敢
yozure-figure-zero_win = 0勝生存
yozure-refused-not_your_turn = まだあなたの番ではありません。
yozure-refused-unknown_move = 夜連にその手はありません。
yozure-refused-wrong_phase = いまはその操作をする場面ではありません。
yozure-refused-not_in_hand = その札は手札にありません。
yozure-refused-must_follow = 定め色の札があるときは、その色を出してください。
yozure-refused-drop_first_trick = 降りられるのは第2勝負からです。
yozure-refused-drop_not_leader = 降りられるのは、自分が打ち出す番のときだけです。

## Cards and moves

yozure-you = あなた
yozure-comma = 、
yozure-suit-R = 提灯
yozure-suit-B = 水
yozure-suit-G = 葉
yozure-suit-Y = 月
yozure-no-cards = 手札なし
yozure-move-trump = { $suit }を切り札にする
yozure-move-keep = 交換しない
yozure-move-exchange = { $cards } を交換する
yozure-move-aside = { $cards } を伏せる
yozure-move-play = { $cards } を出す
yozure-move-drop = 降りる

## Where the round stands

yozure-rounds = { $rounds }宵
yozure-round = **第{ $number }宵**（全{ $rounds }宵）
yozure-trump = 切り札 { $suit }
yozure-no-trump = 切り札なし
yozure-trick = **第{ $number }勝負**（全{ $tricks }回） · { $points ->
        [0] 得点札なし
       *[other] 勝てば{ $points }点
    }
yozure-seat = { $name } · { $points }
yozure-seat-dropped = { $name } · { $points } · 降り
yozure-seat-spirited = { $name } · { $points } · 神隠し
yozure-points = { $total }点{ $stake ->
        [0] { "" }
       *[other] { " " }(+{ $stake })
    }
yozure-key-points = (+)はこの宵の点
yozure-key-crown = 👑 最強の札
yozure-key-ready = ✅ 準備完了
yozure-phase-trump = 最下位の人が切り札を決めます。
yozure-phase-exchange = 同点最下位の人は札を交換できます。
yozure-phase-aside = 全員、手札を2枚伏せます。
yozure-named = 最下位の{ $name }が{ $suit }を切り札にしました。
yozure-exchanged = { $name }は{ $count ->
        [0] 交換なし
       *[other] { $count }枚交換
    }

## What has happened

yozure-no-tricks = この宵の勝負はこれからです。
yozure-trick-heading = **第{ $number }勝負**
yozure-play-led = 打ち出し
yozure-play-void = { $suit }なし
yozure-play-spectre = 妖かし点+{ $points }
yozure-took = { $name }が{ $points ->
        [0] 勝ちました
       *[other] **{ $points }点**獲得
    }。{ $why }。
yozure-won-by-led = 定め色の{ $suit }で一番大きい札です
yozure-won-by-trump = 切り札の{ $suit }は定め色に勝ちます
yozure-won-by-trumps = 切り札の{ $suit }で一番大きい札です
yozure-won-by-later = { $card }が2枚出たので、後出しの勝ち。
yozure-loss = { $lost ->
        [0] { "" }
       *[other] この宵の{ $lost }点は没収。
    }{ $penalty ->
        [3] 累計から3点減点。
        [0] 累計は0点未満にならないため、3点の減点はなし。
       *[other] 累計は0点未満にならないため、減点は3点ではなく{ $penalty }点。
    }
yozure-spirited = 👻 誰も{ $suit }を出せず、{ $name }は**神隠し**に。{ $loss ->
        [0] この宵から抜けます。
       *[other] { $loss }点を失い、この宵から抜けます。
    }
yozure-spectre = ほかの人には「6−出した数字」の妖かし点が入ります。
yozure-removed = 切り札で取る人がいなかったので、**勝者なし**。{ $points ->
        [0] { "" }
       *[other] { $points }点は誰も取れません。
    }
yozure-dropped = 🏠 { $name }は**降り**{ $points ->
        [0] ました
       *[other] て{ $points }点確定
    }
yozure-round-begins = **第{ $number }宵の始まり**です。
yozure-tied-last = { $names }が同点最下位なので、切り札はありません。
yozure-round-over = **第{ $number }宵終了**：全勝負が終わりました。
yozure-round-over-alone = **第{ $number }宵終了**：残りが{ $name }だけになりました。
yozure-result-line = { $name } **{ $change }**（累計{ $total }点）
yozure-part-cards = 得点札で{ $points }点
yozure-part-spectre = 妖かし点{ $points }
yozure-part-zero-win = 0勝生存{ $points }点
yozure-part-bravery = 勇敢{ $points }点
yozure-part-dropped = 降り
yozure-part-banked = { $parts }（降りて確定）
yozure-part-spirited = 神隠し：{ $loss }
yozure-why-bravery = 🏅 勇敢：最後の勝負を打ち出して生還
yozure-why-zero-win = 🏅 0勝生存：得点札なしで最後まで残る
yozure-tie-break = { $total }点で同点のため、最後の宵に取った得点札の多い人が上位です（{ $counts }）。
yozure-tie-count = { $name } { $count }枚
yozure-tie-shared = 枚数も同じ人は同順位です。
yozure-over = 夜が明けました。ゲーム終了です。

## The hand

yozure-wait-trump = 最下位の{ $names }が切り札を選んでいます…
yozure-wait-exchange = 同点最下位の{ $names }が交換する札を選んでいます…
yozure-wait-aside = { $names }を待っています…
yozure-wait-play = { $names }の番です…
yozure-ask-trump = 最下位なので**切り札**を選べます。
yozure-ask-exchange = 同点最下位なので**2枚まで交換**できます。
yozure-ask-aside = **伏せる札を2枚**選んでください。
yozure-picked = 選んだ札：{ $cards }
yozure-picked-none = 選んだ札：まだありません
yozure-starter = 最初に打ち出すのは{ $name }です。
yozure-ask-follow = **あなたの番**。{ $suit }を出してください。
yozure-you-set-aside = あなたは2枚伏せました
yozure-you-played = あなたは{ $card }を出しました
yozure-ask-any = { $suit }がないので、**好きな札**をどうぞ。
yozure-spectre-chance = 誰も定め色を出さなければ、「6−出した数字」の妖かし点が入ります。
yozure-ask-lead = **あなたの打ち出し**です。
yozure-ask-last-lead = **最後の打ち出し**。生還すれば勇敢+5。
yozure-risk = ⚠️ 誰も同じ色を出せないと神隠し{ $loss ->
        [0] に遭います。
       *[other] で **−{ $loss }{ "\u2060" }点**（この宵の{ $stake }点＋減点{ $penalty }）。
    }
yozure-lacks = { $name }は{ $suits }なし
yozure-button-drop = { $points ->
        [0] 降りる
       *[other] 降りて{ $points }点を確定
    }
yozure-button-pick = 伏せる（あと{ $count }枚）

## Rules

yozure-rules-ruling = -# † 原作に定めがない点についての、このボットの裁定です。
yozure-rules-summary =
    🏆 勝負に勝って点を集め、{ yozure-rounds }（ラウンド）の合計を競います。
    🃏 最初の札と同じ色を出し、大きい数字が勝ち。切り札はほかの色に勝ちます。
    👻 打ち出した色を誰も出せないと**神隠し**。その宵の点を失い、さらに−3点。
    🏠 打ち出す代わりに**降りる**と、点を持ち帰れます。
    🏅 最後まで残ると褒賞点。最後の勝負を打ち出せば+5、得点札なしなら+5。
yozure-rules-setup =
    ### 宵の準備
    夜歩札は🏮💧🍃🌙の4色で、1〜5が2枚ずつ。8枚ずつ配り、累積得点を見ます。
    - **全員同点**：切り札なし。
    - **最下位が1人**：その人が手札を見て切り札を決めます。
    - **最下位が複数**：切り札なし。最下位の人は2枚まで交換できます。始め人から時計回りに、裏向きで捨てて予備札から引きます。†

    そのあと全員が同時に†、**2枚を伏せ札**にして、残りの6枚で戦います。
    第1宵の始め人は最初の席の人で、宵ごとに次の席へ移ります。†
    { yozure-rules-ruling }
yozure-rules-tricks =
    ### 勝負
    - 始め人が1枚打ち出し、残っている人が順に1枚ずつ出します。最初の札の色が**定め色**で、持っていれば必ず出します。
    - 強さは切り札、定め色、その他の順。同じ色なら数字の大きいほうが勝ちです。
    - まったく同じ札なら**後出しの勝ち**。
    - 勝った人が得点札を取り、次の勝負を打ち出します。

    得点札は順に**{ $prizes }点**です。{ $last }
yozure-rules-last-4-6 = 第6勝負が最後です。
yozure-rules-last-3-6 =
    第6勝負に得点札はありませんが、勇敢・妖かし点・神隠しはあります。†
    { yozure-rules-ruling }
yozure-rules-last-3-5 = この卓は**5勝負制**なので第5勝負が最後で、手札が1枚残ります。
yozure-rules-spirited =
    ### 神隠し
    ほかの誰も**定め色を出さなかった**とき、打ち出し人は神隠しに遭い、その宵から抜けます。
    - その宵の点をすべて失い†、累積得点も−3点（0点未満にはなりません）。
    - その勝負で札を出したほかの人には、「6−出した数字」の**妖かし点**が入ります。
    - ほかの人が切り札を出していれば、最も強い切り札の勝ち。打ち出し人が勝つことはありません。†
    - 切り札がなければ得点札は流れ、残っている次の人が打ち出します。†
    { yozure-rules-ruling }
yozure-rules-dropping =
    ### 降り
    第2勝負からは、**自分が打ち出す番**に、札を出さずに降りられます。
    - 得点札と妖かし点は持ち帰れますが、褒賞点はつきません。
    - 残っている次の人が、同じ得点札をかけて打ち出します。その人も降りられます。†
    - 残りが1人になったら宵は終わり、その人は最後まで残った扱いです。余った得点札は誰のものにもなりません。†
    { yozure-rules-ruling }
yozure-rules-scoring =
    ### 得点
    神隠しに遭わなければ、得点札と妖かし点が累積得点に加わります。最後まで残った人には褒賞点もあります（両方も可）。
    - **0勝生存**（+5）：得点札を1枚も取らなかった。
    - **勇敢**（+5）：第{ $tricks }勝負を打ち出し、神隠しに遭わなかった。負けてもかまいません。

    { yozure-rounds }を終えて累積得点が最も高い人の勝ちです。同点なら、最後の宵で取った得点札の枚数が多い人が上位（神隠しで失った札も数えます†）。それも同じなら同順位です。†
    { yozure-rules-ruling }
yozure-rules-signs =
    ### 卓の見かた
    - **12点 (+4)** は、累積得点が12点、この宵でここまでに4点。
    - 👉 手番の人
    - 👑 その勝負で勝っている人
    - 🏠 降りた人
    - 👻 神隠しに遭った人

    伏せ札、捨て札、予備札、抜けた人の手札は、ゲームが終わるまで対局者には公開しません。観戦者は、終わった宵の手札を見られます。†
    { yozure-rules-ruling }

## Results, the daily and history

yozure-history-stop = 第{ $number }宵

## Words drawn into pictures, which have little room, and their alt text

picture-yozure-round = 第{ $round }宵／{ $rounds }
picture-yozure-round-result = 宵の結果
picture-yozure-coming = 次は第{ $round }宵 ▶
picture-yozure-trick = 第{ $trick }勝負
picture-yozure-trick-result = 第{ $trick }勝負の結果
picture-yozure-lead = 打ち出し
picture-yozure-unmatched = 同色なし
picture-yozure-spectre = 妖かし +{ $points }
picture-yozure-dropped_out = 降り
picture-yozure-spirited_away = 神隠し
picture-yozure-chart = 宵ごとの累積得点
picture-yozure-suit-R = 提灯
picture-yozure-suit-B = 水
picture-yozure-suit-G = 葉
picture-yozure-suit-Y = 月
picture-yozure-alt-prize =
    { $points ->
        [0] 得点札なし
       *[other] 得点札：{ $points }点
    }

## Why the coach prefers one move to another. A reason must fit 36 characters.

why-yozure-if-drop = 降りた場合は
why-yozure-if-keep = 交換なしなら
why-yozure-outlook = 1位になる見込み
why-yozure-points = この宵の期待得点
why-yozure-spirited_away = 神隠しの危険
why-yozure-wins_trick = この勝負に勝つ見込み
why-yozure-top_card = 10点札を取れる見込み
why-yozure-zero_win = 0勝生存の見込み
why-yozure-bravery = 勇敢の見込み
why-yozure-earns_spectre = この宵に妖かし点が入る見込み
why-yozure-ends_spirited = この宵に神隠しにあう危険
why-yozure-keeps = { $card }を残せます。あとで約{ $percent }%の確率で得点札を取れる札です。
why-yozure-banks = { $points }点を確定できます。{ $card }を打ち出すと約{ $percent }%で神隠しです。
why-yozure-takes = { $points }点札を取れます。{ $other }では取れません。
why-yozure-spectre = 神隠しになれば妖かし点が{ $points }点入ります（{ $instead }{ $less }点）。
why-yozure-spectre-sure = 神隠しが決まり、妖かし点が{ $points }点入ります（{ $instead }{ $less }点）。

## The lesson. A note has two lines: its rule, and then what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

yozure-lesson-goal =
    {"**"}4宵の合計点**が一番高い人の勝ち。宵（よい）はラウンドのことで、毎回8枚のうち6枚で戦います。
    🌙1と🌙2を**伏せ**ましょう。
yozure-lesson-goal-wrong = その札はあとで使います。🌙1と🌙2を。
yozure-lesson-trick =
    全員が1枚ずつ出すのが1回の**勝負**。一番大きい数字が**得点札**（今回は1点）を取ります。
    まず🏮3を出しましょう。
yozure-lesson-trick-wrong = どれでも出せますが、今回は🏮3を。
yozure-lesson-follow =
    勝った人が次の1枚目を**打ち出し**ます。その色（**定め色**）があれば、必ず出します。
    💧2を出しましょう。
yozure-lesson-follow-wrong = 💧4でも勝てません。温存して💧2を。
yozure-lesson-score-cards =
    得点札は1、2、3、4、5点と増え、最後は**10点**。「(+2)」はこの宵で取った点です。
    🍃5は残し、🍃1を出しましょう。
yozure-lesson-score-cards-wrong = 🍃5は10点の勝負に残して、🍃1を。
yozure-lesson-discard =
    🌙がないので、どの札でも出せます。ただしこの宵は、違う色では勝てません。
    🏮2を出しましょう。
yozure-lesson-discard-wrong = それは大きな勝負に残して、🏮2を。
yozure-lesson-equal =
    同じ札は2枚ずつあり、ぶつかったら**後出しの勝ち**です。
    💧4で勝ちましょう。
yozure-lesson-bravery =
    最後の勝負を打ち出し、誰かが同じ色を出せば、**勇敢**の褒賞点5点がもらえます。
    🍃5を出しましょう。
yozure-lesson-bravery-wrong = それでは15点を逃します。🍃5を。
yozure-lesson-trump =
    20点獲得！ 新しい宵では、最下位の人が**切り札**（一番強い色）を決めます。今回は🍃。
    💧2と🌙3を**伏せ**ましょう。
yozure-lesson-trump-wrong = その札はあとで使います。💧2と🌙3を。
yozure-lesson-trumping =
    同じ色がないときは、切り札を出せます。小さくても相手の5に勝てます。
    🍃2を出しましょう。
yozure-lesson-trumping-wrong = 今回は🍃2で勝ちましょう。
yozure-lesson-spirited =
    打ち出した色を誰も出せないと**神隠し**。その宵の点を失い、累計も−3点です（0点が下限）。この練習では、🏮は誰かが持っています。
    🏮2を出しましょう。
yozure-lesson-spirited-wrong = それもできますが、今回は🏮2を。
yozure-lesson-spectre =
    あなたも💧がないので、打ち出した人は神隠し！ ほかの人には「6−出した数字」の**妖かし点**が入ります。切り札を出せば、得点札も取れます。
    🍃1で妖かし5点と得点札3点です。
yozure-lesson-spectre-wrong = 小さい札ほど多くもらえます。🍃1を。
yozure-lesson-drop =
    打ち出さずに**降りれば**、いまの9点が確定します。勇敢などの褒賞点はつきません。打ち出しは次の人へ移り、残りが1人になると宵は終わりです。
    {"**"}降りて**みましょう。
yozure-lesson-drop-wrong = 相手は2人だけで危険です。**降りて**おきましょう。
yozure-lesson-exchange =
    最下位が同点なら切り札はなし。代わりに、その人たちは札を2枚まで**交換**できます。
    🍃5と🌙5を**伏せ**ましょう。
yozure-lesson-exchange-wrong = この宵は大きい札が邪魔です。🍃5と🌙5を。
yozure-lesson-zero-win =
    得点札を1枚も取らずに最後まで残ると、**0勝生存**で5点です。
    💧1でわざと負けましょう。
yozure-lesson-zero-win-wrong = 1点を取ると5点を逃します。💧1を。
yozure-lesson-void =
    最後の宵、切り札は🏮です。ひとつの色を全部伏せれば、その色に切り札を出せます。
    💧1と💧3を**伏せ**ましょう。
yozure-lesson-void-wrong = なくしたい色は💧です。💧1と💧3を。
yozure-lesson-plan =
    狙いどおり、手札にない💧が打ち出されました。
    切り札の🏮2で勝ちましょう。
yozure-lesson-plan-wrong = 一番小さい切り札で十分です。🏮2を。
yozure-lesson-dare =
    本当は降りどきですが、大差で勝っています。一度、神隠しを体験してみましょう。
    あえて🌙5を出しましょう。
yozure-lesson-dare-wrong = そのほうが安全！ でも今回だけは🌙5を。
yozure-lesson-end = 神隠し！ それでも合計31点で**あなたの勝ち**です。終盤の大きな得点札を狙いつつ、引き際を見きわめましょう。
