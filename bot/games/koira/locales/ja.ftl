## The game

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
koira-phase-1 = **前半：札集め**
koira-phase-2 = **後半：出し切り**
koira-stock = 山札{ $count }枚
koira-trump-1 = 後半の切り札{ $suit }
koira-trump-2 = 切り札{ $suit }
koira-piles = 獲得枚数：
koira-to-shed = 後半の手札：
koira-hands = 残り枚数：
koira-seat-out = 上がり
koira-seat-blue = 0（ブルー・マティス）
koira-table = 場の札：
koira-table-empty = 場に札はありません。
koira-laid = { $name }：{ $cards }
koira-best-1 = { $name }：{ $cards } 👑トップ
koira-best-2 = { $name }：{ $cards } 👑トップ
koira-tie = { $count }枚をかけて**再勝負**：{ $names }
koira-size-plays = { $count }手たまると場が流れます
koira-size-cards = { $count }枚たまると場が流れます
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

koira-news-flipped = 山札から{ $cards }
koira-news-played = 手札から{ $cards }
koira-news-laid = { $name }：{ $deeds }
koira-news-few = 手札が残っていた人：{ $names }
koira-news-earlier = このトリックの序盤は省略しています。
koira-news-tied = { $count ->
        [1] 一番強い札が**同じ数字**で、再勝負
       *[other] **引き分けが{ $count }回**続き、そのたびに再勝負
    }：{ $names }
koira-news-led = { $name }：{ $cards }でリード
koira-news-higher = { $name }：{ $cards }で上回る
koira-news-trumped = { $name }：切り札{ $cards }で上回る
koira-news-took = { $name }：{ $whose ->
        [own] 自分
       *[other] { $owner }
    }の{ $cards }を引き取る
koira-news-left-tie = 出せる札なし
koira-news-out = 🎉 **{ $name }が上がり**：手札を出し切りました。
koira-news-won = 👑 **{ $name }が{ $count }枚獲得**：{ $why ->
       *[highest] { $card }が一番強い数字でした。
        [play-off] 最後の再勝負で、{ $card }が一番強い数字でした。
        [alone] 再勝負の相手に、出せる札がありませんでした。
    }
koira-news-shuffled = **勝者なし**：{ $names }が同点で、再勝負の札もないため、{ $count }枚を伏せて分けました。
koira-news-split = 一番強い札が**同じ数字**（{ $names }）で、山分け：
koira-news-share = { $name }：{ $cards }を獲得
koira-news-completed = 🧹 **{ $name }が場を流しました**：{ $why ->
        [trump] ほかのスートに切り札が出たためです。
        [stall] 膠着で、流れるまでの数が減っていました。
        [cards] { koira-news-besides-taken }場が{ $count }枚になり、このトリックの人数に達しました。
       *[plays] { $count }人で始めたトリックで、{ koira-news-besides-taken }場に{ $count }手たまりました。
    }場の札は捨て札になります。
koira-news-besides-taken = { $taken ->
        [some] 引き取られた分を除いて、
       *[none] { "" }
    }
koira-news-emptied = **勝者なし**：場の札がすべて引き取られました。次の人がリードします。
koira-news-trump = 🃏 { $name }が山札の最後の1枚{ $card }を引きました。この札は後半まで取っておき、後半の**切り札**は{ $suit }になります。
koira-news-put-down = 手札が残ったのは{ $name }だけなので、その{ $count }枚をそのまま獲得しました。
koira-news-phase-two = 🏁 **後半開始**。獲得した札を手札にして、出し切ります。最後に勝った人からです。
koira-news-stalled = **膠着**：場が空になるトリックが続いたため、次の規定数は{ $size }に減ります。
koira-log-empty = まだ札は出ていません。

## The hand

koira-no-cards = 手札なし
koira-waiting = { $name }の番です。
koira-waiting-out = **上がりました**。いまは{ $name }の番です。
koira-your-turn = **あなたの番**：{ $task }
koira-do-play = 1枚出します。
koira-do-play-or-flip = 出すか、めくります。
koira-do-flip = 手札がないので、めくります。
koira-do-lead = 1枚か連番でリード。
koira-do-lead-card = 好きな札でリード。
koira-do-beat = より強い{ $suit }か切り札{ $trump }を出すか、引き取ります。
koira-do-beat-suit = より強い{ $suit }を出すか、引き取ります。
koira-do-trump = 切り札{ $trump }を出すか、引き取ります。
koira-do-take = { $cards }に勝てる札がないので、引き取ります。
koira-do-blue = 手札のないブルー・マティスは、引き取るしかありません。
koira-cut = ✂️で連番の一部だけ出せます。
koira-by-suit = スートを押すと、出せる手が開きます。
koira-picked = 選択中：{ $cards }
koira-choose = **出す札**を選んでください。
koira-choose-start = 出す手の**いちばん低い札**を選んでください。
koira-choose-end = **1枚で出すか、連番で出すか**を選びます。
koira-back = 戻る
koira-take = { $cards } 📥 引き取る
koira-move-play = { $cards }を出す
koira-move-flip = 山札をめくる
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

## Results, the daily and history

koira-result-loser = 犬
koira-result-you-lost = 🐕 今回はあなたが**犬**（負け）です。
koira-daily-aim = 🎯 挑戦は1回だけ。できるだけ少ない引き取りで上がりましょう。
koira-daily-legend = 引き取りの少ない順。🐕は犬になった人で、上がった人の後ろに並びます。
koira-daily-faults = 引き取り{ $count }回

