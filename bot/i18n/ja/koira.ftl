koira-name = コイラ
koira-blurb = 札を集めて、出し切る。最後まで残った人が「犬」。3〜8人用。

## Options

koira-option-min_run = 連番の最少枚数
koira-option-min_run-about = 連番として出せる最少の枚数（2か3）。標準は2
koira-option-split_ties = 同点は山分け
koira-option-split_ties-about = 前半で同点になったら、再勝負せずに札を分け合う。標準はオフ
koira-option-trump_ends = 切り札で流れる
koira-option-trump_ends-about = 後半、ほかのスートに切り札を出すと、すぐに場が流れる。標準はオフ
koira-option-runs_from_two = 連番は2から
koira-option-runs_from_two-about = 2から始まる連番だけを出せる。標準はオフ
koira-option-take_one = 引き取りは1枚
koira-option-take_one-about = 連番を引き取るとき、いちばん低い1枚だけを取る。標準はオフ
koira-option-count_cards = 枚数で流れる
koira-option-count_cards-about = 場が流れるまでを、手数ではなく札の枚数で数える。標準はオフ（連番は1手）

## Refusals and statistics

koira-refused-not_your_turn = あなたの番ではありません。
koira-refused-unknown_move = コイラにその手はありません。
koira-refused-not_in_hand = その札は手札にありません。
koira-refused-cannot_flip = めくれるのは、山札が2枚以上あるときだけです。
koira-refused-nothing_to_take = いま引き取れる札はありません。
koira-refused-one_card_only = 前半は1枚ずつ出します。
koira-refused-run_too_short = この卓では、連番は3枚以上です。
koira-refused-run_not_from_two = この卓では、連番は2から始めます。
koira-refused-too_low = 場の札より低いので出せません。
koira-refused-wrong_suit = 出せるのは、同じスートの上の札か切り札です。

koira-figure-dog = 犬になった回数
koira-figure-blue_mattis = ブルー・マティスの回数
koira-figure-takes = 引き取った回数

## The table

koira-you = あなた
koira-comma = 、
koira-phase-1 = **前半 集める**
koira-phase-2 = **後半 出し切る**
koira-stock = 山札{ $count }
koira-trump = 切り札{ $suit }
koira-trump-card = 切り札を決めた札：{ $card }（{ $name }）
koira-my-pile = 獲得{ $count }
koira-piles = 獲得札：{ $seats }
koira-hands = 枚数：{ $seats }
koira-hands-in-turn = 枚数（あなたから順に）：{ $counts }
koira-seat-out = 上がり
koira-seat-blue = 0（ブルー・マティス）
koira-table = 場：{ $plays }
koira-table-empty = なし
koira-tie = { $count }枚をかけて**再勝負**：{ $names }
koira-new-trick-plays = 場：なし（{ $count }手で流れます）
koira-new-trick-cards = 場：なし（{ $count }枚で流れます）
koira-needed-plays = あと{ $count }手で場が流れます
koira-needed-cards = あと{ $count }枚で場が流れます
koira-needed-or-trump = { $needed }（切り札なら即）
koira-stall-warning = 膠着中：あと{ $count }回続けて場が空になると、規定数が減ります。

koira-dog = 🐕 犬は{ $names }！
koira-dogs = 🐕 { $names }がそろって犬！
koira-dog-you = 🐕 あなたが犬です！
koira-ending-left = 残った手札は{ $count }枚でした。
koira-ending-blue = ブルー・マティスのまま取り残されました。
koira-ending-order = 上がった順：{ $names }

## What happened

koira-story-flipped = { $name } めくって{ $card }
koira-story-took = { $name } { $cards }引き取り
koira-story-then = { $move }、続いて
koira-story-ties = { $count ->
        [1] 同点
       *[other] 同点{ $count }回
    }
koira-story-left-tie = { $name } 札がなく脱落
koira-story-out = 🎉 { $name } 上がり
koira-story-won = { $name }が{ $count }枚獲得
koira-story-shuffled = 同点のまま、{ $count }枚を伏せて{ $names }に分配
koira-story-split = 同点で山分け：{ $shares }
koira-story-completed = { $name }が場を流した
koira-story-emptied = 場が空に
koira-story-trump = 最後の札{ $card }は{ $name }へ。切り札が決定
koira-story-put-down = { $name }の残り{ $count }枚は獲得札へ
koira-story-phase-two = 後半開始：獲得札が手札に
koira-story-stalled = 膠着のため、規定数が{ $size }に減少
koira-log-empty = まだ札は出ていません。

## The hand

koira-no-cards = 手札なし
koira-waiting = { $name }の番です。
koira-waiting-out = **上がりました**。いまは{ $name }の番です。
koira-your-turn = **あなたの番**：{ $task }
koira-do-play = 1枚出します。
koira-do-play-or-flip = 出すか、めくるか。
koira-do-flip = 手札がないので、めくります。
koira-do-lead = 1枚か連番でリード。
koira-do-lead-card = 好きな札でリード。
koira-do-beat = 上の{ $suit }か切り札{ $trump }を出すか、引き取ります。
koira-do-beat-suit = 上の{ $suit }を出すか、引き取ります。
koira-do-trump = 切り札{ $trump }を出すか、引き取ります。
koira-do-take = { $cards }に勝てる札がないので、引き取ります。
koira-do-blue = 手札のないブルー・マティスは、引き取るしかありません。
koira-cut = ✂️で連番の一部だけ出せます。
koira-choose = { $suit }から**出す札**を選んでください。
koira-choose-start = **1枚出す**か、連番の最初の札（…）を選びます。
koira-choose-end = { $card }から**どこまで**出しますか？
koira-back = 戻る
koira-take = { $cards }を引き取る
koira-move-play = { $cards }を出す
koira-move-flip = めくる
koira-move-take = 引き取る

