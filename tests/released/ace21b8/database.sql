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
CREATE TYPE public."Side" AS ENUM (
    'player',
    'opponent'
);
CREATE TABLE public."Attempt" (
    key text NOT NULL,
    subject text NOT NULL,
    count integer NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL
);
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
    "createdAt" timestamp(3) without time zone NOT NULL
);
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
CREATE TABLE public."Standing" (
    "playerId" integer NOT NULL,
    board text NOT NULL,
    score integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL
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
ALTER TABLE ONLY public."Game" ALTER COLUMN id SET DEFAULT nextval('public."Game_id_seq"'::regclass);
ALTER TABLE ONLY public."Player" ALTER COLUMN id SET DEFAULT nextval('public."Player_id_seq"'::regclass);
INSERT INTO public."Game" (id, "playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt") VALUES
	(18, 1, 'daily', 4, '2026-12-23', '{1,2}', 5, 'wins', '{33}', NULL, '', 'resigned', '2026-12-23 12:00:16', '2026-12-23 12:00:17'),
	(30, 1, 'daily', 1, '2026-12-25', '{1}', 5, 'wins', '{17}', 'opponent', '1111111111111d', 'won', '2026-12-25 12:00:01', '2026-12-25 12:00:09'),
	(24, 1, 'daily', 5, '2026-12-24', '{1,2,3}', 3, 'loses', '{18}', 'opponent', 'd32d', 'lost', '2026-12-24 12:00:22', '2026-12-24 12:00:25'),
	(10, 2, 'classic', 0, NULL, '{1}', 2, 'wins', '{59}', 'player', '1ddd11d11', 'won', '2026-12-20 12:01:13', '2026-12-20 12:01:18'),
	(1, 1, 'classic', 0, NULL, '{1}', 2, 'wins', '{94}', 'player', '11d1dd1dd11', 'won', '2026-12-20 12:00:22', '2026-12-20 12:00:28'),
	(19, 1, 'daily', 5, '2026-12-23', '{1,2}', 5, 'wins', '{34}', 'player', '1121d1d', 'won', '2026-12-23 12:00:18', '2026-12-23 12:00:23'),
	(2, 1, 'classic', 0, NULL, '{1}', 2, 'wins', '{25}', 'player', '111d1dd1d', 'won', '2026-12-20 12:00:29', '2026-12-20 12:00:34'),
	(3, 1, 'classic', 0, NULL, '{1}', 2, 'wins', '{55}', 'player', '', 'resigned', '2026-12-20 12:00:35', '2026-12-20 12:00:36'),
	(31, 1, 'daily', 2, '2026-12-25', '{1}', 5, 'wins', '{36}', 'player', '', NULL, '2026-12-25 12:00:10', NULL),
	(11, 3, 'classic', 0, NULL, '{1}', 2, 'wins', '{38}', 'player', '11dd111d1dd', 'won', '2026-12-20 12:01:19', '2026-12-20 12:01:25'),
	(12, 4, 'classic', 0, NULL, '{1}', 2, 'wins', '{27}', 'player', '', 'resigned', '2026-12-20 12:01:26', '2026-12-20 12:01:27'),
	(4, 1, 'classic', 0, NULL, '{1}', 2, 'wins', '{94}', 'player', '11d11dddd11', 'won', '2026-12-20 12:00:37', '2026-12-20 12:00:43'),
	(13, 5, 'ladder', 1, NULL, '{1}', 2, 'wins', '{7}', NULL, '', 'resigned', '2026-12-20 12:01:28', '2026-12-20 12:01:29'),
	(32, 1, 'ladder', 2, NULL, '{1}', 2, 'wins', '{22}', NULL, '', NULL, '2026-12-25 12:00:12', NULL),
	(25, 5, 'daily', 1, '2026-12-24', '{1,2,3}', 3, 'loses', '{25}', 'opponent', '131d1d1', 'won', '2026-12-24 12:00:26', '2026-12-24 12:00:30'),
	(5, 1, 'ladder', 1, NULL, '{1}', 2, 'wins', '{11}', 'player', '111111d11', 'won', '2026-12-20 12:00:44', '2026-12-20 12:00:50'),
	(20, 1, 'daily', 1, '2026-12-24', '{1,2,3}', 3, 'loses', '{25}', 'opponent', '131d1d1', 'won', '2026-12-24 12:00:01', '2026-12-24 12:00:05'),
	(6, 1, 'ladder', 1, NULL, '{1}', 2, 'wins', '{6}', 'opponent', '1dd1', 'won', '2026-12-20 12:00:51', '2026-12-20 12:00:54'),
	(26, 5, 'daily', 2, '2026-12-24', '{1,2,3}', 3, 'loses', '{21}', NULL, '', 'resigned', '2026-12-24 12:00:31', '2026-12-24 12:00:32'),
	(14, 4, 'daily', 1, '2026-12-20', '{1,2}', 3, 'wins', '{29}', 'player', '212121d121d', 'won', '2026-12-20 12:01:30', '2026-12-20 12:01:37'),
	(21, 1, 'daily', 2, '2026-12-24', '{1,2,3}', 3, 'loses', '{21}', 'opponent', '1d1d1', 'won', '2026-12-24 12:00:06', '2026-12-24 12:00:09'),
	(7, 1, 'ladder', 1, NULL, '{1}', 2, 'wins', '{11}', 'player', '111111d1d', 'won', '2026-12-20 12:00:55', '2026-12-20 12:01:01'),
	(15, 1, 'daily', 1, '2026-12-23', '{1,2}', 5, 'wins', '{29}', 'player', 'd1d', 'won', '2026-12-23 12:00:01', '2026-12-23 12:00:04'),
	(8, 1, 'ladder', 2, NULL, '{1}', 2, 'wins', '{17}', 'opponent', 'ddd1d', 'lost', '2026-12-20 12:01:02', '2026-12-20 12:01:05'),
	(27, 5, 'daily', 3, '2026-12-24', '{1,2,3}', 3, 'loses', '{16}', NULL, '', 'resigned', '2026-12-24 12:00:33', '2026-12-24 12:00:34'),
	(16, 1, 'daily', 2, '2026-12-23', '{1,2}', 5, 'wins', '{37}', 'opponent', '1d21d', 'lost', '2026-12-23 12:00:05', '2026-12-23 12:00:08'),
	(9, 1, 'ladder', 2, NULL, '{1}', 2, 'wins', '{21}', 'player', 'd11111d11', 'won', '2026-12-20 12:01:06', '2026-12-20 12:01:12'),
	(28, 5, 'daily', 4, '2026-12-24', '{1,2,3}', 3, 'loses', '{29}', NULL, '', 'resigned', '2026-12-24 12:00:35', '2026-12-24 12:00:36'),
	(22, 1, 'daily', 3, '2026-12-24', '{1,2,3}', 3, 'loses', '{16}', 'player', '213131dd', 'won', '2026-12-24 12:00:10', '2026-12-24 12:00:15'),
	(17, 1, 'daily', 3, '2026-12-23', '{1,2}', 5, 'wins', '{39}', 'opponent', '1212121d1d', 'won', '2026-12-23 12:00:09', '2026-12-23 12:00:15'),
	(29, 5, 'daily', 5, '2026-12-24', '{1,2,3}', 3, 'loses', '{18}', NULL, '', 'resigned', '2026-12-24 12:00:37', '2026-12-24 12:00:38'),
	(23, 1, 'daily', 4, '2026-12-24', '{1,2,3}', 3, 'loses', '{29}', 'opponent', '13131d1d1', 'won', '2026-12-24 12:00:16', '2026-12-24 12:00:21'),
	(33, 5, 'ladder', 1, NULL, '{1}', 2, 'wins', '{10}', 'player', '11', NULL, '2026-12-25 12:00:13', NULL),
	(34, 2, 'classic', 0, NULL, '{1}', 2, 'wins', '{78}', 'player', '', NULL, '2026-12-25 12:00:16', NULL),
	(35, 1, 'classic', 0, NULL, '{1}', 2, 'wins', '{14}', 'player', '1d', NULL, '2026-12-25 12:00:17', NULL);
INSERT INTO public."Player" (id, name, "nameKey", look, "caselessLook", "passwordHash", "recoveryHash", provider, "providerId", stamp, "adminProof", reminded, "createdAt") VALUES
	(4, 'octo-example', 'octo-example', 'octo-exarnple', 'octo-exarnple', NULL, NULL, 'github', '7', 'Il6BkytjR9KdLJLZn1wiZQ', NULL, false, '2026-12-20 12:00:12'),
	(5, '例子', '例子', '例子', '例子', NULL, NULL, 'google', '8', 'eBs88ACeDkj_v2-fTs4HqQ', NULL, false, '2026-12-20 12:00:15'),
	(6, 'Guest 4821', 'guest 4821', 'guest482l', 'guest482l', '$argon2id$v=19$m=19456,t=2,p=1$5hpDbyZKKdmwBZbJGPFqeg$gxKEAJlH1Fc8wRpXNIkQlKJ9/xqAIch4C36JSzCiTzI', NULL, NULL, NULL, 'eLskuNXdKVNnY1asmGqdkQ', NULL, false, '2026-12-20 12:00:18'),
	(2, 'Արեւիկ', 'արեւիկ', 'wրեւիկ', 'wրեւիկ', '$argon2id$v=19$m=19456,t=2,p=1$IkN2kRTVKWJHvXlIJ/ohyg$FZQFqOvs5C5SIQYwJcHUVxDs+XZw7Lwpvg4RsBjB5z4', 'cc0d7c0f8109d722398aa6c8ba54f89f57c5270a2922fab0fa08922737acf9e2', NULL, NULL, 'SSM7bXlCPgy252pRb7PtrA', NULL, false, '2026-12-20 12:00:06'),
	(3, 'Admin', 'admin', 'adrnin', 'adrnin', '$argon2id$v=19$m=19456,t=2,p=1$Dcm2GyNy3KCz1FXuKgjpKw$mu2+o6cK0j5x0LG+YFaMnv6xvDwq4P4YdDwx74aU6vs', NULL, NULL, NULL, 'QNxnl3TQkJ3WVilAvMnksw', 'qvHhTdLVkvWXcbY1-NAeMxD63RFa5Bo0rC48ZnqQgHk', false, '2026-12-20 12:00:09'),
	(1, 'Example', 'example', 'exarnple', 'exarnple', '$argon2id$v=19$m=19456,t=2,p=1$Uf4VZW+nOlDHA2w0BFFQBg$LifRJD00D6kDlh0/9KlHjkE74Pcg3oo/1qwENNWnP8I', NULL, NULL, NULL, 'LJt-tDdtYfHfzsFxBaf16A', NULL, true, '2026-12-20 12:00:03');
INSERT INTO public."ScoreCount" (board, score, players) VALUES
	('classic', 2, 0),
	('classic', 3, 1),
	('ladder', 1, 1),
	('classic', 1, 2),
	('classic', 0, 1),
	('ladder', 0, 1),
	('day:2026-12-20', 1, 1),
	('week:2026-12-14', 1, 1),
	('day:2026-12-23', 1, 0),
	('day:2026-12-23', 2, 0),
	('day:2026-12-23', 3, 1),
	('week:2026-12-21', 2, 0),
	('week:2026-12-21', 3, 0),
	('week:2026-12-21', 4, 0),
	('day:2026-12-24', 2, 0),
	('week:2026-12-21', 5, 0),
	('day:2026-12-24', 3, 0),
	('day:2026-12-24', 4, 1),
	('week:2026-12-21', 6, 0),
	('day:2026-12-24', 1, 1),
	('week:2026-12-21', 1, 1),
	('day:2026-12-25', 1, 1),
	('week:2026-12-21', 7, 0),
	('week:2026-12-21', 8, 1);
INSERT INTO public."Standing" ("playerId", board, score, won, lost) VALUES
	(1, 'classic', 3, 3, 1),
	(1, 'ladder', 1, 4, 1),
	(2, 'classic', 1, 1, 0),
	(3, 'classic', 1, 1, 0),
	(4, 'classic', 0, 0, 1),
	(5, 'ladder', 0, 0, 1),
	(4, 'day:2026-12-20', 1, 1, 0),
	(4, 'week:2026-12-14', 1, 1, 0),
	(1, 'day:2026-12-23', 3, 3, 2),
	(1, 'day:2026-12-24', 4, 4, 1),
	(5, 'day:2026-12-24', 1, 1, 4),
	(5, 'week:2026-12-21', 1, 1, 4),
	(1, 'day:2026-12-25', 1, 1, 0),
	(1, 'week:2026-12-21', 8, 8, 3);
INSERT INTO public._prisma_migrations (id, checksum, finished_at, migration_name, logs, rolled_back_at, started_at, applied_steps_count) VALUES
	('7cf66a3e-c104-4e37-afaf-549cc091d239', 'd8f9a177733b56aa5df7493cbffe666de448e938ecde0c12dd0533bc9319b6e0', '2026-12-25 16:00:50.79303+00', '20261225000000_initial', NULL, NULL, '2026-12-25 16:00:50.79303+00', 1);
SELECT pg_catalog.setval('public."Game_id_seq"', 35, true);
SELECT pg_catalog.setval('public."Player_id_seq"', 6, true);
ALTER TABLE ONLY public."Attempt"
    ADD CONSTRAINT "Attempt_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."ScoreCount"
    ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY (board, score);
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId", board);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Attempt_expiresAt_idx" ON public."Attempt" USING btree ("expiresAt");
CREATE INDEX "Attempt_subject_idx" ON public."Attempt" USING btree (subject);
CREATE INDEX "Game_playerId_finishedAt_id_idx" ON public."Game" USING btree ("playerId", "finishedAt", id);
CREATE INDEX "Game_playerId_mode_id_idx" ON public."Game" USING btree ("playerId", mode, id);
CREATE UNIQUE INDEX "Player_caselessLook_key" ON public."Player" USING btree ("caselessLook");
CREATE UNIQUE INDEX "Player_look_key" ON public."Player" USING btree (look);
CREATE UNIQUE INDEX "Player_nameKey_key" ON public."Player" USING btree ("nameKey");
CREATE UNIQUE INDEX "Player_provider_providerId_key" ON public."Player" USING btree (provider, "providerId");
CREATE INDEX "Standing_board_score_playerId_idx" ON public."Standing" USING btree (board, score DESC, "playerId");
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Standing"
    ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE public."Attempt" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Game" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Player" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."ScoreCount" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public."Standing" ENABLE ROW LEVEL SECURITY;
ALTER TABLE public._prisma_migrations ENABLE ROW LEVEL SECURITY;
