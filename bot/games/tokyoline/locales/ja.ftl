## The game

tokyoline-name = 東京ライン
tokyoline-blurb = 駅がカード、路線がスート。路線を宣言して、いちばん小さい駅番号で勝負。

## Options

tokyoline-option-deals = ディール数
tokyoline-option-deals-about = 何ディール遊ぶか（1〜8）。1ディールは10トリック。標準は0（人数と同じ回数）。
tokyoline-option-direction = 回り方
tokyoline-option-direction-about = 手番が回る向き。標準は外回り（時計回り）。
tokyoline-option-direction-outer = 外回り（時計回り）
tokyoline-option-direction-inner = 内回り（反時計回り）
tokyoline-option-scoring = 得点方式
tokyoline-option-scoring-about = トリック数で競うか、取ったカードを得点または失点にするか。標準はトリック数。
tokyoline-option-scoring-tricks = トリック数（1回1点）
tokyoline-option-scoring-points = カード点（路線が多いほど高得点）
tokyoline-option-scoring-penalty = 失点（取ったカードがマイナス）
tokyoline-option-trump = 切り札
tokyoline-option-trump-about = 切り札になるには、宣言した駅の残りの路線がすべて必要か、1つでよいか。標準はすべて。
tokyoline-option-trump-all = 残りの路線すべてが必要
tokyoline-option-trump-any = 残りの路線のどれか1つ
tokyoline-option-follow = フォロー規則
tokyoline-option-follow-about = 出せるカードの決まり。標準はメトロ（フォロー、できなければ接続）。
tokyoline-option-follow-metro = メトロ（フォロー、できなければ接続）
tokyoline-option-follow-free = ル・トゥルック（何を出してもよい）
tokyoline-option-follow-follow = ブリッジ（マストフォロー）
tokyoline-option-follow-ruff = プリファランス（マストフォロー・マストラフ）
tokyoline-option-follow-win = エカルテ（マストフォロー・マストラフ・マストウィン）
tokyoline-option-follow-overtrump = オークション・ピノクル（マストラフ、切り札にはマストウィン）
tokyoline-option-follow-spoil_five = スポイル・ファイブ（フォローか切り札、上位の切り札は温存可）
tokyoline-option-follow-pitch = オークション・ピッチ（フォローできるなら、フォローか切り札）
tokyoline-option-must_win = マストウィン
tokyoline-option-must_win-about = 勝てるカードがあれば必ず出します。フォロー規則がメトロのときだけ有効。標準はオン。

## Refusals and statistics

tokyoline-refused-not_your_turn = いまはあなたの番ではありません。
tokyoline-refused-unknown_move = 東京ラインにその手はありません。
tokyoline-refused-not_in_hand = その駅は手札にありません。
tokyoline-refused-not_on_card = 宣言できるのは、出す駅を通る路線だけです。
tokyoline-refused-already_named = このトリックの路線はもう宣言されています。
tokyoline-refused-must_name = 最後の人はパスできません。路線を宣言してください。
tokyoline-refused-must_follow = 宣言された路線の駅があるときは、その中から出します。
tokyoline-refused-must_connect = 場の駅と路線がつながる駅があるときは、その中から出します。
tokyoline-refused-must_trump = フォローできず切り札があるときは、切り札を出します。
tokyoline-refused-must_follow_or_trump = 宣言された路線の駅か、切り札を出してください。
tokyoline-refused-must_win = 勝てるカードがあるときは、その中から出します。
tokyoline-figure-tricks = 取ったトリック
tokyoline-figure-trump_tricks = 切り札で取ったトリック
tokyoline-figure-namings = 宣言した回数

## The table

tokyoline-you = あなた
tokyoline-space = { "" }
tokyoline-progress = **ディール { $deal }/{ $deals } · トリック { $trick }/{ $tricks }**
tokyoline-scores =
    { $scoring ->
        [tricks] 累計：
       *[other] 得点：
    }
