## What every game's hand and table say

hand-wrong-move = 選んだ手：{ $move }
hand-your-cards = 手札：
hand-automatic = 自動
hand-automatic-forced = 自動：選べる手が1つだけだったので、代わりに進めました。

## Words drawn into pictures, which have little room, and their alt text

picture-comma = 、
picture-trump = 切り札
picture-none = なし
picture-undecided = 未定
picture-alt-trump = 切り札：{ $trump }
picture-alt-best = 最強の札
picture-alt-score = 得点 { $score }

## Why the coach prefers one move to another.

why-only = ほかに選べる手はありません。
why-with = { $move }なら
why-figures = { $what }は約{ $ours }（{ $instead }{ $theirs }）。
why-close = 僅差です。{ $what }は約{ $ours }（{ $instead }ほぼ同じ）。
