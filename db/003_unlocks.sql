-- What crystals have bought at the camp. It is in the row that holds the crystals, so that one write does both.

ALTER TABLE gear ADD COLUMN unlocks INTEGER NOT NULL DEFAULT 0; -- a bit for each
