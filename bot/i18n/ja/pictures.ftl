# Words drawn into pictures, which have little room, and their alt text.

picture-player = { $number }番席
picture-comma = 、
picture-trump = 切り札
picture-none = なし
picture-undecided = 未定
picture-winner =
    { $count ->
        [1] { $game }　優勝
       *[other] { $game }　同点優勝
    }
picture-alt-trump = 切り札：{ $trump }
picture-alt-best = 最強の札
picture-alt-score = 得点 { $score }
picture-alt-result = { $game }の結果と、経過のグラフ。
picture-alt-standing = { $place }位 { $name }：{ $totals }

## Yozure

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

## Koira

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

## Tokyo Line

picture-tokyoline-trick = ディール { $deal }/{ $deals }　トリック { $trick }/{ $tricks }
picture-tokyoline-trick-result = ディール { $deal }/{ $deals }　トリック { $trick } の結果
picture-tokyoline-stake = { $points }点
picture-tokyoline-unnamed = 路線の宣言待ち
picture-tokyoline-chart = ディールごとの合計点
