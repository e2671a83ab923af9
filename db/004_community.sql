-- Moderation, published levels, cups and linked keys. Where a key is TEXT, it is in hexadecimal.

-- The moderators' log. It is also the law: the latest act of a kind on a subject that is not undone says who is
-- banned, muted, admitted or in power.
CREATE TABLE acts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL,                -- an ActKind
    made_at INTEGER NOT NULL,
    power INTEGER NOT NULL,               -- the actor's
    value INTEGER NOT NULL,
    earlier INTEGER NOT NULL,             -- what undoing it needs to know
    until INTEGER NOT NULL,               -- 0: for good
    undone INTEGER NOT NULL,
    actor TEXT NOT NULL,                  -- a key; empty for the host's shell
    subject TEXT NOT NULL,
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX acts_by_subject ON acts (subject, kind, id);

INSERT INTO acts (kind, made_at, power, value, earlier, until, undone, actor, subject, reason)
SELECT 0, banned_at, 3, 1, 0, 0, 0, '', iif(length(key) > 0, lower(hex(key)), host || iif(instr(host, ':'), '/64', '')), reason
FROM bans ORDER BY banned_at;
DROP TABLE bans;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at INTEGER NOT NULL,
    open INTEGER NOT NULL,
    reporter TEXT NOT NULL,               -- a key
    subject TEXT NOT NULL,                -- a key, or a level's code
    reason TEXT NOT NULL,
    lines TEXT NOT NULL                   -- what the reporter heard that player say
) STRICT;
CREATE INDEX open_reports ON reports (open, reporter);

-- Rows of `results` that count on no board for now.
CREATE TABLE shelved (
    run INTEGER NOT NULL REFERENCES runs,
    player INTEGER NOT NULL REFERENCES players,
    course INTEGER NOT NULL REFERENCES courses,
    level INTEGER NOT NULL,
    loot INTEGER NOT NULL,
    won INTEGER NOT NULL,
    act INTEGER NOT NULL,                 -- that disqualified it; 0 while it is held for review
    PRIMARY KEY (run, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX shelved_by_act ON shelved (act);

CREATE TABLE holds (
    run INTEGER PRIMARY KEY REFERENCES runs,
    released INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;

-- To find the runs that a new one may have copied.
CREATE INDEX runs_by_ticks ON runs (course, ticks);

-- Each as it is now. Its earlier versions live on in `courses`.
CREATE TABLE published (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author INTEGER NOT NULL,              -- a player; 0 once they are erased
    listing INTEGER NOT NULL,             -- a LevelListing
    version INTEGER NOT NULL,
    published_at INTEGER NOT NULL,        -- of this version
    bytes INTEGER NOT NULL,               -- of every version that is stored
    likes INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    mode INTEGER NOT NULL,
    theme INTEGER NOT NULL,
    loot INTEGER NOT NULL,
    ticks INTEGER NOT NULL,               -- the author's time
    hash INTEGER NOT NULL,
    packed INTEGER NOT NULL,              -- a row of `levels`; 0 once it is withdrawn
    code TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    plain TEXT NOT NULL                   -- the title, for searching
) STRICT;
CREATE INDEX published_by_author ON published (author);
-- These three hold all that a search reads.
CREATE INDEX published_by_age ON published (listing, id, author, plain);
CREATE INDEX published_by_likes ON published (listing, likes, id, author, plain);
CREATE INDEX published_by_plays ON published (listing, plays, id, author, plain);
CREATE INDEX courses_by_level_id ON courses (level_id);
CREATE INDEX uncoded_courses ON courses (runs) WHERE length(level_id) <> 8 OR ltrim(level_id, 'ACDEFGHJKMNPQRTUVWXY34679') <> '';

CREATE TABLE plays (
    player INTEGER NOT NULL REFERENCES players,
    published INTEGER NOT NULL REFERENCES published,
    liked INTEGER NOT NULL,
    PRIMARY KEY (player, published)
) STRICT, WITHOUT ROWID;

-- A cup has a board on each of its levels: a row of `boards` whose week is minus the cup's id.
CREATE TABLE cups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    phase INTEGER NOT NULL,               -- a CupPhase
    opens_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    name TEXT NOT NULL,
    points TEXT NOT NULL                  -- for each rank, with commas
) STRICT;

CREATE TABLE cup_levels (
    cup INTEGER NOT NULL REFERENCES cups,
    place INTEGER NOT NULL,               -- among the cup's levels
    mode INTEGER NOT NULL,
    level_id TEXT NOT NULL,
    title TEXT NOT NULL,
    built_in INTEGER NOT NULL,
    PRIMARY KEY (cup, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX cup_levels_by_id ON cup_levels (level_id);

-- Those of a cup that is still to come, unless another is being played on them. The absence of a built-in one would tell.
CREATE VIEW hidden_levels AS
SELECT level_id FROM cups JOIN cup_levels ON cup = cups.id WHERE phase < 2 AND built_in = 0 GROUP BY level_id HAVING max(phase) = 0;

-- A cup's boards as they stood when it froze. Nothing changes them but an erasure, which leaves the numbers.
CREATE TABLE cup_results (
    cup INTEGER NOT NULL REFERENCES cups,
    place INTEGER NOT NULL,
    player INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    loot INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    tag INTEGER NOT NULL,                 -- of the run
    PRIMARY KEY (cup, place, player)
) STRICT, WITHOUT ROWID;

-- A key that plays as another: `account` is a key of `players`.
CREATE TABLE devices (
    key BLOB PRIMARY KEY,
    account BLOB NOT NULL,
    linked_at INTEGER NOT NULL,
    asked TEXT NOT NULL                   -- the name that it last asked for
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_account ON devices (account);

CREATE TABLE codes (
    hash BLOB PRIMARY KEY,
    kind INTEGER NOT NULL,                -- a CodeKind
    uses INTEGER NOT NULL,                -- left
    until INTEGER NOT NULL,               -- 0: for good
    act INTEGER NOT NULL,                 -- that made an invitation
    account BLOB NOT NULL                 -- that any other code links to
) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_account ON codes (account);
