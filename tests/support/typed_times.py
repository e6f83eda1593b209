"""Start times as people type them, with what they mean on a server in Tokyo. Model-labelled.

Each table goes from a meaning to its spellings, with `|` between them. Two readings have ` or `.
"""

WEDNESDAY_AT_THREE = {
    "2026-12-30 15:00": "15:00|now|Right now|asap|今|今すぐ|いまから|3pm",
    "2026-12-30 15:30": "in 30 min|30分後|in half an hour|30 min|30m|+30m|in thirty minutes|"
    "あと30分|30 minutes from now|三十分後|今から30分後|30分後に|in 1800 seconds",
    "2026-12-30 16:00": "in an hour|in one hour|1時間後|一時間後|1 hour later|in 1h|"
    "in about an hour",
    "2026-12-30 16:30": "in 90 minutes|in 1h30|in 1h 30m|in 1.5 hours|in an hour and a half|"
    "1h30m|in 1 hour and 30 minutes|1時間半後|1時間30分後|夕方4時半|this afternoon 4:30",
    "2026-12-30 19:45": "quarter to 8pm|a quarter to eight tonight|seven forty-five pm",
    "2026-12-30 20:00": "20:00|8pm|8 PM|8:00 p.m.|8p|20|20.00|2000|２０：００|20 : 00|  20:00 |"
    "20h|20h00|20 h|20hrs|2000 hrs|20:00h|20:00:00|20:00:45|eight pm|8 o'clock tonight|"
    "8 in the evening|8 at night|tonight at 8|8 tonight|this evening at 8|today 20:00|"
    '20:00 today|today 8:00|wed 20:00|in 5 hours|@8pm|8pm!|8pm.|"8pm"|`20:00`|8pm sharp|'
    "around 8pm|8pm-ish|starts at 8pm|\u200b20:00\u200e|20時|二十時|午後8時|午後八時|PM8:00|"
    "pm 8時|夜8時|夜の8時|今夜8時|今晩8時|今夜20時|本日20時より|20時から|20時〜|20:00～|20時に|"
    "20時ごろ|20時頃から|20時開始|20時スタート|20時ちょうど|20時0分|20時00分00秒|今日の夜8時|"
    "今日は20時から|今日(水) 20時|20:00-22:00|20:00 – 22:00|20-22|8-10pm|8pm-10pm|8pm to 10pm|"
    "from 8 to 10pm|8pm until 1am|8pm till midnight|8-midnight|20時〜22時|20〜22時|"
    "20時から22時まで|20:00〜翌1:00|午後8時〜10時|20:00 JST|8pm jst|20:00(JST)|JST 20:00|"
    "日本時間20時|20時（日本時間）|20:00 Asia/Tokyo|8pm Tokyo time|8pm server time|20:00 UTC+9|"
    "20:00 GMT+09:00|20:00 +0900|11:00am UTC|11:00:00Z|6am EST|6am ET|6am eastern time|"
    "6am New York|3am PST|11am GMT|11am London time|11am UK time|12:00 CET|06:00 UTC-5|06:00 -0500|"
    "16:30 UTC+5:30|ロンドン時間の午前11時|2026-12-30T11:00:00.000Z|2026-12-30T06:00:00-05:00|"
    "2026-12-30T20:00+09:00|<t:1798628400:F>|<t:1798628400>|1798628400|"
    "<t:1798628400:F> (<t:1798628400:R>)",
    "2026-12-30 20:05": "20時5分|5 past 8pm|8:05pm",
    "2026-12-30 20:30": "8:30pm|8.30pm|830pm|8 30 pm|eight thirty pm|half past 8 tonight|20h30|"
    "2030|20時半|20時30分|20時30|午後8:30|夜八時半|二十時三十分",
    "2026-12-31 00:00": "12am|0:00|24:00|24h|midnight|12 midnight|midnight tonight|"
    "today midnight|tonight at 12|wed midnight|今夜12時|今夜0時|深夜0時|午前0時|零時|24時|真夜中",
    "2026-12-31 01:00": "25時|25:00|1am|01:00|01h|tonight 1am|1am tonight|tonight at 1|今夜1時|"
    "深夜1時|夜中の1時|水曜深夜1時|水曜25時|wed night 1am|明日の未明1時|12/30 25:00",
    "2026-12-31 05:00": "深夜5時|夜中の5時|水曜深夜5時",
    "2026-12-31 08:00": "08:00|0800|8am|8 in the morning|tomorrow morning at 8|tomorrow 8h|朝8時|"
    "明日の午前8時|明朝8時|あすの朝8時|AM8:00",
    "2026-12-31 10:00": "10am|2026-12-31 10:00|10:00-18:00|10:00:00|10-1pm|10h00 tomorrow|朝10時",
    "2026-12-31 11:00": "in 20 hours|20 hours|in 20h|20時間後",
    "2026-12-31 12:00": "12pm|12:00|noon|12 noon|midday|noon tomorrow|tomorrow at noon|正午|"
    "明日の正午|明日正午から|昼12時|午後0時",
    "2026-12-31 13:00": "明日の昼1時|1 tomorrow afternoon",
    "2026-12-31 20:00": "tomorrow 8pm|8pm tomorrow|tmrw 8pm|Tomorrow, 8 PM|8 tomorrow night|"
    "明日20時|20時 明日|明晩8時|あした20時|thurs 20:00|31/12 20:00|12/31 20:00|31.12. 20.00|"
    "20:00 31.12|the 31st at 8pm|31日20時|今月31日 20時|tomorrow (Thu) 8pm|明日12/31 20時",
    "2027-01-01 15:00": "in 2 days|2 days|2d|two days from now|in 2 days' time|48h|in 48 hours|"
    "2日後",
    "2027-01-01 20:00": "fri 20:00|8pm friday|8pm on Friday|Friday at 8pm|this fri. 8pm|"
    "fri @ 8pm|Friday - 8pm|this coming friday 8pm|friday night at 8|friday this week 8pm|"
    "fri 8-10pm|8pm JST friday|in 2 days at 8pm|8pm in 2 days|day after tomorrow 8pm|金曜 20時|"
    "金曜日の20:00|金 20:00|(金)20時|今週金曜20時|今週の金曜日の夜8時から|今度の金曜20時|"
    "次の金曜 20時|明後日20時|あさっての20時|2日後の20時|1/1 20:00|1日20時",
    "2027-01-02 20:00": "しあさって20時|明々後日20時",
    "2027-01-03 20:00": "日曜日 20:00|日 20時|今週日曜20時",
    "2027-01-04 20:00": "月曜20時|mon 20:00|next monday 8pm|来週月曜20時",
    "2027-01-06 10:00": "wed 10am|weds 10am|next wed 10am",
    "2027-01-06 15:00": "in a week|1週間後",
    "2027-01-08 20:00": "2027/1/8 20:00|2027-01-08 20:00|2027-01-08T20:00|2027.1.8 20:00|"
    "20:00 2027-01-08|2027年1月8日 20時|来年1月8日20時|1月8日(金) 20:00|1月8日（金）20時|"
    "1月8日金曜 20時|一月八日 二十時|【1月8日】20:00〜|来月8日20時|8日(金)20時|jan 8 8pm|"
    "jan8 8pm|8 January 20:00|8pm 8 Jan|8pm on the 8th of January|8pm jan 8 2027|"
    "8-Jan-2027 20:00|Fri, Jan 8th, 2027 at 8pm|Friday, January 8, 2027 8:00 PM|"
    "friday the 8th 8pm|fri 1/8 20:00|friday next week 8pm|next week fri 20:00|来週の金曜 20時|"
    "Jan 8, 8-10pm",
    "2027-01-13 15:00": "in 2 weeks|in a fortnight|2週間後",
    "2027-01-15 16:59": "<t:1799999999:F>",
    "2027-01-15 20:00": "再来週の金曜20時|15.1.2027 20:00|1/15/2027 8pm",
    "2027-01-30 15:00": "in a month|1か月後|1ヶ月後",
    "2026-12-30 20:00 or 2026-12-31 08:00": "8|8:00|8時|eight|8 o'clock|8-10",
    "2026-12-30 22:00 or 2026-12-31 10:00": "10:00|10時|10",
    "2026-12-30 17:00 or 2026-12-31 02:00": "2h",
    "2026-12-30 16:30 or 2026-12-31 01:30": "1h30",
    "2026-12-30 17:00 or 2026-12-30 19:55": "5 to 8pm",
    "2026-12-31 12:00 or 2027-01-01 00:00": "明日の午後12時",
    "2026-12-30 21:00 or 2026-12-31 11:00": "8pm CST",
    "2026-12-30 20:00 or 2026-12-31 10:00": "20:00 -05:00|8pm -5|20:00-0500",
    "2026-12-30 20:00 or 2027-01-06 20:00": "次の水曜20時|今度の水曜20時|this coming wed 8pm",
    "2027-01-01 08:00 or 2027-01-01 20:00": "fri 8|金曜8時",
    "2027-01-01 20:00 or 2027-01-08 20:00": "next fri 20:00",
    "2027-01-03 20:00 or 2027-01-10 20:00": "来週日曜20時",
    "2027-01-08 10:00 or 2027-01-08 22:00": "2027/1/8 10:00|8 jan 10:00",
    "2027-01-08 20:00 or 2027-08-01 20:00": "1/8 20:00|8.1.2027 20:00|1/8/27 8pm",
    "wrong-weekday": "sat 2027/1/8 20:00|1月8日(土) 20時|tomorrow friday 8pm",
    "no-such-day": "2027/2/30 20:00|13/13 20:00|feb 30 8pm|32日20時",
    "past": "today 14:00|今朝8時|yesterday 8pm|今週月曜20時|dec 29 20:00|2026/12/1 20:00|"
    "0001/1/1 00:00|0000/1/1 20:00|<t:0:F>",
    "far": "2028/1/8 20:00|dec 1 20:00|9999/12/31 29:00|in 13 weeks|in 9999 months|<t:99999999999>",
    "no-clock": "fri|tomorrow|tonight|2027/1/8|jan 18|8 jan 2027|friday evening|明日|明日の夜|8日",
    "repeats": "every friday 8pm|fridays 8pm|毎週金曜20時",
    "unreadable": "soon|20:61|30:00|20am|8pm in the morning|朝20時|2 hours ago|8時10分前|half 8|"
    "8pm or 9pm|fri sat 8pm|not 8pm|before 8pm|20時まで|8pm XYZ|8pm JST EST|20:00 UTC+99|"
    "in 20|in 1:30|tomorrow in 2 hours|next week 8pm|weekend 8pm|深夜6時|@everyone|",
}

THURSDAY_AT_TEN_PAST_MIDNIGHT = {
    "2026-12-31 01:00": "25:00|25時|今夜1時|深夜1時|今夜25時|tonight 1am|1am|水曜25時|12/30 25:00",
    "2026-12-31 20:00": "tonight 8pm|今夜8時|today 20:00",
    "2027-01-01 00:00": "midnight|24:00",
    "2027-01-01 01:00": "木曜25時",
    "2027-01-01 20:00": "tomorrow 8pm",
    "2026-12-31 01:00 or 2027-01-01 01:00": "今日25時",
}


def cases(table):
    return [(typed, meant) for meant, spellings in table.items() for typed in spellings.split("|")]
