-- Every write locks this one row, so writes take turns.
CREATE TABLE last_write (mark BIGINT NOT NULL);
INSERT INTO last_write VALUES (0);

-- One row: the revision of the latest change to any study, and the greatest id that a study has had.
CREATE TABLE library (revision BIGINT NOT NULL, last_id BIGINT NOT NULL);
INSERT INTO library VALUES (0, 0);

CREATE TABLE study (
    id BIGINT PRIMARY KEY,
    study_key VARCHAR NOT NULL UNIQUE,
    title VARCHAR NOT NULL,
    -- For lists, which do not read the chapters: their number, and where the first one starts.
    chapters INT NOT NULL,
    start_position VARCHAR NOT NULL,
    created_millis BIGINT NOT NULL,
    changed_millis BIGINT NOT NULL,
    binned BOOLEAN NOT NULL,
    revision BIGINT NOT NULL
);

-- A study's headers, and without a name its tags.
CREATE TABLE study_label (
    study_id BIGINT NOT NULL REFERENCES study ON DELETE CASCADE,
    place INT NOT NULL,
    name VARCHAR,
    content VARCHAR NOT NULL,
    PRIMARY KEY (study_id, place)
);

CREATE TABLE chapter (
    study_id BIGINT NOT NULL,
    id VARCHAR NOT NULL,
    place INT NOT NULL,
    revision BIGINT NOT NULL,
    -- Of its PGN, since H2 does not notice a flipped bit in a row.
    checksum INT NOT NULL,
    PRIMARY KEY (study_id, id)
);

-- A chapter's PGN in pieces, so that an edit rewrites one of them. Places leave gaps for new pieces.
CREATE TABLE chapter_piece (
    study_id BIGINT NOT NULL,
    chapter_id VARCHAR NOT NULL,
    place BIGINT NOT NULL,
    pgn VARCHAR NOT NULL,
    PRIMARY KEY (study_id, chapter_id, place)
);
