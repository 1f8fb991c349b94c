-- A lesson is named by its study's key, or as a built-in course, such as 'course:wufu'.
CREATE TABLE lesson_bookmark (
    pupil_id VARCHAR(36) NOT NULL,
    lesson VARCHAR NOT NULL,
    chapter INT NOT NULL CHECK (chapter >= 0),
    moves VARCHAR NOT NULL,
    PRIMARY KEY (pupil_id, lesson)
);

-- One row for each question that the pupil has answered rightly.
CREATE TABLE lesson_answer (
    pupil_id VARCHAR(36) NOT NULL,
    lesson VARCHAR NOT NULL,
    question VARCHAR NOT NULL,
    unaided BOOLEAN NOT NULL,
    PRIMARY KEY (pupil_id, lesson, question)
);