tokyoline-line-named = 宣言 { $sign }
tokyoline-line-trump = ⚡ 切り札 { $needs ->
        [both] { $signs }の両方
        [all] { $signs }のすべて
       *[one] { $signs }
    }
tokyoline-best = 👑 トップ：{ $name } { $number }
tokyoline-trick = **第{ $trick }トリック**
tokyoline-trick-so-far = **第{ $trick }トリック**（途中）
tokyoline-play = { $name }：{ $card }
tokyoline-trump = ⚡切り札
tokyoline-off-line = 宣言路線外
tokyoline-unnamed = 路線は未宣言
tokyoline-named = { $name }が{ $sign }{ $line }を宣言
tokyoline-trumps-all =
    { $count ->
        [1] ⚡ この後に出す{ $signs }の駅が切り札
        [2] ⚡ この後に出す、{ $signs }の両方を通る駅が切り札
       *[other] ⚡ この後に出す、{ $signs }のすべてを通る駅が切り札
    }
tokyoline-trumps-any = ⚡ この後に出す、{ $named }を通らない{ $signs }の駅が切り札
tokyoline-not-trumps = 宣言した駅と、先に出ていた駅は切り札になりません。
tokyoline-won = 👑 { $scoring ->
        [tricks] **{ $name }の勝ち**
        [points] **{ $name }が{ $points }点獲得**
       *[penalty] **{ $name }が引き取り、{ $points }失点**
    }：{ $why }
tokyoline-why-lowest-number = 宣言された路線で{ $number }が最小でした。
tokyoline-why-only-number = 宣言された路線の駅は{ $number }だけでした。
tokyoline-why-only-trump = { $number }が唯一の切り札。切り札は宣言された路線に勝ちます。
tokyoline-why-lowest-trump = { $number }が最小の切り札。切り札は宣言された路線に勝ちます。
tokyoline-why-earlier-trump = 最小の切り札が同じ番号で、{ $number }が先に出ていました。
tokyoline-deal-over = 🏁 **第{ $deal }ディール終了**（全{ $deals }ディール）
tokyoline-this-deal =
    { $scoring ->
        [tricks] 今回の獲得数：
       *[other] 今回の得点：
    }
tokyoline-dealt = **第{ $deal }ディール開始**。10枚ずつ配り直しました。
tokyoline-stake = { $points }点
tokyoline-passed = パス
tokyoline-log-empty = まだ駅は出ていません。
tokyoline-ending =
    { $scoring ->
        [tricks] **ディールごとの獲得トリック**
        [points] **ディールごとのカード点**
       *[penalty] **ディールごとの失点**
    }

## The hand

tokyoline-lead = **あなたのリード**。駅を選びます。
tokyoline-unplayable = ほかの手札（いまは出せません）：
tokyoline-turn = **あなたの番**。{ $duties }
tokyoline-waiting = { $name }の番です。
tokyoline-over = 終点です。ゲームが終わりました。
tokyoline-duty-none = どの駅でも出せます。
tokyoline-duty-must_follow = { $line }の駅を出します。
tokyoline-duty-must_connect =
    { $line ->
        [none] 場の駅と同じ路線の駅を出します。
       *[other] { $line }がないので、場の駅と同じ路線の駅を出します。
    }
tokyoline-duty-must_trump = 切り札⚡を必ず出します。
tokyoline-duty-must_follow_or_trump = { $line }の駅か切り札⚡だけ出せます。
tokyoline-duty-must_win =
    { $scoring ->
        [penalty] 場の最強の駅を上回るしかありません。
       *[other] 上回る駅👑を必ず出します。
    }
tokyoline-legend-trump = 切り札
tokyoline-legend-winning = トップになる
tokyoline-then-name = 続けて路線を宣言します。
tokyoline-then-name-or-pass = 続けて宣言かパスを選びます。
tokyoline-picked = 選択中：{ $card }
tokyoline-naming = **この駅の路線を1つ宣言します。**
tokyoline-naming-note = 後に出るほかの路線の駅が切り札⚡です。
    -# 「残り」は見えていない切り札の枚数。
