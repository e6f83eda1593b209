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

## Exports

command-export = このサーバーの対局結果を、表計算ソフト用のCSVで書き出します
export-ready =
    {"**"}このサーバーの対局結果**（新しい順）
    -# 対局ごとに、1人につき1行です。
export-part = { $number }／{ $parts }：展開して開いてください
export-nothing = 終わった対局がまだないため、書き出すものがありません。
export-under-way = 先ほどのファイルを作成中です。少しお待ちください。
export-failed = 申し訳ありません。ファイルを作成できませんでした。時間をおいてお試しください。
export-yes = ○
export-column-table = 卓番号
export-column-finished = 終局日時（{ $zone }）
export-column-game = ゲーム
export-column-player = プレイヤー
export-column-user = Discord ID
export-column-place = 順位
export-column-score = 得点
export-column-seats = 席数
export-column-humans = 参加人数
export-column-cpu = CPUの強さ
export-column-daily = 今日の一局
export-column-void = 無効
export-column-forfeit = 棄権
export-column-substitute = 途中参加
export-column-hinted = ヒントあり
export-column-abandoned = 途中終了

## Privacy

command-privacy = 保存されている自分のデータを確認・ダウンロード・消去します
privacy-former-player = 元プレイヤー
privacy =
    ### 保存しているデータ
    - DiscordのIDと、遊んだサーバーでの表示名
    - 対局の配札、着手、結果、レート、日時
    - 参加・主催した大会
    - `/preferences` の設定

    対局はそのサーバーのメンバーが閲覧でき、管理者は結果を書き出せます。チャットの内容は読まず、保存もしません。
    -# ボットを外したサーバーのデータは、{ $days }日後に消去します。
privacy-policy = 詳しくは[プライバシーポリシー](<{ $link }>)をご覧ください。
privacy-report = 問題の報告は、[運営者へのDM](<{ $link }>)でお願いします（`{ $username }`）。
privacy-button-download = ダウンロード
privacy-button-erase = 消去…
privacy-button-confirm = 完全に消去する
privacy-download =
    {"**"}あなたのデータ**（全サーバー分）
    -# 進行中の対局は含みません。「今日の一局」の配札と着手は、その日が終わるまで含みません。
privacy-confirm =
    ### データを消去しますか？
    - すべてのサーバーで、名前、ID、レート、対局履歴、設定が消えます。
    - 参加中の卓からは退席し、CPUが交代します。
    - ほかの人の履歴には「{ privacy-former-player }」として残ります。
    - 投稿済みのメッセージは残ります。挑戦済みの「今日の一局」はやり直せません。

    {"**"}元には戻せません。**
privacy-erased =
    データを消去しました。また遊ぶときは、新しい記録として始まります。
    -# 運営者のバックアップには、それが削除されるまで残ります。
privacy-erased-soon = ほかの一部のサーバーでは、反映まで数分かかります。
privacy-interrupted = 申し訳ありません。消去が途中で止まりました。もう一度消去を実行してください。
