## Threads

settings-param-threads = 新しい卓ごとにスレッドを作ります（ボットに権限があるチャンネルのみ）
settings-threads = 卓ごとのスレッド：**{ $state }**
settings-threads-missing = このチャンネルではボットに「{ $names }」の権限がないため、卓はチャンネル内に開きます。

## Settings

command-settings = このサーバーの言語、タイムゾーン、チャンネルを確認・変更します
settings-param-language = これから開く卓の言語
settings-param-time-zone = 日付と月の区切りに使うタイムゾーン（例：Asia/Tokyo、東京、London）
settings-param-channel = 卓を開けるチャンネルを追加（追加すると、ほかのチャンネルでは開けなくなります）
settings-heading = サーバーの設定
settings-language-host = ホストに合わせる
settings-language = 卓の言語：**{ $language }**
settings-time-zone =
    タイムゾーン：**{ $zone }**
    -# 現在{ $time }。日付と月の区切りに使います
settings-anywhere = 卓を開ける場所：**どこでも**
settings-channels =
    卓を開ける場所：{ $channels }
    -# その中のスレッドでも開けます
settings-remove = チャンネルを外す
settings-button-anywhere = どこでも開けるようにする
settings-how = 変更は `/settings` のオプションから
settings-unknown-zone = 「{ $typed }」というタイムゾーンが見つからないため、設定は変更していません。大きな都市の名前を英字で入力し、候補から選んでください。例：{ $examples }
settings-vague-zone = 「{ $typed }」だけでは夏時間の有無がわからないため、設定は変更していません。同じ時刻の都市を選んでください：{ $examples }
settings-too-many-channels = 登録できるチャンネルは{ $limit }個までです。どれかを外すか、どこでも開けるようにしてください。

## The morning post

settings-param-morning = 毎朝、前日の「今日の一局」の結果を投稿するチャンネル
settings-morning =
    朝の投稿：{ $channel }
    -# 「今日の一局」を誰かが打ち終えた翌朝{ $hour }時に、結果を投稿します
settings-morning-off = 朝の投稿：**なし**
settings-button-morning-off = 朝の投稿をやめる
settings-morning-barred = { $channel } で次の権限がないため、設定は変更していません：{ $names }
settings-zone-now = ✅ 新しいタイムゾーンは、いまから有効です。
settings-zone-later = ✅ 新しいタイムゾーンは、ランキングにはいまから、**「今日の一局」には { $when } から**使われます。始まっている一局の日付と締め切りは変わらず、同じ日付が2度来ることもありません。

## Preferences

command-preferences = 自分の言語、通知、対局の進み方、お休みを設定します
param-own-language = 手札など、自分だけに見えるメッセージの言語
param-pings = 手番や招待を、メンションで知らせるかどうか
param-card-words = 自分だけの画面で、札を絵ではなく言葉で表示します（画面読み上げ向け）
param-card-by-card = 1人で遊ぶとき、CPUの手をまとめずに1枚ずつ表示します
param-dms = のんびり対局の通知をDMで受け取ります
param-only-card = 出せるカードが1枚だけなら自動で出します（速さから、ほかに手がなかったと相手に伝わることがあります）
preferences-only-card-on = **{ on }**
    -# 出す速さから、ほかに手がなかったと相手に伝わることがあります。
preferences-first-dm = のんびり対局の通知は、ここに届きます。止めるには `/preferences dms:False` を使ってください。
preferences-dm-refused = ⚠️ DMを送れなかったため、通知はこれまでどおりチャンネルに届きます。サーバーのプライバシー設定でダイレクトメッセージを許可するか、共通のサーバーがなければボットのプロフィールから「アプリを追加」を押して、もう一度お試しください。
cpus-together = まとめて表示
cpus-card-by-card = 1枚ずつ表示
preferences =
    言語：**{ $language }**
    通知：**{ $pings }**
    のんびり対局の通知をDMで：**{ $dms }**
    1人のときのCPUの手：**{ $cpus }**
    1枚しか出せないとき自動で出す：{ $only }
    札を言葉で表示：**{ $words }**
    -# `/preferences` のオプションで変更できます。
