-- Several servers on one database. PostgreSQL's tables are made from SQLite's as this script leaves them, and it
-- runs any later script itself: see docs/storage.md.

DROP TRIGGER result_added;
DROP TRIGGER result_removed;
DROP INDEX ranked_players;
CREATE INDEX ranked_players ON players (plain) WHERE ranked = 1;

-- So that a board can be kept by a server that lacks its mode.
ALTER TABLE boards ADD COLUMN ranking INTEGER NOT NULL DEFAULT 0; -- a BoardOrder: 0 fastest, 1 most loot, 2 most wins
UPDATE boards SET ranking = (SELECT CASE mode WHEN 0 THEN kind WHEN 1 THEN 1 - kind WHEN 2 THEN 2 ELSE 1 END FROM courses WHERE id = course)
WHERE course IN (SELECT id FROM courses);

-- Each result on each board that it belongs to. Less is better. A win scores -1, and wins add up.
CREATE VIEW scores AS
SELECT results.run, results.player, results.course, boards.id AS board, kind, boards.party, boards.day, boards.week, ranking,
       ticks, results.loot, finished_at, CASE WHEN ranking <> 2 THEN 1 ELSE won END AS counts,
       CASE ranking WHEN 0 THEN ticks WHEN 1 THEN ticks - results.loot * 4294967296 ELSE -1 END AS score
FROM results JOIN runs ON runs.id = results.run JOIN boards ON boards.course = results.course
WHERE boards.party IN (0, runs.party) AND boards.day IN (0, runs.day)
  AND (boards.week IN (0, runs.week) OR boards.week < 0 AND
       (SELECT 1 FROM cups WHERE cups.id = -boards.week AND opens_at <= finished_at AND finished_at < ends_at) = 1);

-- A band now has an id, and every board has a first band.
CREATE TABLE new_bands (
    id INTEGER PRIMARY KEY,
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    size INTEGER NOT NULL,
    ranks INTEGER NOT NULL,
    UNIQUE (board, score, run)
) STRICT;
INSERT INTO new_bands (board, score, run, size, ranks) SELECT board, score, run, size, ranks FROM bands
UNION ALL SELECT id, -9223372036854775808, 0, 0, 0 FROM boards WHERE id NOT IN (SELECT board FROM bands);
DROP TABLE bands;
ALTER TABLE new_bands RENAME TO bands;
-- A rank sums over this. PostgreSQL goes without, as every change of a band would add to it.
CREATE INDEX counted_bands ON bands (board, score, run, size, ranks);

ALTER TABLE levels ADD COLUMN hash INTEGER NOT NULL DEFAULT 0;
UPDATE levels SET hash = known.hash FROM (SELECT packed, level AS hash FROM courses UNION SELECT packed, hash FROM published) AS known
WHERE packed = levels.id;
CREATE INDEX levels_by_hash ON levels (hash);

-- The database's own, since servers' clocks differ.
CREATE VIEW clock AS SELECT CAST(strftime('%s') AS INTEGER) AS now;

-- The key pair that players know all the members by.
CREATE TABLE world (
    id INTEGER PRIMARY KEY,
    public BLOB NOT NULL,
    secret BLOB NOT NULL
) STRICT;

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    seen_at INTEGER NOT NULL,
    steady_since INTEGER NOT NULL,        -- it has missed no beat since
    settled_at INTEGER NOT NULL,          -- every run that finished on it before then is entered
    advert BLOB NOT NULL
) STRICT;

-- The one member on which a player's gear may change.
CREATE TABLE leases (
    account BLOB PRIMARY KEY,
    member INTEGER NOT NULL,
    wanted_at INTEGER NOT NULL            -- when another last asked for it
) STRICT, WITHOUT ROWID;
CREATE INDEX leases_by_member ON leases (member, wanted_at);

-- What members must read again. The ids have no gaps, so a member can tell when it has missed some.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY,
    kind INTEGER NOT NULL,                -- a NoticeKind
    mark INTEGER NOT NULL                 -- a hash of the key or the code
) STRICT;
