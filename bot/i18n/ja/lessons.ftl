## Yozure

yozure-lesson-goal =
    {"**"}4宵（ラウンド）の合計点**が一番高い人の勝ち。毎宵、8枚のうち6枚で戦います。
    🌙1と🌙2を選んで**伏せる**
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
    🍃5は温存して、🍃1を。
yozure-lesson-score-cards-wrong = 🍃5は10点の勝負に残して、🍃1を。
yozure-lesson-discard =
    🌙がないので、どの札でも出せます。ただし、違う色では勝てません。
    🏮2を出しましょう。
yozure-lesson-discard-wrong = それは大きな勝負に残して、🏮2を。
yozure-lesson-equal =
    同じ札は2枚ずつあり、ぶつかったら**後出しの勝ち**です。
    💧4で勝ちましょう。
yozure-lesson-bravery =
    最後の勝負を打ち出し、誰かが同じ色を出せば、**勇敢**の5点がもらえます。
    🍃5を出しましょう。
yozure-lesson-bravery-wrong = それでは15点を逃します。🍃5を。
yozure-lesson-trump =
    20点獲得！ 新しい宵では、最下位の人が一番強い色、**切り札**を決めます。今回は🍃。
    💧2と🌙3を選んで**伏せる**
yozure-lesson-trump-wrong = その札はあとで使います。💧2と🌙3を。
yozure-lesson-trumping =
    同じ色がないときは、切り札を出せます。小さくても相手の5に勝てます。
    🍃2を出しましょう。
yozure-lesson-trumping-wrong = 今回は🍃2で勝ちましょう。
yozure-lesson-spirited =
    打ち出した色を誰も出せないと**神隠し**。その宵の点を失い、さらに−3点です。
    ここは安全な🏮2を。
yozure-lesson-spirited-wrong = それもできますが、今回は🏮2を。
yozure-lesson-spectre =
    誰も💧を出せず、相手は神隠し！ ほかの人には「6−出した数字」の**妖かし点**が入ります。
    🍃1で5点もらいましょう。
yozure-lesson-spectre-wrong = 小さい札ほど多くもらえます。🍃1を。
yozure-lesson-drop =
    妖かし点と合わせて9点。神隠しなら消えますが、打ち出さずに宵を抜ければ確定します。
    {"**"}降りて**みましょう。
yozure-lesson-drop-wrong = 相手は2人だけで危険です。**降りて**おきましょう。
yozure-lesson-exchange =
    最下位が同点なら切り札はなし。代わりに、その人たちは札を2枚まで**交換**できます。
    🍃5と🌙5を選んで**伏せる**
yozure-lesson-exchange-wrong = この宵は大きい札が邪魔です。🍃5と🌙5を。
yozure-lesson-zero-win =
    得点札を1枚も取らずに最後まで残ると、**0勝生存**で5点です。
    💧1でわざと負けましょう。
yozure-lesson-zero-win-wrong = 1点を取ると5点を逃します。💧1を。
yozure-lesson-void =
    最後の宵、切り札は🏮です。ひとつの色を全部伏せれば、その色に切り札を出せます。
    💧1と💧3を選んで**伏せる**
yozure-lesson-void-wrong = なくしたい色は💧です。💧1と💧3を。
yozure-lesson-plan =
    狙いどおり、手札にない💧が打ち出されました。
    切り札の🏮2で勝ちましょう。
yozure-lesson-plan-wrong = 一番小さい切り札で十分です。🏮2を。
yozure-lesson-dare =
    本当は降りどきですが、大差で勝っています。一度、神隠しを体験してみましょう。
    あえて🌙5を。
yozure-lesson-dare-wrong = そのほうが安全！ でも今回だけは🌙5を。
yozure-lesson-end = 神隠し！ それでも合計31点で**あなたの勝ち**です。終盤の大きな得点札を狙いつつ、引き際を見きわめましょう。

## Koira

koira-lesson-goal =
    {"**"}最後まで手札が残った人の負け**。前半は札集めで、マークに関係なく高い札が勝ちます。
    ♠︎Kを出しましょう。
koira-lesson-goal-wrong = 一番勝ちやすいのは♠︎Kです。
koira-lesson-flip =
    この1回の勝負が**トリック**で、終わると全員が補充します。山札の一番上も、見ずに出せます。
    {"**"}めくる**を押しましょう。
koira-lesson-flip-wrong = それも出せますが、今回は**めくる**を。
koira-lesson-tie =
    8どうしで同点です。同点の人だけでもう1枚出し、勝った人が総取りします。
    ♠︎Qを出しましょう。
koira-lesson-tie-wrong = この♣︎はあとで役立ちます。♠︎Qを。
koira-lesson-duck =
    取った札は、後半に出し切ります。低い札は出しにくいので、今回はわざと負けます。
    ♠︎3を出しましょう。
koira-lesson-duck-wrong = 一番低い札を手放します。♠︎3を。
koira-lesson-trump-card =
    同点続きで山札が尽きました！ 最後の1枚のマーク♥️が、後半で一番強い**切り札**です。
    ♦️Kで♥️4を取りましょう。
