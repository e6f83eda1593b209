## What every game's hand and table say

hand-your-cards = 手札：
hand-played-for-you = 🤖 自動で打った手：
hand-more-in-log = ⋯ 省略した分は**履歴**へ
button-hand-short = 手札
about-seal =
    🔒 **配札は封印済み**で、誰にも変えられません。終了後の記録を、このハッシュと照合できます。
    -# { $hash }
