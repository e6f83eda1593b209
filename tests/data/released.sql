-- A database as the first release wrote it. Never edit or regenerate it.
PRAGMA application_id = 1499091525;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE daily_attempts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    mark TEXT NOT NULL,                     -- a hash of the user id, keyed with the deal's seed
    is_spent INTEGER NOT NULL DEFAULT 0,    -- 0 until its table opens; at most one such in a server
    PRIMARY KEY (guild_id, game, day, mark),
    FOREIGN KEY (guild_id, game, day) REFERENCES daily_deals ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    closes_at REAL NOT NULL,                -- fixed when the deal is made, whatever the time zone does
    seed TEXT,                              -- secret; NULL once the day is over
    PRIMARY KEY (guild_id, game, day)
) WITHOUT ROWID;
CREATE TABLE finishes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL
);
INSERT INTO "finishes" VALUES(1,1,7,'yozure');
INSERT INTO "finishes" VALUES(2,2,7,'koira');
INSERT INTO "finishes" VALUES(3,3,7,'tokyoline');
CREATE TABLE games (
    id INTEGER PRIMARY KEY,                 -- its table's
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    is_complete INTEGER NOT NULL,           -- 0 if abandoned; then only forfeits have results
    is_hinted INTEGER NOT NULL,
    is_void INTEGER NOT NULL DEFAULT 0,
    day TEXT,                               -- for a daily deal, its date
    sitting INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    humans INTEGER NOT NULL,                -- at the start
    level TEXT NOT NULL,
    places TEXT NOT NULL,                   -- JSON, by seat, with forfeits last
    setup TEXT NOT NULL                     -- JSON
);
INSERT INTO "games" VALUES(1,7,'yozure',1790000000.0,1,0,0,NULL,1,4,2,'normal','[1,3,2,4]','{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}');
INSERT INTO "games" VALUES(2,7,'koira',1790000000.0,1,0,0,NULL,2,4,2,'normal','[1,1,1,4]','{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}');
INSERT INTO "games" VALUES(3,7,'tokyoline',1790000000.0,1,0,0,NULL,3,4,2,'normal','[2,1,4,3]','{"game":"tokyoline","seats":4,"options":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}');
CREATE TABLE ledger_careers (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    career TEXT NOT NULL,                   -- JSON: places, figures and recent ratings
    PRIMARY KEY (ledger_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ledger_careers" VALUES(1,1,'{"places":{"4":1},"forfeits":0,"figures":{"spirited_away":1,"dropped_out":1,"bravery":0,"zero_win":0},"ratings":[1400,1339],"peak":null}');
INSERT INTO "ledger_careers" VALUES(1,2,'{"places":{"2":1},"forfeits":0,"figures":{"spirited_away":0,"dropped_out":2,"bravery":0,"zero_win":1},"ratings":[1400,1429],"peak":null}');
INSERT INTO "ledger_careers" VALUES(2,1,'{"places":{"1":1},"forfeits":0,"figures":{"dog":0,"blue_mattis":0,"takes":1},"ratings":[1400,1434],"peak":null}');
INSERT INTO "ledger_careers" VALUES(2,2,'{"places":{"1":1},"forfeits":0,"figures":{"dog":0,"blue_mattis":0,"takes":5},"ratings":[1400,1434],"peak":null}');
INSERT INTO "ledger_careers" VALUES(3,1,'{"places":{"1":1},"forfeits":0,"figures":{"tricks":13,"trump_tricks":4,"namings":12},"ratings":[1400,1479],"peak":null}');
INSERT INTO "ledger_careers" VALUES(3,2,'{"places":{"3":1},"forfeits":0,"figures":{"tricks":9,"trump_tricks":3,"namings":9},"ratings":[1400,1389],"peak":null}');
CREATE TABLE ledger_changes (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    game_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,                -- after the game
    gain INTEGER NOT NULL,
    games INTEGER NOT NULL,                 -- rated, this one included
    PRIMARY KEY (ledger_id, game_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ledger_changes" VALUES(1,1,1,1339,-61,1);
INSERT INTO "ledger_changes" VALUES(1,1,2,1429,29,1);
INSERT INTO "ledger_changes" VALUES(2,2,1,1434,34,1);
INSERT INTO "ledger_changes" VALUES(2,2,2,1434,34,1);
INSERT INTO "ledger_changes" VALUES(3,3,1,1479,79,1);
INSERT INTO "ledger_changes" VALUES(3,3,2,1389,-11,1);
CREATE TABLE ledger_ratings (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    company TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, company, user_id)
) WITHOUT ROWID;
INSERT INTO "ledger_ratings" VALUES(1,'all',1,1339.302,191.263,1);
INSERT INTO "ledger_ratings" VALUES(1,'all',2,1429.239,191.263,1);
INSERT INTO "ledger_ratings" VALUES(1,'humans',1,1339.302,191.263,1);
INSERT INTO "ledger_ratings" VALUES(1,'humans',2,1429.239,191.263,1);
INSERT INTO "ledger_ratings" VALUES(2,'all',1,1434.227,191.263,1);
INSERT INTO "ledger_ratings" VALUES(2,'all',2,1434.227,191.263,1);
INSERT INTO "ledger_ratings" VALUES(2,'humans',1,1434.227,191.263,1);
INSERT INTO "ledger_ratings" VALUES(2,'humans',2,1434.227,191.263,1);
INSERT INTO "ledger_ratings" VALUES(3,'all',1,1479.195,191.263,1);
INSERT INTO "ledger_ratings" VALUES(3,'all',2,1389.258,191.263,1);
INSERT INTO "ledger_ratings" VALUES(3,'humans',1,1479.195,191.263,1);
INSERT INTO "ledger_ratings" VALUES(3,'humans',2,1389.258,191.263,1);
CREATE TABLE ledger_rivals (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, user_id, rival_id)
) WITHOUT ROWID;
INSERT INTO "ledger_rivals" VALUES(1,1,2,1,0,1);
INSERT INTO "ledger_rivals" VALUES(1,2,1,1,1,0);
INSERT INTO "ledger_rivals" VALUES(2,1,2,1,0,0);
INSERT INTO "ledger_rivals" VALUES(2,2,1,1,0,0);
INSERT INTO "ledger_rivals" VALUES(3,1,2,1,1,0);
INSERT INTO "ledger_rivals" VALUES(3,2,1,1,0,1);
CREATE TABLE ledger_totals (
    ledger_id INTEGER NOT NULL REFERENCES ledgers (id) ON DELETE CASCADE,
    period TEXT NOT NULL,                   -- all, or such as 2030-01 or 2030-01-31
    company TEXT NOT NULL,                  -- all, or humans: games with other people
    user_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    places INTEGER NOT NULL,                -- their sum
    best INTEGER,
    gain INTEGER NOT NULL,                  -- in rating
    PRIMARY KEY (ledger_id, period, company, user_id)
) WITHOUT ROWID;
INSERT INTO "ledger_totals" VALUES(1,'2026-09','all',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'2026-09','all',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(1,'2026-09','humans',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'2026-09','humans',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(1,'2026-09-21','all',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'2026-09-21','all',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(1,'2026-09-21','humans',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'2026-09-21','humans',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(1,'all','all',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'all','all',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(1,'all','humans',1,1,0,4,9,-61);
INSERT INTO "ledger_totals" VALUES(1,'all','humans',2,1,0,2,28,29);
INSERT INTO "ledger_totals" VALUES(2,'2026-09','all',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09','all',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09','humans',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09','humans',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09-21','all',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09-21','all',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09-21','humans',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'2026-09-21','humans',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'all','all',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'all','all',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'all','humans',1,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(2,'all','humans',2,1,1,1,0,34);
INSERT INTO "ledger_totals" VALUES(3,'2026-09','all',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'2026-09','all',2,1,0,3,9,-11);
INSERT INTO "ledger_totals" VALUES(3,'2026-09','humans',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'2026-09','humans',2,1,0,3,9,-11);
INSERT INTO "ledger_totals" VALUES(3,'2026-09-21','all',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'2026-09-21','all',2,1,0,3,9,-11);
INSERT INTO "ledger_totals" VALUES(3,'2026-09-21','humans',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'2026-09-21','humans',2,1,0,3,9,-11);
INSERT INTO "ledger_totals" VALUES(3,'all','all',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'all','all',2,1,0,3,9,-11);
INSERT INTO "ledger_totals" VALUES(3,'all','humans',1,1,1,1,13,79);
INSERT INTO "ledger_totals" VALUES(3,'all','humans',2,1,0,3,9,-11);
CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,                    -- shown; draft, until it has caught up; or dropped
    method TEXT,                            -- names the way of rating; NULL once a result changed
    time_zone TEXT NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0      -- the last finish that it holds
);
INSERT INTO "ledgers" VALUES(1,7,'yozure','shown','1/15d04d61','Asia/Tokyo',1);
INSERT INTO "ledgers" VALUES(2,7,'koira','shown','1/15d04d61','Asia/Tokyo',2);
INSERT INTO "ledgers" VALUES(3,7,'tokyoline','shown','1/15d04d61','Asia/Tokyo',3);
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(7,1,'Ann');
INSERT INTO "members" VALUES(7,2,'ボー');
CREATE TABLE notes (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('last seen','1790000000.0');
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    language TEXT,
    pings INTEGER NOT NULL
);
INSERT INTO "preferences" VALUES(2,'ja',0);
CREATE TABLE records (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    record BLOB NOT NULL                    -- JSON, compressed with zlib
);
INSERT INTO "records" VALUES(1,X'789CA598CD6EAB3010855F25F29A2BC536A4B44B36ECD9595554B9E0345193102569A5DEAAEF7EFD530C4CC6AEAB2B556E80C37830E3CFC77C924D7F3EC82B79A019799107451EC847FFF7EDAC48462E4A5E2FE4E1911C8D66AFCFF81FDBB7833CFAFFEB8CF4A7EBAE3F6AF527D9ECDED5D3F5BC6B5FF5E146EE2FEA4BC7BAAA9389F5493AA52368D9561E3B73E6913454476A72DD88423715338D39ACECA1B95A53DDC923116C382BCC59C1871B6BD334F602B3CACA5CAAD9707FC35D10DD589195BB988D11B9C65CAAF9D0BBEDC206D671D66BF30C7DFB6AC6C306B7216D0636617B9FF00FA1BB597F7D659F7610C9C3322387FEDD8CAEBCEC3AB568E8C266B3572F663458394A2994E60BFBD883948D520EA56CD104A4EC36812A90C098EB692F3F66B21596A65315A38A62DD3A1547551CA87254057A14785EA04781C7E2E158343812027F46A06A263D16C1EC9BA4F16A92C62B100BA8EA4965E4E1B73D51F160F6353EAA20FBBA40638DAAEEDC9F5009FF59B28C496E1953FB29EB40E3F1600BC4D678E5C851D39968A480C31475724B23CF0B3BEBDC8D6C00827D2BBAE0E7347284CB878E6D607B688031658C9DF3B67317C837F537E5ECE34C1933BEA3EBF9ED705A343FBC6F07828ACE2A2346A29ACE264A8C44359BD5488C44159BA3908519339115FFCB98898A25CD86083DF0190FE981F708A986670FA996448F9AA31500B99044B51ACF2B8D0B11BEA333FA6654C3246A283AAA90A32C4985F30AF23DE93DFE98D79C5AE1129C2E2791EEE0C0DF1270F44E95772913BFF5ED8D2C01F94098CA7B9C918ACEEDE44EC93C55474C16DE4FE58E8F9680DE518DCE4D788FE7E2D039019B695E8367E34356CEACD119013920A048256015704D90809055659880C6602512D0C092E3516185E29E27B2D2877954A5F994242F36A569D88B35785E900E493C4A534DD99687A985CF6848D35F3B49D4D0DCA8C25E4CE0D4822B461ADB389A5764F5411D5B0C49F0199356D8344F3D55854722CD95A6B9E59B7D036229471A7A568E6ED061B098D83FEF260525D35D6EF30D446F3E4787E77E79EB5A7D337B042AF3D41DB7C2CCC70496B2F264B65415DE85BAFB06671B016AA2A564734B1901AAF895A51401A30A812AD8BCFAC2451A002A5C83932662836F22D3B6741036B8D585A0C70B3E62DD2293E7D75BF3C8D2926416035B4D68E793ACAEC0AD1B9CD4698B4692E30A1875585F3850617DE1794516D9C83295F6912209A8810F31693DC29198C532586AFBB332242D5619D37F6576AFCF6A6D6BCFD28C672CCB8D50A94E47D9EC8EBBCB56757F26DF2755F7B49597ADBEBA7C5EE5BC2B56F28E6F6497776D9953DA95FAECA67DBE97F7CB655BA8F2F95EE592159B56F23BB9294BC573D9962B2919F9FA071281F9F8');
INSERT INTO "records" VALUES(2,X'789CB5584B8FDB2010FE2B15672319FCCECD57E76429B728B21C4C6A6B633BB29D565594FF5E86AD362C0B31DB6D158985992FF39E81CD0D9DC6A9AF17B4211EFA5EF71C6DD0CBD84D35F2D0CCEB65469B3D1A00721694F6DAD783F2F70FE3E0A1F1B274E320D037D47743355D07B4A142C4E5DC2DD5D271C139D5E7997B6899AEFDA5E243F32009F45C9DA6B1AF969FE30358BFF06A1CF81B818DD761A9583DBD7DF52E342CFC0246DE50C38529427F5B4BD9FB3D4A666163D9882564C2C83D8A601FC0B26D252166621FB7807825A4B02F0091CEE87000F9237B812014C049015F80D8103011D0281C13C9051A054806BB1268091C738044D21A38EE805B4806EC32C06DA52500D9C192C14281B1935CA95272250EBE96486DB0E400C980510224806304C7402E40CB61B76DD0E17EF76E32B368E37BA81F7F40C62FE7FAD7B7102067FE1DA2183E50E43D4A46EF238A6AB25A232A78439DCEDD65052205A566419AE932D1ABA6474EA6C7E6306876454E765127BB12B32CDD2E334A9345CDD6EBE93147428FBDD97A3DF66BF1B2A65A1394AED59F5590E65D6AF6EE53821CEAD3D5AFC81CC6FFA28B3A154961B6E8F3EAC2B5FAFE4AA435A3774E959DAD55B6836B5F81E8D3D2A9B5A3BF6E214DD04EF13EB0F675614669B92DCD28CDC152319D5A656DCD284DD6560916B1CACACD28BD0E5AA3462D12F9EC822A9D34E6CC0515281A895D65326375FA127B0B961681FABDA06493103B4C9596D90B76C6B1824CECA5369BD5FAF6AE7D0663589D0224B24F386616F82467F664A84F1EBBABEACD4B9FB415C36A3710DFEA43DC98610F1FE0856C2CBA601DE2DB27476232E9BD20E3087230E7C3254523FBD068B1DAEB46AB1C03F5C1456A45518603253F99D58BD052629A174583CBB5F7C8ABBB4EA8D0D2EEFAF89BF16EED927FD53AE3DCA993D5173DB5176DD462F539FBA4F74AF384D6E7A5D31C4F5B5CA85A9FBCB59528DBC787FA140DBE52EA31C389B99A748DE6DBF6DFF4BAA62B6F8CA8CF7BA7CDB2C49AC5DCA9F52286D3F7A311FEFF66E304BF1EEC7D0F3E98089A403349231E7C428071DEC043A91BBAB9E50D7EFC86C19BAAADE75630491307CC0F08098E5940190D4E3523F41867C9D1A7BEDFD47578E4316BE290109E8AFD298B384DD29024CC4F588AEEBF01F8372598');
INSERT INTO "records" VALUES(3,X'789C9D9A4B6FE3361080FF8AA0B30DC4B2E3C47B2B8AA20FA0BDB49776112C688BB1195962604B5D7817F9EF1D4AA2387C0C29F76447E163869CC737237FCF5FE5A5666DFE69B5C88FACE6F9A7BC95D54D9E45C3F3457EE5ACBDE69F3EE78D1A768627A7AE660D7C3A0F5E16B97C6F856C60F4F7BCE4EC0C5F1E1679292EFCA09EC3C2B26BF9452D7A9017D11CD5561771A8AEF0A8BD74F53B3C6067B5E4AB3C9FE557F8B3E6ED45C283BABBB65FBE0A580406F20F58A2E5EF4AAE612BB5E58935A57AF219268937B17C831D4032A544255B56F165DD554C9CD885C123214AB667D79350FF6637F87E38A98DF85E5C3BF864DFD8BE5BBE75FB5ED7A368BEA959EDB5AB044CAAD51F0D3BB2769CC6AEACEAAE0C4EE1737E933779ECD7153779ED6AB184191756B1AF6AD64DC222B77E31386D01625D59D3A83564CB6B584ECDAC85DA49F63BF5B77012CD5B5775C3D78BAC58C397A0136B8645FB1BEB35B976C7418A93D88B7E9B4AC2DE1D576A5CE4FBBB6C7AD9D4DAEC381C4E05C7B23CC2999572DAAED687A316AC7B15E58DD56C295AD0B8EE278A962DAF1C041BA6EC955A6AEB49C4920DC7DB944A1090A1BF4AD97CE3CDB201E987B38351F00C69A94E64DAA4BBB041A806EEF3268729277154E22DF5BD545DC91A78D082002FCA38E4A152465BAB278BFC0DD41967C281EF618BDEA894088D84DD2AD6A91D5805D6B11FECE3082633885DC1A11C0761640D77A4A42BFBE9CA12968D8033BDF497061F830CEA6E2B0622C93DACD71F62AD6CA13FD013DC80C42A3602BEE8E3AEF971104EAB88AE5E1CD4C3E152995A1246F04ACDBA75EA8E4753AC9431B2E560433C7FF9F8587CEFFDB8F7C75AFEAB7CFCFDCC6E99ED28D98F30FBCC8FCA9DD61B3369654F42663A0E5E99B1853DD63211BDB419BDB64787EEDFDFC29964AE3EFBD38C2F76A4D2D8DB7D91566191E6286B5C6A1CBA2397EDFD35FBED6F24F0865C77F2C0E4016A4FD36B9267A0A39CAF93AFBF136DB23FD006919B37512779854EBCF0C73BD2DBB139792A2AEE5867BDA28D430794E4C14C413E69163898262F66CA291996F79914C34D14E30CDA98BC28EE8BE41C9F17AFFD03773DCC49B7962E746009A6CBA4423AF1CC0A153A97F84A3BAB0ED933FB052DFB40AE8B3353F2863529CCB03117109252BBA93CFBDDCCDA92E2BBC934A9824541FE68CF5334F024151EF025FB2968648EAE886592173F114632B4602CC4830390E9BA853144CC565314F4902564ED385604A0D503DB6131C55C3AA207680E238FC11AEB12474E7281280C64136AD994ACA4409762218F66518CCC364C61F60AA0CFC88E1E3B599CA524B060CA98DE94430D9C8FE710E469E3A4081D11F8D89E692127C2C5C9EC4CE031A06E206442BE10E50F29D10DF38804BD80EEF2DF5415D8454F8C5E1DBAC4F10D9326A23B0C997E8A62D90F61B40C46DD391EED45513A5A795846C714D7F0AC4844C7FF080BB8C04DE4523A7A86622DAD00F2A9EC1FB4FC13293BB2EFE449C652AD1BC97194481F0B598714349A07225D92C5BCF89134B468B57307F7140FA422383E2735C01134293C01108FC972673A224C10AB2D29150EF649A96240E09DA85B45D09E62252F4B6E1A98EE8108B70CDB9052D34584B3BD5F99D041C6A9EDE8330BD41BB49F1A1E48D60126B3663F9BF14FA41C0456D2B2D04569E19AB5D55C494A1E2F6223754CA420A1D50856A7B432187CE2C4692802056DD4E6F3C2E1C4843AFFDBC815540FB70875E81BB8CA3080D5D5C1F28F94861901910A8E73C8B111F5D84CD26FEB13E99882B0999B8862B800B38E9544B5232112D42CA676D48416645FC37638E21927725A790EAD8F94ED3A86CDB098256D53C27D520C8761E043FC3601262A4C707EF6B262B8C7EC24139C89303CBAAC1AA079ADB9DF520ED43C5E9D35C4614C9CE196000E53EBC719716D4E74B55D28190C468F48374A950159A920C29BDA4493C2CE6EF3618FF521C16D08D1B4F618C9E414AD45082FD03D8E343FA27DDD54ABD96A1ED308ECE372B4773ABB77EC96105B72552B46DA2DE4BB7A909136998972C914E9566C91326CCC26D85E228DCD28F97987E70065E4DE7D508DE47FAF1DB58AE0A7DF04A40B5DAACD14F637AA8A72C68D6908D7DA91B7206E2F3402343EA1D07771477B53A30176BD1DB970A810A6CFE2EE9E668CF5E84B9F90C672C4475209176766547021D4A5233E51D0F830E9E57CE4F53A6DB8991CB5CC4608435E3A4186433953141C5E8D9B97DF966256A8B7E0C4811D8B436DCCB15EE9FBE946539A9203A3283A32DC56F3A0CA90B6C6E91022E24C6A91454F026A6FE32101DA998A4C0F7B5CD3D196EDF6F182866CBCDD64028B34515EC379744A4B137B7AC86698D2F5398F7F6D76D2144371240ED53804D9506C850517515106467D9C00DD6298F4B221DDD459D3F12440BDE96812CD0A6E0AB9A76B34855A42F8547795CE23C40BC8A77BF2241D2FFD0C5C3CD3799268AED28D9A19ED40EA7D38F5AA9AEC83667F2125E80E6EA21A718D73DE2B538F6BAC964F04C05180B5DE85D269FA9E8E1ADD199A5DC7788D649584B25F6721660C1BFFF78B09B74B18EDD3B9556AE4E578B2E7E5B595DCFC35A74D36BF0E76DFEAD0BF75F15A8C912AC82F436971EF20D899EFC5FDA2E9FE9F23A5092FD9E28E2C4ED67EB11F63B8D55CE49C020577BC7B8DC7BD0C3FECE40A30570F8BD57AF1BCD8C143187CE81F168BD562B358AB719C97B0CCAB501AF17269FFE294975F4E6087306057B2E2F0BA2BD8BADC3D6DF7053FAC1F0FEB72CB8BD56A57149BC7CDAAD86E375BBED9AD9F3787EDF6E969FBB42D5F77B0C67E5BB0FCE33F4F5825C8');
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER,
    is_substitute INTEGER NOT NULL,
    is_forfeit INTEGER NOT NULL,
    figures TEXT NOT NULL,                  -- JSON: the game's own counts
    own_moves TEXT NOT NULL,                -- JSON: which of the game's moves they made, from 0
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,3,4,9,0,0,'{"spirited_away":1,"dropped_out":1,"bravery":0,"zero_win":0}','[2,7,10,15,16,21,26,30,32,37,40,50,53,56,61,66,67,73,79,82,84,89,92,97,100]');
INSERT INTO "results" VALUES(1,2,2,2,28,0,0,'{"spirited_away":0,"dropped_out":2,"bravery":0,"zero_win":1}','[3,6,9,14,19,20,27,29,35,36,43,44,47,54,55,60,65,70,72,83,87,88,95,96,103]');
INSERT INTO "results" VALUES(2,1,1,1,0,0,0,'{"dog":0,"blue_mattis":0,"takes":1}','[1,6,10,12,18,20,27,30,32,37,43,54,55,60,65,69,73,78,79,83,87,88,91]');
INSERT INTO "results" VALUES(2,2,2,1,0,0,0,'{"dog":0,"blue_mattis":0,"takes":5}','[2,7,11,13,19,21,24,31,33,38,40,47,51,56,61,66,70,74,75,80,84,85,89,92,95,97,98]');
INSERT INTO "results" VALUES(3,1,1,1,13,0,0,'{"tricks":13,"trump_tricks":4,"namings":12}','[1,6,8,12,18,21,25,31,35,36,40,47,51,53,57,60,64,71,74,83,87,90,94,96,101,105,110,112,116,122,127,131,132,136,141,145,149,152]');
INSERT INTO "results" VALUES(3,2,3,3,9,0,0,'{"tricks":9,"trump_tricks":3,"namings":9}','[3,4,10,14,16,23,27,29,33,42,45,49,55,59,62,66,69,72,76,81,85,88,92,98,103,107,108,114,120,125,129,134,138,143,147,151,154,156]');
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    channels TEXT NOT NULL DEFAULT '[]',    -- JSON: where tables may open; anywhere if empty
    removed_at REAL                         -- when it removed the bot
);
INSERT INTO "servers" VALUES(7,'ja','Asia/Tokyo','[]',NULL);
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    steps TEXT NOT NULL,                    -- JSON: the steps that this change added
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES(4,3,'[{"deal":{"hands":[["R1","B1","B2","Y3","G5","G5","Y5","Y3"],["R4","Y2","B3","G4","R2","Y1","B1","Y5"],["B3","G1","G3","R2","G4","R4","Y4","R1"],["G1","R3","G2","G3","B4","Y4","Y2","R3"]],"stock":["Y1","B5","R5","B2","G2","B4","R5","B5"]}}]');
INSERT INTO "steps" VALUES(4,4,'[{"seat":1,"move":"aside R2 B1","legal":28},{"seat":3,"move":"aside R3 Y2","legal":22}]');
INSERT INTO "steps" VALUES(4,5,'[{"seat":2,"move":"aside R1 R2","legal":28}]');
INSERT INTO "steps" VALUES(4,6,'[{"seat":0,"move":"aside R1 B1","legal":17}]');
INSERT INTO "steps" VALUES(4,7,'[{"seat":0,"move":"play B2","legal":4}]');
INSERT INTO "steps" VALUES(4,8,'[{"seat":1,"move":"play B3","legal":1}]');
INSERT INTO "steps" VALUES(4,9,'[{"seat":2,"move":"play B3","legal":1}]');
INSERT INTO "steps" VALUES(4,10,'[{"seat":3,"move":"play B4","legal":1}]');
INSERT INTO "steps" VALUES(4,11,'[{"seat":3,"move":"play G1","legal":6}]');
INSERT INTO "steps" VALUES(4,12,'[{"seat":0,"move":"play G5","legal":1}]');
INSERT INTO "steps" VALUES(4,13,'[{"seat":1,"move":"play G4","legal":1}]');
INSERT INTO "steps" VALUES(4,14,'[{"seat":2,"move":"play G1","legal":3}]');
INSERT INTO "steps" VALUES(4,15,'[{"seat":0,"move":"play Y3","legal":4}]');
INSERT INTO "steps" VALUES(4,16,'[{"seat":1,"move":"play Y1","legal":3}]');
INSERT INTO "steps" VALUES(4,17,'[{"seat":2,"move":"play Y4","legal":1}]');
INSERT INTO "steps" VALUES(4,18,'[{"seat":3,"move":"play Y4","legal":1}]');
INSERT INTO "steps" VALUES(4,19,'[{"seat":3,"move":"play R3","legal":4}]');
INSERT INTO "steps" VALUES(4,20,'[{"seat":0,"move":"play Y3","legal":3}]');
INSERT INTO "steps" VALUES(4,21,'[{"seat":1,"move":"play R4","legal":1}]');
INSERT INTO "steps" VALUES(4,22,'[{"seat":2,"move":"play R4","legal":1}]');
INSERT INTO "steps" VALUES(4,23,'[{"seat":2,"move":"play G4","legal":3}]');
INSERT INTO "steps" VALUES(4,24,'[{"seat":3,"move":"play G2","legal":2}]');
INSERT INTO "steps" VALUES(4,25,'[{"seat":0,"move":"play G5","legal":1}]');
INSERT INTO "steps" VALUES(4,26,'[{"seat":1,"move":"play Y2","legal":2}]');
INSERT INTO "steps" VALUES(4,27,'[{"seat":0,"move":"drop","legal":2}]');
INSERT INTO "steps" VALUES(4,28,'[{"seat":1,"move":"play Y5","legal":2}]');
INSERT INTO "steps" VALUES(4,29,'[{"seat":2,"move":"play G3","legal":1}]');
INSERT INTO "steps" VALUES(4,30,'[{"seat":3,"move":"play G3","legal":1},{"deal":{"hands":[["B2","B1","R1","G5","R2","Y3","Y1","G3"],["R3","B4","B5","Y5","B5","G1","R5","G4"],["Y5","R4","B1","G1","G4","G2","Y2","R5"],["B2","B3","R2","B3","G3","Y4","Y4","R3"]],"stock":["Y3","Y2","G2","G5","B4","R4","R1","Y1"]}}]');
INSERT INTO "steps" VALUES(4,31,'[{"seat":1,"move":"trump B","legal":4}]');
INSERT INTO "steps" VALUES(4,32,'[{"seat":1,"move":"aside R3 G1","legal":22},{"seat":3,"move":"aside R2 Y4","legal":17}]');
INSERT INTO "steps" VALUES(4,33,'[{"seat":2,"move":"aside R4 Y2","legal":28}]');
INSERT INTO "steps" VALUES(4,34,'[{"seat":0,"move":"aside R1 Y1","legal":28}]');
INSERT INTO "steps" VALUES(4,35,'[{"seat":1,"move":"play G4","legal":5}]');
INSERT INTO "steps" VALUES(4,36,'[{"seat":2,"move":"play G1","legal":3}]');
INSERT INTO "steps" VALUES(4,37,'[{"seat":3,"move":"play G3","legal":1}]');
INSERT INTO "steps" VALUES(4,38,'[{"seat":0,"move":"play G3","legal":2}]');
INSERT INTO "steps" VALUES(4,39,'[{"seat":1,"move":"play Y5","legal":5}]');
INSERT INTO "steps" VALUES(4,40,'[{"seat":2,"move":"play Y5","legal":1}]');
INSERT INTO "steps" VALUES(4,41,'[{"seat":3,"move":"play Y4","legal":1}]');
INSERT INTO "steps" VALUES(4,42,'[{"seat":0,"move":"play Y3","legal":1}]');
INSERT INTO "steps" VALUES(5,3,'[{"deal":{"hands":[["6s","Ah","8s"],["4d","6d","Qc"],["Kc","Jc","6c"],["Th","Ad","Ts"]],"stock":["6h","Jd","9c","2c","As","4h","7d","Ks","4c","9h","9d","8c","2d","7c","9s","3c","Ac","2h","Kd","8h","Td","Tc","4s","5h","Kh","2s","Qs","Js","5c","Qd","5d","Qh","5s","8d","3h","7s","3d","Jh","7h","3s"]}}]');
INSERT INTO "steps" VALUES(5,4,'[{"seat":0,"move":"play 6s","legal":4}]');
INSERT INTO "steps" VALUES(5,5,'[{"seat":1,"move":"play 4d","legal":4}]');
INSERT INTO "steps" VALUES(5,6,'[{"seat":2,"move":"play 6c","legal":4},{"seat":3,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(5,7,'[{"seat":0,"move":"play 8s","legal":3}]');
INSERT INTO "steps" VALUES(5,8,'[{"seat":2,"move":"flip","legal":3},{"seat":3,"move":"play Th","legal":4},{"seat":2,"move":"flip","legal":4},{"seat":3,"move":"play 2c","legal":4}]');
INSERT INTO "steps" VALUES(5,9,'[{"seat":0,"move":"play 4h","legal":4}]');
INSERT INTO "steps" VALUES(5,10,'[{"seat":1,"move":"play 7d","legal":4}]');
INSERT INTO "steps" VALUES(5,11,'[{"seat":2,"move":"flip","legal":4},{"seat":3,"move":"play 4c","legal":4}]');
INSERT INTO "steps" VALUES(6,3,'[{"deal":{"hands":[["Ah","Td","Jc"],["7s","2d","8d"],["7c","6s","4s"],["4d","2s","Qh"]],"stock":["6h","5h","3d","3h","9h","Qs","Kd","6c","Qd","8h","3s","7h","Ks","5d","4h","As","3c","Th","Qc","8c","9s","Tc","7d","Js","Kh","5c","Ac","Ts","Jd","Jh","4c","2h","6d","5s","2c","8s","9c","9d","Ad","Kc"]}}]');
INSERT INTO "steps" VALUES(6,4,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,5,'[{"seat":1,"move":"play 2d","legal":4}]');
INSERT INTO "steps" VALUES(6,6,'[{"seat":2,"move":"play 4s","legal":4}]');
INSERT INTO "steps" VALUES(6,7,'[{"seat":3,"move":"play 4d","legal":4}]');
INSERT INTO "steps" VALUES(6,8,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,9,'[{"seat":1,"move":"play 8d","legal":4}]');
INSERT INTO "steps" VALUES(6,10,'[{"seat":2,"move":"play 7c","legal":4}]');
INSERT INTO "steps" VALUES(6,11,'[{"seat":3,"move":"play 3h","legal":4}]');
INSERT INTO "steps" VALUES(6,12,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,13,'[{"seat":1,"move":"play 7s","legal":4}]');
INSERT INTO "steps" VALUES(6,14,'[{"seat":2,"move":"play 6s","legal":4}]');
INSERT INTO "steps" VALUES(6,15,'[{"seat":3,"move":"play 6c","legal":4}]');
INSERT INTO "steps" VALUES(6,16,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,17,'[{"seat":1,"move":"play 8h","legal":4}]');
INSERT INTO "steps" VALUES(6,18,'[{"seat":2,"move":"play 3d","legal":4}]');
INSERT INTO "steps" VALUES(6,19,'[{"seat":3,"move":"play 7h","legal":4}]');
INSERT INTO "steps" VALUES(6,20,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,21,'[{"seat":1,"move":"play 5d","legal":4}]');
INSERT INTO "steps" VALUES(6,22,'[{"seat":2,"move":"play 4h","legal":4}]');
INSERT INTO "steps" VALUES(6,23,'[{"seat":3,"move":"play 2s","legal":4}]');
INSERT INTO "steps" VALUES(6,24,'[{"seat":1,"move":"play 5h","legal":4}]');
INSERT INTO "steps" VALUES(6,25,'[{"seat":2,"move":"play 3s","legal":4}]');
INSERT INTO "steps" VALUES(6,26,'[{"seat":3,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,27,'[{"seat":0,"move":"flip","legal":4},{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,28,'[{"seat":1,"move":"play 7d","legal":4}]');
INSERT INTO "steps" VALUES(6,29,'[{"seat":2,"move":"play Js","legal":4}]');
INSERT INTO "steps" VALUES(6,30,'[{"seat":3,"move":"play 8c","legal":4}]');
INSERT INTO "steps" VALUES(6,31,'[{"seat":0,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,32,'[{"seat":1,"move":"play 5c","legal":4}]');
INSERT INTO "steps" VALUES(6,33,'[{"seat":2,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,34,'[{"seat":3,"move":"play Ts","legal":4}]');
INSERT INTO "steps" VALUES(6,35,'[{"seat":0,"move":"play Td","legal":4},{"seat":2,"move":"flip","legal":4},{"seat":0,"move":"play 2h","legal":4}]');
INSERT INTO "steps" VALUES(6,36,'[{"seat":1,"move":"play 6d","legal":4}]');
INSERT INTO "steps" VALUES(6,37,'[{"seat":2,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,38,'[{"seat":3,"move":"play 5s","legal":4}]');
INSERT INTO "steps" VALUES(6,39,'[{"seat":1,"move":"play 8s","legal":4}]');
INSERT INTO "steps" VALUES(6,40,'[{"seat":2,"move":"flip","legal":4}]');
INSERT INTO "steps" VALUES(6,41,'[{"seat":3,"move":"play 9c","legal":3}]');
INSERT INTO "steps" VALUES(6,42,'[{"seat":0,"move":"play 9d","legal":3},{"seat":2,"move":"play Qc","legal":3}]');
INSERT INTO "steps" VALUES(6,43,'[{"seat":3,"move":"play Qh","legal":2}]');
INSERT INTO "steps" VALUES(6,44,'[{"seat":0,"move":"play Jc","legal":2}]');
INSERT INTO "steps" VALUES(6,45,'[{"seat":1,"move":"play Th","legal":2}]');
INSERT INTO "steps" VALUES(6,46,'[{"seat":2,"move":"play Ac","legal":2},{"seat":3,"move":"play As","legal":1},{"seat":2,"move":"play Kd","legal":1},{"seat":0,"move":"play Ah","legal":1},{"seat":1,"move":"play Qs","legal":1},{"seat":0,"move":"play 2d-4d","legal":72}]');
INSERT INTO "steps" VALUES(6,47,'[{"seat":1,"move":"play 5d-6d","legal":7}]');
INSERT INTO "steps" VALUES(6,48,'[{"seat":2,"move":"play 9d","legal":10}]');
INSERT INTO "steps" VALUES(6,49,'[{"seat":3,"move":"play Kc","legal":2}]');
INSERT INTO "steps" VALUES(6,50,'[{"seat":0,"move":"play 3s-4s","legal":66}]');
INSERT INTO "steps" VALUES(6,51,'[{"seat":1,"move":"play 5s","legal":5}]');
INSERT INTO "steps" VALUES(6,52,'[{"seat":2,"move":"play 8s","legal":8},{"seat":2,"move":"play Th","legal":11},{"seat":0,"move":"play Jh","legal":21}]');
INSERT INTO "steps" VALUES(6,53,'[{"seat":1,"move":"play 2c","legal":4}]');
INSERT INTO "steps" VALUES(6,54,'[{"seat":1,"move":"play 2h","legal":4}]');
INSERT INTO "steps" VALUES(6,55,'[{"seat":2,"move":"play Qh","legal":7},{"seat":0,"move":"play Kh-Ah","legal":20},{"seat":0,"move":"play 3h","legal":59}]');
INSERT INTO "steps" VALUES(6,56,'[{"seat":1,"move":"play 4h","legal":3}]');
INSERT INTO "steps" VALUES(6,57,'[{"seat":2,"move":"play 9c","legal":6},{"seat":2,"move":"play Kd-Ad","legal":8},{"seat":0,"move":"play 4c","legal":17}]');
INSERT INTO "steps" VALUES(6,58,'[{"seat":1,"move":"take","legal":1}]');
INSERT INTO "steps" VALUES(6,59,'[{"seat":2,"move":"play Ac","legal":5},{"seat":0,"move":"take","legal":1}]');
INSERT INTO "steps" VALUES(6,60,'[{"seat":1,"move":"take","legal":1}]');
INSERT INTO "steps" VALUES(6,61,'[{"seat":2,"move":"play As","legal":4},{"seat":0,"move":"play 4c","legal":17}]');
INSERT INTO "steps" VALUES(6,62,'[{"seat":1,"move":"play Ac","legal":2}]');
INSERT INTO "steps" VALUES(6,63,'[{"seat":1,"move":"play 2s","legal":5}]');
INSERT INTO "steps" VALUES(6,64,'[{"seat":2,"move":"play Jc-Qc","legal":4},{"seat":0,"move":"take","legal":1}]');
INSERT INTO "steps" VALUES(6,65,'[{"seat":1,"move":"take","legal":1}]');
INSERT INTO "steps" VALUES(6,66,'[{"seat":0,"move":"play 2s","legal":54}]');
INSERT INTO "steps" VALUES(6,67,'[{"seat":1,"move":"play 3c","legal":5}]');
INSERT INTO "steps" VALUES(7,3,'[{"deal":{"hands":[["kita-senju","ningyocho","shinjuku-sanchome","takadanobaba","kokkai-gijidomae","ebisu","shinjuku","omote-sando","ichigaya","kuramae"],["meiji-jingumae","shirokane-takanawa","oshiage","ikebukuro","mitsukoshimae","morishita","yotsuya","yurakucho","daimon","roppongi"],["shimbashi","shibuya","kasumigaseki","kanda","aoyama-itchome","tokyo","akasaka-mitsuke","kayabacho","hongo-sanchome","asakusa"],["sumiyoshi","komagome","kasuga","meguro","kiyosumi-shirakawa","tameike-sanno","nagatacho","ginza","nihombashi","jimbocho"]],"stock":["otemachi","mita","tsukishima","gotanda","nishi-nippori","nakano-sakaue","hibiya","kudanshita","iidabashi","korakuen","monzen-nakacho","shirokanedai","yoyogi","azabu-juban","sugamo","higashi-ginza","higashi-shinjuku","akihabara","ueno","kotake-mukaihara"]}}]');
INSERT INTO "steps" VALUES(7,4,'[{"seat":0,"move":"play shinjuku-sanchome S","legal":35}]');
INSERT INTO "steps" VALUES(7,5,'[{"seat":1,"move":"play morishita","legal":1}]');
INSERT INTO "steps" VALUES(7,6,'[{"seat":2,"move":"play akasaka-mitsuke","legal":6}]');
INSERT INTO "steps" VALUES(7,7,'[{"seat":3,"move":"play sumiyoshi","legal":2}]');
INSERT INTO "steps" VALUES(7,8,'[{"seat":0,"move":"play shinjuku S","legal":31}]');
INSERT INTO "steps" VALUES(7,9,'[{"seat":1,"move":"play yurakucho","legal":5}]');
INSERT INTO "steps" VALUES(7,10,'[{"seat":2,"move":"play hongo-sanchome","legal":7}]');
INSERT INTO "steps" VALUES(7,11,'[{"seat":3,"move":"play jimbocho","legal":1}]');
INSERT INTO "steps" VALUES(7,12,'[{"seat":0,"move":"play omote-sando Z","legal":26}]');
INSERT INTO "steps" VALUES(7,13,'[{"seat":1,"move":"play oshiage","legal":2}]');
INSERT INTO "steps" VALUES(7,14,'[{"seat":2,"move":"play shibuya","legal":1}]');
INSERT INTO "steps" VALUES(7,15,'[{"seat":3,"move":"play kiyosumi-shirakawa","legal":2}]');
INSERT INTO "steps" VALUES(7,16,'[{"seat":2,"move":"play aoyama-itchome G","legal":24}]');
INSERT INTO "steps" VALUES(7,17,'[{"seat":3,"move":"play tameike-sanno","legal":3}]');
INSERT INTO "steps" VALUES(7,18,'[{"seat":0,"move":"play kuramae","legal":2}]');
INSERT INTO "steps" VALUES(7,19,'[{"seat":1,"move":"play mitsukoshimae","legal":1}]');
INSERT INTO "steps" VALUES(7,20,'[{"seat":2,"move":"play shimbashi G","legal":20}]');
INSERT INTO "steps" VALUES(7,21,'[{"seat":3,"move":"play nihombashi","legal":2}]');
INSERT INTO "steps" VALUES(7,22,'[{"seat":0,"move":"play ningyocho","legal":3}]');
INSERT INTO "steps" VALUES(7,23,'[{"seat":1,"move":"play daimon","legal":3}]');
INSERT INTO "steps" VALUES(7,24,'[{"seat":2,"move":"play kanda JY","legal":16}]');
INSERT INTO "steps" VALUES(7,25,'[{"seat":3,"move":"play komagome","legal":2}]');
INSERT INTO "steps" VALUES(7,26,'[{"seat":0,"move":"play takadanobaba","legal":2}]');
INSERT INTO "steps" VALUES(7,27,'[{"seat":1,"move":"play ikebukuro","legal":1}]');
INSERT INTO "steps" VALUES(7,28,'[{"seat":2,"move":"play tokyo JY","legal":13}]');
INSERT INTO "steps" VALUES(7,29,'[{"seat":3,"move":"play meguro","legal":1}]');
INSERT INTO "steps" VALUES(7,30,'[{"seat":0,"move":"play ebisu","legal":1}]');
INSERT INTO "steps" VALUES(7,31,'[{"seat":1,"move":"play yotsuya","legal":1}]');
INSERT INTO "steps" VALUES(7,32,'[{"seat":1,"move":"play meiji-jingumae C","legal":9}]');
INSERT INTO "steps" VALUES(7,33,'[{"seat":2,"move":"play kasumigaseki","legal":1}]');
INSERT INTO "steps" VALUES(7,34,'[{"seat":3,"move":"play ginza","legal":1}]');
INSERT INTO "steps" VALUES(7,35,'[{"seat":0,"move":"play kita-senju","legal":2}]');
INSERT INTO "steps" VALUES(7,36,'[{"seat":1,"move":"play shirokane-takanawa N","legal":6}]');
INSERT INTO "steps" VALUES(7,37,'[{"seat":2,"move":"play asakusa","legal":2}]');
INSERT INTO "steps" VALUES(7,38,'[{"seat":3,"move":"play nagatacho","legal":1}]');
INSERT INTO "steps" VALUES(7,39,'[{"seat":0,"move":"play ichigaya","legal":1}]');
INSERT INTO "steps" VALUES(7,40,'[{"seat":1,"move":"play roppongi H","legal":3}]');
INSERT INTO "steps" VALUES(7,41,'[{"seat":2,"move":"play kayabacho","legal":1}]');
INSERT INTO "steps" VALUES(7,42,'[{"seat":3,"move":"play kasuga","legal":1}]');
INSERT INTO "steps" VALUES(7,43,'[{"seat":0,"move":"play kokkai-gijidomae","legal":1},{"deal":{"hands":[["asakusa","kokkai-gijidomae","shimbashi","nagatacho","nihombashi","shinjuku","korakuen","daimon","kayabacho","kanda"],["kiyosumi-shirakawa","tsukishima","ichigaya","sumiyoshi","higashi-ginza","akihabara","ningyocho","kuramae","shirokane-takanawa","ueno"],["azabu-juban","kudanshita","yoyogi","higashi-shinjuku","jimbocho","tokyo","gotanda","hongo-sanchome","shibuya","sugamo"],["oshiage","morishita","yotsuya","nakano-sakaue","otemachi","ebisu","yurakucho","aoyama-itchome","mitsukoshimae","kita-senju"]],"stock":["shirokanedai","mita","monzen-nakacho","ginza","takadanobaba","kasuga","meguro","ikebukuro","komagome","shinjuku-sanchome","tameike-sanno","roppongi","kasumigaseki","hibiya","meiji-jingumae","kotake-mukaihara","iidabashi","nishi-nippori","omote-sando","akasaka-mitsuke"]}}]');
INSERT INTO "steps" VALUES(7,44,'[{"seat":1,"move":"play shirokane-takanawa N","legal":32}]');
INSERT INTO "steps" VALUES(7,45,'[{"seat":2,"move":"play azabu-juban","legal":1}]');
INSERT INTO "steps" VALUES(7,46,'[{"seat":3,"move":"play yotsuya","legal":1}]');
INSERT INTO "steps" VALUES(7,47,'[{"seat":0,"move":"play korakuen","legal":2}]');
INSERT INTO "steps" VALUES(7,48,'[{"seat":1,"move":"play ueno JY","legal":29}]');
INSERT INTO "steps" VALUES(7,49,'[{"seat":2,"move":"play tokyo","legal":1}]');
INSERT INTO "steps" VALUES(7,50,'[{"seat":3,"move":"play yurakucho","legal":2}]');
INSERT INTO "steps" VALUES(7,51,'[{"seat":0,"move":"play kanda","legal":3}]');
INSERT INTO "steps" VALUES(7,52,'[{"seat":2,"move":"play higashi-shinjuku E","legal":28}]');
INSERT INTO "steps" VALUES(7,53,'[{"seat":3,"move":"play morishita","legal":3}]');
INSERT INTO "steps" VALUES(7,54,'[{"seat":0,"move":"play daimon","legal":2}]');
INSERT INTO "steps" VALUES(7,55,'[{"seat":1,"move":"play tsukishima","legal":3}]');
INSERT INTO "steps" VALUES(7,56,'[{"seat":2,"move":"play shibuya G","legal":25}]');
INSERT INTO "steps" VALUES(7,57,'[{"seat":3,"move":"play mitsukoshimae","legal":2}]');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    sitting INTEGER,                        -- for a rematch, the first table of the sitting
    is_open INTEGER NOT NULL,
    is_unreadable INTEGER NOT NULL DEFAULT 0,
    members TEXT NOT NULL,                  -- JSON: the users who hold a seat
    version INTEGER NOT NULL,               -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,       -- the last version known to have reached Discord
    since REAL NOT NULL,                    -- when the present wait began
    wake_at REAL,                           -- when the table next needs attention unasked
    message_id INTEGER,
    placement TEXT,                         -- JSON: what else delivery must remember
    body TEXT NOT NULL,                     -- JSON: setup, players and seed
    state TEXT                              -- JSON: the engine's snapshot
);
INSERT INTO "tables" VALUES(4,7,1,NULL,1,0,'[1,2]',42,0,1790000000.0,1790000090.0,NULL,NULL,'{"id":4,"guild_id":7,"channel_id":1,"setup":{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-yozure-19","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":2,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[2,6,11,14,19,20,31,34,38],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[3,4,9,12,17,22,24,32,36,40],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":42,"handovers":0,"removed":[],"turn":35,"move_numbers":[10,11,10,10],"dealt":2,"state":null}','{"round":{"prizes":[1,2,3,4,5,10],"hands":[["R2","B1","B2","G5"],["R5","B4","B5","B5"],["R5","B1","G2","G4"],["R3","B2","B3","B3"]],"stock":["Y3","Y2","G2","G5","B4","R4","R1","Y1"],"discards":[[],[],[],[]],"asides":[["R1","Y1"],["R3","G1"],["R4","Y2"],["R2","Y4"]],"order":[2,3,0,1],"trick":[],"played":["G4","G1","G3","G3","Y5","Y5","Y4","Y3"],"voids":["","","",""],"score_cards":[[],[1],[2],[]],"spectre":[0,0,0,0],"tricks_done":2,"trump":"B","spirited":[],"brave":null},"phase":"play","waiting":[],"history":[[{"status":"dropped_out","score_cards":[2,5],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"spirited_away","score_cards":[],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":0},{"status":"in","score_cards":[4],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"in","score_cards":[1,3],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7}]],"events":[{"type":"RoundStarted","number":1,"starter":0,"trailing":[]},{"type":"SetAside","seat":1},{"type":"SetAside","seat":3},{"type":"SetAside","seat":2},{"type":"SetAside","seat":0},{"type":"Played","seat":0,"card":"B2"},{"type":"Played","seat":1,"card":"B3"},{"type":"Played","seat":2,"card":"B3"},{"type":"Played","seat":3,"card":"B4"},{"type":"TrickEnded","number":1,"plays":[{"type":"Played","seat":0,"card":"B2"},{"type":"Played","seat":1,"card":"B3"},{"type":"Played","seat":2,"card":"B3"},{"type":"Played","seat":3,"card":"B4"}],"prize":1,"winner":3,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":3,"card":"G1"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"TrickEnded","number":2,"plays":[{"type":"Played","seat":3,"card":"G1"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"}],"prize":2,"winner":0,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"Y1"},{"type":"Played","seat":2,"card":"Y4"},{"type":"Played","seat":3,"card":"Y4"},{"type":"TrickEnded","number":3,"plays":[{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"Y1"},{"type":"Played","seat":2,"card":"Y4"},{"type":"Played","seat":3,"card":"Y4"}],"prize":3,"winner":3,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":3,"card":"R3"},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"R4"},{"type":"Played","seat":2,"card":"R4"},{"type":"TrickEnded","number":4,"plays":[{"type":"Played","seat":3,"card":"R3"},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"R4"},{"type":"Played","seat":2,"card":"R4"}],"prize":4,"winner":2,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":2,"card":"G4"},{"type":"Played","seat":3,"card":"G2"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"Y2"},{"type":"TrickEnded","number":5,"plays":[{"type":"Played","seat":2,"card":"G4"},{"type":"Played","seat":3,"card":"G2"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"Y2"}],"prize":5,"winner":0,"spirited":null,"spectre":[0,0,0,0]},{"type":"DroppedOut","seat":0,"trick":6},{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"G3"},{"type":"Played","seat":3,"card":"G3"},{"type":"TrickEnded","number":6,"plays":[{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"G3"},{"type":"Played","seat":3,"card":"G3"}],"prize":10,"winner":null,"spirited":1,"spectre":[0,0,3,3]},{"type":"RoundEnded","number":1,"scores":[{"status":"dropped_out","score_cards":[2,5],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"spirited_away","score_cards":[],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":0},{"status":"in","score_cards":[4],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"in","score_cards":[1,3],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7}]},{"type":"RoundStarted","number":2,"starter":1,"trailing":[1]},{"type":"TrumpNamed","seat":1,"suit":"B"},{"type":"SetAside","seat":1},{"type":"SetAside","seat":3},{"type":"SetAside","seat":2},{"type":"SetAside","seat":0},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"Played","seat":3,"card":"G3"},{"type":"Played","seat":0,"card":"G3"},{"type":"TrickEnded","number":1,"plays":[{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"Played","seat":3,"card":"G3"},{"type":"Played","seat":0,"card":"G3"}],"prize":1,"winner":1,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"Y5"},{"type":"Played","seat":3,"card":"Y4"},{"type":"Played","seat":0,"card":"Y3"},{"type":"TrickEnded","number":2,"plays":[{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"Y5"},{"type":"Played","seat":3,"card":"Y4"},{"type":"Played","seat":0,"card":"Y3"}],"prize":2,"winner":2,"spirited":null,"spectre":[0,0,0,0]}]}');
INSERT INTO "tables" VALUES(5,7,1,NULL,1,0,'[1,2]',11,0,1790000000.0,1790000090.0,NULL,NULL,'{"id":5,"guild_id":7,"channel_id":1,"setup":{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-koira-5","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[1,10],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[0,4,9],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":11,"handovers":0,"removed":[],"turn":13,"move_numbers":[3,2,4,4],"dealt":1,"state":null}','{"rules":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"hands":[2252083281526784,1180672,2688,140737521909760],"piles":[0,0,1169898898489361,0],"stock":[40,31,35,14,44,27,19,42,36,16,23,3,48,49,39,37,29,41,8,21,32,24,26,12,1,46,5,13],"story":{"takes":[0,0,0,0],"events":[{"type":"Played","seat":0,"cards":["6s"]},{"type":"Played","seat":1,"cards":["4d"]},{"type":"Played","seat":2,"cards":["6c"]},{"type":"Flipped","seat":3,"card":"6h"},{"type":"Tied","seats":[0,2,3]},{"type":"Played","seat":0,"cards":["8s"]},{"type":"Flipped","seat":2,"card":"Jd"},{"type":"Played","seat":3,"cards":["Th"]},{"type":"Won","seat":2,"cards":["6s","4d","6c","6h","8s","Jd","Th"]},{"type":"Flipped","seat":2,"card":"Ks"},{"type":"Played","seat":3,"cards":["2c"]},{"type":"Played","seat":0,"cards":["4h"]},{"type":"Played","seat":1,"cards":["7d"]},{"type":"Won","seat":2,"cards":["Ks","2c","4h","7d"]},{"type":"Flipped","seat":2,"card":"8c"},{"type":"Played","seat":3,"cards":["4c"]}],"history":[]},"phase":1,"turn":0,"table":[[2,64],[3,4]],"trump_card":null,"trump_owner":null,"lots":[],"contenders":[2,3,0,1],"round_start":0,"last_winner":2,"gone":0,"size":0,"dry_tricks":0,"someone_went_out":false,"out":[],"losers":[]}');
INSERT INTO "tables" VALUES(6,7,1,NULL,1,0,'[1,2]',67,0,1790000000.0,1790000090.0,NULL,NULL,'{"id":6,"guild_id":7,"channel_id":1,"setup":{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-koira-34","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":3,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[3,7,11,15,19,22,27,31,37,40,43,54],"missed":0},{"user_id":2,"name":"ボー","seat":1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[1,5,9,13,17,20,25,29,35,38,45,52,56,60,61,65,69,72,75,76,79,81],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":67,"handovers":0,"removed":[],"turn":82,"move_numbers":[23,23,23,13],"dealt":1,"state":null}','{"rules":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"hands":[2207836007039352,50333184,0,0],"piles":[0,0,0,0],"stock":[],"story":{"takes":[2,3,0,0],"events":[{"type":"Played","seat":0,"cards":["9d"]},{"type":"Won","seat":2,"cards":["8s","Ad","9c","9d"]},{"type":"TrumpShown","seat":3,"card":"Kc"},{"type":"Played","seat":2,"cards":["Qc"]},{"type":"Played","seat":3,"cards":["Qh"]},{"type":"Played","seat":0,"cards":["Jc"]},{"type":"Played","seat":1,"cards":["Th"]},{"type":"Tied","seats":[2,3]},{"type":"Played","seat":2,"cards":["Ac"]},{"type":"Played","seat":3,"cards":["As"]},{"type":"Tied","seats":[2,3]},{"type":"Played","seat":2,"cards":["Kd"]},{"type":"LeftTie","seat":3},{"type":"Won","seat":2,"cards":["Qc","Qh","Jc","Th","Ac","As","Kd"]},{"type":"Played","seat":0,"cards":["Ah"]},{"type":"Played","seat":1,"cards":["Qs"]},{"type":"Won","seat":0,"cards":["Ah","Qs"]},{"type":"PhaseTwoBegan","hand_sizes":[32,8,11,1]},{"type":"Played","seat":0,"cards":["2d","3d","4d"]},{"type":"Played","seat":1,"cards":["5d","6d"]},{"type":"Played","seat":2,"cards":["9d"]},{"type":"Played","seat":3,"cards":["Kc"]},{"type":"WentOut","seat":3},{"type":"Completed","seat":3,"plays":[["2d","3d","4d"],["5d","6d"],["9d"],["Kc"]]},{"type":"Played","seat":0,"cards":["3s","4s"]},{"type":"Played","seat":1,"cards":["5s"]},{"type":"Played","seat":2,"cards":["8s"]},{"type":"Completed","seat":2,"plays":[["3s","4s"],["5s"],["8s"]]},{"type":"Played","seat":2,"cards":["Th"]},{"type":"Played","seat":0,"cards":["Jh"]},{"type":"Played","seat":1,"cards":["2c"]},{"type":"Completed","seat":1,"plays":[["Th"],["Jh"],["2c"]]},{"type":"Played","seat":1,"cards":["2h"]},{"type":"Played","seat":2,"cards":["Qh"]},{"type":"Played","seat":0,"cards":["Kh","Ah"]},{"type":"Completed","seat":0,"plays":[["2h"],["Qh"],["Kh","Ah"]]},{"type":"Played","seat":0,"cards":["3h"]},{"type":"Played","seat":1,"cards":["4h"]},{"type":"Played","seat":2,"cards":["9c"]},{"type":"Completed","seat":2,"plays":[["3h"],["4h"],["9c"]]},{"type":"Played","seat":2,"cards":["Kd","Ad"]},{"type":"Played","seat":0,"cards":["4c"]},{"type":"Took","seat":1,"cards":["Kd","Ad"]},{"type":"Played","seat":2,"cards":["Ac"]},{"type":"Took","seat":0,"cards":["4c"]},{"type":"Took","seat":1,"cards":["Ac"]},{"type":"Emptied","seat":1},{"type":"Played","seat":2,"cards":["As"]},{"type":"Played","seat":0,"cards":["4c"]},{"type":"Played","seat":1,"cards":["Ac"]},{"type":"Completed","seat":1,"plays":[["As"],["4c"],["Ac"]]},{"type":"Played","seat":1,"cards":["2s"]},{"type":"Played","seat":2,"cards":["Jc","Qc"]},{"type":"WentOut","seat":2},{"type":"Took","seat":0,"cards":["2s"]},{"type":"Took","seat":1,"cards":["Jc","Qc"]},{"type":"Emptied","seat":1},{"type":"Played","seat":0,"cards":["2s"]},{"type":"Played","seat":1,"cards":["3c"]},{"type":"Completed","seat":1,"plays":[["2s"],["3c"]]}],"history":[[32,8,11,1],[29,6,10,0],[27,5,9,0],[26,4,8,0],[24,3,7,0],[23,2,6,0],[23,5,3,0],[22,4,2,0],[23,5,0,0],[22,4,0,0]]},"phase":2,"turn":1,"table":[],"trump_card":11,"trump_owner":3,"lots":[],"contenders":[],"round_start":0,"last_winner":0,"gone":2295763569997959,"size":2,"dry_tricks":0,"someone_went_out":false,"out":[3,2],"losers":[]}');
INSERT INTO "tables" VALUES(7,7,1,NULL,1,0,'[1,2]',57,0,1790000000.0,1790000090.0,NULL,NULL,'{"id":7,"guild_id":7,"channel_id":1,"setup":{"game":"tokyoline","seats":4,"options":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-tokyoline-25","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":2,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[2,6,10,12,16,20,24,29,33,41,45,48,52],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[0,4,8,14,18,22,26,31,35,43,47,50],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":57,"handovers":0,"removed":[],"turn":54,"move_numbers":[13,13,14,14],"dealt":2,"state":null}','{"rules":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"hands":[105724924395528,2252074964231170,289356276192841984,6665791340612],"stock":14224944117105281,"leader":2,"plays":[{"type":"played","seat":2,"card":"shibuya","line":"G"},{"type":"played","seat":3,"card":"mitsukoshimae"}],"taken":[0,144396663086120976,702561559049799712,0],"points":[0,1,2,0],"history":[[2,3,4,1]],"tallies":[{"tricks":2,"trump_tricks":0,"namings":3},{"tricks":4,"trump_tricks":1,"namings":5},{"tricks":6,"trump_tricks":0,"namings":6},{"tricks":1,"trump_tricks":1,"namings":0}],"events":[{"type":"played","seat":1,"card":"shirokane-takanawa","line":"N"},{"type":"played","seat":2,"card":"asakusa"},{"type":"played","seat":3,"card":"nagatacho"},{"type":"played","seat":0,"card":"ichigaya"},{"type":"trick_won","deal":1,"trick":9,"seat":1,"card":"shirokane-takanawa","line":"N","number":3,"trump":false,"points":1},{"type":"played","seat":1,"card":"roppongi","line":"H"},{"type":"played","seat":2,"card":"kayabacho"},{"type":"played","seat":3,"card":"kasuga"},{"type":"played","seat":0,"card":"kokkai-gijidomae"},{"type":"trick_won","deal":1,"trick":10,"seat":3,"card":"kasuga","line":"E","number":7,"trump":true,"points":1},{"type":"deal_scored","deal":1,"tricks":[2,3,4,1],"points":[2,3,4,1],"totals":[2,3,4,1]},{"type":"dealt","deal":2,"leader":1},{"type":"played","seat":1,"card":"shirokane-takanawa","line":"N"},{"type":"played","seat":2,"card":"azabu-juban"},{"type":"played","seat":3,"card":"yotsuya"},{"type":"played","seat":0,"card":"korakuen"},{"type":"trick_won","deal":2,"trick":1,"seat":1,"card":"shirokane-takanawa","line":"N","number":3,"trump":false,"points":1},{"type":"played","seat":1,"card":"ueno","line":"JY"},{"type":"played","seat":2,"card":"tokyo"},{"type":"played","seat":3,"card":"yurakucho"},{"type":"played","seat":0,"card":"kanda"},{"type":"trick_won","deal":2,"trick":2,"seat":2,"card":"tokyo","line":"JY","number":1,"trump":false,"points":1},{"type":"played","seat":2,"card":"higashi-shinjuku","line":"E"},{"type":"played","seat":3,"card":"morishita"},{"type":"played","seat":0,"card":"daimon"},{"type":"played","seat":1,"card":"tsukishima"},{"type":"trick_won","deal":2,"trick":3,"seat":2,"card":"higashi-shinjuku","line":"E","number":2,"trump":false,"points":1},{"type":"played","seat":2,"card":"shibuya","line":"G"},{"type":"played","seat":3,"card":"mitsukoshimae"}]}');
INSERT INTO "tables" VALUES(8,7,1,NULL,1,0,'[1,2,3]',3,0,1790000000.0,1790000300.0,NULL,NULL,'{"id":8,"guild_id":7,"channel_id":1,"setup":{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"seed","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0},{"user_id":2,"name":"ボー","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0},{"user_id":3,"name":"Cy","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0}],"sitting":null,"phase":"lobby","closure":null,"version":3,"handovers":0,"removed":[],"turn":0,"move_numbers":[],"dealt":0,"state":null}',NULL);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_message ON tables (message_id);
CREATE INDEX finishes_by_guild ON finishes (guild_id, game, number);
CREATE INDEX games_by_sitting ON games (sitting);
CREATE INDEX void_games ON games (guild_id, id) WHERE is_void;
CREATE INDEX ledgers_by_guild ON ledgers (guild_id, game);
CREATE TRIGGER game_finished AFTER INSERT ON games BEGIN
    INSERT INTO finishes (game_id, guild_id, game) VALUES (new.id, new.guild_id, new.game);
END;
CREATE TRIGGER game_voided AFTER UPDATE OF is_void ON games WHEN new.is_void != old.is_void BEGIN
    UPDATE ledgers SET method = NULL WHERE guild_id = new.guild_id AND game = new.game;
END;
CREATE TRIGGER game_erased AFTER DELETE ON games BEGIN
    UPDATE ledgers SET state = 'dropped'
    WHERE guild_id = old.guild_id AND game = old.game AND state != 'dropped';
END;
CREATE TRIGGER player_erased AFTER UPDATE OF user_id ON results BEGIN
    UPDATE ledgers SET state = 'dropped' WHERE state != 'dropped'
    AND (guild_id, game) = (SELECT guild_id, game FROM games WHERE id = new.game_id);
END;
CREATE INDEX daily_deals_running ON daily_deals (closes_at) WHERE seed IS NOT NULL;
CREATE TRIGGER daily_table_opened AFTER INSERT ON tables BEGIN
    UPDATE daily_attempts SET is_spent = 1 WHERE guild_id = NEW.guild_id AND NOT is_spent
        AND day = json_extract(NEW.body, '$.setup.day');
END;
CREATE INDEX games_by_day ON games (guild_id, game, day) WHERE day IS NOT NULL;
CREATE INDEX results_by_player ON results (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('finishes',3);
INSERT INTO "sqlite_sequence" VALUES('tables',8);
INSERT INTO "sqlite_sequence" VALUES('ledgers',3);
COMMIT;