## Words drawn into pictures, which have little room, and their alt text

picture-koira-phase-1 = 前半：札を集める
picture-koira-phase-2 = 後半：札を出し切る
picture-koira-tie = 同点で再勝負！
picture-koira-previous = 前のトリック
picture-koira-shared = 前のトリック：同点で山分け
picture-koira-taken = 引き取られて場が空に
picture-koira-stock = 山札
picture-koira-count-1 = 獲得
picture-koira-count-2 = 手札
picture-koira-out = 上がり
picture-koira-mattis = マティス
picture-koira-play = { $suit }の{ $ranks }
picture-koira-suit-c = クラブ
picture-koira-suit-d = ダイヤ
picture-koira-suit-h = ハート
picture-koira-suit-s = スペード
picture-koira-dog =
    { $count ->
        [1] { $game }　今回の犬は…
       *[other] { $game }　今回の犬たちは…
    }
picture-koira-chart = 手札の枚数の推移
picture-koira-alt-dog = 犬：{ $names }
picture-koira-alt-out = 上がった順：{ $names }

## Why the coach prefers one move to another. A reason must fit 36 characters.

why-koira-if-flip = めくった場合は
why-koira-if-take = 引き取った場合は
why-koira-outlook = 犬にならない見込み
why-koira-worth-winning = 取りたい場面。取れる見込み
why-koira-best-lost = 負けたい場面。取る危険
why-koira-goes_out = このトリックで上がる見込み
why-koira-leads_next = 次のリードを取る見込み
why-koira-next_takes = 次の人が引き取る見込み
why-koira-trick_completes = 場が流れる見込み
why-koira-out = 手札を出し切って上がれます。
why-koira-completes = 場が流れて次のリードを取れます（{ $instead }流れません）。

## The lesson. A note has four lines of a phone: its rule, and last what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

koira-lesson-goal =
    {"**"}最後まで手札が残った人の負け**。前半で強い札を集め、後半で出し切ります。前半はマークに関係なく、強い数字（Aが最強）の勝ち。
    ♠︎Kを出しましょう。
koira-lesson-goal-wrong = 一番勝ちやすいのは♠︎Kです。
koira-lesson-flip =
    この1回の勝負が**トリック**で、終わると全員が補充します。山札の一番上も、見ずに出せます。
    {"**"}山札をめくる**を押しましょう。
koira-lesson-flip-wrong = それも出せますが、今回は**山札をめくる**を。
koira-lesson-tie =
    8どうしで引き分けです。並んだ人だけでもう1枚出し、勝った人が総取りします。
    ♠︎Qを出しましょう。
koira-lesson-tie-wrong = この♣︎はあとで役立ちます。♠︎Qを。
koira-lesson-duck =
    取った札は、後半に出し切ります。低い札は出しにくいので、今回はわざと負けます。
    ♠︎3を出しましょう。
koira-lesson-duck-wrong = 一番低い札を手放します。♠︎3を。
koira-lesson-trump-card =
    引き分けが続いて山札が尽きたことにして、先へ進みます。最後の1枚のマーク♥️が**切り札**で、後半だけ一番強いマークになります。
    ♦️Kで♥️4を取りましょう。
koira-lesson-trump-card-wrong = 切り札の♥️4は、♦️Kで取りましょう。
koira-lesson-last-card =
    全員の手札がなくなると、取った札を手札にして、後半の競争が始まります。
    最後の♦️5を出しましょう。
koira-lesson-beat =
    最新の手より**強い同じマークの札**か切り札を出すか、一番古い1手を手札に**引き取り**ます。
    ♦️8を出しましょう。
koira-lesson-beat-wrong = 高い♦️で十分です。♦️8を。
koira-lesson-clear =
    場の手数がトリック開始時の人数に届くと、**場が流れ**ます。あなたが出せば3手目です。
    ♦️Kを出しましょう。
koira-lesson-clear-wrong = 高い♦️で十分です。♦️Kを。
koira-lesson-run =
    流した人が次を始めます。同じマークで続く札は、**連番**として1手で出せます。枚数は強さに関係なく、同じマークのより強い札には負けます。
    ♣︎ 3–8を出しましょう。
koira-lesson-run-wrong = 低い札が一度に6枚減ります。♣︎ 3–8を。
koira-lesson-take =
    1人上がりましたが、3人で始めたトリックなので3手で流れます。引き取ると得な場合もあり、このAは♠︎Q–♠︎Kにつながります。
    ♠︎Aの**引き取る**を押しましょう。
koira-lesson-take-wrong = それは次に使います。♠︎Aの**引き取る**を押しましょう。
koira-lesson-trump =
    ♦️はありませんが、切り札ならほかのどのマークにも勝てます。
    ♥️4を出しましょう。
koira-lesson-trump-wrong = 引き取らなくても、♥️4で勝てます。
koira-lesson-out =
    残り2人なので2手で流れました。✂️で連番は分けられますが、まとめて出せば上がりです。
    ♠︎ Q–Aを出しましょう。
koira-lesson-out-wrong = まとめて出せば上がりです。♠︎ Q–Aを。
koira-lesson-end = **上がりです！** 残った人が犬（フィンランド語でコイラ）。高い札と連番を集め、低い札から手放すのがコツです。
