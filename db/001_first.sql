-- Players, runs, boards and bans. Times are Unix seconds. docs/storage.md explains the whole.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- in links on the web page, so never used twice
    key BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,                   -- as last shown
    folded TEXT NOT NULL,                 -- the same, for searching
    renamed INTEGER NOT NULL DEFAULT 0,   -- by the host
    first_seen INTEGER NOT NULL,
    last_seen INTEGER NOT NULL
) STRICT;
CREATE INDEX players_by_name ON players (folded);

-- A name belongs to the first key that used it.
CREATE TABLE claims (
    folded TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;

-- Every name that a player has been shown under, so that it can be found in replays.
CREATE TABLE aliases (
    player INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- Progress in the ruins.
CREATE TABLE gear (
    player INTEGER PRIMARY KEY REFERENCES players,
    character INTEGER NOT NULL,
    experience INTEGER NOT NULL,
    weapons INTEGER NOT NULL,
    ammo INTEGER NOT NULL,
    hearts INTEGER NOT NULL,
    crystals INTEGER NOT NULL,
    clears INTEGER NOT NULL,
    victories INTEGER NOT NULL
) STRICT;

CREATE TABLE levels (
    hash INTEGER PRIMARY KEY,
    pack BLOB NOT NULL
) STRICT;

-- One version of a level, in one mode, under one version of its rules.
CREATE TABLE courses (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL,
    rules INTEGER NOT NULL,
    level INTEGER NOT NULL REFERENCES levels,
    level_id TEXT NOT NULL,
    title TEXT NOT NULL,
    runs INTEGER NOT NULL,
    last_run_at INTEGER NOT NULL,
    UNIQUE (mode, rules, level)
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,               -- in order of arrival, which breaks ties
    tag INTEGER NOT NULL UNIQUE,          -- the random id that players see
    course INTEGER NOT NULL REFERENCES courses,
    ticks INTEGER NOT NULL,
    loot INTEGER NOT NULL,
    party INTEGER NOT NULL,
    day INTEGER NOT NULL,                 -- of a daily seed, or 0
    week INTEGER NOT NULL,
    finished_at INTEGER NOT NULL
) STRICT;

-- Apart from the runs, so that reading a board touches few pages.
CREATE TABLE replays (
    run INTEGER PRIMARY KEY REFERENCES runs,
    data BLOB NOT NULL
) STRICT;

-- Each player's part in a run.
CREATE TABLE results (
    run INTEGER NOT NULL REFERENCES runs,
    player INTEGER NOT NULL REFERENCES players,
    course INTEGER NOT NULL REFERENCES courses,
    level INTEGER NOT NULL,               -- of experience
    loot INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (run, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player, course, run);

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    course INTEGER NOT NULL REFERENCES courses,
    kind INTEGER NOT NULL,                -- an index into the mode's boards
    party INTEGER NOT NULL,               -- 0: every size together
    day INTEGER NOT NULL,
    week INTEGER NOT NULL,                -- 0: all time
    UNIQUE (course, kind, party, day, week)
) STRICT;

-- Each player's best on a board, in order of rank. The lower score is the better.
CREATE TABLE entries (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL REFERENCES runs,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (board, score, run, player)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entries_by_player ON entries (player, board);

-- A band counts the entries from its own key up to the next band's, so that a rank takes little counting.
CREATE TABLE bands (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    player INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (board, score, run, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    key BLOB NOT NULL,                    -- empty in a ban by address
    host INTEGER NOT NULL,                -- IPv4; 0 in a ban by key
    reason TEXT NOT NULL,
    banned_at INTEGER NOT NULL,
    PRIMARY KEY (key, host)
) STRICT, WITHOUT ROWID;