koira-lesson-trump-card-wrong = 切り札の♥️4は、♦️Kで取りましょう。
koira-lesson-last-card =
    全員の手札がなくなると、取った札を手札にして、後半の競争が始まります。
    最後の♦️5を出しましょう。
koira-lesson-beat =
    後半です。場の最新の札より**高い同じマーク**を出すか、一番古い札を**引き取り**ます。
    ♦️8を出しましょう。
koira-lesson-beat-wrong = 高い♦️で十分です。♦️8を。
koira-lesson-clear =
    場に人数と同じ数の手がそろうと、**場が流れ**ます。あなたが出せば3手目です。
    ♦️Kを出しましょう。
koira-lesson-clear-wrong = 高い♦️で十分です。♦️Kを。
koira-lesson-run =
    流した人が次を始めます。同じマークで続く札は、**連番**として1手で出せます。
    ♣︎3–8を出しましょう。
koira-lesson-run-wrong = 低い札が一度に6枚減ります。♣︎3–8を。
koira-lesson-take =
    CPUが1人上がりました。引き取りが得なことも。このAは♠︎Q–Kにつながります。
    ♠︎Aを**引き取る**
koira-lesson-take-wrong = それは次に使います。♠︎Aを**引き取る**を。
koira-lesson-trump =
    ♦️はありませんが、切り札ならほかのどのマークにも勝てます。
    ♥️4を出しましょう。
koira-lesson-trump-wrong = 引き取らなくても、♥️4で勝てます。
koira-lesson-out =
    残り2人なので2手で流れました。✂️で連番は分けられますが、まとめて出せば上がりです。
    ♠︎Q–Aを出しましょう。
koira-lesson-out-wrong = まとめて出せば上がりです。♠︎Q–Aを。
koira-lesson-end = **上がりです！** 残った人が犬（フィンランド語でコイラ）。高い札と連番を集め、低い札から手放すのがコツです。

## Tokyo Line

tokyoline-lesson-goal =
    全員が駅を1枚ずつ出す勝負が**トリック**。これを**一番多く取った人の勝ち**です。
    まず**東京**を押しましょう。
tokyoline-lesson-goal-picked =
    駅には路線ごとの番号があります。路線をひとつ**宣言**し、その**番号が一番小さい駅**の勝ち。
    JY01を押しましょう。
tokyoline-lesson-goal-wrong = 01が最強です。**東京**のJY01を。
tokyoline-lesson-trump-lines =
    勝った人が次のトリックを始めます（**リード**）。
    {"**"}神田**を押しましょう。
tokyoline-lesson-trump-lines-picked =
    宣言しなかった路線は**切り札**⚡になります。[JY]を宣言すると、[G]の駅には負けます。
    試しにJY02を。
tokyoline-lesson-trump-lines-wrong = 切り札を見てみましょう。**神田**のJY02を。
tokyoline-lesson-follow =
    切り札G08の勝ち。今度の宣言は[N]。その路線の駅があれば、必ず出します（**フォロー**🚃）。
    {"**"}後楽園**を押しましょう。
tokyoline-lesson-must-win =
    {"["}H]の駅は2枚ありますが、H08に勝てるのはH04だけ。**勝てる駅👑は必ず出します**。
    {"**"}六本木**を押しましょう。
tokyoline-lesson-pass =
    あなたのリードです。番号の大きい駅は弱いですが、いつかは出すことになります。
    {"**"}人形町**を押しましょう。
tokyoline-lesson-pass-picked =
    宣言せずに**パス**もできます。次の人が、自分の駅で宣言することになります。
    {"**"}出してパス**を押しましょう。
tokyoline-lesson-pass-wrong = 今回は**人形町**を出してパスしましょう。
tokyoline-lesson-connect =
    {"["}Y]の駅がないときは、場のどれかと同じ路線を持つ駅を出します（**接続**🔗）。
    {"["}Z]でつながる**三越前**を。
tokyoline-lesson-connect-wrong = それはあとで使います。**三越前**を。
tokyoline-lesson-trump =
    {"["}H]の駅はありませんが、切り札⚡の[T]があります。宣言された路線のどの番号にも勝てます。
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
    先に出た駅とも比べます。E30では負けますが、M06ならM21に勝てます。
    M06を押しましょう。
tokyoline-lesson-last-wrong = **中野坂上**のM06で勝ちましょう。
tokyoline-lesson-interchange =
    最後のトリックです。大きな駅を残しておきました。
    {"**"}新宿**を押しましょう。
tokyoline-lesson-interchange-picked =
    切り札には、残りの路線が**すべて**必要です。[JY][M][E]がそろう駅はほかにありません。
    S01を押しましょう。
tokyoline-lesson-interchange-wrong = 01なら必ず勝てます。S01を。
tokyoline-lesson-end = 10トリック中5つを取り、**あなたの勝ち**です！ 本番は人数と同じ回数だけ配り、トリックの合計を競います。
