-- released.sql in the first schema that PostgreSQL had, by pg_dump. Never edit it.
CREATE TABLE public.daily_attempts (
    guild_id bigint NOT NULL,
    game text NOT NULL,
    day text NOT NULL,
    mark text NOT NULL,
    is_spent boolean DEFAULT false NOT NULL
);
CREATE TABLE public.daily_deals (
    guild_id bigint NOT NULL,
    game text NOT NULL,
    day text NOT NULL,
    closes_at double precision NOT NULL,
    seed text
);
CREATE TABLE public.erasures (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    alias bigint NOT NULL
);
CREATE TABLE public.finishes (
    number bigint NOT NULL,
    game_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    game text NOT NULL
);
CREATE SEQUENCE public.finishes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.finishes_number_seq OWNED BY public.finishes.number;
CREATE TABLE public.games (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    game text NOT NULL,
    finished_at double precision NOT NULL,
    is_complete boolean NOT NULL,
    is_hinted boolean NOT NULL,
    is_void boolean DEFAULT false NOT NULL,
    day text,
    sitting bigint NOT NULL,
    seats bigint NOT NULL,
    humans bigint NOT NULL,
    level text NOT NULL,
    places text NOT NULL,
    setup text NOT NULL
);
CREATE TABLE public.ledger_careers (
    ledger_id bigint NOT NULL,
    user_id bigint NOT NULL,
    career text NOT NULL
);
CREATE TABLE public.ledger_changes (
    ledger_id bigint NOT NULL,
    game_id bigint NOT NULL,
    user_id bigint NOT NULL,
    rating bigint NOT NULL,
    gain bigint NOT NULL,
    games bigint NOT NULL
);
CREATE TABLE public.ledger_ratings (
    ledger_id bigint NOT NULL,
    company text NOT NULL,
    user_id bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    games bigint NOT NULL
);
CREATE TABLE public.ledger_rivals (
    ledger_id bigint NOT NULL,
    user_id bigint NOT NULL,
    rival_id bigint NOT NULL,
    games bigint NOT NULL,
    ahead bigint NOT NULL,
    behind bigint NOT NULL
);
CREATE TABLE public.ledger_totals (
    ledger_id bigint NOT NULL,
    period text NOT NULL,
    company text NOT NULL,
    user_id bigint NOT NULL,
    games bigint NOT NULL,
    wins bigint NOT NULL,
    places bigint NOT NULL,
    best bigint,
    gain bigint NOT NULL
);
CREATE TABLE public.ledgers (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    game text NOT NULL,
    state text NOT NULL,
    method text,
    time_zone text NOT NULL,
    counted bigint DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.ledgers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ledgers_id_seq OWNED BY public.ledgers.id;
CREATE TABLE public.members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.notes (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.preferences (
    user_id bigint NOT NULL,
    language text,
    pings boolean NOT NULL,
    card_by_card boolean DEFAULT false NOT NULL
);
CREATE TABLE public.records (
    game_id bigint NOT NULL,
    record bytea NOT NULL
);
CREATE TABLE public.results (
    game_id bigint NOT NULL,
    user_id bigint NOT NULL,
    seat bigint NOT NULL,
    place bigint NOT NULL,
    score bigint,
    is_substitute boolean NOT NULL,
    is_forfeit boolean NOT NULL,
    figures text NOT NULL,
    own_moves text NOT NULL
);
CREATE TABLE public.servers (
    guild_id bigint NOT NULL,
    language text,
    time_zone text DEFAULT 'UTC'::text NOT NULL,
    channels text DEFAULT '[]'::text NOT NULL,
    removed_at double precision,
    threads boolean DEFAULT false NOT NULL
);
CREATE TABLE public.steps (
    table_id bigint NOT NULL,
    version bigint NOT NULL,
    steps text NOT NULL
);
CREATE TABLE public.tables (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    sitting bigint,
    is_open boolean NOT NULL,
    is_unreadable boolean DEFAULT false NOT NULL,
    members text NOT NULL,
    version bigint NOT NULL,
    shown bigint DEFAULT 0 NOT NULL,
    since double precision NOT NULL,
    wake_at double precision,
    message_id bigint,
    placement text,
    body text NOT NULL,
    state text
);
CREATE SEQUENCE public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tables_id_seq OWNED BY public.tables.id;
ALTER TABLE ONLY public.finishes ALTER COLUMN number SET DEFAULT nextval('public.finishes_number_seq'::regclass);
ALTER TABLE ONLY public.ledgers ALTER COLUMN id SET DEFAULT nextval('public.ledgers_id_seq'::regclass);
ALTER TABLE ONLY public.tables ALTER COLUMN id SET DEFAULT nextval('public.tables_id_seq'::regclass);
INSERT INTO public.finishes VALUES
	(1, 1, 7, 'yozure'),
	(2, 2, 7, 'koira'),
	(3, 3, 7, 'tokyoline');
INSERT INTO public.games VALUES
	(1, 7, 'yozure', 1790000000, true, false, false, NULL, 1, 4, 2, 'normal', '[1,3,2,4]', '{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}'),
	(2, 7, 'koira', 1790000000, true, false, false, NULL, 2, 4, 2, 'normal', '[1,1,1,4]', '{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}'),
	(3, 7, 'tokyoline', 1790000000, true, false, false, NULL, 3, 4, 2, 'normal', '[2,1,4,3]', '{"game":"tokyoline","seats":4,"options":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null}');
INSERT INTO public.ledger_careers VALUES
	(1, 1, '{"places":{"4":1},"forfeits":0,"figures":{"spirited_away":1,"dropped_out":1,"bravery":0,"zero_win":0},"ratings":[1400,1339],"peak":null}'),
	(1, 2, '{"places":{"2":1},"forfeits":0,"figures":{"spirited_away":0,"dropped_out":2,"bravery":0,"zero_win":1},"ratings":[1400,1429],"peak":null}'),
	(2, 1, '{"places":{"1":1},"forfeits":0,"figures":{"dog":0,"blue_mattis":0,"takes":1},"ratings":[1400,1434],"peak":null}'),
	(2, 2, '{"places":{"1":1},"forfeits":0,"figures":{"dog":0,"blue_mattis":0,"takes":5},"ratings":[1400,1434],"peak":null}'),
	(3, 1, '{"places":{"1":1},"forfeits":0,"figures":{"tricks":13,"trump_tricks":4,"namings":12},"ratings":[1400,1479],"peak":null}'),
	(3, 2, '{"places":{"3":1},"forfeits":0,"figures":{"tricks":9,"trump_tricks":3,"namings":9},"ratings":[1400,1389],"peak":null}');
INSERT INTO public.ledger_changes VALUES
	(1, 1, 1, 1339, -61, 1),
	(1, 1, 2, 1429, 29, 1),
	(2, 2, 1, 1434, 34, 1),
	(2, 2, 2, 1434, 34, 1),
	(3, 3, 1, 1479, 79, 1),
	(3, 3, 2, 1389, -11, 1);
INSERT INTO public.ledger_ratings VALUES
	(1, 'all', 1, 1339.302, 191.263, 1),
	(1, 'all', 2, 1429.239, 191.263, 1),
	(1, 'humans', 1, 1339.302, 191.263, 1),
	(1, 'humans', 2, 1429.239, 191.263, 1),
	(2, 'all', 1, 1434.227, 191.263, 1),
	(2, 'all', 2, 1434.227, 191.263, 1),
	(2, 'humans', 1, 1434.227, 191.263, 1),
	(2, 'humans', 2, 1434.227, 191.263, 1),
	(3, 'all', 1, 1479.195, 191.263, 1),
	(3, 'all', 2, 1389.258, 191.263, 1),
	(3, 'humans', 1, 1479.195, 191.263, 1),
	(3, 'humans', 2, 1389.258, 191.263, 1);
INSERT INTO public.ledger_rivals VALUES
	(1, 1, 2, 1, 0, 1),
	(1, 2, 1, 1, 1, 0),
	(2, 1, 2, 1, 0, 0),
	(2, 2, 1, 1, 0, 0),
	(3, 1, 2, 1, 1, 0),
	(3, 2, 1, 1, 0, 1);
INSERT INTO public.ledger_totals VALUES
	(1, '2026-09', 'all', 1, 1, 0, 4, 9, -61),
	(1, '2026-09', 'all', 2, 1, 0, 2, 28, 29),
	(1, '2026-09', 'humans', 1, 1, 0, 4, 9, -61),
	(1, '2026-09', 'humans', 2, 1, 0, 2, 28, 29),
	(1, '2026-09-21', 'all', 1, 1, 0, 4, 9, -61),
	(1, '2026-09-21', 'all', 2, 1, 0, 2, 28, 29),
	(1, '2026-09-21', 'humans', 1, 1, 0, 4, 9, -61),
	(1, '2026-09-21', 'humans', 2, 1, 0, 2, 28, 29),
	(1, 'all', 'all', 1, 1, 0, 4, 9, -61),
	(1, 'all', 'all', 2, 1, 0, 2, 28, 29),
	(1, 'all', 'humans', 1, 1, 0, 4, 9, -61),
	(1, 'all', 'humans', 2, 1, 0, 2, 28, 29),
	(2, '2026-09', 'all', 1, 1, 1, 1, 0, 34),
	(2, '2026-09', 'all', 2, 1, 1, 1, 0, 34),
	(2, '2026-09', 'humans', 1, 1, 1, 1, 0, 34),
	(2, '2026-09', 'humans', 2, 1, 1, 1, 0, 34),
	(2, '2026-09-21', 'all', 1, 1, 1, 1, 0, 34),
	(2, '2026-09-21', 'all', 2, 1, 1, 1, 0, 34),
	(2, '2026-09-21', 'humans', 1, 1, 1, 1, 0, 34),
	(2, '2026-09-21', 'humans', 2, 1, 1, 1, 0, 34),
	(2, 'all', 'all', 1, 1, 1, 1, 0, 34),
	(2, 'all', 'all', 2, 1, 1, 1, 0, 34),
	(2, 'all', 'humans', 1, 1, 1, 1, 0, 34),
	(2, 'all', 'humans', 2, 1, 1, 1, 0, 34),
	(3, '2026-09', 'all', 1, 1, 1, 1, 13, 79),
	(3, '2026-09', 'all', 2, 1, 0, 3, 9, -11),
	(3, '2026-09', 'humans', 1, 1, 1, 1, 13, 79),
	(3, '2026-09', 'humans', 2, 1, 0, 3, 9, -11),
	(3, '2026-09-21', 'all', 1, 1, 1, 1, 13, 79),
	(3, '2026-09-21', 'all', 2, 1, 0, 3, 9, -11),
	(3, '2026-09-21', 'humans', 1, 1, 1, 1, 13, 79),
	(3, '2026-09-21', 'humans', 2, 1, 0, 3, 9, -11),
	(3, 'all', 'all', 1, 1, 1, 1, 13, 79),
	(3, 'all', 'all', 2, 1, 0, 3, 9, -11),
	(3, 'all', 'humans', 1, 1, 1, 1, 13, 79),
	(3, 'all', 'humans', 2, 1, 0, 3, 9, -11);
INSERT INTO public.ledgers VALUES
	(1, 7, 'yozure', 'shown', '1/15d04d61', 'Asia/Tokyo', 1),
	(2, 7, 'koira', 'shown', '1/15d04d61', 'Asia/Tokyo', 2),
	(3, 7, 'tokyoline', 'shown', '1/15d04d61', 'Asia/Tokyo', 3);
INSERT INTO public.members VALUES
	(7, 1, 'Ann'),
	(7, 2, 'ボー');
INSERT INTO public.notes VALUES
	('last seen', '1790000000.0'),
	('schema', '4');
INSERT INTO public.preferences VALUES
	(2, 'ja', false, false);
INSERT INTO public.records VALUES
	(1, '\x789ca598cd6eab3010855f25f29a2bc536a4b44b36ecd9595554b9e0345193102569a5deaaef7efd530c4cc6aeab2b556e80c37830e3cfc77c924d7f3ec82b79a019799107451ec847fff7edac48462e4a5e2fe4e1911c8d66afcff81fdbb7833cfaffeb8cf4a7ebae3f6af527d9ecded5d3f5bc6b5ff5e146ee2fea4bc7baaa9389f5493aa52368d9561e3b73e6913454476a72dd88423715338d39aceca1b95a53ddc923116c382bcc59c1871b6bd334f602b3caca5caad9707fc35d10dd589195bb988d11b9c65caaf9d0bbedc206d671d66bf30c7dfb6ac6c306b7216d0636617b9ff00fa1bb597f7d659f7610c9c3322387fedd8caebcec3ab568e8c266b3572f663458394a2994e60bfbd883948d520ea56cd104a4ec36812a90c098eb692f3f66b21596a65315a38a62dd3a1547551ca87254057a14785ea04781c7e2e158343812027f46a06a263d16c1ec9ba4f16a92c62b100ba8ea4965e4e1b73d51f160f6353eaa20fbba40638daaeedc9f5009ff59b28c496e1953fb29eb40e3f1600bc4d678e5c851d39968a480c31475724b23cf0b3bebdc8d6c00827d2bbae0e7347284cb878e6d607b688031658c9df3b67317c837f537e5ece34c1933bea3ebf9ed705a343fbc6f07828ace2a2346a29ace264a8c44359bd5488c44159ba3908519339115ffcb98898a25cd86083df0190fe981f708a986670fa996448f9aa31500b99044b51acf2b8d0b11bea333fa6654c3246a283aaa90a32c4985f30af23de93dfe98d79c5ae1129c2e2791eee0c0df1270f44e95772913bff5ed8d2c01f94098ca7b9c918aceede44ec93c55474c16de4fe58e8f9680de518dce4d788fe7e2d039019b695e8367e34356ceacd119013920a048256015704d90809055659880c6602512d0c092e3516185e29e27b2d2877954a5f994242f36a569d88b35785e900e493c4a534dd99687a985cf6848d35f3b49d4d0dca8c25e4ce0d4822b461adb389a5764f5411d5b0c49f0199356d8344f3d55854722cd95a6b9e59b7d036229471a7a568e6ed061b098d83fef260525d35d6ef30d446f3e4787e77e79eb5a7d337b042af3d41db7c2ccc70496b2f264b65415de85bafb06671b016aa2a564734b1901aaf895a51401a30a812ad8bcfac2451a002a5c83932662836f22d3b6741036b8d585a0c70b3e62dd2293e7d75bf3c8d2926416035b4d68e793acaec0ad1b9cd4698b4692e30a1875585f3850617de1794516d9c83295f6912209a8810f31693dc29198c532586afbb332242d5619d37f6576afcf6a6d6bcfd28c672ccb8d50a94e47d9ec8ebbcb56757f26df2755f7b49597adbeba7c5ee5bc2b56f28e6f6497776d9953da95faeca67dbe97f7cb655ba8f2f95ee592159b56f23bb9294bc573d9962b2919f9fa071281f9f8'),
	(2, '\x789cb5584b8fdb2010fe2b15672319fccecd57e76429b728b21c4c6a6b633bb29d565594ff5e86ad362c0b31db6d158985992ff39e81cd0d9dc6a9af17b4211efa5ef71c6dd0cbd84d35f2d0cceb65469b3d1a00721694f6dad783f2f70fe3e0a1f1b274e320d037d47743355d07b4a142c4e5dc2dd5d271c139d5e7997b6899aefda5e243f32009f45c9da6b1af969fe30358bff06a1cf81b818dd761a9583dbd7df52e342cfc0246de50c38529427f5b4bd9fb3d4a666163d9882564c2c83d8a601fc0b26d252166621fb7807825a4b02f0091cee87000f9237b812014c049015f80d8103011d0281c13c9051a054806bb1268091c738044d21a38ee805b4806ec32c06da52500d9c192c14281b1935ca95272250ebe96486db0e400c980510224806304c7402e40cb61b76dd0e17ef76e32b368e37ba81f7f40c62fe7fad7b7102067fe1da2183e50e43d4a46ef238a6ab25a232a78439dcedd65052205a566419ae932d1aba6474ea6c7e6306876454e765127bb12b32cdd2e334a9345cdd6ebe93147428fbdd97a3df66bf1b2a65a1394aed59f5590e65d6af6ee53821cead3d5afc81cc6ffa28b3a154961b6e8f3eac2b5fafe4aa435a3774e959dad55b6836b5f81e8d3d2a9b5a3bf6e214dd04ef13eb0f675614669b92dcd28cdc152319d5a656dcd284dd6560916b1cacacd28bd0e5aa3462d12f9ec822a9d34e6cc0515281a895d65326375fa127b0b961681fabda06493103b4c9596d90b76c6b1824ceca5369bd5faf6ae7d0663589d0224b24f386616f82467f664a84f1ebbabeacd4b9fb415c36a3710dfea43dc98610f1fe0856c2cba601de2db27476232e9bd20e3087230e7c3254523fbd068b1daeb46ab1c03f5c1456a45518603253f99d58bd052629a174583cbb5f7c8abbb4ea8d0d2eefaf89bf16eed927fd53ae3dca993d5173db5176dd462f539fba4f74af384d6e7a5d31c4f5b5ca85a9fbcb59528dbc787fa140dbe52ea31c389b99a748de6dbf6dff4baa62b6f8ca8cf7ba7cdb2c49ac5dca9f52286d3f7a311feff66e304bf1eec7d0f3e98089a403349231e7c428071dec043a91bbab9e50d7efc86c19baaade75630491307cc0f08098e5940190d4e3523f41867c9d1a7bedfd47578e4316be290109e8afd298b384dd29024cc4f588aeebf01f8372598'),
	(3, '\x789c9d9a4b6fe3361080ff8aa0b30dc4b2e3c47b2b8aa20fa0bdb49776112c688bb1195962604b5d7817f9ef1d4aa2387c0c29f76447e163869cc737237fcf5fe5a5666dfe69b5c88face6f9a7bc95d54d9e45c3f3457ee5acbde69f3ee78d1a768627a7ae660d7c3a0f5e16b97c6f856c60f4f7bce4ec0c5f1e1679292efca09ec3c2b26bf9452d7a9017d11cd5561771a8aef0a8bd74f53b3c6067b5e4ab3c9fe557f8b3e6ed45c283babbb65fbe0a580406f20f58a2e5ef4aae612bb5e58935a57af219268937b17c831d4032a544255b56f165dd554c9cd885c123214ab667d79350ff6637f87e38a98df85e5c3bf864dfd8be5bbe75fb5ed7a368bea959edb5ab044caad51f0d3bb2769cc6aeaceaae0c4ee1737e933779ecd7153779ed6ab184191756b1af6ad64dc222b77e31386d01625d59d3a83564cb6b584ecdac85da49f63bf5b77012cd5b5775c3d78bac58c397a0136b8645fb1beb35b976c7418a93d88b7e9b4ac2de1d576a5ce4fbbb6c7ad9d4daec381c4e05c7b23cc2999572daaed687a316ac7b15e58dd56c295ad0b8ee278a962daf1c041ba6ec955a6aeb49c4920dc7db944a1090a1bf4ad97ce3cdb201e987b38351f00c69a94e64daa4bbb041a806eef3268729277154e22df5bd545dc91a78d082002fca38e4a152465bab278bfc0dd41967c281ef618bdea894088d84dd2ad6a91d5805d6b11fece3082633885dc1a11c0761640d77a4a42bfbe9ca12968d8033bdf497061f830cea6e2b0622c93dacd71f62ad6ca13fd013dc80c42a3602bee8e3aef971104eab88ae5e1cd4c3e152995a1246f04acdba75ea8e4753ac9431b2e560433c7ff9f8587ceffdb8f7c75afeab7cfcfdcc6e99ed28d98f30fbcc8fca9dd61b3369654f42663a0e5e99b1853dd63211bdb419bdb64787eedfdfc29964ae3efbd38c2f76a4d2d8db7d91566191e6286b5c6a1cba2397edfd35fbed6f24f0865c77f2c0e4016a4fd36b9267a0a39caf93afbf136db23fd006919b37512779854ebcf0c73bd2dbb139792a2aee5867bda28d430794e4c14c413e69163898262f66ca291996f79914c34d14e30cda98bc28ee8be41c9f17affd03773dcc49b7962e746009a6cba4423af1cc0a153a97f84a3bab0ed933fb052dfb40ae8b3353f2863529ccb03117109252bba93cfbddccda92e2bbc934a9824541fe68cf5334f024151ef025fb2968648eae886592173f114632b4602cc4830390e9ba853144cc565314f4902564ed385604a0d503db6131c55c3aa207680e238fc11aeb12474e7281280c64136ad994aca4409762218f66518ccc364c61f60aa0cfc88e1e3b599ca524b060ca98de94430d9c8fe710e469e3a4081d11f8d89e692127c2c5c9ec4ce031a06e206442be10e50f29d10df38804bd80eef2df5415d8454f8c5e1dbac4f10d9326a23b0c997e8a62d90f61b40c46dd391eed45513a5a795846c714d7f0ac4844c7ff080bb8c04de4523a7a86622dad00f2a9ec1fb4fc13293bb2efe449c652ad1bc97194481f0b598714349a07225d92c5bcf89134b468b57307f7140fa422383e2735c01134293c01108fc972673a224c10ab2d29150ef649a96240e09da85b45d09e62252f4b6e1a98ee8108b70cdb9052d34584b3bd5f99d041c6a9ede8330bd41bb49f1a1e48d60126b3663f9bf14fa41c0456d2b2d04569e19ab5d55c494a1e2f6223754ca420a1d50856a7b432187ce2c4692802056dd4e6f3c2e1c4843affdbc815540fb70875e81bb8ca3080d5d5c1f28f94861901910a8e73c8b111f5d84cd26feb13e99882b0999b8862b800b38e9544b5232112d42ca676d48416645fc37638e21927725a790ead8f94ed3a86cdb098256d53c27d520c8761e043fc3601262a4c707ef6b262b8c7ec24139c89303cbaac1aa079adb9df520ed43c5e9d35c4614c9ce196000e53ebc719716d4e74b55d28190c468f48374a950159a920c29bda4493c2ce6ef3618ff521c16d08d1b4f618c9e414ad45082fd03d8e343fa27ddd54abd96a1ed308ece372b4773abb77ec96105b72552b46da2de4bb7a909136998972c914e9566c91326ccc26d85e228dcd28f97987e70065e4de7d508de47faf1db58ae0a7df04a40b5daacd14f637aa8a72c68d6908d7da91b7206e2f3402343ea1d07771477b53a30176bd1db970a810a6cfe2ee9e668cf5e84b9f90c672c4475209176766547021d4a5233e51d0f830e9e57ce4f53a6db8991cb5cc4608435e3a4186433953141c5e8d9b97df966256a8b7e0c4811d8b436dccb15ee9fbe946539a9203a3283a32dc56f3a0ca90b6c6e91022e24c6a91454f026a6fe32101da998a4c0f7b5cd3d196edf6f182866cbcdd64028b34515ec379744a4b137b7ac86698d2f5398f7f6d76d2144371240ed53804d9506c850517515106467d9c00dd6298f4b221ddd459d3f12440bde96812cd0a6e0ab9a76b34855a42f8547795ce23c40bc8a77bf2241d2ffd0c5c3cd3799268aed28d9a19ed40ea7d38f5aa9aec83667f2125e80e6ea21a718d73de2b538f6bac964f04c05180b5de85d269fa9e8e1add199a5dc7788d649584b25f6721660c1bfff78b09b74b18edd3b9556ae4e578b2e7e5b595dcfc35a74d36bf0e76dfead0bf75f15a8c912ac82f436971ef20d899efc5fda2e9fe9f23a5092fd9e28e2c4ed67eb11f63b8d55ce49c020577bc7b8dc7bd0c3fece40a30570f8bd57af1bcd8c143187ce81f168bd562b358ab719c97b0ccab501af17269ffe294975f4e6087306057b2e2f0ba2bd8badc3d6df7053fac1f0feb72cb8bd56a57149bc7cdaad86e375bbed9ad9f3787edf6e969fbb42d5f77b0c67e5bb0fce33f4f5825c8');
INSERT INTO public.results VALUES
	(1, 1, 3, 4, 9, false, false, '{"spirited_away":1,"dropped_out":1,"bravery":0,"zero_win":0}', '[2,7,10,15,16,21,26,30,32,37,40,50,53,56,61,66,67,73,79,82,84,89,92,97,100]'),
	(1, 2, 2, 2, 28, false, false, '{"spirited_away":0,"dropped_out":2,"bravery":0,"zero_win":1}', '[3,6,9,14,19,20,27,29,35,36,43,44,47,54,55,60,65,70,72,83,87,88,95,96,103]'),
	(2, 1, 1, 1, 0, false, false, '{"dog":0,"blue_mattis":0,"takes":1}', '[1,6,10,12,18,20,27,30,32,37,43,54,55,60,65,69,73,78,79,83,87,88,91]'),
	(2, 2, 2, 1, 0, false, false, '{"dog":0,"blue_mattis":0,"takes":5}', '[2,7,11,13,19,21,24,31,33,38,40,47,51,56,61,66,70,74,75,80,84,85,89,92,95,97,98]'),
	(3, 1, 1, 1, 13, false, false, '{"tricks":13,"trump_tricks":4,"namings":12}', '[1,6,8,12,18,21,25,31,35,36,40,47,51,53,57,60,64,71,74,83,87,90,94,96,101,105,110,112,116,122,127,131,132,136,141,145,149,152]'),
	(3, 2, 3, 3, 9, false, false, '{"tricks":9,"trump_tricks":3,"namings":9}', '[3,4,10,14,16,23,27,29,33,42,45,49,55,59,62,66,69,72,76,81,85,88,92,98,103,107,108,114,120,125,129,134,138,143,147,151,154,156]');
INSERT INTO public.servers VALUES
	(7, 'ja', 'Asia/Tokyo', '[]', NULL, false);
INSERT INTO public.steps VALUES
	(4, 3, '[{"deal":{"hands":[["R1","B1","B2","Y3","G5","G5","Y5","Y3"],["R4","Y2","B3","G4","R2","Y1","B1","Y5"],["B3","G1","G3","R2","G4","R4","Y4","R1"],["G1","R3","G2","G3","B4","Y4","Y2","R3"]],"stock":["Y1","B5","R5","B2","G2","B4","R5","B5"]}}]'),
	(4, 4, '[{"seat":1,"move":"aside R2 B1","legal":28},{"seat":3,"move":"aside R3 Y2","legal":22}]'),
	(4, 5, '[{"seat":2,"move":"aside R1 R2","legal":28}]'),
	(4, 6, '[{"seat":0,"move":"aside R1 B1","legal":17}]'),
	(4, 7, '[{"seat":0,"move":"play B2","legal":4}]'),
	(4, 8, '[{"seat":1,"move":"play B3","legal":1}]'),
	(4, 9, '[{"seat":2,"move":"play B3","legal":1}]'),
	(4, 10, '[{"seat":3,"move":"play B4","legal":1}]'),
	(4, 11, '[{"seat":3,"move":"play G1","legal":6}]'),
	(4, 12, '[{"seat":0,"move":"play G5","legal":1}]'),
	(4, 13, '[{"seat":1,"move":"play G4","legal":1}]'),
	(4, 14, '[{"seat":2,"move":"play G1","legal":3}]'),
	(4, 15, '[{"seat":0,"move":"play Y3","legal":4}]'),
	(4, 16, '[{"seat":1,"move":"play Y1","legal":3}]'),
	(4, 17, '[{"seat":2,"move":"play Y4","legal":1}]'),
	(4, 18, '[{"seat":3,"move":"play Y4","legal":1}]'),
	(4, 19, '[{"seat":3,"move":"play R3","legal":4}]'),
	(4, 20, '[{"seat":0,"move":"play Y3","legal":3}]'),
	(4, 21, '[{"seat":1,"move":"play R4","legal":1}]'),
	(4, 22, '[{"seat":2,"move":"play R4","legal":1}]'),
	(4, 23, '[{"seat":2,"move":"play G4","legal":3}]'),
	(4, 24, '[{"seat":3,"move":"play G2","legal":2}]'),
	(4, 25, '[{"seat":0,"move":"play G5","legal":1}]'),
	(4, 26, '[{"seat":1,"move":"play Y2","legal":2}]'),
	(4, 27, '[{"seat":0,"move":"drop","legal":2}]'),
	(4, 28, '[{"seat":1,"move":"play Y5","legal":2}]'),
	(4, 29, '[{"seat":2,"move":"play G3","legal":1}]'),
	(4, 30, '[{"seat":3,"move":"play G3","legal":1},{"deal":{"hands":[["B2","B1","R1","G5","R2","Y3","Y1","G3"],["R3","B4","B5","Y5","B5","G1","R5","G4"],["Y5","R4","B1","G1","G4","G2","Y2","R5"],["B2","B3","R2","B3","G3","Y4","Y4","R3"]],"stock":["Y3","Y2","G2","G5","B4","R4","R1","Y1"]}}]'),
	(4, 31, '[{"seat":1,"move":"trump B","legal":4}]'),
	(4, 32, '[{"seat":1,"move":"aside R3 G1","legal":22},{"seat":3,"move":"aside R2 Y4","legal":17}]'),
	(4, 33, '[{"seat":2,"move":"aside R4 Y2","legal":28}]'),
	(4, 34, '[{"seat":0,"move":"aside R1 Y1","legal":28}]'),
	(4, 35, '[{"seat":1,"move":"play G4","legal":5}]'),
	(4, 36, '[{"seat":2,"move":"play G1","legal":3}]'),
	(4, 37, '[{"seat":3,"move":"play G3","legal":1}]'),
	(4, 38, '[{"seat":0,"move":"play G3","legal":2}]'),
	(4, 39, '[{"seat":1,"move":"play Y5","legal":5}]'),
	(4, 40, '[{"seat":2,"move":"play Y5","legal":1}]'),
	(4, 41, '[{"seat":3,"move":"play Y4","legal":1}]'),
	(4, 42, '[{"seat":0,"move":"play Y3","legal":1}]'),
	(5, 3, '[{"deal":{"hands":[["6s","Ah","8s"],["4d","6d","Qc"],["Kc","Jc","6c"],["Th","Ad","Ts"]],"stock":["6h","Jd","9c","2c","As","4h","7d","Ks","4c","9h","9d","8c","2d","7c","9s","3c","Ac","2h","Kd","8h","Td","Tc","4s","5h","Kh","2s","Qs","Js","5c","Qd","5d","Qh","5s","8d","3h","7s","3d","Jh","7h","3s"]}}]'),
	(5, 4, '[{"seat":0,"move":"play 6s","legal":4}]'),
	(5, 5, '[{"seat":1,"move":"play 4d","legal":4}]'),
	(5, 6, '[{"seat":2,"move":"play 6c","legal":4},{"seat":3,"move":"flip","legal":4}]'),
	(5, 7, '[{"seat":0,"move":"play 8s","legal":3}]'),
	(5, 8, '[{"seat":2,"move":"flip","legal":3},{"seat":3,"move":"play Th","legal":4},{"seat":2,"move":"flip","legal":4},{"seat":3,"move":"play 2c","legal":4}]'),
	(5, 9, '[{"seat":0,"move":"play 4h","legal":4}]'),
	(5, 10, '[{"seat":1,"move":"play 7d","legal":4}]'),
	(5, 11, '[{"seat":2,"move":"flip","legal":4},{"seat":3,"move":"play 4c","legal":4}]'),
	(6, 3, '[{"deal":{"hands":[["Ah","Td","Jc"],["7s","2d","8d"],["7c","6s","4s"],["4d","2s","Qh"]],"stock":["6h","5h","3d","3h","9h","Qs","Kd","6c","Qd","8h","3s","7h","Ks","5d","4h","As","3c","Th","Qc","8c","9s","Tc","7d","Js","Kh","5c","Ac","Ts","Jd","Jh","4c","2h","6d","5s","2c","8s","9c","9d","Ad","Kc"]}}]'),
	(6, 4, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 5, '[{"seat":1,"move":"play 2d","legal":4}]'),
	(6, 6, '[{"seat":2,"move":"play 4s","legal":4}]'),
	(6, 7, '[{"seat":3,"move":"play 4d","legal":4}]'),
	(6, 8, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 9, '[{"seat":1,"move":"play 8d","legal":4}]'),
	(6, 10, '[{"seat":2,"move":"play 7c","legal":4}]'),
	(6, 11, '[{"seat":3,"move":"play 3h","legal":4}]'),
	(6, 12, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 13, '[{"seat":1,"move":"play 7s","legal":4}]'),
	(6, 14, '[{"seat":2,"move":"play 6s","legal":4}]'),
	(6, 15, '[{"seat":3,"move":"play 6c","legal":4}]'),
	(6, 16, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 17, '[{"seat":1,"move":"play 8h","legal":4}]'),
	(6, 18, '[{"seat":2,"move":"play 3d","legal":4}]'),
	(6, 19, '[{"seat":3,"move":"play 7h","legal":4}]'),
	(6, 20, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 21, '[{"seat":1,"move":"play 5d","legal":4}]'),
	(6, 22, '[{"seat":2,"move":"play 4h","legal":4}]'),
	(6, 23, '[{"seat":3,"move":"play 2s","legal":4}]'),
	(6, 24, '[{"seat":1,"move":"play 5h","legal":4}]'),
	(6, 25, '[{"seat":2,"move":"play 3s","legal":4}]'),
	(6, 26, '[{"seat":3,"move":"flip","legal":4}]'),
	(6, 27, '[{"seat":0,"move":"flip","legal":4},{"seat":0,"move":"flip","legal":4}]'),
	(6, 28, '[{"seat":1,"move":"play 7d","legal":4}]'),
	(6, 29, '[{"seat":2,"move":"play Js","legal":4}]'),
	(6, 30, '[{"seat":3,"move":"play 8c","legal":4}]'),
	(6, 31, '[{"seat":0,"move":"flip","legal":4}]'),
	(6, 32, '[{"seat":1,"move":"play 5c","legal":4}]'),
	(6, 33, '[{"seat":2,"move":"flip","legal":4}]'),
	(6, 34, '[{"seat":3,"move":"play Ts","legal":4}]'),
	(6, 35, '[{"seat":0,"move":"play Td","legal":4},{"seat":2,"move":"flip","legal":4},{"seat":0,"move":"play 2h","legal":4}]'),
	(6, 36, '[{"seat":1,"move":"play 6d","legal":4}]'),
	(6, 37, '[{"seat":2,"move":"flip","legal":4}]'),
	(6, 38, '[{"seat":3,"move":"play 5s","legal":4}]'),
	(6, 39, '[{"seat":1,"move":"play 8s","legal":4}]'),
	(6, 40, '[{"seat":2,"move":"flip","legal":4}]'),
	(6, 41, '[{"seat":3,"move":"play 9c","legal":3}]'),
	(6, 42, '[{"seat":0,"move":"play 9d","legal":3},{"seat":2,"move":"play Qc","legal":3}]'),
	(6, 43, '[{"seat":3,"move":"play Qh","legal":2}]'),
	(6, 44, '[{"seat":0,"move":"play Jc","legal":2}]'),
	(6, 45, '[{"seat":1,"move":"play Th","legal":2}]'),
	(6, 46, '[{"seat":2,"move":"play Ac","legal":2},{"seat":3,"move":"play As","legal":1},{"seat":2,"move":"play Kd","legal":1},{"seat":0,"move":"play Ah","legal":1},{"seat":1,"move":"play Qs","legal":1},{"seat":0,"move":"play 2d-4d","legal":72}]'),
	(6, 47, '[{"seat":1,"move":"play 5d-6d","legal":7}]'),
	(6, 48, '[{"seat":2,"move":"play 9d","legal":10}]'),
	(6, 49, '[{"seat":3,"move":"play Kc","legal":2}]'),
	(6, 50, '[{"seat":0,"move":"play 3s-4s","legal":66}]'),
	(6, 51, '[{"seat":1,"move":"play 5s","legal":5}]'),
	(6, 52, '[{"seat":2,"move":"play 8s","legal":8},{"seat":2,"move":"play Th","legal":11},{"seat":0,"move":"play Jh","legal":21}]'),
	(6, 53, '[{"seat":1,"move":"play 2c","legal":4}]'),
	(6, 54, '[{"seat":1,"move":"play 2h","legal":4}]'),
	(6, 55, '[{"seat":2,"move":"play Qh","legal":7},{"seat":0,"move":"play Kh-Ah","legal":20},{"seat":0,"move":"play 3h","legal":59}]'),
	(6, 56, '[{"seat":1,"move":"play 4h","legal":3}]'),
	(6, 57, '[{"seat":2,"move":"play 9c","legal":6},{"seat":2,"move":"play Kd-Ad","legal":8},{"seat":0,"move":"play 4c","legal":17}]'),
	(6, 58, '[{"seat":1,"move":"take","legal":1}]'),
	(6, 59, '[{"seat":2,"move":"play Ac","legal":5},{"seat":0,"move":"take","legal":1}]'),
	(6, 60, '[{"seat":1,"move":"take","legal":1}]'),
	(6, 61, '[{"seat":2,"move":"play As","legal":4},{"seat":0,"move":"play 4c","legal":17}]'),
	(6, 62, '[{"seat":1,"move":"play Ac","legal":2}]'),
	(6, 63, '[{"seat":1,"move":"play 2s","legal":5}]'),
	(6, 64, '[{"seat":2,"move":"play Jc-Qc","legal":4},{"seat":0,"move":"take","legal":1}]'),
	(6, 65, '[{"seat":1,"move":"take","legal":1}]'),
	(6, 66, '[{"seat":0,"move":"play 2s","legal":54}]'),
	(6, 67, '[{"seat":1,"move":"play 3c","legal":5}]'),
	(7, 3, '[{"deal":{"hands":[["kita-senju","ningyocho","shinjuku-sanchome","takadanobaba","kokkai-gijidomae","ebisu","shinjuku","omote-sando","ichigaya","kuramae"],["meiji-jingumae","shirokane-takanawa","oshiage","ikebukuro","mitsukoshimae","morishita","yotsuya","yurakucho","daimon","roppongi"],["shimbashi","shibuya","kasumigaseki","kanda","aoyama-itchome","tokyo","akasaka-mitsuke","kayabacho","hongo-sanchome","asakusa"],["sumiyoshi","komagome","kasuga","meguro","kiyosumi-shirakawa","tameike-sanno","nagatacho","ginza","nihombashi","jimbocho"]],"stock":["otemachi","mita","tsukishima","gotanda","nishi-nippori","nakano-sakaue","hibiya","kudanshita","iidabashi","korakuen","monzen-nakacho","shirokanedai","yoyogi","azabu-juban","sugamo","higashi-ginza","higashi-shinjuku","akihabara","ueno","kotake-mukaihara"]}}]'),
	(7, 4, '[{"seat":0,"move":"play shinjuku-sanchome S","legal":35}]'),
	(7, 5, '[{"seat":1,"move":"play morishita","legal":1}]'),
	(7, 6, '[{"seat":2,"move":"play akasaka-mitsuke","legal":6}]'),
	(7, 7, '[{"seat":3,"move":"play sumiyoshi","legal":2}]'),
	(7, 8, '[{"seat":0,"move":"play shinjuku S","legal":31}]'),
	(7, 9, '[{"seat":1,"move":"play yurakucho","legal":5}]'),
	(7, 10, '[{"seat":2,"move":"play hongo-sanchome","legal":7}]'),
	(7, 11, '[{"seat":3,"move":"play jimbocho","legal":1}]'),
	(7, 12, '[{"seat":0,"move":"play omote-sando Z","legal":26}]'),
	(7, 13, '[{"seat":1,"move":"play oshiage","legal":2}]'),
	(7, 14, '[{"seat":2,"move":"play shibuya","legal":1}]'),
	(7, 15, '[{"seat":3,"move":"play kiyosumi-shirakawa","legal":2}]'),
	(7, 16, '[{"seat":2,"move":"play aoyama-itchome G","legal":24}]'),
	(7, 17, '[{"seat":3,"move":"play tameike-sanno","legal":3}]'),
	(7, 18, '[{"seat":0,"move":"play kuramae","legal":2}]'),
	(7, 19, '[{"seat":1,"move":"play mitsukoshimae","legal":1}]'),
	(7, 20, '[{"seat":2,"move":"play shimbashi G","legal":20}]'),
	(7, 21, '[{"seat":3,"move":"play nihombashi","legal":2}]'),
	(7, 22, '[{"seat":0,"move":"play ningyocho","legal":3}]'),
	(7, 23, '[{"seat":1,"move":"play daimon","legal":3}]'),
	(7, 24, '[{"seat":2,"move":"play kanda JY","legal":16}]'),
	(7, 25, '[{"seat":3,"move":"play komagome","legal":2}]'),
	(7, 26, '[{"seat":0,"move":"play takadanobaba","legal":2}]'),
	(7, 27, '[{"seat":1,"move":"play ikebukuro","legal":1}]'),
	(7, 28, '[{"seat":2,"move":"play tokyo JY","legal":13}]'),
	(7, 29, '[{"seat":3,"move":"play meguro","legal":1}]'),
	(7, 30, '[{"seat":0,"move":"play ebisu","legal":1}]'),
	(7, 31, '[{"seat":1,"move":"play yotsuya","legal":1}]'),
	(7, 32, '[{"seat":1,"move":"play meiji-jingumae C","legal":9}]'),
	(7, 33, '[{"seat":2,"move":"play kasumigaseki","legal":1}]'),
	(7, 34, '[{"seat":3,"move":"play ginza","legal":1}]'),
	(7, 35, '[{"seat":0,"move":"play kita-senju","legal":2}]'),
	(7, 36, '[{"seat":1,"move":"play shirokane-takanawa N","legal":6}]'),
	(7, 37, '[{"seat":2,"move":"play asakusa","legal":2}]'),
	(7, 38, '[{"seat":3,"move":"play nagatacho","legal":1}]'),
	(7, 39, '[{"seat":0,"move":"play ichigaya","legal":1}]'),
	(7, 40, '[{"seat":1,"move":"play roppongi H","legal":3}]'),
	(7, 41, '[{"seat":2,"move":"play kayabacho","legal":1}]'),
	(7, 42, '[{"seat":3,"move":"play kasuga","legal":1}]'),
	(7, 43, '[{"seat":0,"move":"play kokkai-gijidomae","legal":1},{"deal":{"hands":[["asakusa","kokkai-gijidomae","shimbashi","nagatacho","nihombashi","shinjuku","korakuen","daimon","kayabacho","kanda"],["kiyosumi-shirakawa","tsukishima","ichigaya","sumiyoshi","higashi-ginza","akihabara","ningyocho","kuramae","shirokane-takanawa","ueno"],["azabu-juban","kudanshita","yoyogi","higashi-shinjuku","jimbocho","tokyo","gotanda","hongo-sanchome","shibuya","sugamo"],["oshiage","morishita","yotsuya","nakano-sakaue","otemachi","ebisu","yurakucho","aoyama-itchome","mitsukoshimae","kita-senju"]],"stock":["shirokanedai","mita","monzen-nakacho","ginza","takadanobaba","kasuga","meguro","ikebukuro","komagome","shinjuku-sanchome","tameike-sanno","roppongi","kasumigaseki","hibiya","meiji-jingumae","kotake-mukaihara","iidabashi","nishi-nippori","omote-sando","akasaka-mitsuke"]}}]'),
	(7, 44, '[{"seat":1,"move":"play shirokane-takanawa N","legal":32}]'),
	(7, 45, '[{"seat":2,"move":"play azabu-juban","legal":1}]'),
	(7, 46, '[{"seat":3,"move":"play yotsuya","legal":1}]'),
	(7, 47, '[{"seat":0,"move":"play korakuen","legal":2}]'),
	(7, 48, '[{"seat":1,"move":"play ueno JY","legal":29}]'),
	(7, 49, '[{"seat":2,"move":"play tokyo","legal":1}]'),
	(7, 50, '[{"seat":3,"move":"play yurakucho","legal":2}]'),
	(7, 51, '[{"seat":0,"move":"play kanda","legal":3}]'),
	(7, 52, '[{"seat":2,"move":"play higashi-shinjuku E","legal":28}]'),
	(7, 53, '[{"seat":3,"move":"play morishita","legal":3}]'),
	(7, 54, '[{"seat":0,"move":"play daimon","legal":2}]'),
	(7, 55, '[{"seat":1,"move":"play tsukishima","legal":3}]'),
	(7, 56, '[{"seat":2,"move":"play shibuya G","legal":25}]'),
	(7, 57, '[{"seat":3,"move":"play mitsukoshimae","legal":2}]');
INSERT INTO public.tables VALUES
	(4, 7, 1, NULL, true, false, '[1,2]', 42, 0, 1790000000, 1790000090, NULL, NULL, '{"id":4,"guild_id":7,"channel_id":1,"setup":{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-yozure-19","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":2,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[2,6,11,14,19,20,31,34,38],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[3,4,9,12,17,22,24,32,36,40],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":42,"handovers":0,"removed":[],"turn":35,"move_numbers":[10,11,10,10],"dealt":2,"state":null}', '{"round":{"prizes":[1,2,3,4,5,10],"hands":[["R2","B1","B2","G5"],["R5","B4","B5","B5"],["R5","B1","G2","G4"],["R3","B2","B3","B3"]],"stock":["Y3","Y2","G2","G5","B4","R4","R1","Y1"],"discards":[[],[],[],[]],"asides":[["R1","Y1"],["R3","G1"],["R4","Y2"],["R2","Y4"]],"order":[2,3,0,1],"trick":[],"played":["G4","G1","G3","G3","Y5","Y5","Y4","Y3"],"voids":["","","",""],"score_cards":[[],[1],[2],[]],"spectre":[0,0,0,0],"tricks_done":2,"trump":"B","spirited":[],"brave":null},"phase":"play","waiting":[],"history":[[{"status":"dropped_out","score_cards":[2,5],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"spirited_away","score_cards":[],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":0},{"status":"in","score_cards":[4],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"in","score_cards":[1,3],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7}]],"events":[{"type":"RoundStarted","number":1,"starter":0,"trailing":[]},{"type":"SetAside","seat":1},{"type":"SetAside","seat":3},{"type":"SetAside","seat":2},{"type":"SetAside","seat":0},{"type":"Played","seat":0,"card":"B2"},{"type":"Played","seat":1,"card":"B3"},{"type":"Played","seat":2,"card":"B3"},{"type":"Played","seat":3,"card":"B4"},{"type":"TrickEnded","number":1,"plays":[{"type":"Played","seat":0,"card":"B2"},{"type":"Played","seat":1,"card":"B3"},{"type":"Played","seat":2,"card":"B3"},{"type":"Played","seat":3,"card":"B4"}],"prize":1,"winner":3,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":3,"card":"G1"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"TrickEnded","number":2,"plays":[{"type":"Played","seat":3,"card":"G1"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"}],"prize":2,"winner":0,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"Y1"},{"type":"Played","seat":2,"card":"Y4"},{"type":"Played","seat":3,"card":"Y4"},{"type":"TrickEnded","number":3,"plays":[{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"Y1"},{"type":"Played","seat":2,"card":"Y4"},{"type":"Played","seat":3,"card":"Y4"}],"prize":3,"winner":3,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":3,"card":"R3"},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"R4"},{"type":"Played","seat":2,"card":"R4"},{"type":"TrickEnded","number":4,"plays":[{"type":"Played","seat":3,"card":"R3"},{"type":"Played","seat":0,"card":"Y3"},{"type":"Played","seat":1,"card":"R4"},{"type":"Played","seat":2,"card":"R4"}],"prize":4,"winner":2,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":2,"card":"G4"},{"type":"Played","seat":3,"card":"G2"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"Y2"},{"type":"TrickEnded","number":5,"plays":[{"type":"Played","seat":2,"card":"G4"},{"type":"Played","seat":3,"card":"G2"},{"type":"Played","seat":0,"card":"G5"},{"type":"Played","seat":1,"card":"Y2"}],"prize":5,"winner":0,"spirited":null,"spectre":[0,0,0,0]},{"type":"DroppedOut","seat":0,"trick":6},{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"G3"},{"type":"Played","seat":3,"card":"G3"},{"type":"TrickEnded","number":6,"plays":[{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"G3"},{"type":"Played","seat":3,"card":"G3"}],"prize":10,"winner":null,"spirited":1,"spectre":[0,0,3,3]},{"type":"RoundEnded","number":1,"scores":[{"status":"dropped_out","score_cards":[2,5],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"spirited_away","score_cards":[],"spectre":0,"zero_win":0,"bravery":0,"penalty":0,"total":0},{"status":"in","score_cards":[4],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7},{"status":"in","score_cards":[1,3],"spectre":3,"zero_win":0,"bravery":0,"penalty":0,"total":7}]},{"type":"RoundStarted","number":2,"starter":1,"trailing":[1]},{"type":"TrumpNamed","seat":1,"suit":"B"},{"type":"SetAside","seat":1},{"type":"SetAside","seat":3},{"type":"SetAside","seat":2},{"type":"SetAside","seat":0},{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"Played","seat":3,"card":"G3"},{"type":"Played","seat":0,"card":"G3"},{"type":"TrickEnded","number":1,"plays":[{"type":"Played","seat":1,"card":"G4"},{"type":"Played","seat":2,"card":"G1"},{"type":"Played","seat":3,"card":"G3"},{"type":"Played","seat":0,"card":"G3"}],"prize":1,"winner":1,"spirited":null,"spectre":[0,0,0,0]},{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"Y5"},{"type":"Played","seat":3,"card":"Y4"},{"type":"Played","seat":0,"card":"Y3"},{"type":"TrickEnded","number":2,"plays":[{"type":"Played","seat":1,"card":"Y5"},{"type":"Played","seat":2,"card":"Y5"},{"type":"Played","seat":3,"card":"Y4"},{"type":"Played","seat":0,"card":"Y3"}],"prize":2,"winner":2,"spirited":null,"spectre":[0,0,0,0]}]}'),
	(5, 7, 1, NULL, true, false, '[1,2]', 11, 0, 1790000000, 1790000090, NULL, NULL, '{"id":5,"guild_id":7,"channel_id":1,"setup":{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-koira-5","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[1,10],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[0,4,9],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":11,"handovers":0,"removed":[],"turn":13,"move_numbers":[3,2,4,4],"dealt":1,"state":null}', '{"rules":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"hands":[2252083281526784,1180672,2688,140737521909760],"piles":[0,0,1169898898489361,0],"stock":[40,31,35,14,44,27,19,42,36,16,23,3,48,49,39,37,29,41,8,21,32,24,26,12,1,46,5,13],"story":{"takes":[0,0,0,0],"events":[{"type":"Played","seat":0,"cards":["6s"]},{"type":"Played","seat":1,"cards":["4d"]},{"type":"Played","seat":2,"cards":["6c"]},{"type":"Flipped","seat":3,"card":"6h"},{"type":"Tied","seats":[0,2,3]},{"type":"Played","seat":0,"cards":["8s"]},{"type":"Flipped","seat":2,"card":"Jd"},{"type":"Played","seat":3,"cards":["Th"]},{"type":"Won","seat":2,"cards":["6s","4d","6c","6h","8s","Jd","Th"]},{"type":"Flipped","seat":2,"card":"Ks"},{"type":"Played","seat":3,"cards":["2c"]},{"type":"Played","seat":0,"cards":["4h"]},{"type":"Played","seat":1,"cards":["7d"]},{"type":"Won","seat":2,"cards":["Ks","2c","4h","7d"]},{"type":"Flipped","seat":2,"card":"8c"},{"type":"Played","seat":3,"cards":["4c"]}],"history":[]},"phase":1,"turn":0,"table":[[2,64],[3,4]],"trump_card":null,"trump_owner":null,"lots":[],"contenders":[2,3,0,1],"round_start":0,"last_winner":2,"gone":0,"size":0,"dry_tricks":0,"someone_went_out":false,"out":[],"losers":[]}'),
	(6, 7, 1, NULL, true, false, '[1,2]', 67, 0, 1790000000, 1790000090, NULL, NULL, '{"id":6,"guild_id":7,"channel_id":1,"setup":{"game":"koira","seats":4,"options":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-koira-34","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":3,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[3,7,11,15,19,22,27,31,37,40,43,54],"missed":0},{"user_id":2,"name":"ボー","seat":1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[1,5,9,13,17,20,25,29,35,38,45,52,56,60,61,65,69,72,75,76,79,81],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":67,"handovers":0,"removed":[],"turn":82,"move_numbers":[23,23,23,13],"dealt":1,"state":null}', '{"rules":{"min_run":2,"split_ties":false,"trump_ends":false,"runs_from_two":false,"take_one":false,"count_cards":false},"hands":[2207836007039352,50333184,0,0],"piles":[0,0,0,0],"stock":[],"story":{"takes":[2,3,0,0],"events":[{"type":"Played","seat":0,"cards":["9d"]},{"type":"Won","seat":2,"cards":["8s","Ad","9c","9d"]},{"type":"TrumpShown","seat":3,"card":"Kc"},{"type":"Played","seat":2,"cards":["Qc"]},{"type":"Played","seat":3,"cards":["Qh"]},{"type":"Played","seat":0,"cards":["Jc"]},{"type":"Played","seat":1,"cards":["Th"]},{"type":"Tied","seats":[2,3]},{"type":"Played","seat":2,"cards":["Ac"]},{"type":"Played","seat":3,"cards":["As"]},{"type":"Tied","seats":[2,3]},{"type":"Played","seat":2,"cards":["Kd"]},{"type":"LeftTie","seat":3},{"type":"Won","seat":2,"cards":["Qc","Qh","Jc","Th","Ac","As","Kd"]},{"type":"Played","seat":0,"cards":["Ah"]},{"type":"Played","seat":1,"cards":["Qs"]},{"type":"Won","seat":0,"cards":["Ah","Qs"]},{"type":"PhaseTwoBegan","hand_sizes":[32,8,11,1]},{"type":"Played","seat":0,"cards":["2d","3d","4d"]},{"type":"Played","seat":1,"cards":["5d","6d"]},{"type":"Played","seat":2,"cards":["9d"]},{"type":"Played","seat":3,"cards":["Kc"]},{"type":"WentOut","seat":3},{"type":"Completed","seat":3,"plays":[["2d","3d","4d"],["5d","6d"],["9d"],["Kc"]]},{"type":"Played","seat":0,"cards":["3s","4s"]},{"type":"Played","seat":1,"cards":["5s"]},{"type":"Played","seat":2,"cards":["8s"]},{"type":"Completed","seat":2,"plays":[["3s","4s"],["5s"],["8s"]]},{"type":"Played","seat":2,"cards":["Th"]},{"type":"Played","seat":0,"cards":["Jh"]},{"type":"Played","seat":1,"cards":["2c"]},{"type":"Completed","seat":1,"plays":[["Th"],["Jh"],["2c"]]},{"type":"Played","seat":1,"cards":["2h"]},{"type":"Played","seat":2,"cards":["Qh"]},{"type":"Played","seat":0,"cards":["Kh","Ah"]},{"type":"Completed","seat":0,"plays":[["2h"],["Qh"],["Kh","Ah"]]},{"type":"Played","seat":0,"cards":["3h"]},{"type":"Played","seat":1,"cards":["4h"]},{"type":"Played","seat":2,"cards":["9c"]},{"type":"Completed","seat":2,"plays":[["3h"],["4h"],["9c"]]},{"type":"Played","seat":2,"cards":["Kd","Ad"]},{"type":"Played","seat":0,"cards":["4c"]},{"type":"Took","seat":1,"cards":["Kd","Ad"]},{"type":"Played","seat":2,"cards":["Ac"]},{"type":"Took","seat":0,"cards":["4c"]},{"type":"Took","seat":1,"cards":["Ac"]},{"type":"Emptied","seat":1},{"type":"Played","seat":2,"cards":["As"]},{"type":"Played","seat":0,"cards":["4c"]},{"type":"Played","seat":1,"cards":["Ac"]},{"type":"Completed","seat":1,"plays":[["As"],["4c"],["Ac"]]},{"type":"Played","seat":1,"cards":["2s"]},{"type":"Played","seat":2,"cards":["Jc","Qc"]},{"type":"WentOut","seat":2},{"type":"Took","seat":0,"cards":["2s"]},{"type":"Took","seat":1,"cards":["Jc","Qc"]},{"type":"Emptied","seat":1},{"type":"Played","seat":0,"cards":["2s"]},{"type":"Played","seat":1,"cards":["3c"]},{"type":"Completed","seat":1,"plays":[["2s"],["3c"]]}],"history":[[32,8,11,1],[29,6,10,0],[27,5,9,0],[26,4,8,0],[24,3,7,0],[23,2,6,0],[23,5,3,0],[22,4,2,0],[23,5,0,0],[22,4,0,0]]},"phase":2,"turn":1,"table":[],"trump_card":11,"trump_owner":3,"lots":[],"contenders":[],"round_start":0,"last_winner":0,"gone":2295763569997959,"size":2,"dry_tricks":0,"someone_went_out":false,"out":[3,2],"losers":[]}'),
	(7, 7, 1, NULL, true, false, '[1,2]', 57, 0, 1790000000, 1790000090, NULL, NULL, '{"id":7,"guild_id":7,"channel_id":1,"setup":{"game":"tokyoline","seats":4,"options":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"live-tokyoline-25","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":2,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[2,6,10,12,16,20,24,29,33,41,45,48,52],"missed":0},{"user_id":2,"name":"ボー","seat":0,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[0,4,8,14,18,22,26,31,35,43,47,50],"missed":0}],"sitting":null,"phase":"playing","closure":null,"version":57,"handovers":0,"removed":[],"turn":54,"move_numbers":[13,13,14,14],"dealt":2,"state":null}', '{"rules":{"deals":0,"direction":"outer","scoring":"tricks","trump":"all","follow":"metro","must_win":true},"hands":[105724924395528,2252074964231170,289356276192841984,6665791340612],"stock":14224944117105281,"leader":2,"plays":[{"type":"played","seat":2,"card":"shibuya","line":"G"},{"type":"played","seat":3,"card":"mitsukoshimae"}],"taken":[0,144396663086120976,702561559049799712,0],"points":[0,1,2,0],"history":[[2,3,4,1]],"tallies":[{"tricks":2,"trump_tricks":0,"namings":3},{"tricks":4,"trump_tricks":1,"namings":5},{"tricks":6,"trump_tricks":0,"namings":6},{"tricks":1,"trump_tricks":1,"namings":0}],"events":[{"type":"played","seat":1,"card":"shirokane-takanawa","line":"N"},{"type":"played","seat":2,"card":"asakusa"},{"type":"played","seat":3,"card":"nagatacho"},{"type":"played","seat":0,"card":"ichigaya"},{"type":"trick_won","deal":1,"trick":9,"seat":1,"card":"shirokane-takanawa","line":"N","number":3,"trump":false,"points":1},{"type":"played","seat":1,"card":"roppongi","line":"H"},{"type":"played","seat":2,"card":"kayabacho"},{"type":"played","seat":3,"card":"kasuga"},{"type":"played","seat":0,"card":"kokkai-gijidomae"},{"type":"trick_won","deal":1,"trick":10,"seat":3,"card":"kasuga","line":"E","number":7,"trump":true,"points":1},{"type":"deal_scored","deal":1,"tricks":[2,3,4,1],"points":[2,3,4,1],"totals":[2,3,4,1]},{"type":"dealt","deal":2,"leader":1},{"type":"played","seat":1,"card":"shirokane-takanawa","line":"N"},{"type":"played","seat":2,"card":"azabu-juban"},{"type":"played","seat":3,"card":"yotsuya"},{"type":"played","seat":0,"card":"korakuen"},{"type":"trick_won","deal":2,"trick":1,"seat":1,"card":"shirokane-takanawa","line":"N","number":3,"trump":false,"points":1},{"type":"played","seat":1,"card":"ueno","line":"JY"},{"type":"played","seat":2,"card":"tokyo"},{"type":"played","seat":3,"card":"yurakucho"},{"type":"played","seat":0,"card":"kanda"},{"type":"trick_won","deal":2,"trick":2,"seat":2,"card":"tokyo","line":"JY","number":1,"trump":false,"points":1},{"type":"played","seat":2,"card":"higashi-shinjuku","line":"E"},{"type":"played","seat":3,"card":"morishita"},{"type":"played","seat":0,"card":"daimon"},{"type":"played","seat":1,"card":"tsukishima"},{"type":"trick_won","deal":2,"trick":3,"seat":2,"card":"higashi-shinjuku","line":"E","number":2,"trump":false,"points":1},{"type":"played","seat":2,"card":"shibuya","line":"G"},{"type":"played","seat":3,"card":"mitsukoshimae"}]}'),
	(8, 7, 1, NULL, true, false, '[1,2,3]', 3, 0, 1790000000, 1790000300, NULL, NULL, '{"id":8,"guild_id":7,"channel_id":1,"setup":{"game":"yozure","seats":4,"options":{"five_tricks":false},"language":"en","level":"normal","pace":"normal","hints":false,"kind":"public","day":null,"closes_at":null},"seed":"seed","since":1790000000.0,"players":[{"user_id":1,"name":"Ann","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0},{"user_id":2,"name":"ボー","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0},{"user_id":3,"name":"Cy","seat":-1,"presence":"here","substitute":false,"quit":false,"voted_at":null,"timeouts":0,"own_moves":[],"missed":0}],"sitting":null,"phase":"lobby","closure":null,"version":3,"handovers":0,"removed":[],"turn":0,"move_numbers":[],"dealt":0,"state":null}', NULL);
SELECT pg_catalog.setval('public.finishes_number_seq', 3, true);
SELECT pg_catalog.setval('public.ledgers_id_seq', 3, true);
SELECT pg_catalog.setval('public.tables_id_seq', 8, true);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (guild_id, game, day, mark);
ALTER TABLE ONLY public.daily_deals
    ADD CONSTRAINT daily_deals_pkey PRIMARY KEY (guild_id, game, day);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ledger_careers
    ADD CONSTRAINT ledger_careers_pkey PRIMARY KEY (ledger_id, user_id);
ALTER TABLE ONLY public.ledger_changes
    ADD CONSTRAINT ledger_changes_pkey PRIMARY KEY (ledger_id, game_id, user_id);
ALTER TABLE ONLY public.ledger_ratings
    ADD CONSTRAINT ledger_ratings_pkey PRIMARY KEY (ledger_id, company, user_id);
ALTER TABLE ONLY public.ledger_rivals
    ADD CONSTRAINT ledger_rivals_pkey PRIMARY KEY (ledger_id, user_id, rival_id);
ALTER TABLE ONLY public.ledger_totals
    ADD CONSTRAINT ledger_totals_pkey PRIMARY KEY (ledger_id, period, company, user_id);
ALTER TABLE ONLY public.ledgers
    ADD CONSTRAINT ledgers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX daily_deals_running ON public.daily_deals USING btree (closes_at) WHERE (seed IS NOT NULL);
CREATE INDEX finishes_by_guild ON public.finishes USING btree (guild_id, game, number);
CREATE INDEX games_by_day ON public.games USING btree (guild_id, game, day) WHERE (day IS NOT NULL);
CREATE INDEX games_by_sitting ON public.games USING btree (sitting);
CREATE INDEX ledgers_by_guild ON public.ledgers USING btree (guild_id, game);
CREATE INDEX results_by_player ON public.results USING btree (user_id);
CREATE INDEX tables_by_guild ON public.tables USING btree (guild_id);
CREATE INDEX tables_by_message ON public.tables USING btree (message_id);
CREATE INDEX void_games ON public.games USING btree (guild_id, id) WHERE is_void;
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_guild_id_game_day_fkey FOREIGN KEY (guild_id, game, day) REFERENCES public.daily_deals(guild_id, game, day) ON DELETE CASCADE;
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_careers
    ADD CONSTRAINT ledger_careers_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_changes
    ADD CONSTRAINT ledger_changes_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_ratings
    ADD CONSTRAINT ledger_ratings_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_rivals
    ADD CONSTRAINT ledger_rivals_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_totals
    ADD CONSTRAINT ledger_totals_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