## Rules

koira-rules-summary =
    🐕 勝者はいません。最後まで残った人が「犬」です。
    1️⃣ **前半は集める**。1枚ずつ出し、いちばん高い数字（Aが最強）の人が獲得します。
    🃏 山札の最後の1枚で切り札が決まり、獲得札が後半の手札になります。
    2️⃣ **後半は出し切る**。同じスートの上の札・連番か切り札を出すか、場から引き取ります。
    🎉 手札を出し切れば上がりです。
koira-rules-collect =
    ### 前半：札を集める
    { $seats }人に3枚ずつ配り、残りを山札にします。
    - 手札のある人が順に1枚ずつ出します。スートは関係なく、どの札でも出せます。
    - 山札が2枚以上あれば、代わりに山札の一番上を**めくって**出せます。（裁定）
    - いちばん高い数字（Aが最強）の人が場の札を獲得し、次をリードします。
    - そのあと、勝った人から順に3枚まで補充します。（順番は裁定）

    獲得札は後半の手札になります。高い札や連番をねらいましょう。
koira-rules-ties =
    ### 同点のとき
    { $split_ties ->
        [true]
            この卓では、最高の数字が並んだら山分けします。
            - 同点の人は、自分の出した札を獲得します。
            - 残りのうち最も低い札は、最後に出した人が（同点でなくても）獲得します。
            - ほかの札は低いものから、同点の人へ出した順に配ります。
            - 勝者はなく、同じ人がもう一度リードします。（細部は裁定）
       *[false]
            最高の数字が並んだら、その人たちだけでもう1枚出すかめくり、決着まで続けます。比べるのは新しい札だけで、勝った人が総取りします。途中の補充はありません。
            - 出すこともめくることもできない人は脱落します。できる人は降りられません。（裁定）
            - 全員ができなければ、場の札を混ぜて同点の人に配り、同じ人がもう一度リードします。（順番とリードは裁定）
    }
koira-rules-trump =
    ### 切り札の決まり方
    - 山札の最後の1枚は、引く人が公開します。そのスートが後半の**切り札**です。
    - この札は前半には使わず、その人の後半の手札に加わります。（裁定）
    - 手札のない人は飛ばし、全員の手札がなくなるまで続けます。
    - 1人だけ手札が残ったら、そのまま獲得札にします。最後のトリックに勝った扱いです。（裁定）
koira-rules-shed =
    ### 後半：出すか、引き取るか
    獲得札が手札になります。前半で最後に勝った人（いなければ最初の席）がリードします。（裁定）

    1手で出せるのは、1枚か**連番**です。連番は同じスートで続く{ $min_run }枚以上の札で、{ $runs_from_two ->
        [true] この卓では2から始まるものに限ります
       *[false] たとえば4・5・6です
    }。長い連番の一部だけでも出せます。Aと2はつながりません。

    リードは自由です。その後は何周でも、順にどちらかを選びます。
    - **出す**：いちばん新しい手より上の、同じスートの札を出します。切り札以外には、どの切り札でも勝てます。枚数は関係なく、同じスートがあっても切り札を出せます。
    - **引き取る**：場の{ $take_one ->
        [true] いちばん古い手から、最も低い1枚
       *[false] いちばん古い手
    }を手札に加えます。出せるときでも引き取れます。（古い手を取るのは裁定）
koira-rules-tricks =
    ### トリックの終わり方
    トリックの開始時に残っている人数が**規定数**です（最初は{ $seats }）。
    - **流れる**：{ $count_cards ->
        [true] 場の札の枚数が規定数以上になったとき。引き取られた札は数えません。
       *[false] 場の手数が規定数に達したとき。連番は（残りだけでも）1手で、引き取られた手は数えません（裁定）。
    }{ $trump_ends ->
        [true] この卓では、ほかのスートに切り札を出したときも流れます。
       *[false] { "" }
    }場の札はゲームから除き、最後に出した人がリードします。
    - **空になる**：場の最後の手が引き取られたとき。引き取った人の次の人がリードします。

    リードする人に手札がなければ、手札のある次の人に移ります。（裁定）
koira-rules-end =
    ### 上がりと犬
    - 最後の札を出した瞬間に**上がり**です。
    - 残りが1人になったらすぐに終了し、その人が**犬**です。
    - 前半に1枚も取れなかった人は**ブルー・マティス**です。上がりではなく、引き取ることしかできません。引き取ったあとは普通に続けます。
    - リードの時点でブルー・マティスしか残っていなければ、その全員が犬です。（裁定）
    - **膠着**：誰も上がらず場が空になるトリックが{ $stall }回続くと、規定数が1減り、以後も続くたびに減ります（最小1）。途切れれば元に戻ります。（裁定）
