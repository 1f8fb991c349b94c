-- The id is random, and stands in every hand-in code. The PGN is a copy, which no edit of the lesson reaches.
CREATE TABLE assignment (
    id INT PRIMARY KEY,
    title VARCHAR NOT NULL,
    given_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    pgn VARCHAR NOT NULL
);

-- One row for each task that a pupil has tried: the events as they were handed in, and what the judge made of them.
-- A mistake is the moves from the task's position up to a wrong one; several are joined by commas.
CREATE TABLE homework_answer (
    assignment_id INT NOT NULL REFERENCES assignment ON DELETE CASCADE,
    pupil_id VARCHAR(36) NOT NULL REFERENCES pupil ON DELETE CASCADE,
    task INT NOT NULL CHECK (task >= 0),
    events VARCHAR NOT NULL,
    result VARCHAR NOT NULL CHECK (result IN ('SOLVED', 'HINTED', 'MISSED', 'SHOWN', 'BEGUN')),
    mistakes VARCHAR NOT NULL,
    PRIMARY KEY (assignment_id, pupil_id, task)
);
