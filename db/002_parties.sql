-- Ranks that count parties, courses for each level id, names kept out of replays, remembered erasures, and IPv6 in bans.
-- unaccented() and without_names() are the program's own: see schema.c.

ALTER TABLE players ADD COLUMN plain TEXT NOT NULL DEFAULT '';     -- `folded` without accents, for searching
ALTER TABLE players ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;  -- has a result, and so a page
UPDATE players SET plain = unaccented(folded), ranked = EXISTS (SELECT 1 FROM results WHERE player = id);
CREATE INDEX ranked_players ON players (plain) WHERE ranked;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    UPDATE players SET ranked = 1 WHERE id = new.player AND NOT ranked;
END;
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE players SET ranked = 0 WHERE id = old.player AND NOT EXISTS (SELECT 1 FROM results WHERE player = old.player);
END;

-- A stored replay holds these numbers in place of names, so that no replay changes when a name does.
CREATE TABLE replay_names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;
CREATE INDEX replay_names_by_name ON replay_names (name);

-- Those that could not be opened, and so are stored as they came, names and all.
CREATE TABLE damaged_replays (
    run INTEGER PRIMARY KEY REFERENCES runs
) STRICT;

UPDATE replays SET data = without_names(run, data);

-- So that a restore can erase them again.
CREATE TABLE erasures (
    mark INTEGER PRIMARY KEY,             -- a hash of the key
    erased_at INTEGER NOT NULL
) STRICT;

CREATE TABLE new_bans (
    key BLOB NOT NULL,                    -- empty in a ban by address
    host TEXT NOT NULL,                   -- '192.0.2.1', or '2001:db8::' for that /64; empty in a ban by key
    reason TEXT NOT NULL,
    banned_at INTEGER NOT NULL,
    PRIMARY KEY (key, host)
) STRICT, WITHOUT ROWID;
INSERT INTO new_bans
SELECT key, iif(length(key) > 0, '', printf('%d.%d.%d.%d', host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255)),
       reason, banned_at FROM bans;
DROP TABLE bans;
ALTER TABLE new_bans RENAME TO bans;

-- Copies of a level share a hash, but each has its own title and looks.
ALTER TABLE levels RENAME COLUMN hash TO id;

-- One version of the level that has this id, in one mode, under one version of its rules.
CREATE TABLE new_courses (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL,
    rules INTEGER NOT NULL,
    level INTEGER NOT NULL,               -- its hash
    level_id TEXT NOT NULL,
    title TEXT NOT NULL,
    runs INTEGER NOT NULL,
    packed INTEGER NOT NULL REFERENCES levels,
    UNIQUE (level, mode, rules, level_id)
) STRICT;
INSERT INTO new_courses SELECT id, mode, rules, level, level_id, title, runs, level FROM courses;
DROP TABLE courses;
ALTER TABLE new_courses RENAME TO courses;

CREATE INDEX runs_by_course ON runs (course, finished_at);

-- A band counts the entries and the ranks from its own key up to the next band's. Entries with the same score
-- and run are one party: they share a rank, and a band.
DROP TABLE bands;
CREATE TABLE bands (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    size INTEGER NOT NULL,
    ranks INTEGER NOT NULL,
    PRIMARY KEY (board, score, run)
) STRICT, WITHOUT ROWID;

-- Beside min(), SQLite takes the plain columns from the row that has the least.
INSERT INTO bands
SELECT board, iif(place = 0, -9223372036854775808, score), iif(place = 0, 0, run), size, ranks FROM (
    SELECT board, score, run, min(place) AS place, sum(size) AS size, count(*) AS ranks FROM (
        SELECT board, score, run, count(*) AS size,
               row_number() OVER (PARTITION BY board ORDER BY score, run) - 1 AS place
        FROM entries GROUP BY board, score, run
    ) GROUP BY board, place / 256
);
