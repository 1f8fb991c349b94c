package org.sanwu.app.window.study;

/** The page's commands that stand together in a menu. */
enum Group {
    FILE,
    VIEW,
    UNDO,
    COPY_BRANCH,
    VARIATION,
    LINE,
    COMMENT,
    GLYPH,
    ADD_CHAPTER,
    SET_UP,
    FROM_HERE,
    COPY_CHAPTERS,
    EDIT_CHAPTERS,
    HEADING,
    SEND_CHAPTERS,
    FOLD,
    GO_TO_CHAPTER,
    GO_TO_MOVE,
    COPY_POSITION
}
