level-expert = 達人
refused-expert-rules = 「達人」と遊べるのは、カードの出し方と得点が標準ルールのときだけです。「つよい」を選ぶか、ルールの指定を外してください。
refused-cpus-busy = つよいCPUがただいま混み合っています。1分ほど待つか、「ふつう」を選んでください。

## Trying a decision again

kind-practice = 練習
leave-practice = **練習をやめますか？** 成績には残らず、ふり返りから何度でも始められます。
review-button-again = この場面からやり直す
review-button-back = ふり返りに戻る
