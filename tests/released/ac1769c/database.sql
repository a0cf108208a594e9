CREATE TYPE public."LastMove" AS ENUM (
    'wins',
    'loses'
);
CREATE TYPE public."Mode" AS ENUM (
    'classic',
    'ladder',
    'daily'
);
CREATE TYPE public."Outcome" AS ENUM (
    'won',
    'lost',
    'resigned'
);
CREATE TYPE public."Ruling" AS ENUM (
    'ranked',
    'late',
    'fast',
    'contest'
);
CREATE TYPE public."Side" AS ENUM (
    'player',
    'opponent'
);
CREATE TABLE public."Player" (
    id integer NOT NULL,
    name text NOT NULL,
    "nameKey" text NOT NULL,
    look text NOT NULL,
    "caselessLook" text NOT NULL,
    "passwordHash" text,
    "recoveryHash" text,
    provider text,
    "providerId" text,
    stamp text NOT NULL,
    "adminProof" text,
    reminded boolean DEFAULT false NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    guest boolean DEFAULT false NOT NULL,
    "activeAt" timestamp(3) without time zone,
    hidden boolean DEFAULT false NOT NULL
);
CREATE FUNCTION public.lock_player(player integer, version text) RETURNS SETOF public."Player"
    LANGUAGE plpgsql
    AS $$
BEGIN
  SET LOCAL lock_timeout = 5000;
  RETURN QUERY SELECT * FROM "Player" WHERE id = player AND stamp = version FOR NO KEY UPDATE;
