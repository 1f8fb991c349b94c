-- Every write locks this one row, so writes take turns.
CREATE TABLE last_write (mark BIGINT NOT NULL);
INSERT INTO last_write VALUES (0);
