### Why the coach prefers one move to another. A reason must fit 36 characters.

why-only = ほかに選べる手はありません。
why-alone = { $what }は約{ $percent }%です。
why-with = { $move }なら
why-figures = { $what }は約{ $ours }（{ $instead }{ $theirs }）。
why-close = 僅差です（{ $instead }ほぼ同じ見込み）。

## Yozure

why-yozure-if-drop = 降りた場合は
why-yozure-if-keep = 交換なしなら
why-yozure-outlook = 1位になる見込み
why-yozure-points = この宵の期待得点
why-yozure-spirited_away = 神隠しの危険
why-yozure-wins_trick = この勝負に勝つ見込み
why-yozure-must-lead = 次の打ち出し人になる危険
why-yozure-top_card = 10点札を取れる見込み
why-yozure-zero_win = 0勝生存の見込み
why-yozure-bravery = 勇敢の見込み
why-yozure-more-trumps = 切り札が{ $ours }枚になります（{ $instead }{ $theirs }枚）。
why-yozure-higher-trumps = { $cards }があり、{ $suit }より強い切り札になります。
why-yozure-free-draw = あとで2枚伏せるので、多く交換しても損はありません。
why-yozure-keeps-trump = { $other }より勝ちやすい切り札の{ $card }を残せます。
why-yozure-keeps-higher = { $other }より勝ちやすい{ $card }を残せます。
why-yozure-keeps-lower = { $other }より負けやすく、妖かし点も多い{ $card }を残せます。
why-yozure-safer-lead = { $other }より同じ色を出してもらいやすい{ $card }を残せます。
why-yozure-shortens = { $other }より早くなくせる{ $suit }を減らし、札を選びやすくします。
why-yozure-void = { $suit }がなくなり、妖かし点を狙えます（{ $instead }残ります）。
why-yozure-void-trump = { $suit }がなくなり、切り札を出せます（{ $instead }残ります）。
why-yozure-banks = { $points }点を確定できます。{ $card }を打ち出すと約{ $percent }%で神隠しです。
why-yozure-takes = { $points }点札を取れます。{ $other }では取れません。
why-yozure-spectre = 神隠しになれば妖かし点が{ $points }点入ります（{ $instead }{ $less }点）。
why-yozure-spectre-sure = 神隠しが決まり、妖かし点が{ $points }点入ります（{ $instead }{ $less }点）。
why-yozure-safe = { $points }点を確定できます。{ $card }を打ち出しても得はわずかです。
why-yozure-stays = あとの勝負に残れます。神隠しの危険は約{ $percent }%です。
why-yozure-unseen = 見えていない札は{ $suit }が{ $ours }枚、{ $other }が{ $theirs }枚。{ $suit }のほうが安全です。
why-yozure-saves-low = 負けたいときや妖かし点のために、{ $card }を残します。
why-yozure-saves = より強い{ $card }を、あとの勝負に残せます。
why-yozure-saves-trump = 切り札の{ $card }を、あとの勝負に残せます。

## Koira

why-koira-if-flip = めくった場合は
why-koira-if-take = 引き取った場合は
why-koira-outlook = 犬にならない見込み
why-koira-worth-winning = 取りたい場面。取れる見込み
why-koira-best-lost = 負けたい場面。取る危険
why-koira-goes_out = このトリックで上がる見込み
why-koira-leads_next = 次のリードを取る見込み
why-koira-next_takes = 次の人が引き取る見込み
why-koira-trick_completes = 場が流れる見込み
why-koira-no-gamble = めくっても大差なく、手札から出せば新しい札を引けます。
why-koira-flip-keeps = { $card }を出しても大差ないので、めくって温存します。
why-koira-keeps-high = ここでは大差ないので、勝ちたいときのために{ $card }を残します。
why-koira-keeps-low = ここでは大差ないので、負けたいときのために{ $card }を残します。
why-koira-out = 手札を出し切って上がれます。
why-koira-completes = 場が流れて次のリードを取れます（{ $instead }流れません）。
why-koira-take-saves = いま{ $other }を使うより、{ $cards }を引き取るほうが得です。
why-koira-take-saves-trump = 切り札の{ $other }を使うより、{ $cards }を引き取るほうが得です。
why-koira-not-take = 手札が減ります。引き取ると{ $cards }が増えてしまいます。
why-koira-saves-trump = 切り札の{ $cards }を使わずに済みます。
why-koira-sheds-more = 手札が{ $ours }枚減ります（{ $instead }{ $theirs }枚）。
why-koira-splits = 一度に出さず、{ $cards }をあとに残します。
why-koira-saves = 弱い札から出し、{ $cards }をあとに残せます。

## Tokyo Line

why-tokyoline-if-pass = { $move }でパスなら
why-tokyoline-outlook = 1位になる見込み
why-tokyoline-wins_trick = このトリックを取る見込み
why-tokyoline-trumped = 切り札で負ける危険
why-tokyoline-tricks = この先のトリック数
why-tokyoline-points = この先の得点
why-tokyoline-penalty = この先の失点
why-tokyoline-pass = { $card }で宣言せず、パスしてほかの人に任せます。
why-tokyoline-pass-keeps = この駅でパスして、{ $card }をあとに残します。
why-tokyoline-pass-weak = パスします。{ $card }で宣言しても取れる見込みは約{ $percent }%です。
why-tokyoline-pass-risky = パスします。{ $card }で宣言すると約{ $percent }%で取ってしまいます。
why-tokyoline-takes = 確実にトリックを取れます（{ $instead }取れません）。
why-tokyoline-avoids = トリックを取らずに済みます（{ $instead }取ります）。
why-tokyoline-keeps = このトリックでは大差なく、あとで役立つ{ $card }を残せます。
why-tokyoline-keeps-instead = ここは{ $card }が有利ですが、あとに残すほうが得です。
why-tokyoline-sheds = ここでは{ $other }と大差なく、残すと危ない{ $card }を手放せます。
why-tokyoline-sheds-now = ここは{ $other }が安全ですが、{ $card }を残すとあとで響きます。