tokyoline-naming-last = 最後なのでパスはできません。👑ならトリックを取ります。
tokyoline-naming-button = 宣言 { $badge }
tokyoline-unseen = (残り{ $count })
tokyoline-pass = 出してパス
tokyoline-back = 戻る
tokyoline-empty = 手札なし
tokyoline-move-play = { $card }を出す
tokyoline-move-pass = { $card }を出してパス
tokyoline-move-name = { $station }を出して{ $badge }で宣言

## Rules

tokyoline-rules-summary =
    - カードは駅で、路線ごとに番号があります。上野なら JY05 G16 H18。
    - 最初の人が駅を出し、その路線を1つ宣言します。{ $follow ->
        [free] ほかの人は何を出してもかまいません。
        [spoil_five] ほかの人はその路線の駅か切り札を出します。
        [pitch] ほかの人はその路線の駅か切り札を出します。
       *[other] ほかの人は、あればその路線の駅を出します。
    }
    - その路線で**番号がいちばん小さい駅**がトリックを取ります。
    - ただし、{ $trump ->
        [all] 宣言した駅の残りの路線を**すべて**持つ駅
       *[any] その路線を持たず、宣言した駅の残りの路線を**どれか**持つ駅
    }をあとから出すと、切り札⚡として勝ちます。
    - { $deals }ディール遊び、{ $scoring ->
        [tricks] トリックをいちばん多く取った人
        [points] 取ったカードの点がいちばん高い人
       *[penalty] 取ったカードによる失点がいちばん少ない人
    }の勝ちです。
tokyoline-rules-cards =
    ### カードとディール
    14路線、60駅のカードを使います。**JY05** は「路線JYの5番」。必要なことはすべてカードに書いてあります。

    { $seats }人に10枚ずつ配り、余りは伏せておきます。手番は{ $direction ->
        [outer] 外回り（時計回り）
       *[inner] 内回り（反時計回り）
    }です。

    全員が1枚ずつ出すと1トリック。取った人が次の1枚目を出します（リード）。
    最初にリードする人は、ディールごとに時計回りで交代します。（裁定）
    -# （裁定）は、元のルールに記載がなく、このボットで決めた点です。TOKYOLINE の作者（a-bab.com）が紹介するバリアントに基づいていますが、駅の選定はこのボット独自のものです。
tokyoline-rules-naming =
    ### 路線の宣言
    リードする人は好きな駅を出し、その駅の路線を1つ**宣言**するか、**パス**します。

    パスなら、次の人が自分の出す駅で同じように選びます。最後の人はパスできません。宣言はそのトリックだけ有効です。（裁定）

    宣言した駅の残りの路線が**切り札路線**になります。
    -# 上野 JY05 G16 H18 で JY を宣言すると、切り札路線は G と H です。
tokyoline-rules-playing =
    ### 出せるカード
    { $follow ->
        [metro]
            上から順に見て、手札にある最初のグループから出します。
            1. 宣言された路線の駅（マストフォロー）。宣言前は飛ばします。（裁定）
            2. 場のどれかの駅と路線がつながる駅（接続）
            3. どの駅でも

            { $must_win ->
                [true] **マストウィン**：そのグループに、出せばトップ👑になる駅があれば、必ずその中から出します。宣言する人と、それより前の人には適用されません。（裁定）
               *[false] マストウィンはオフです。勝てる駅があっても、出さなくてかまいません。
            }
       *[other]
            宣言があるまでは何でも出せます。（裁定）宣言のあとは次のとおりです。
            { $follow ->
               *[free] **ル・トゥルック式**：何を出してもかまいません。
                [follow] **ブリッジ式**：宣言された路線の駅。なければ何でも。
                [ruff] **プリファランス式**：宣言された路線の駅。なければ切り札。それもなければ何でも。
                [win] **エカルテ式**：宣言された路線の駅。なければ切り札。それもなければ何でも。その中に勝てる駅があれば、必ず出します。
                [overtrump] **オークション・ピノクル式**：宣言された路線の駅。なければ切り札。それもなければ何でも。切り札がトップのときは、その中に勝てる駅があれば必ず出します。（裁定）
                [spoil_five] **スポイル・ファイブ式**：宣言された路線の駅か切り札。どちらもなければ何でも。切り札がトップで、フォローできず、手札の切り札がすべてそれに勝てる「上位の切り札」のときも、何でも出せます。（裁定）上位の切り札とは、より小さい切り札が全カード中2枚以下のものです。
                [pitch] **オークション・ピッチ式**：宣言された路線の駅があれば、それか切り札。なければ何でも。
            }
    }
    -# 手札では、出せる駅だけがボタンになります。
