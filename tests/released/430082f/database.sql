CREATE TYPE public."LastMove" AS ENUM (
    'wins',
    'loses'
);
CREATE TYPE public."Mode" AS ENUM (
    'classic',
    'ladder',
    'daily',
    'task'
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
    hidden boolean DEFAULT false NOT NULL,
    "pupilOfId" integer,
    card text,
    nickname text,
    CONSTRAINT "Player_pupil_check" CHECK (((("pupilOfId" IS NULL) AND (card IS NULL)) OR (("pupilOfId" IS NOT NULL) AND (card IS NOT NULL) AND guest)))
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
    "createdAt" timestamp(3) without time zone NOT NULL,
    "openedAt" timestamp(3) without time zone DEFAULT timezone('UTC'::text, now()) NOT NULL,
    "keptAt" timestamp(3) without time zone,
    invitation text,
    "invitedAt" timestamp(3) without time zone,
    "ledAt" timestamp(3) without time zone
);
CREATE SEQUENCE public."Classroom_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Classroom_id_seq" OWNED BY public."Classroom".id;
CREATE TABLE public."Colleague" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    "playerId" integer NOT NULL
);
CREATE SEQUENCE public."Colleague_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Colleague_id_seq" OWNED BY public."Colleague".id;
CREATE TABLE public."Contest" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    numbers integer[],
    "startedAt" timestamp(3) without time zone NOT NULL,
    "endsAt" timestamp(3) without time zone NOT NULL,
    "noLives" boolean DEFAULT false NOT NULL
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
CREATE TABLE public."Entrant" (
    id integer NOT NULL,
    "tournamentId" integer NOT NULL,
    "memberId" integer NOT NULL,
    "readyAfter" integer
);
CREATE SEQUENCE public."Entrant_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Entrant_id_seq" OWNED BY public."Entrant".id;
CREATE TABLE public."RankedGame" (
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
CREATE VIEW public."Game" AS
 SELECT "RankedGame".id,
    "RankedGame"."playerId",
    "RankedGame".mode,
    "RankedGame".stage,
    "RankedGame".day,
    "RankedGame".subtract,
    "RankedGame".divide,
    "RankedGame".last,
    "RankedGame".start,
    "RankedGame".first,
    "RankedGame".moves,
    "RankedGame".outcome,
    "RankedGame"."startedAt",
    "RankedGame"."finishedAt"
   FROM public."RankedGame"
  WHERE (("RankedGame".mode = ANY (ARRAY['classic'::public."Mode", 'ladder'::public."Mode", 'daily'::public."Mode"])) AND (NOT row_security_active(('public."RankedGame"'::regclass)::oid)))
  WITH CASCADED CHECK OPTION;
CREATE SEQUENCE public."Game_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Game_id_seq" OWNED BY public."RankedGame".id;
CREATE TABLE public."Match" (
    id integer NOT NULL,
    "tournamentId" integer NOT NULL,
    round integer NOT NULL,
    "duelId" bigint NOT NULL,
    "hostId" integer,
    "friendId" integer
);
CREATE SEQUENCE public."Match_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Match_id_seq" OWNED BY public."Match".id;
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
CREATE TABLE public."MemberSummary" (
    "memberId" integer NOT NULL,
    games integer NOT NULL,
    decisions text NOT NULL,
    misses text[],
    "bestSprint" integer,
    "lastPlayed" timestamp(3) without time zone,
    changes integer DEFAULT 1 NOT NULL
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
    "contestId" integer,
    "noLives" boolean DEFAULT false NOT NULL,
    mistakes integer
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
CREATE TABLE public."Task" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    subtract integer[],
    divide integer NOT NULL,
    last public."LastMove" NOT NULL,
    heaps integer NOT NULL,
    low integer NOT NULL,
    high integer NOT NULL,
    wins integer NOT NULL,
    "setAt" timestamp(3) without time zone NOT NULL,
    "dueAt" timestamp(3) without time zone,
    "closedAt" timestamp(3) without time zone
);
CREATE SEQUENCE public."Task_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Task_id_seq" OWNED BY public."Task".id;
CREATE TABLE public."Tournament" (
    id integer NOT NULL,
    "classId" integer NOT NULL,
    preset text NOT NULL,
    round integer DEFAULT 0 NOT NULL,
    "startedAt" timestamp(3) without time zone NOT NULL,
    "endsAt" timestamp(3) without time zone NOT NULL
);
CREATE SEQUENCE public."Tournament_id_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Tournament_id_seq" OWNED BY public."Tournament".id;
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
ALTER TABLE ONLY public."Colleague" ALTER COLUMN id SET DEFAULT nextval('public."Colleague_id_seq"'::regclass);
ALTER TABLE ONLY public."Contest" ALTER COLUMN id SET DEFAULT nextval('public."Contest_id_seq"'::regclass);
ALTER TABLE ONLY public."Duel" ALTER COLUMN id SET DEFAULT nextval('public."Duel_id_seq"'::regclass);
ALTER TABLE ONLY public."Entrant" ALTER COLUMN id SET DEFAULT nextval('public."Entrant_id_seq"'::regclass);
ALTER TABLE ONLY public."Match" ALTER COLUMN id SET DEFAULT nextval('public."Match_id_seq"'::regclass);
ALTER TABLE ONLY public."Member" ALTER COLUMN id SET DEFAULT nextval('public."Member_id_seq"'::regclass);
ALTER TABLE ONLY public."Player" ALTER COLUMN id SET DEFAULT nextval('public."Player_id_seq"'::regclass);
ALTER TABLE ONLY public."RankedGame" ALTER COLUMN id SET DEFAULT nextval('public."Game_id_seq"'::regclass);
ALTER TABLE ONLY public."Sprint" ALTER COLUMN id SET DEFAULT nextval('public."Sprint_id_seq"'::regclass);
ALTER TABLE ONLY public."Task" ALTER COLUMN id SET DEFAULT nextval('public."Task_id_seq"'::regclass);
ALTER TABLE ONLY public."Tournament" ALTER COLUMN id SET DEFAULT nextval('public."Tournament_id_seq"'::regclass);
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('UEFfDSKbAZDsvNZ10QeFKGlXZ1HBbw1evl-obOKoKJY', '_4_rVi4xxHh4mERKs-0eDJxEXh8DsrXh6heG5XdpLRM', 0, '2026-12-31 07:13:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('k7H80Nx0_45a095p_jdAJkqlQOJBXh0mO4bj1566dFw', '_4_rVi4xxHh4mERKs-0eDJxEXh8DsrXh6heG5XdpLRM', 0, '2026-12-31 07:58:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('qYJK5IqPM3GPQEARVpZsqi07TmGiqMkCToYPuSK4Pt4', '', 0, '2026-12-31 07:13:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('6I7jF8NIPjHMn1o5YOO-pCXecgwgQJezKcB7joLHLac', 'okrJcRfUjeUTb5FY0fJ_H52nxK9TopGxK10wrsDOVss', 0, '2026-12-31 07:58:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('Wm_ydf0YTGQbpF3RBBsap3qPwVYbTbqR9_oz5RZLPiE', '', 0, '2026-12-31 07:13:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('xn4oMHe_A59WAaxKqP_4h74LfhPEigB16ee4KSml-mM', 'okrJcRfUjeUTb5FY0fJ_H52nxK9TopGxK10wrsDOVss', 0, '2026-12-31 07:13:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('qFffmKOokfW9B1SnQ8o8ncCXsOiDYOa3sHrh7gQWLtc', '', 7, '2026-12-31 07:58:40.401');
INSERT INTO public."Attempt" (key, subject, count, "expiresAt") VALUES ('cDQAX83-o_O1iolSME-ppbcHmMRouAIWdimFybWPcvY', '', 0, '2026-12-31 07:18:00.401');
INSERT INTO public."Classroom" (id, "teacherId", name, code, open, "createdAt", "openedAt", "keptAt", invitation, "invitedAt", "ledAt") VALUES (1, 1, '7B', '39XTVD', true, '2026-12-31 07:01:00.401', '2026-12-31 07:01:00.401', NULL, 'f771bf34679d4e9e5484be07073a5460', '2026-12-31 07:03:05.401', NULL);
INSERT INTO public."Colleague" (id, "classId", "playerId") VALUES (1, 1, 2);
INSERT INTO public."Contest" (id, "classId", numbers, "startedAt", "endsAt", "noLives") VALUES (1, 1, '{4,12,15,8,18,16,11,25,23,14,37,32,41,45,49,37,58,54,88,97,78,48,75,65,181,65,64,113,129,288,127,387,280,285,425,465,684,513,664,801,1024,1025,1313,481,1184,1905,2049,1537,1274,1153,3077,3201,3457,4096,2049,4192,2944,6144,7777,4546,9217,4608,7169,2835,4221,4544,2561,4705,8193,3584,6144,6529,8193,6717,7169,3889,8674,5120,5633,2654,9984,5376,6784,2560,4096,7168,5121,7457,6785,5889,6145,5428,6145,9216,5633,9578,4906,6145,3584,6145,4010,8193,7153,7168,8185,4193,8320,8193,5025,2592,4609,8960,7584,8193,6144,5888,6528,9696,9223,8192,2561,6144,9449,2816,7169,6145,2913,8448,4960,2688,8192,8705,6145,4358,2502,6144,4385,3841,8192,2729,6555,6144,2880,9217,5920,5129,9305,6341,8193,5633,3298,4097,8912,8192,5129,6145,8097,9216,8193,2817,5888,4096,6992,3351,9136,6145,6657,7088,7556,2825,2688,6865,6145,2752,4320,4096,8545,5889,8193,6144,2634,5121,4608,8193,3675,8193,6145,4609,2945,3352,6144,8128,5121,8192,9505,8704,8705,9185,4016,7024,5376,4608,3680,3585,8737,8192,5633,4353,4097,6862,7836,6711,9601,8193,8192,8193,2560,3712,8192,7832,7022,2721,9729,7425,7777,9450,5145,2689,5872,3584,8192,4959,8634,7440,8193,6144,2904,6913,8960,8193}', '2026-12-31 07:01:35.401', '2026-12-31 07:02:35.401', false);
INSERT INTO public."Contest" (id, "classId", numbers, "startedAt", "endsAt", "noLives") VALUES (2, 1, '{6,10,6,11,15,17,21,17,16,30,24,16,25,33,30,56,32,46,32,64,49,33,120,50,129,128,184,163,224,116,276,244,268,257,490,192,257,416,721,768,705,770,513,1345,1697,673,1537,2433,2158,2048,2908,2049,3649,3200,2304,3872,5121,4289,5888,3584,9673,9728,4097,8192,8129,3600,7681,4096,8480,4992,4096,4097,4224,9089,9408,4608,2728,7877,8704,8192,6144,8192,6144,4032,8192,9057,6144,3841,5824,5738,8417,7168,6145,4353,5633,8972,8192,9472,2880,5120,2880,8273,9007,9473,5633,6145,4905,8448,6369,6305,6656,9728,6145,3584,4097,5632,8345,7321,4601,7645,4353,8928,3680,6144,5445,3968,3849,8192,4992,8192,9760,8609,3688,5121,4097,8065,5633,8192,9406,8192,5488,7654,5632,3968,8868,5547,3800,6145,8192,3384,5424,9256,8672,8193,2561,6656,4905,8193,7684,5577,7937,8193,8672,7689,7169,5008,6913,7552,5105,8416,2560,2817,4855,2550,4408,4001,7073,9213,6145,9729,6593,7009,4096,5901,8192,8137,9657,7108,8192,9409,8193,4096,6144,7328,9480,8065,8669,4657,6145,5265,7169,8128,7168,4097,6593,5568,2688,3073,9409,8193,8960,6145,6913,4097,2912,6484,4036,6656,7169,9728,6145,6144,8192,9089,5121,7681,2671,4609,7040,4481,3959,5522,8705,7169,7680,8048,6145,3072,7232,4608}', '2026-12-31 07:37:42.535', '2026-12-31 07:40:42.535', true);
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (3, '4WEQWpfW5vEzEp57YiHTfg', 5, NULL, '{"left": null, "games": [], "offer": "reverse", "rematch": null}', 0, true, '2026-12-31 07:00:55.401', '2026-12-31 07:00:55.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (1, 'XUTRTfOEUPlVzoRlvfE8qg', 5, 6, '{"left": null, "games": [{"first": "friend", "moves": "1", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [43], "winner": null, "resigned": false}], "offer": "classic", "rematch": null}', 3, true, '2026-12-31 07:00:55.401', '2026-12-31 07:00:55.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (2, '9WM8mkpATGMm4dh_RuW1_Q', 5, 3, '{"left": null, "games": [{"first": "friend", "moves": "", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [82], "winner": "host", "resigned": true}], "offer": "classic", "rematch": null}', 3, false, '2026-12-31 07:00:55.401', '2026-12-31 07:00:55.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (4, 'GUlYbRElt3uBqVGro14o-Q', 9, NULL, '{"left": null, "games": [{"first": "host", "moves": "111d1ddd1", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [25], "winner": "host", "resigned": false}, {"first": "friend", "moves": "d1d1d1d1d1", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [62], "winner": "host", "resigned": false}], "match": {"round": 1, "classId": 1, "computer": true}, "offer": "classic", "rematch": null}', 12, false, '2026-12-31 07:02:40.401', '2026-12-31 07:02:45.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (5, '19O7G3I6eIADyXS968gH-g', 8, 7, '{"left": null, "games": [{"first": "friend", "moves": "111d1dddddd", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [73], "winner": "friend", "resigned": false}, {"first": "host", "moves": "ddd11dddd", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [85], "winner": "host", "resigned": false}], "match": {"round": 1, "classId": 1, "computer": false}, "offer": "classic", "rematch": null}', 23, false, '2026-12-31 07:02:40.401', '2026-12-31 07:02:45.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (6, 'uv6HpqaMcFuN2D38q028Kg', 10, 3, '{"left": null, "games": [{"first": "host", "moves": "d1d1d1111d11", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [78], "winner": "friend", "resigned": false}, {"first": "friend", "moves": "d1dddd11", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [70], "winner": "host", "resigned": false}], "match": {"round": 1, "classId": 1, "computer": false}, "offer": "classic", "rematch": null}', 23, false, '2026-12-31 07:02:40.401', '2026-12-31 07:02:45.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (7, 'hKm9OHbaclgia1taJipVyQ', 3, 9, '{"left": null, "games": [{"first": null, "moves": "", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [26], "winner": null, "resigned": false}], "match": {"round": 2, "classId": 1, "computer": false}, "offer": "classic", "rematch": null}', 1, false, '2026-12-31 07:02:50.401', '2026-12-31 07:02:50.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (8, '7vbhhX7BIiWmZ_UO3guhhQ', 7, 10, '{"left": null, "games": [{"first": null, "moves": "", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [73], "winner": null, "resigned": false}], "match": {"round": 2, "classId": 1, "computer": false}, "offer": "classic", "rematch": null}', 1, false, '2026-12-31 07:02:50.401', '2026-12-31 07:02:50.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (9, 'ahzPQLFdIIn8MWOmE6iWIA', 8, NULL, '{"left": null, "games": [{"first": "friend", "moves": "1", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [100], "winner": null, "resigned": false}], "match": {"round": 2, "classId": 1, "computer": true}, "offer": "classic", "rematch": null}', 1, false, '2026-12-31 07:02:50.401', '2026-12-31 07:02:50.401');
INSERT INTO public."Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt") VALUES (10, 'U1lx1uArC4EEWs_frFyCAQ', 4, 3, '{"left": null, "games": [{"first": null, "moves": "", "rules": {"last": "wins", "divide": 2, "subtract": [1]}, "start": [71], "winner": null, "resigned": false}], "match": {"round": 1, "classId": 2, "computer": false}, "offer": "classic", "rematch": null}', 1, false, '2026-12-31 07:03:00.401', '2026-12-31 07:03:00.401');
INSERT INTO public."Entrant" (id, "tournamentId", "memberId", "readyAfter") VALUES (1, 1, 2, 0);
INSERT INTO public."Entrant" (id, "tournamentId", "memberId", "readyAfter") VALUES (2, 1, 3, 0);
INSERT INTO public."Entrant" (id, "tournamentId", "memberId", "readyAfter") VALUES (3, 1, 5, 0);
INSERT INTO public."Entrant" (id, "tournamentId", "memberId", "readyAfter") VALUES (4, 1, 1, 0);
INSERT INTO public."Entrant" (id, "tournamentId", "memberId", "readyAfter") VALUES (5, 1, 4, 0);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (1, 1, 1, 4, 4, NULL);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (2, 1, 1, 5, 3, 2);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (3, 1, 1, 6, 5, 1);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (4, 1, 2, 7, 1, 4);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (5, 1, 2, 8, 2, 5);
INSERT INTO public."Match" (id, "tournamentId", round, "duelId", "hostId", "friendId") VALUES (6, 1, 2, 9, 3, NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES (1, 1, 3, 'Kit', 'kit', 'kit', 'kit', '2026-12-31 07:01:00.401', NULL, NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES (2, 1, 7, 'Sofía García', 'sofía garcía', 'sofíagarcía', 'sofíagarcía', '2026-12-31 07:01:00.401', NULL, NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES (3, 1, 8, 'Amir', 'amir', 'arnir', 'arnir', '2026-12-31 07:01:00.401', NULL, NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES (4, 1, 9, '李小龙', '李小龙', '李小龙', '李小龙', '2026-12-31 07:01:00.401', NULL, NULL);
INSERT INTO public."Member" (id, "classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt", "returnHash", "returnBy") VALUES (5, 1, 10, 'Zoë', 'zoë', 'zoë', 'zoë', '2026-12-31 07:01:00.401', NULL, NULL);
INSERT INTO public."MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed", changes) VALUES (4, 2, '111111111', '{}', NULL, '2026-12-31 07:02:45.401', 2);
INSERT INTO public."MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed", changes) VALUES (2, 7, '01111111110111111', '{1/2/wins/7,1/2/wins/23,1/2/wins/25,1/2/wins/23,1/2/wins/14}', 7, '2026-12-31 07:02:45.401', 8);
INSERT INTO public."MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed", changes) VALUES (1, 3, '11111111', '{1/2/wins/32,1/2/wins/41,1/2/wins/45}', 11, '2026-12-31 07:02:45.401', 4);
INSERT INTO public."MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed", changes) VALUES (5, 3, '1111111', '{}', NULL, '2026-12-31 07:02:45.401', 3);
INSERT INTO public."MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed", changes) VALUES (3, 5, '00011111', '{1/2/wins/3,1/2/wins/12,1/2/wins/7,1/2/wins/25,1/2/wins/33,1/2/wins/30}', NULL, '2026-12-31 07:37:42.535', 6);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (2, 'Second Teacher', 'second teacher', 'secondteacher', 'secondteacher', NULL, NULL, 'github', '1001', '5RUvodi1vqbAsUkLxXEiVQ', NULL, false, '2026-12-31 06:58:40.401', false, NULL, false, NULL, NULL, NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (5, 'Guest 1000', '#zI-5F6ad6HjoVmLHoFe4l6rWtO5GjJFsqXuXgdMFoLg', '#zI-5F6ad6HjoVmLHoFe4l6rWtO5GjJFsqXuXgdMFoLg', '#zI-5F6ad6HjoVmLHoFe4l6rWtO5GjJFsqXuXgdMFoLg', NULL, NULL, NULL, NULL, 'fmpZ1_jjSy8toDl3N6nJ__K_ORXDm38lNLzG4Dw_QP0', NULL, false, '2026-12-31 06:58:40.401', true, '2026-12-31 06:58:40.401', false, NULL, NULL, 'Ace');
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (6, 'Guest 1765', '#u7mEfVMLJXb29JT7OgIO1bpbAPPRUe3khmUQvPQQ4Dg', '#u7mEfVMLJXb29JT7OgIO1bpbAPPRUe3khmUQvPQQ4Dg', '#u7mEfVMLJXb29JT7OgIO1bpbAPPRUe3khmUQvPQQ4Dg', NULL, NULL, NULL, NULL, '-KfSPipSqgOjWzrhQvPx3TbN4MHEiwordR33OdBDMsU', NULL, false, '2026-12-31 06:58:40.401', true, '2026-12-31 06:58:40.401', false, NULL, NULL, 'Nuñez');
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (1, 'Example Teacher', 'example teacher', 'exarnpleteacher', 'exarnpleteacher', '$argon2id$v=19$m=19456,t=2,p=1$3rfe98qpFpIApM+pF1RF9Q$/gfgnmLefhOJtFsJcMJBWDcA++6LxjKQ1yILLDa4wI4', NULL, NULL, NULL, 'ftCxF1N-i29vXK29Q3lwHw', '1Rg6j7aU44CpwWF0Xt-F-TciQLzRpDfYb5nyFUcgwBA', false, '2026-12-31 06:58:40.401', false, NULL, false, NULL, NULL, NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (3, 'Example', 'example', 'exarnple', 'exarnple', '$argon2id$v=19$m=19456,t=2,p=1$eGvyixnkTZNFY2kJ53R+Xw$NQrd4yGMPBvt8k/kSO0qjyrlQYUncKdqXQz8d8e9o84', '120f4a4c538a0fb82642d275a99b6306e5059ae5568a75cad4c9d1853df8d148', NULL, NULL, 'aoxq-5lcst6HQqZKO7ImPA', NULL, false, '2026-12-31 06:58:40.401', false, NULL, false, NULL, NULL, NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (4, 'Hidden Example', 'hidden example', 'hiddenexarnple', 'hiddenexarnple', '$argon2id$v=19$m=19456,t=2,p=1$9sQ7sW1bhbHMiFCZc13FuQ$BjGnVlIT+yxI9xMFWkaWTdDgSxmOU6TR44Z+qIPlv4M', NULL, NULL, NULL, '_AuVPE_6t4AyGcS9TBVmFw', NULL, true, '2026-12-31 06:58:40.401', false, NULL, true, NULL, NULL, NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (7, 'Guest 4116', '#1d65d87e-a02f-4eef-98a0-554be23b359f', '#1d65d87e-a02f-4eef-98a0-554be23b359f', '#1d65d87e-a02f-4eef-98a0-554be23b359f', NULL, NULL, NULL, NULL, 'WH5TBwUupV65tQmMSG4-qQ', NULL, false, '2026-12-31 07:01:00.401', true, NULL, false, 1, 'KHHMVV6HRY46', NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (8, 'Guest 5129', '#0e149b0a-b679-48b9-a267-f5ddc200d473', '#0e149b0a-b679-48b9-a267-f5ddc200d473', '#0e149b0a-b679-48b9-a267-f5ddc200d473', NULL, NULL, NULL, NULL, '4l1kl0fwRYDbAdqj_4yOuQ', NULL, false, '2026-12-31 07:01:00.401', true, NULL, false, 1, '7T7F4TKWNX74', NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (9, 'Guest 6950', '#a6877703-a47e-4352-abd8-88410ccf6d3b', '#a6877703-a47e-4352-abd8-88410ccf6d3b', '#a6877703-a47e-4352-abd8-88410ccf6d3b', NULL, NULL, NULL, NULL, 'Efhs59tIimWC3rVNd1brbg', NULL, false, '2026-12-31 07:01:00.401', true, NULL, false, 1, 'TM4DHY3JMWYY', NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt", guest, "activeAt", hidden, "pupilOfId", card, nickname) VALUES (10, 'Guest 1106', '#48f9f092-17dd-4132-993b-cedcf6827ba9', '#48f9f092-17dd-4132-993b-cedcf6827ba9', '#48f9f092-17dd-4132-993b-cedcf6827ba9', NULL, NULL, NULL, NULL, 'EoA3Rirr-Q8x5A_r2nC85g', NULL, false, '2026-12-31 07:01:00.401', true, NULL, false, 1, '9XDXR7TNDCVV', NULL);
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (1, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '1', 'won', '2026-12-31 06:58:45.401', '2026-12-31 06:58:45.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (2, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '', 'resigned', '2026-12-31 06:58:45.401', '2026-12-31 06:58:45.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (16, 7, 'task', 1, NULL, '{1}', 2, 'wins', '{12}', 'player', 'dd111', 'won', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (3, 3, 'ladder', 1, NULL, '{1}', 2, 'wins', '{9}', 'player', '1ddd1', 'won', '2026-12-31 06:58:45.401', '2026-12-31 06:58:45.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (17, 8, 'task', 1, NULL, '{1}', 2, 'wins', '{3}', 'opponent', '1', 'resigned', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (4, 3, 'daily', 1, '2026-12-31', '{1,2}', 5, 'loses', '{37}', 'opponent', '12d2211', 'won', '2026-12-31 06:58:45.401', '2026-12-31 06:58:45.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (5, 4, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '1', 'won', '2026-12-31 06:59:30.401', '2026-12-31 06:59:30.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (6, 4, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '', 'resigned', '2026-12-31 06:59:30.401', '2026-12-31 06:59:30.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (18, 8, 'task', 1, NULL, '{1}', 2, 'wins', '{12}', 'opponent', 'd', 'resigned', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (7, 4, 'ladder', 1, NULL, '{1}', 2, 'wins', '{12}', 'player', 'd1dd1', 'won', '2026-12-31 06:59:30.401', '2026-12-31 06:59:30.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (19, 8, 'task', 1, NULL, '{1}', 2, 'wins', '{7}', 'opponent', '1', 'resigned', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (8, 4, 'daily', 1, '2026-12-31', '{1,2}', 5, 'loses', '{37}', 'opponent', '21d212d', 'won', '2026-12-31 06:59:30.401', '2026-12-31 06:59:30.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (9, 5, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '1', 'won', '2026-12-31 07:00:15.401', '2026-12-31 07:00:15.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (10, 5, 'classic', 0, NULL, '{1}', 2, 'wins', '{1}', 'player', '', 'resigned', '2026-12-31 07:00:15.401', '2026-12-31 07:00:15.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (20, 3, 'task', 1, NULL, '{1}', 2, 'wins', '{8}', 'opponent', 'ddd1', 'won', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (11, 5, 'ladder', 1, NULL, '{1}', 2, 'wins', '{10}', 'opponent', 'ddd1', 'won', '2026-12-31 07:00:15.401', '2026-12-31 07:00:15.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (12, 5, 'daily', 1, '2026-12-31', '{1,2}', 5, 'loses', '{37}', 'opponent', 'ddd', 'won', '2026-12-31 07:00:15.401', '2026-12-31 07:00:15.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (13, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{90}', 'player', '1d', NULL, '2026-12-31 07:00:55.401', NULL);
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (14, 7, 'task', 1, NULL, '{1}', 2, 'wins', '{7}', 'opponent', '1', 'resigned', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (15, 7, 'task', 1, NULL, '{1}', 2, 'wins', '{4}', 'player', 'd11', 'won', '2026-12-31 07:01:10.401', '2026-12-31 07:01:10.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (21, 10, 'task', 2, NULL, '{1}', 2, 'wins', '{8}', 'opponent', '11d1d1', 'won', '2026-12-31 07:01:20.401', '2026-12-31 07:01:20.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (22, 7, 'task', 3, NULL, '{1}', 2, 'wins', '{19}', 'player', '11dddd1', 'won', '2026-12-31 07:01:30.401', '2026-12-31 07:01:30.401');
INSERT INTO public."RankedGame" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES (23, 7, 'task', 3, NULL, '{1}', 2, 'wins', '{23}', 'opponent', '1', 'resigned', '2026-12-31 07:01:30.401', '2026-12-31 07:01:30.401');
INSERT INTO public."ScoreCount" (board, score, players) VALUES ('classic', 1, 1);
INSERT INTO public."ScoreCount" (board, score, players) VALUES ('day:2026-12-31', 1, 1);
INSERT INTO public."ScoreCount" (board, score, players) VALUES ('ladder', 0, 1);
INSERT INTO public."ScoreCount" (board, score, players) VALUES ('sprint:2026-12-28', 9, 1);
INSERT INTO public."ScoreCount" (board, score, players) VALUES ('week:2026-12-28', 1, 1);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (1, 3, '{6,13,8,9,16,6,9,25,18,17,29,12}', '2026-12-31 06:58:45.401', '0d01d0110111', 9, 'ranked', NULL, false, 3);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (2, 4, '{10,12,4,8,6,17,14,19,22,21,30,33}', '2026-12-31 06:59:30.401', '0dd00d0101dd', 9, 'ranked', NULL, false, 3);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (3, 5, '{5,8,13,8,17,9,7,24,14,17,16,23}', '2026-12-31 07:00:15.401', 'd0d0d110011d', 9, 'ranked', NULL, false, 3);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (4, 7, '{4,12,15,8,18,16,11,25,23,14}', '2026-12-31 07:01:35.401', 'dd100d1ddd', 7, 'contest', 1, false, 3);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (5, 3, '{4,12,15,8,18,16,11,25,23,14,37,32,41,45}', '2026-12-31 07:01:35.401', 'dd100d1110ddd1', 11, 'contest', 1, false, 3);
INSERT INTO public."Sprint" (id, "playerId", numbers, "startedAt", answers, score, ruling, "contestId", "noLives", mistakes) VALUES (6, 8, '{6,10,6,11,15,17,21,17,16,30,24,16,25,33,30}', '2026-12-31 07:37:42.535', '00011dddd00dddd', 6, 'contest', 2, true, 3);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (3, 'classic', 1, 1, 1, true);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (3, 'ladder', 0, 1, 0, true);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (3, 'day:2026-12-31', 1, 1, 0, true);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (3, 'week:2026-12-28', 1, 1, 0, true);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (3, 'sprint:2026-12-28', 9, 9, 3, true);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (5, 'classic', 1, 1, 1, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (5, 'ladder', 0, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (5, 'day:2026-12-31', 1, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (5, 'week:2026-12-28', 1, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (5, 'sprint:2026-12-28', 9, 9, 3, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (4, 'classic', 1, 1, 1, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (4, 'ladder', 0, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (4, 'day:2026-12-31', 1, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (4, 'week:2026-12-28', 1, 1, 0, false);
INSERT INTO public."Standing" ("playerId", board, score, won, lost, listed) VALUES (4, 'sprint:2026-12-28', 9, 9, 3, false);
INSERT INTO public."Task" (id, "classId", subtract, divide, last, heaps, low, high, wins, "setAt", "dueAt", "closedAt") VALUES (1, 1, '{1}', 2, 'wins', 1, 3, 12, 2, '2026-12-31 07:01:05.401', '2027-01-08 22:59:59.999', NULL);
INSERT INTO public."Task" (id, "classId", subtract, divide, last, heaps, low, high, wins, "setAt", "dueAt", "closedAt") VALUES (2, 1, '{1}', 2, 'wins', 1, 3, 20, 1, '2026-12-31 07:01:15.401', NULL, '2026-12-31 07:01:20.401');
INSERT INTO public."Tournament" (id, "classId", preset, round, "startedAt", "endsAt") VALUES (1, 1, 'classic', 2, '2026-12-31 07:02:40.401', '2026-12-31 09:02:50.401');
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('c5917dc5-687e-41c1-8d03-f8470376cbf9', 'd8f9a177733b56aa5df7493cbffe666de448e938ecde0c12dd0533bc9319b6e0', '2026-12-31 07:38:40.041503+00', '20261225000000_initial', NULL, NULL, '2026-12-31 07:38:40.041503+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('9cb2df08-62c6-432c-9df7-06996097e8ec', 'bec3cd1b0c7c112849a1764906a5f353a9b4b72e7e3951cf67ae5620625d48d4', '2026-12-31 07:38:40.069245+00', '20261226000000_guests', NULL, NULL, '2026-12-31 07:38:40.069245+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('46d18da4-a0ba-45ee-99d8-42ea1f963542', 'a30b78543169717a42bbe1f94d24689a60d28f13b1109cc4e9eb0cb2fb0d5e6f', '2026-12-31 07:38:40.084107+00', '20261227000000_sprints', NULL, NULL, '2026-12-31 07:38:40.084107+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('a6ca9838-6840-4070-b620-31b22399224e', '48d0d1a489cdbc008ec005beab72d019216e9a88e6126dadf0c321536dfe4ab1', '2026-12-31 07:38:40.096908+00', '20261228000000_duels', NULL, NULL, '2026-12-31 07:38:40.096908+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('0c868dfa-2d26-4438-b70c-99259c17ac23', '2f3c7db30ec1fccbc18f585deecbe6094847bbe7d3b61a9889824036f1da9c18', '2026-12-31 07:38:40.109917+00', '20261229000000_classes', NULL, NULL, '2026-12-31 07:38:40.109917+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('05c1fc1d-8e27-43cf-9bb4-1a9860e6ecca', '616eb11b9d58e8b32f174eef9e6a0279adb2cbd5a9097f7b6020bd86e419692a', '2026-12-31 07:38:40.128631+00', '20261230000000_public_site', NULL, NULL, '2026-12-31 07:38:40.128631+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('355be2e6-f0b3-47fd-a62f-89408c3f2e6e', '86da783e621d40cefab7e8473e713721969cf90c99d25ca8d93f94a29703c875', '2026-12-31 07:38:40.139125+00', '20270101000000_member_summaries', NULL, NULL, '2026-12-31 07:38:40.139125+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('e643a6a1-009e-4711-835e-031afa997d07', '4dec239689314de9152039fd6aa8fee005d3d74a8a4d087fb6501b9f8f59623b', '2026-12-31 07:38:40.150723+00', '20270102000000_pupils', NULL, NULL, '2026-12-31 07:38:40.150723+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('3bd94e4f-aca3-4e5d-841e-161546968174', '98648a6a205f9528e6fe56d0e24e615670709d4d6328fa15ec15e334ce1d6654', '2026-12-31 07:38:40.164633+00', '20270103000000_lessons', NULL, NULL, '2026-12-31 07:38:40.164633+00', 1);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES ('eae3566e-9a27-4ddf-85ef-8587eba249fc', '8eea284b2c6b8186203445efc8cbdb1951e1eb7066e340e64c5aef76095829be', '2026-12-31 07:38:40.187132+00', '20270104000000_nicknames', NULL, NULL, '2026-12-31 07:38:40.187132+00', 1);
SELECT pg_catalog.setval('public."Classroom_id_seq"', 2, true);
SELECT pg_catalog.setval('public."Colleague_id_seq"', 1, true);
SELECT pg_catalog.setval('public."Contest_id_seq"', 2, true);
SELECT pg_catalog.setval('public."Duel_id_seq"', 10, true);
SELECT pg_catalog.setval('public."Entrant_id_seq"', 7, true);
SELECT pg_catalog.setval('public."Game_id_seq"', 23, true);
SELECT pg_catalog.setval('public."Match_id_seq"', 7, true);
SELECT pg_catalog.setval('public."Member_id_seq"', 7, true);
SELECT pg_catalog.setval('public."Player_id_seq"', 10, true);
SELECT pg_catalog.setval('public."Sprint_id_seq"', 6, true);
SELECT pg_catalog.setval('public."Task_id_seq"', 3, true);
SELECT pg_catalog.setval('public."Tournament_id_seq"', 2, true);
ALTER TABLE ONLY public."Attempt"
    ADD CONSTRAINT "Attempt_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Classroom"
    ADD CONSTRAINT "Classroom_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Colleague"
    ADD CONSTRAINT "Colleague_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Contest"
    ADD CONSTRAINT "Contest_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."MemberSummary"
    ADD CONSTRAINT "MemberSummary_pkey" PRIMARY KEY ("memberId");
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."RankedGame"
    ADD CONSTRAINT "RankedGame_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."ScoreCount"
    ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY (board, score);
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId", board);
ALTER TABLE ONLY public."Task"
    ADD CONSTRAINT "Task_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Tournament"
    ADD CONSTRAINT "Tournament_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Attempt_expiresAt_idx" ON public."Attempt" USING btree ("expiresAt");
CREATE INDEX "Attempt_subject_idx" ON public."Attempt" USING btree (subject);
CREATE UNIQUE INDEX "Classroom_code_key" ON public."Classroom" USING btree (code);
CREATE UNIQUE INDEX "Classroom_invitation_key" ON public."Classroom" USING btree (invitation);
CREATE INDEX "Classroom_teacherId_idx" ON public."Classroom" USING btree ("teacherId");
CREATE INDEX "Colleague_classId_idx" ON public."Colleague" USING btree ("classId");
CREATE UNIQUE INDEX "Colleague_playerId_classId_key" ON public."Colleague" USING btree ("playerId", "classId");
CREATE INDEX "Contest_classId_id_idx" ON public."Contest" USING btree ("classId", id);
CREATE INDEX "Duel_friendId_open_id_idx" ON public."Duel" USING btree ("friendId", open, id);
CREATE INDEX "Duel_hostId_open_id_idx" ON public."Duel" USING btree ("hostId", open, id);
CREATE UNIQUE INDEX "Duel_token_key" ON public."Duel" USING btree (token);
CREATE INDEX "Duel_version_createdAt_idx" ON public."Duel" USING btree (version, "createdAt");
CREATE INDEX "Entrant_memberId_idx" ON public."Entrant" USING btree ("memberId");
CREATE UNIQUE INDEX "Entrant_tournamentId_memberId_key" ON public."Entrant" USING btree ("tournamentId", "memberId");
CREATE UNIQUE INDEX "Match_duelId_key" ON public."Match" USING btree ("duelId");
CREATE INDEX "Match_friendId_idx" ON public."Match" USING btree ("friendId");
CREATE INDEX "Match_hostId_idx" ON public."Match" USING btree ("hostId");
CREATE INDEX "Match_tournamentId_round_idx" ON public."Match" USING btree ("tournamentId", round);
CREATE UNIQUE INDEX "Member_classId_nameKey_key" ON public."Member" USING btree ("classId", "nameKey");
CREATE UNIQUE INDEX "Member_playerId_classId_key" ON public."Member" USING btree ("playerId", "classId");
CREATE UNIQUE INDEX "Member_returnHash_key" ON public."Member" USING btree ("returnHash");
CREATE INDEX "Player_activeAt_idx" ON public."Player" USING btree ("activeAt");
CREATE UNIQUE INDEX "Player_card_key" ON public."Player" USING btree (card);
CREATE UNIQUE INDEX "Player_caselessLook_key" ON public."Player" USING btree ("caselessLook");
CREATE UNIQUE INDEX "Player_look_key" ON public."Player" USING btree (look);
CREATE UNIQUE INDEX "Player_nameKey_key" ON public."Player" USING btree ("nameKey");
CREATE UNIQUE INDEX "Player_provider_providerId_key" ON public."Player" USING btree (provider, "providerId");
CREATE INDEX "Player_pupilOfId_idx" ON public."Player" USING btree ("pupilOfId");
CREATE INDEX "RankedGame_playerId_finishedAt_id_idx" ON public."RankedGame" USING btree ("playerId", "finishedAt", id);
CREATE INDEX "RankedGame_playerId_mode_id_idx" ON public."RankedGame" USING btree ("playerId", mode, id);
CREATE INDEX "RankedGame_startedAt_playerId_idx" ON public."RankedGame" USING btree ("startedAt", "playerId");
CREATE UNIQUE INDEX "Sprint_contestId_playerId_key" ON public."Sprint" USING btree ("contestId", "playerId");
CREATE INDEX "Sprint_playerId_ruling_score_idx" ON public."Sprint" USING btree ("playerId", ruling, score);
CREATE INDEX "Sprint_playerId_startedAt_idx" ON public."Sprint" USING btree ("playerId", "startedAt");
CREATE INDEX "Standing_board_listed_score_playerId_idx" ON public."Standing" USING btree (board, listed, score DESC, "playerId");
CREATE INDEX "Task_classId_id_idx" ON public."Task" USING btree ("classId", id);
CREATE INDEX "Tournament_classId_id_idx" ON public."Tournament" USING btree ("classId", id);
ALTER TABLE ONLY public."Classroom"
    ADD CONSTRAINT "Classroom_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Colleague"
    ADD CONSTRAINT "Colleague_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Colleague"
    ADD CONSTRAINT "Colleague_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Contest"
    ADD CONSTRAINT "Contest_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_friendId_fkey" FOREIGN KEY ("friendId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Duel"
    ADD CONSTRAINT "Duel_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES public."Member"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES public."Duel"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_friendId_fkey" FOREIGN KEY ("friendId") REFERENCES public."Member"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES public."Member"(id) ON UPDATE CASCADE ON DELETE SET NULL;
ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."MemberSummary"
    ADD CONSTRAINT "MemberSummary_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES public."Member"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pupilOfId_fkey" FOREIGN KEY ("pupilOfId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE DEFERRABLE;
ALTER TABLE ONLY public."RankedGame"
    ADD CONSTRAINT "RankedGame_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_contestId_fkey" FOREIGN KEY ("contestId") REFERENCES public."Contest"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sprint"
    ADD CONSTRAINT "Sprint_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Task"
    ADD CONSTRAINT "Task_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Tournament"
    ADD CONSTRAINT "Tournament_classId_fkey" FOREIGN KEY ("classId") REFERENCES public."Classroom"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE public."Attempt" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Classroom" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Colleague" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Contest" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Duel" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Entrant" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Match" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Member" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."MemberSummary" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Player" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."RankedGame" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."ScoreCount" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Sprint" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Standing" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Task" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Tournament" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public._prisma_migrations ENABLE ROW LEVEL SECURITY;
