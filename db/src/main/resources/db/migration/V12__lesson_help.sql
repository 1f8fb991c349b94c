-- The help that a pupil has had at a question: a hint or the verdict on a mistake, or else the answer was shown.
CREATE TABLE lesson_help (
    pupil_id VARCHAR(36) NOT NULL,
    lesson VARCHAR NOT NULL,
    question VARCHAR NOT NULL,
    shown BOOLEAN NOT NULL,
    PRIMARY KEY (pupil_id, lesson, question, shown)
);

-- The position that was on show, by which a chapter is found again after it has moved. Empty where it is not known.
ALTER TABLE lesson_bookmark ADD notation VARCHAR DEFAULT '' NOT NULL;