tokyoline-rules-winning =
    ### 切り札と勝敗
    宣言のあとに出た駅のうち、{ $trump ->
        [all] 切り札路線をすべて持つ駅（[G]+[H] と表示）が**切り札**⚡です。宣言された路線を持っていてもかまいません。
       *[any] 宣言された路線を持たず、切り札路線を1つでも持つ駅（[G]/[H] と表示）が**切り札**⚡です。
    }（裁定）

    切り札が出たら、**番号がいちばん小さい切り札**の勝ち。切り札路線の番号のうち最小のもので比べ、同じなら先に出したほうが勝ちます。（裁定）

    切り札がなければ、**宣言された路線で番号がいちばん小さい駅**の勝ち。宣言より前に出た駅も含みます。（裁定）
    -# 東京 JY01 M17 で JY を宣言すると、切り札は M。銀座 G09 M16 H09 は東京に勝ち、四ツ谷 M12 N08 は銀座に勝ちます。
tokyoline-rules-scoring =
    ### 得点
    { $scoring ->
        [tricks] 1トリックにつき1点です。
        [points] 取ったカード1枚につき「路線の数−1」点。上野 JY05 G16 H18 なら2点です。（裁定）
       *[penalty] 取ったカード1枚につき「路線の数−1」点の失点。上野 JY05 G16 H18 なら−2点です。（裁定）なるべくトリックを取らないようにしましょう。
    }

    10トリックのディールを{ $deals }回行い、合計点がいちばん高い人の勝ち。同点は同順位です。（裁定）
tokyoline-rules-lines =
    ### 路線一覧
    -# 数字は、カードにある駅番号です。

## Lines

tokyoline-line-JY = 山手線
tokyoline-line-G = 銀座線
tokyoline-line-M = 丸ノ内線
tokyoline-line-H = 日比谷線
tokyoline-line-T = 東西線
tokyoline-line-C = 千代田線
tokyoline-line-Y = 有楽町線
tokyoline-line-Z = 半蔵門線
tokyoline-line-N = 南北線
tokyoline-line-F = 副都心線
tokyoline-line-A = 浅草線
tokyoline-line-I = 三田線
tokyoline-line-S = 新宿線
tokyoline-line-E = 大江戸線

## Stations

