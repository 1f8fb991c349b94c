package org.sanwu.app.study;

import java.util.function.Function;
import org.sanwu.app.shell.Desk;
import org.sanwu.app.shell.PageId;

/** Lets the window tests of other packages look at what the Analyse page holds. */
public final class OpenStudy {
    private OpenStudy() {}

    public static <T> T ask(Desk desk, Function<StudySession, T> question) {
        return desk.get(() -> question.apply(((AnalysePage) desk.workbench().page(PageId.ANALYSE)).session()));
    }
}
