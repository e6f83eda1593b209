button-past-hands = これまでの手札を見る
button-show-hands = 手札を見る
watch-heading = 👀 観戦中
watch-gives-up-seat = **これまでの手札を、全員分見ますか？** 対局者には見えない情報なので、見るとこの対局には途中参加できなくなります。
watch-names-now = 名前は、いまその席にいる人のものです。
watch-refused-no-deal = 札が配り直されるまで、手札は見られません。対局が終われば、「**詳細**」のリプレイで全員の手札を見られます。
watch-refused-ended = この対局は終わりました。最後まで行われた対局は、「**詳細**」のリプレイで全員の手札を見られます。