END $$;
CREATE TABLE public."Attempt" (
    key text NOT NULL,
    subject text NOT NULL,
    count integer NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Classroom" (
    id integer NOT NULL,
    "teacherId" integer NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    open boolean DEFAULT true NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE SEQUENCE public."Classroom_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Classroom_id_seq" OWNED BY public."Classroom".id;
CREATE TABLE public."Contest" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    numbers integer[],
    "startedAt" timestamp(3) without time zone NOT NULL,
    "endsAt" timestamp(3) without time zone NOT NULL
);
CREATE SEQUENCE public."Contest_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Contest_id_seq" OWNED BY public."Contest".id;
CREATE TABLE public."Duel" (
    id bigint NOT NULL,
    token text NOT NULL,
    "hostId" integer,
    "friendId" integer,
    state jsonb NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    open boolean DEFAULT true NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "playedAt" timestamp(3) without time zone NOT NULL
);
CREATE SEQUENCE public."Duel_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Duel_id_seq" OWNED BY public."Duel".id;
CREATE TABLE public."Game" (
    id bigint NOT NULL,
    "playerId" integer NOT NULL,
    mode public."Mode" NOT NULL,
    stage integer NOT NULL,
    day text,
    subtract integer[],
    divide integer NOT NULL,
    last public."LastMove" NOT NULL,
    start integer[],
    first public."Side",
    moves text NOT NULL,
    outcome public."Outcome",
    "startedAt" timestamp(3) without time zone NOT NULL,
    "finishedAt" timestamp(3) without time zone
);
CREATE SEQUENCE public."Game_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Game_id_seq" OWNED BY public."Game".id;
CREATE TABLE public."Member" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    "playerId" integer NOT NULL,
    name text NOT NULL,
    "nameKey" text NOT NULL,
    skeleton text NOT NULL,
    "caselessSkeleton" text NOT NULL,
    "joinedAt" timestamp(3) without time zone NOT NULL,
    "returnHash" text,
    "returnBy" timestamp(3) without time zone
);
CREATE SEQUENCE public."Member_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Member_id_seq" OWNED BY public."Member".id;
CREATE SEQUENCE public."Player_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Player_id_seq" OWNED BY public."Player".id;
CREATE TABLE public."ScoreCount" (
    board text NOT NULL,
    score integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public."Sprint" (
    id bigint NOT NULL,
    "playerId" integer NOT NULL,
    numbers integer[],
    "startedAt" timestamp(3) without time zone NOT NULL,
    answers text,
    score integer,
    ruling public."Ruling",
    "contestId" integer
);
CREATE SEQUENCE public."Sprint_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Sprint_id_seq" OWNED BY public."Sprint".id;
CREATE TABLE public."Standing" (
    "playerId" integer NOT NULL,
    board text NOT NULL,
    score integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL,
    listed boolean DEFAULT true NOT NULL
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY public."Classroom" ALTER COLUMN id SET DEFAULT nextval('public."Classroom_id_seq"'::regclass);
ALTER TABLE ONLY public."Contest" ALTER COLUMN id SET DEFAULT nextval('public."Contest_id_seq"'::regclass);
ALTER TABLE ONLY public."Duel" ALTER COLUMN id SET DEFAULT nextval('public."Duel_id_seq"'::regclass);
ALTER TABLE ONLY public."Game" ALTER COLUMN id SET DEFAULT nextval('public."Game_id_seq"'::regclass);
ALTER TABLE ONLY public."Member" ALTER COLUMN id SET DEFAULT nextval('public."Member_id_seq"'::regclass);
ALTER TABLE ONLY public."Player" ALTER COLUMN id SET DEFAULT nextval('public."Player_id_seq"'::regclass);
ALTER TABLE ONLY public."Sprint" ALTER COLUMN id SET DEFAULT nextval('public."Sprint_id_seq"'::regclass);
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES
	('IK0833Gd83dM8Kwbg-5tyiNagOcowHWpRpGL7EQJ61M', '', 9, '2026-12-26 20:55:22.241'),
	('73NrZD686EgGbJLaDvKmCTI0fmS30adQPY9kM-mHL5k', '_4_rVi4xxHh4mERKs-0eDJxEXh8DsrXh6heG5XdpLRM', 0, '2026-12-26 20:10:23.407'),
	('Ib_1ZdirtC9cT51b0ZTWuQhPCPRWS925HvcBHvW-H8g', '', 0, '2026-12-26 20:10:23.407'),
	('k7H80Nx0_45a095p_jdAJkqlQOJBXh0mO4bj1566dFw', '_4_rVi4xxHh4mERKs-0eDJxEXh8DsrXh6heG5XdpLRM', 0, '2026-12-26 20:55:23.407'),
	('6I7jF8NIPjHMn1o5YOO-pCXecgwgQJezKcB7joLHLac', 'okrJcRfUjeUTb5FY0fJ_H52nxK9TopGxK10wrsDOVss', 0, '2026-12-26 20:55:23.493'),
	('lQJ5QUFzpmZMJWkE4a1DIdud1wuF3fel8hk9S9hGurk', '', 0, '2026-12-26 20:10:23.493'),
	('tyv1_I6xIxsSigBIN-qbxoMYE8Bj9QmnMMsinEQpFWI', 'okrJcRfUjeUTb5FY0fJ_H52nxK9TopGxK10wrsDOVss', 0, '2026-12-26 20:10:23.493'),
	('new-game:4', '', 3, '2026-12-26 19:56:24.069'),
	('new-game:2', '', 1, '2026-12-26 19:56:26.401'),
	('new-game:8', '', 1, '2026-12-26 19:56:34.854'),
	('new-game:6', '', 4, '2026-12-26 19:56:34.551'),
	('new-game:7', '', 6, '2026-12-26 19:56:24.386'),
	('new-game:5', '', 1, '2026-12-26 19:56:50.998'),
	('new-game:3', '', 16, '2026-12-26 19:56:23.539'),
	('5ylmBxvAIVo3ujSYPKv7yo8VARp2IzfXKEV80RF_EsM', '', 0, '2026-12-26 20:11:17.391'),
	('new-game:9', '', 1, '2026-12-26 19:57:45.58');
INSERT INTO public."Classroom" (id, "teacherId", name, code, open, "createdAt") VALUES
	(1, 1, '7B Maths', '9P3W7H', true, '2026-12-26 19:55:34.006'),
	(2, 2, 'Puzzle club', 'RC43Y6', false, '2026-12-26 19:55:34.093');
INSERT INTO public."Contest" (id, "classId", numbers, "startedAt", "endsAt") VALUES
	(1, 1, '{10,7,8,13,9,14,17,20,25,15,29,13,28,25,33,24,72,55,34,57,97,65,94,81,64,97,221,128,184,248,129,385,209,309,513,385,512,513,385,589,769,1024,474,864,642,1825,2049,1537,1024,2761,2048,1536,4320,1537,4331,5121,3073,5120,6144,2440,6144,8192,3840,8335,6680,6361,5915,5289,6145,5120,7873,5745,6144,4097,7680,3472,3031,9216,5760,4992,8192,6679,9216,3030,6657,7968,8832,7275,8760,7009,2880,8819,8000,4993,3009,5025,8193,7042,8061,5120,7169,2645,8193,2561,6145,5089,6785,5888,7552,3097,7805,7169,5632,8192,6144,8992,6656,8704,3584,2971,8016,5633,5760,8696,9856,2656,6752,9536,9185,9702,3585,7681,5744,3512,6144,3360,5120,4330,4142,9921,2946,4400,4641,3745,4096,3713,5761,8193,6561,3073,6752,8737,8307,9537,7208,8704,6081,5233,8576,3456,7937,9273,9668,4097,4096,3080,6144,8192,9184,7296,9728,8192,7168,6144,9985,7685,8193,6995,7656,6145,7137,3937,6145,8193,8192,2502,2913,4524,4096,4041,3808,8428,6145,7577,6144,4484,7297,8609,7168,8192,8800,2913,5344,2560,2610,5728,7552,4896,6144,8673,8192,8193,6828,2817,3393,4609,3072,7704,3832,8193,5025,4384,8192,6145,5497,4625,8565,2933,4096,3456,6017,4096,3345,6273,5864,8193,5475,8192,6144,3086}', '2026-12-26 19:55:42.968', '2026-12-26 19:55:50.623'),
	(2, 1, '{9,13,9,17,19,6,18,9,29,10,33,41,34,33,16,33,30,48,45,49,66,65,129,80,158,96,87,216,240,145,170,185,129,223,200,433,512,347,714,841,928,1217,1297,1185,705,1792,2048,2062,2049,1696,2561,2049,1536,1369,1584,3712,2260,1937,7657,6176,5761,6145,6508,8193,6145,8192,7585,9225,8193,8192,7169,6145,6752,7004,7168,8384,7385,5464,8721,7559,9400,9356,4993,2849,4993,7681,6145,6144,6143,8734,4544,6272,3584,4608,3832,5902,2832,3612,3760,9760,4096,6145,9824,4097,5857,8193,2922,8193,5783,7552,9216,5120,7744,6585,6145,8961,3409,9236,4096,4608,4369,4060,7777,8193,3137,6145,8449,6656,8192,5633,8192,8193,3673,2852,3713,7105,6560,8192,3073,5185,2785,5773,4096,9985,7535,8012,3417,8552,7376,9682,4096,6340,7123,3073,4864,9972,6273,2739,6912,8193,6537,3584,3392,4096,4589,6241,3073,7929,6663,8192,3312,8193,8192,6112,8192,9092,8576,6411,4384,6144,5312,3814,6145,4457,7169,8448,8297,7616,6144,3200,4384,4097,5393,4096,8192,8294,8267,8536,9728,5136,6560,3073,5376,4096,9018,9984,4609,3481,6144,3584,3806,2784,7713,9665,6383,3041,6272,5120,8193,8566,8193,6144,2712,6619,2784,2520,2561,8299,5793,4640,2560,8193,6554,3584,4609,4172,5505,4224,6656,8192}', '2026-12-26 19:55:50.688', '2026-12-26 19:58:50.688');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES
	(1, 'HXv1sm_B_WPO5eXQscufrA', 3, NULL, '{"left": null, "games": [], "offer": "reverse", "rematch": null}', 0, true, '2026-12-26 19:55:50.748', '2026-12-26 19:55:50.748'),
	(2, 'ObE6tVwNEBQZ2SOieG9iHA', 3, 6, '{"left": null, "games": [{"first": "friend", "moves": "111", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [88], "winner": null, "resigned": false}], "offer": "classic", "rematch": null}', 5, true, '2026-12-26 19:55:50.788', '2026-12-26 19:55:50.866'),
	(3, 'I8xc4mwMrOCv0Qu9bX7xdg', 7, 3, '{"left": null, "games": [{"first": "friend", "moves": "ddddddd", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [72], "winner": "friend", "resigned": false}], "offer": "classic", "rematch": null}', 9, false, '2026-12-26 19:55:50.878', '2026-12-26 19:55:50.989'),
	(4, 'GzFmIg_1GDJVlVFsG9WysA', NULL, 3, '{"left": null, "games": [{"first": "friend", "moves": "11", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [15, 15, 12], "winner": null, "resigned": false}], "offer": "heaps", "rematch": null}', 4, true, '2026-12-26 19:55:50.998', '2026-12-26 19:55:51.058');
INSERT INTO public."Game" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES
	(20, 6, 'classic', 0, NULL, '{1}', 2, 'wins', '{79}', 'player', '1d1d1d1dd11', 'won', '2026-12-26 19:55:34.551', '2026-12-26 19:55:34.706'),
	(1, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{32}', 'player', 'd11d1d1d1', 'won', '2026-12-26 19:55:23.539', '2026-12-26 19:55:23.893'),
	(13, 3, 'daily', 1, '2026-12-26', '{1,4}', 3, 'wins', '{26}', 'player', 'd411d', 'won', '2026-12-26 19:55:25.402', '2026-12-26 19:55:25.517'),
	(2, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{80}', 'player', '1d', 'resigned', '2026-12-26 19:55:23.942', '2026-12-26 19:55:24.032'),
	(21, 7, 'classic', 0, NULL, '{1}', 2, 'wins', '{52}', 'player', 'dddd1d1', 'won', '2026-12-26 19:55:34.732', '2026-12-26 19:55:34.83'),
	(3, 4, 'classic', 0, NULL, '{1}', 2, 'wins', '{37}', 'player', 'dd111d1d1', 'won', '2026-12-26 19:55:24.069', '2026-12-26 19:55:24.253'),
	(14, 3, 'daily', 2, '2026-12-26', '{1,4}', 3, 'wins', '{18}', 'opponent', 'd1111d', 'won', '2026-12-26 19:55:25.537', '2026-12-26 19:55:25.639'),
	(4, 4, 'classic', 0, NULL, '{1}', 2, 'wins', '{16}', 'player', '1d', 'resigned', '2026-12-26 19:55:24.281', '2026-12-26 19:55:24.358'),
	(5, 7, 'classic', 0, NULL, '{1}', 2, 'wins', '{64}', 'player', 'ddd11d1d1', 'won', '2026-12-26 19:55:24.386', '2026-12-26 19:55:24.54'),
	(6, 7, 'classic', 0, NULL, '{1}', 2, 'wins', '{74}', 'player', '11', 'resigned', '2026-12-26 19:55:24.569', '2026-12-26 19:55:24.633'),
	(15, 3, 'daily', 3, '2026-12-26', '{1,4}', 3, 'wins', '{21}', 'player', '1d1111d', 'won', '2026-12-26 19:55:25.664', '2026-12-26 19:55:25.805'),
	(7, 9, 'classic', 0, NULL, '{1}', 2, 'wins', '{3}', 'player', '1d1', 'won', '2026-12-26 19:55:24.664', '2026-12-26 19:55:24.748'),
	(8, 9, 'classic', 0, NULL, '{1}', 2, 'wins', '{29}', 'player', '1d', 'resigned', '2026-12-26 19:55:24.779', '2026-12-26 19:55:24.845'),
	(16, 3, 'daily', 4, '2026-12-26', '{1,4}', 3, 'wins', '{25}', 'player', '', 'resigned', '2026-12-26 19:55:25.828', '2026-12-26 19:55:25.9'),
	(9, 3, 'ladder', 1, NULL, '{1}', 2, 'wins', '{6}', 'opponent', '1d11', 'won', '2026-12-26 19:55:24.88', '2026-12-26 19:55:24.97'),
	(22, 8, 'classic', 0, NULL, '{1}', 2, 'wins', '{97}', 'player', '1dd111ddd11', 'won', '2026-12-26 19:55:34.854', '2026-12-26 19:55:35.066'),
	(10, 3, 'ladder', 1, NULL, '{1}', 2, 'wins', '{12}', 'player', 'd1d11', 'won', '2026-12-26 19:55:24.997', '2026-12-26 19:55:25.1'),
	(17, 3, 'daily', 5, '2026-12-26', '{1,4}', 3, 'wins', '{20}', 'opponent', '4d111d', 'won', '2026-12-26 19:55:25.931', '2026-12-26 19:55:26.046'),
	(11, 3, 'ladder', 1, NULL, '{1}', 2, 'wins', '{6}', 'opponent', 'd1d1', 'won', '2026-12-26 19:55:25.123', '2026-12-26 19:55:25.205'),
	(23, 6, 'classic', 0, NULL, '{1}', 2, 'wins', '{66}', 'player', '1d', 'resigned', '2026-12-26 19:55:35.097', '2026-12-26 19:55:35.167'),
	(18, 7, 'ladder', 1, NULL, '{1}', 2, 'wins', '{6}', 'opponent', '1dd1', 'won', '2026-12-26 19:55:26.08', '2026-12-26 19:55:26.168'),
	(12, 3, 'ladder', 2, NULL, '{1}', 2, 'wins', '{18}', 'opponent', '1d111dd1', 'won', '2026-12-26 19:55:25.231', '2026-12-26 19:55:25.378'),
	(19, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{17}', 'player', 'dddd1', 'won', '2026-12-26 19:55:34.427', '2026-12-26 19:55:34.526'),
	(24, 6, 'daily', 1, '2026-12-26', '{1,4}', 3, 'wins', '{26}', 'player', 'd411d', 'won', '2026-12-26 19:55:35.196', '2026-12-26 19:55:35.293'),
	(25, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{44}', 'player', '11', NULL, '2026-12-26 19:55:51.106', NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES
	(1, 1, 3, 'Ada', 'ada', 'ada', 'ada', '2026-12-26 19:55:34.157', NULL, NULL),
	(2, 1, 6, 'Zoë', 'zoë', 'zoë', 'zoë', '2026-12-26 19:55:34.202', NULL, NULL),
	(4, 1, 8, '李明', '李明', '李明', '李明', '2026-12-26 19:55:34.297', NULL, NULL),
	(5, 2, 8, 'Ming', 'ming', 'rning', 'rning', '2026-12-26 19:55:34.374', NULL, NULL),
	(3, 1, 7, 'Amir', 'amir', 'arnir', 'arnir', '2026-12-26 19:55:34.241', '7RqHdmk-wt8NfvmK22H2k-JZt_I-uSFne2QROIc4bpw', '2026-12-26 20:10:50.731');
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden) VALUES
	(2, 'Second Teacher', 'second teacher', 'secondteacher', 'secondteacher', '$argon2id$v=19$m=19456,t=2,p=1$885eNoOHaflec3VfohihJg$EN9WvJ0J+nUGaf6i8zjb1/m3SfgOK8xsu+XZRBTp30Y', NULL, NULL, NULL, 'sU_94chCDKuoO_jDOv63fw', NULL, false, '2026-12-26 19:55:22.915', false, NULL, false),
	(6, 'Guest 2734', '#4sYLnmsv-dyeDhaB-x1FCtqln9jbx7KrmH6ISGeDNGA', '#4sYLnmsv-dyeDhaB-x1FCtqln9jbx7KrmH6ISGeDNGA', '#4sYLnmsv-dyeDhaB-x1FCtqln9jbx7KrmH6ISGeDNGA', NULL, NULL, NULL, NULL, '5B7zGHJajd4W_gT8rD1G2dfuP49_-aouzUMWm4Q6WkA', NULL, false, '2026-12-26 19:55:23.273', true, '2026-12-26 19:55:23.273', false),
	(7, 'Guest 3137', '#1DlTa-fxWyUGsHAZLH2lSeO-N5a6O81TO1lcinElfrQ', '#1DlTa-fxWyUGsHAZLH2lSeO-N5a6O81TO1lcinElfrQ', '#1DlTa-fxWyUGsHAZLH2lSeO-N5a6O81TO1lcinElfrQ', NULL, NULL, NULL, NULL, 'l3N5hmP-JqchjvcbmaBIFXQiq8Qsk5Syi5vhN3AhAmI', NULL, false, '2026-12-26 19:55:23.313', true, '2026-12-26 19:55:23.313', false),
	(8, 'Guest 7628', '#qiyrjT1v7Zb2wTK7JJuENkCckMrRXhOcNPpLwBSORiA', '#qiyrjT1v7Zb2wTK7JJuENkCckMrRXhOcNPpLwBSORiA', '#qiyrjT1v7Zb2wTK7JJuENkCckMrRXhOcNPpLwBSORiA', NULL, NULL, NULL, NULL, 'I0hBMi4BDbco6YLqIqtXiMRhX_4g_i9z6xPOr3FtIzs', NULL, false, '2026-12-26 19:55:23.346', true, '2026-12-26 19:55:23.346', false),
	(9, 'Guest 5037', '#wqBYVsc7w9N_3ofBZ8ktPoRY6flDM0YZzjuR2EdN5JE', '#wqBYVsc7w9N_3ofBZ8ktPoRY6flDM0YZzjuR2EdN5JE', '#wqBYVsc7w9N_3ofBZ8ktPoRY6flDM0YZzjuR2EdN5JE', NULL, NULL, NULL, NULL, '9aytCdXDeaX9GMw1g8Yb3TbCsF8B-iYIG0MyDBv3ya8', NULL, false, '2026-12-26 19:55:23.376', true, '2026-12-26 19:55:23.376', false),
	(1, 'Example Teacher', 'example teacher', 'exarnpleteacher', 'exarnpleteacher', '$argon2id$v=19$m=19456,t=2,p=1$pydsIZD8/0VfnNEy2efFpw$OjO7NMyys6i0qlZkt5yqQRp2PNVC0H2jmGtZuUm5k0Y', NULL, NULL, NULL, 'awIohmDfOHwygbptFRX8HQ', '1Rg6j7aU44CpwWF0Xt-F-TciQLzRpDfYb5nyFUcgwBA', false, '2026-12-26 19:55:22.327', false, NULL, false),
	(3, 'Example', 'example', 'exarnple', 'exarnple', '$argon2id$v=19$m=19456,t=2,p=1$GHQfagmJBzGkc5d9nQpT/g$3tloy0TEFImh8vzUFIlFKlGiZ8emJIR4w1nYWfNGrQU', '376af3a99c593ddeefc6f8b7102d9243501a8210d2f59ceb8557eaed3f75ebcd', NULL, NULL, 'CC3XwZETwa6u0qpTlXpK6w', NULL, false, '2026-12-26 19:55:23.071', false, NULL, false),
	(4, 'Hidden Example', 'hidden example', 'hiddenexarnple', 'hiddenexarnple', '$argon2id$v=19$m=19456,t=2,p=1$4X3KLu7AKBq19mYedThVqQ$yV8AV7Ui3e5uIvm8xpBsXbT/XiFVysKdRJF4wYpa/64', NULL, NULL, NULL, 'v8I1HhWnPjzQUwMDqavyww', NULL, false, '2026-12-26 19:55:23.139', false, NULL, true);
INSERT INTO public."ScoreCount" (board, score, players) VALUES
	('ladder', 0, 0),
	('ladder', 1, 1),
	('day:2026-12-26', 1, 0),
	('week:2026-12-21', 1, 0),
	('day:2026-12-26', 2, 0),
	('week:2026-12-21', 2, 0),
	('day:2026-12-26', 3, 0),
	('day:2026-12-26', 4, 1),
	('week:2026-12-21', 3, 0),
	('week:2026-12-21', 4, 1),
	('sprint:2026-12-21', 9, 1),
	('sprint:2026-12-21', 12, 0),
	('classic', 1, 0),
	('classic', 2, 1);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId") VALUES
	(5, 2, '{4,12,10,9,14,8,14,26,24,17,18}', '2026-12-26 19:55:26.401', 'dd010000d1d', 8, 'fast', NULL),
	(1, 3, '{4,5,10,6,10,7,24,25,10,21,17,16}', '2026-12-26 19:55:26.321', 'dd0001010111', 9, 'ranked', NULL),
	(2, 4, '{6,10,9,15,7,8,24,9,13,24,22,20,27,21,28}', '2026-12-26 19:55:26.337', '00111001d00dd11', 12, 'ranked', NULL),
	(4, 7, '{9,6,13,9,7,16,15,24}', '2026-12-26 19:55:26.374', '10d111dd', 5, 'ranked', NULL),
	(3, 9, '{8,6,9,8,7,11}', '2026-12-26 19:55:26.375', '001ddd', 3, 'ranked', NULL),
	(6, 6, '{4,13,15,13,5,14,23}', '2026-12-26 19:55:35.332', 'dd1d1dd', 4, 'ranked', NULL),
	(7, 7, '{10,7,8,13,9}', '2026-12-26 19:55:43.048', '01d1d', 2, 'contest', 1),
	(8, 3, '{10,7,8,13,9,14,17,20,25,15}', '2026-12-26 19:55:43.045', '010d10d1dd', 7, 'contest', 1),
	(9, 6, '{10,7,8,13,9,14,17,20,25,15}', '2026-12-26 19:55:43.064', '010d10d1dd', 7, 'contest', 1),
	(10, 9, '{3,13,8,6,8,16,17,16,27,24,17,32,34,40,23,24,65,42,65,80,113,128,96,41,128,96,225,190,264,176,129,257,256,337,385,560,513,640,497,857,580,736,617,1281,973,1504,1696,2241,1728,1281,2049,1792,4320,2177,1913,2049,5121,4609,3489,5953,5696,7457,2849,8192,5633,5057,4097,3584,6145,8193,8129,3906,4097,8486,5761,7888,8193,5159,7180,8193,3264,2657,8192,4352,4327,3073,7169,3449,4609,8032,7752,6145,4097,6496,4097,7680,4416,8193,6145,8192,4608,9233,3393,8272,5888,8960,9696,7530,4545,8033,6144,8192,4336,7977,5632,6033,5120,8192,8704,6144,5502,6145,8192,2944,9284,4097,5121,5489,6912,9217,3488,6144,3904,8577,3584,3777,6122,6273,9351,9216,7681,4425,3503,7041,2753,7084,4625,8857,2679,4608,6144,7456,8897,3280,9537,7681,8192,6144,8192,7745,7836,8289,8602,8449,5165,6144,8449,4967,7681,5164,5330,9216,6132,8192,6817,7176,6166,6629,4096,9967,4955,7169,7168,9216,3524,6529,5377,3841,5776,9153,5441,3073,5584,8193,7681,8857,5703,8064,9193,7425,2676,9512,2852,7518,4795,6144,2560,9985,9216,5984,8193,3904,6657,6145,6465,7425,8002,6695,4097,9574,4624,4768,6145,6480,8193,7776,7356,6145,4097,4865,6144,8192,5889,8192,4097,6852,8193,3072,3815,6912}', '2026-12-26 19:56:45.58', NULL, NULL, NULL, NULL);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES
	(9, 'classic', 1, 1, 1, false),
	(3, 'ladder', 1, 4, 0, true),
	(3, 'day:2026-12-26', 4, 4, 1, true),
	(3, 'week:2026-12-21', 4, 4, 1, true),
	(7, 'ladder', 0, 1, 0, false),
	(3, 'sprint:2026-12-21', 9, 9, 3, true),
	(7, 'sprint:2026-12-21', 5, 5, 3, false),
	(9, 'sprint:2026-12-21', 3, 3, 3, false),
	(4, 'classic', 1, 1, 1, false),
	(4, 'sprint:2026-12-21', 12, 12, 3, false),
	(3, 'classic', 2, 2, 1, true),
	(7, 'classic', 2, 2, 1, false),
	(8, 'classic', 1, 1, 0, false),
	(6, 'classic', 1, 1, 1, false),
	(6, 'day:2026-12-26', 1, 1, 0, false),
	(6, 'week:2026-12-21', 1, 1, 0, false),
	(6, 'sprint:2026-12-21', 4, 4, 3, false);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES
	('35623bc5-e8d9-4176-a6bb-dd194317ba78', 'd8f9a177733b56aa5df7493cbffe666de448e938ecde0c12dd0533bc9319b6e0', '2026-12-26 19:55:20.504561+00', '20261225000000_initial', NULL, NULL, '2026-12-26 19:55:20.504561+00', 1),
	('e3c7bd2a-6323-4ba2-8590-de521c32a2b3', 'bec3cd1b0c7c112849a1764906a5f353a9b4b72e7e3951cf67ae5620625d48d4', '2026-12-26 19:55:20.561585+00', '20261226000000_guests', NULL, NULL, '2026-12-26 19:55:20.561585+00', 1),
	('7bd03c1c-0d4a-45cb-a3a0-7eac7bb263b7', 'a30b78543169717a42bbe1f94d24689a60d28f13b1109cc4e9eb0cb2fb0d5e6f', '2026-12-26 19:55:20.582259+00', '20261227000000_sprints', NULL, NULL, '2026-12-26 19:55:20.582259+00', 1),
	('2cdc74df-681f-4d75-b3d5-67e734ec4f25', '48d0d1a489cdbc008ec005beab72d019216e9a88e6126dadf0c321536dfe4ab1', '2026-12-26 19:55:20.607708+00', '20261228000000_duels', NULL, NULL, '2026-12-26 19:55:20.607708+00', 1),
	('653dcbe6-0f2c-46bf-a16d-732b96fcf3e6', '2f3c7db30ec1fccbc18f585deecbe6094847bbe7d3b61a9889824036f1da9c18', '2026-12-26 19:55:20.633823+00', '20261229000000_classes', NULL, NULL, '2026-12-26 19:55:20.633823+00', 1),
	('fc43b13e-92ab-497f-afd3-03bb27c13a91', '616eb11b9d58e8b32f174eef9e6a0279adb2cbd5a9097f7b6020bd86e419692a', '2026-12-26 19:55:20.674938+00', '20261230000000_public_site', NULL, NULL, '2026-12-26 19:55:20.674938+00', 1);
SELECT pg_catalog.setval('public."Classroom_id_seq"', 2, true);
SELECT pg_catalog.setval('public."Contest_id_seq"', 2, true);
SELECT pg_catalog.setval('public."Duel_id_seq"', 4, true);
SELECT pg_catalog.setval('public."Game_id_seq"', 25, true);
SELECT pg_catalog.setval('public."Member_id_seq"', 5, true);
SELECT pg_catalog.setval('public."Player_id_seq"', 9, true);
SELECT pg_catalog.setval('public."Sprint_id_seq"', 10, true);
ALTER TABLE ONLY public."Attempt"
    ADD CONSTRAINT "Attempt_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Classroom"
    ADD CONSTRAINT "Classroom_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Contest"
    ADD CONSTRAINT "Contest_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."ScoreCount"
    ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY (board, score);
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId", board);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Attempt_expiresAt_idx" ON public."Attempt" USING btree ("expiresAt");
CREATE INDEX "Attempt_subject_idx" ON public."Attempt" USING btree (subject);
CREATE UNIQUE INDEX "Classroom_code_key" ON public."Classroom" USING btree (code);
CREATE INDEX "Classroom_teacherId_idx" ON public."Classroom" USING btree ("teacherId");
CREATE INDEX "Contest_classId_id_idx" ON public."Contest" USING btree ("classId", id);
CREATE INDEX "Duel_friendId_open_id_idx" ON public."Duel" USING btree ("friendId", open, id);
CREATE INDEX "Duel_hostId_open_id_idx" ON public."Duel" USING btree ("hostId", open, id);
CREATE UNIQUE INDEX "Duel_token_key" ON public."Duel" USING btree (token);
CREATE INDEX "Duel_version_createdAt_idx" ON public."Duel" USING btree (version, "createdAt");
CREATE INDEX "Game_playerId_finishedAt_id_idx" ON public."Game" USING btree ("playerId", "finishedAt", id);
CREATE INDEX "Game_playerId_mode_id_idx" ON public."Game" USING btree ("playerId", mode, id);
CREATE INDEX "Game_startedAt_playerId_idx" ON public."Game" USING btree ("startedAt", "playerId");
CREATE UNIQUE INDEX "Member_classId_caselessSkeleton_key" ON public."Member" USING btree ("classId", "caselessSkeleton");
CREATE UNIQUE INDEX "Member_classId_nameKey_key" ON public."Member" USING btree ("classId", "nameKey");
CREATE UNIQUE INDEX "Member_classId_skeleton_key" ON public."Member" USING btree ("classId", skeleton);
CREATE UNIQUE INDEX "Member_playerId_classId_key" ON public."Member" USING btree ("playerId", "classId");
CREATE UNIQUE INDEX "Member_returnHash_key" ON public."Member" USING btree ("returnHash");
CREATE INDEX "Player_activeAt_idx" ON public."Player" USING btree ("activeAt");
CREATE UNIQUE INDEX "Player_caselessLook_key" ON public."Player" USING btree ("caselessLook");
CREATE UNIQUE INDEX "Player_look_key" ON public."Player" USING btree (look);
CREATE UNIQUE INDEX "Player_nameKey_key" ON public."Player" USING btree ("nameKey");
CREATE UNIQUE INDEX "Player_provider_providerId_key" ON public."Player" USING btree (provider, "providerId");
CREATE UNIQUE INDEX "Sprint_contestId_playerId_key" ON public."Sprint" USING btree ("contestId", "playerId");
CREATE INDEX "Sprint_playerId_ruling_score_idx" ON public."Sprint" USING btree ("playerId", ruling, score);
CREATE INDEX "Sprint_playerId_startedAt_idx" ON public."Sprint" USING btree ("playerId", "startedAt");
CREATE INDEX "Standing_board_listed_score_playerId_idx" ON public."Standing" USING btree (board, listed, score DESC, "playerId");
ALTER TABLE ONLY public."Classroom"
    ADD CONSTRAINT "Classroom_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Contest"
    ADD CONSTRAINT "Contest_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_friendId_fkey" FOREIGN KEY ("friendId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_contestId_fkey" FOREIGN KEY ("contestId") REFERENCES public."Contest"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE public."Attempt" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Classroom" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Contest" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Duel" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Game" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Member" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Player" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."ScoreCount" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Sprint" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Standing" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public._prisma_migrations ENABLE ROW LEVEL SECURITY;