tokyoline-station-akasaka-mitsuke = 赤坂見附
tokyoline-station-akihabara = 秋葉原
tokyoline-station-aoyama-itchome = 青山一丁目
tokyoline-station-asakusa = 浅草
tokyoline-station-azabu-juban = 麻布十番
tokyoline-station-daimon = 大門
tokyoline-station-ebisu = 恵比寿
tokyoline-station-ginza = 銀座
tokyoline-station-gotanda = 五反田
tokyoline-station-hibiya = 日比谷
tokyoline-station-higashi-ginza = 東銀座
tokyoline-station-higashi-shinjuku = 東新宿
tokyoline-station-hongo-sanchome = 本郷三丁目
tokyoline-station-ichigaya = 市ヶ谷
tokyoline-station-iidabashi = 飯田橋
tokyoline-station-ikebukuro = 池袋
tokyoline-station-jimbocho = 神保町
tokyoline-station-kanda = 神田
tokyoline-station-kasuga = 春日
tokyoline-station-kasumigaseki = 霞ケ関
tokyoline-station-kayabacho = 茅場町
tokyoline-station-kita-senju = 北千住
tokyoline-station-kiyosumi-shirakawa = 清澄白河
tokyoline-station-kokkai-gijidomae = 国会議事堂前
tokyoline-station-komagome = 駒込
tokyoline-station-korakuen = 後楽園
tokyoline-station-kotake-mukaihara = 小竹向原
tokyoline-station-kudanshita = 九段下
tokyoline-station-kuramae = 蔵前
tokyoline-station-meguro = 目黒
tokyoline-station-meiji-jingumae = 明治神宮前
tokyoline-station-mita = 三田
tokyoline-station-mitsukoshimae = 三越前
tokyoline-station-monzen-nakacho = 門前仲町
tokyoline-station-morishita = 森下
tokyoline-station-nagatacho = 永田町
tokyoline-station-nakano-sakaue = 中野坂上
tokyoline-station-nihombashi = 日本橋
tokyoline-station-ningyocho = 人形町
tokyoline-station-nishi-nippori = 西日暮里
tokyoline-station-omote-sando = 表参道
tokyoline-station-oshiage = 押上
tokyoline-station-otemachi = 大手町
tokyoline-station-roppongi = 六本木
tokyoline-station-shibuya = 渋谷
tokyoline-station-shimbashi = 新橋
tokyoline-station-shinjuku = 新宿
tokyoline-station-shinjuku-sanchome = 新宿三丁目
tokyoline-station-shirokane-takanawa = 白金高輪
tokyoline-station-shirokanedai = 白金台
tokyoline-station-sugamo = 巣鴨
tokyoline-station-sumiyoshi = 住吉
tokyoline-station-takadanobaba = 高田馬場
tokyoline-station-tameike-sanno = 溜池山王
tokyoline-station-tokyo = 東京
tokyoline-station-tsukishima = 月島
tokyoline-station-ueno = 上野
tokyoline-station-yotsuya = 四ツ谷
tokyoline-station-yoyogi = 代々木
tokyoline-station-yurakucho = 有楽町

## Words drawn into pictures, which have little room, and their alt text

picture-tokyoline-trick = ディール { $deal }/{ $deals }　トリック { $trick }/{ $tricks }
picture-tokyoline-trick-result = ディール { $deal }/{ $deals }　トリック { $trick } の結果
picture-tokyoline-stake = { $points }点
picture-tokyoline-unnamed = 路線の宣言待ち
picture-tokyoline-chart = ディールごとの合計点

## Why the coach prefers one move to another. A reason must fit 36 characters.

why-tokyoline-if-pass = { $move }でパスなら
why-tokyoline-if-name = { $station }の{ $badge }で宣言すると
why-tokyoline-keeps = { $card }を残せます。あとで約{ $percent }%の確率でトリックを取れる駅です。
why-tokyoline-sheds = { $card }を残すと、あとで約{ $percent }%の確率でトリックを取ってしまいます。
why-tokyoline-outlook = 1位になる見込み
why-tokyoline-wins_trick = このトリックを取る見込み
why-tokyoline-trumped = 切り札で負ける危険
why-tokyoline-tricks = この先のトリック数
why-tokyoline-points = この先の得点
why-tokyoline-penalty = この先の失点
why-tokyoline-takes = 確実にトリックを取れます（{ $instead }取れません）。
why-tokyoline-avoids = トリックを取らずに済みます（{ $instead }取ります）。

## The lesson. A note has four lines of a phone: its rule, and last what to press.
## `-picked` follows the first tap of a move that takes two, and `-wrong` answers any other move.

tokyoline-lesson-other-pick =
    その駅も出せますが、ここでは別の駅を使います。
    {"**"}戻る**を押しましょう。
