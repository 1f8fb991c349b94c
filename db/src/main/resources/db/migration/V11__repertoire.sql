-- Each time that a pupil was asked for a move of a repertoire. The schedule follows from these rows.
CREATE TABLE drill_attempt (
    id VARCHAR(36) PRIMARY KEY,
    pupil_id VARCHAR(36) NOT NULL REFERENCES pupil ON DELETE CASCADE,
    made_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    -- The position and its move, so that what is learnt holds in every tree that has them.
    card VARCHAR NOT NULL,
    recalled BOOLEAN NOT NULL,
    -- Where it was drilled, for the reminder. The key is empty if the study was not in the library.
    study_key VARCHAR NOT NULL,
    chapter_id VARCHAR NOT NULL
);
