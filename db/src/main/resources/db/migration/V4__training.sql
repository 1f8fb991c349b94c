CREATE TABLE pupil (
    id VARCHAR(36) PRIMARY KEY,
    name VARCHAR NOT NULL,
    chosen_at TIMESTAMP(3) WITH TIME ZONE NOT NULL
);

-- The revision changes with every edit. That of a built-in set is the checksum of its file.
CREATE TABLE puzzle_set (
    id VARCHAR(36) PRIMARY KEY,
    title VARCHAR NOT NULL,
    built_in BOOLEAN NOT NULL,
    revision BIGINT NOT NULL
);

CREATE TABLE set_puzzle (
    set_id VARCHAR(36) NOT NULL REFERENCES puzzle_set ON DELETE CASCADE,
    ordinal INT NOT NULL,
    notation VARCHAR NOT NULL,
    goal VARCHAR NOT NULL CHECK (REGEXP_LIKE(goal, '^(win|(win in|draw for) ([1-9][0-9]?|1[0-9][0-9]|200))$')),
    solution VARCHAR NOT NULL,
    themes VARCHAR NOT NULL,
    rating INT NOT NULL,
    title VARCHAR NOT NULL,
    PRIMARY KEY (set_id, ordinal)
);

-- An attempt describes its puzzle, so it outlives the set. Ratings and the review schedule follow from these rows.
CREATE TABLE puzzle_attempt (
    id VARCHAR(36) PRIMARY KEY,
    pupil_id VARCHAR(36) NOT NULL REFERENCES pupil ON DELETE CASCADE,
    made_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    puzzle VARCHAR NOT NULL,
    themes VARCHAR NOT NULL,
    grade VARCHAR NOT NULL CHECK (grade IN ('SOLVED', 'HINTED', 'CORRECTED', 'MISSED')),
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL CHECK (deviation > 0),
    volatility DOUBLE PRECISION NOT NULL CHECK (volatility > 0)
);
