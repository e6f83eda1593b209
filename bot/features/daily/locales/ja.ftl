## Commands

command-game-daily = 今日の一局。全員が同じ配札・同じCPUに、1日1回だけ挑戦できます
param-daily-board = 今日や過去の順位を見るだけにする（挑戦には数えません）
daily-aim = 🎯 挑戦は1回だけ。得点で今日の順位が決まります。
daily-aim-own = 🎯 挑戦は1回だけ。目標点超えをねらいましょう。

## The board

daily-line = { $rank }位 { $name } · { $merit }
daily-own = { $name }：**{ $merit }**
daily-own-none = この一局はまだ打ち終えていません。
daily-legend = 🏆はCPUに勝った人です。
daily-nobody = 最後まで打った人はいません。
daily-closes = 締め切り：{ $when }。そのあと次の配札に替わります。挑戦中の人はさらに{ $minutes }分続けられ、それが過ぎると再生が公開されます。
daily-not-yet = サーバーのタイムゾーンが変わり、この日付はまだ始まっていません。開始：{ $when }
daily-spent = 今日の一局には挑戦済みです。
daily-unfinished = 打ち終えなかった一局は順位に載らず、連続記録、成績、レートにも入りません。
daily-cpus-first = CPUがまだ選んでいます。少し待ってからもう一度どうぞ。
daily-par = 🎯 目標：{ $merit }
daily-par-how = 最強のCPU（{ $level }）が同じ席で打った結果です。
daily-par-pending = 🎯 目標は、いまCPUが打っています。
daily-par-beaten = 🎉 { $name }は**目標超え！**
daily-par-met = { $name }は**目標ちょうど**
daily-par-missed = { $name }は目標に届かず
daily-you = あなた
daily-streak = 🔥 { $days }日連続
daily-streak-open = 🔥 連続記録は{ $days }日。今日もどれか1局を打ち終えれば続きます。
daily-players = { $count }人が完走
daily-button-play = 挑戦する
daily-button-play-today = 今日の一局に挑戦
daily-button-share = 結果を共有
daily-button-next = 次の一局
daily-all-spent = 「今日の一局」はすべて挑戦済みです。次は{ $when }に始まります。
daily-button-par = 目標と連続記録
daily-button-board = 全員の順位
daily-button-that-day = その日の順位
daily-button-earlier = 前の日
daily-button-later = 次の日

## The morning post

morning-heading = ☀️ きのうの一局の結果
morning-streak = 🔥 このサーバーの連続記録：**{ $days }日**
morning-play = 今日の一局に**挑戦**（各1回）：

## At a table

kind-daily = 今日の一局
leave-daily = **今日の一局をやめますか？**
    この配札にはもう挑戦できません。