tokyoline-lesson-goal =
    1枚ずつ出す勝負が**トリック**。**一番多く取った人の勝ち**です。
    まず**東京**を押しましょう。
tokyoline-lesson-goal-picked =
    駅には路線ごとの番号があります。路線をひとつ**宣言**し、その**番号が一番小さい駅**の勝ち。
    JY01を押しましょう。
tokyoline-lesson-goal-wrong = 01が最強です。**東京**のJY01を。
tokyoline-lesson-trump-lines =
    かっこ内の番号は比べません。勝った人が次のトリックを始めます（**リード**）。
    {"**"}神田**を押しましょう。
tokyoline-lesson-trump-lines-picked =
    宣言しなかった路線は**切り札**⚡です（さっきは[M]）。[JY]を宣言すると、後から出る[G]の駅に負けます。宣言した駅は切り札になりません。
    試しにJY02を押しましょう。
tokyoline-lesson-trump-lines-wrong = 切り札を見てみましょう。**神田**のJY02を。
tokyoline-lesson-follow =
    切り札G08の勝ち。今度の宣言は[N]。その路線の駅があれば、ほかの路線の切り札より優先して出します（**フォロー**）。
    {"**"}後楽園**を押しましょう。
tokyoline-lesson-must-win =
    日比谷の残りは2路線なので、切り札は[C]と[I]の**両方**を通る駅だけ。H04はH08に勝てます。出せる駅に**トップを上回る駅👑があれば、必ず出します**。
    {"**"}六本木**を押しましょう。
tokyoline-lesson-pass =
    あなたのリードです。番号の大きい駅は弱いですが、いつかは出すことになります。
    {"**"}人形町**を押しましょう。
tokyoline-lesson-pass-picked =
    宣言せずに**パス**もできます。次の人が、自分の駅で宣言かパスを選びます。
    {"**"}出してパス**を押しましょう。
tokyoline-lesson-pass-wrong = 今回は**人形町**を出してパスしましょう。
tokyoline-lesson-connect =
    {"["}Y]の駅がないときは、場のどれかと同じ路線を持つ駅を出します（**接続**）。
    {"["}Z]でつながる**三越前**を押します。
tokyoline-lesson-connect-wrong = それはあとで使います。**三越前**を。
tokyoline-lesson-trump =
    {"["}H]の駅はありません。切り札⚡の[T]は接続でき、どの[H]にも勝つので、必ず出します。
    {"**"}門前仲町**を押しましょう。
tokyoline-lesson-two-trumps =
    切り札で勝ちました。では、切り札が2枚出たら？
    {"**"}押上**を押しましょう。
tokyoline-lesson-two-trumps-picked =
    切り札どうしなら**番号が小さいほう**の勝ち。「残り」は、まだ見ていない切り札の枚数です。
    Z14で[A]を切り札に。
tokyoline-lesson-two-trumps-wrong = 小さい番号は残して、**押上**のZ14を。
tokyoline-lesson-last =
    2人ともパスしました。最後の人はパスできないので、あなたが宣言します。
    {"**"}中野坂上**を押しましょう。
tokyoline-lesson-last-picked =
    先に出た駅は切り札になりませんが、宣言した路線の番号は比べます。E30では負けますが、M06ならM21に勝てます。
    M06を押しましょう。
tokyoline-lesson-last-wrong = **中野坂上**のM06で勝ちましょう。
tokyoline-lesson-interchange =
    最後のトリックです。4路線の駅を残しておきました。
    {"**"}新宿**を押しましょう。
tokyoline-lesson-interchange-picked =
    切り札には、残りの路線が**すべて**必要です。[JY][M][E]がそろう駅はほかにありません。
    S01を押しましょう。
tokyoline-lesson-interchange-wrong = 01なら必ず勝てます。S01を。
tokyoline-lesson-end = 10回中5回勝って、**あなたの勝ち**です！ 本番は人数と同じ回数だけ配り、トリックの合計を競います。
