package org.sanwu.app.window.study;

import java.util.function.Function;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;

/** Lets the window tests of other packages look at what the Analyse page holds. */
public final class OpenStudy {
    private OpenStudy() {}

    public static <T> T ask(Desk desk, Function<StudySession, T> question) {
        return desk.get(() -> question.apply(((AnalysePage) desk.workbench().page(PageId.ANALYSE)).session()));
    }
}
