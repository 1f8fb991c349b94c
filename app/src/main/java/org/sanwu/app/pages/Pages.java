package org.sanwu.app.pages;

import org.sanwu.app.lessons.LessonsPage;
import org.sanwu.app.library.LibraryPage;
import org.sanwu.app.puzzles.PuzzlesPage;
import org.sanwu.app.rulebook.RulesPage;
import org.sanwu.app.search.SearchPage;
import org.sanwu.app.shell.Page;
import org.sanwu.app.shell.PageId;
import org.sanwu.app.shell.Workbench;
import org.sanwu.app.study.AnalysePage;
import org.sanwu.app.tables.TablesPage;
import org.sanwu.app.welcome.WelcomePage;

/** The page behind each place on the rail. */
public final class Pages {
    private Pages() {}

    public static Page build(PageId id, Workbench workbench) {
        return switch (id) {
            case WELCOME -> new WelcomePage(workbench);
            case ANALYSE -> new AnalysePage(workbench);
            case LIBRARY -> new LibraryPage(workbench);
            case SEARCH -> new SearchPage(workbench);
            case LESSONS -> new LessonsPage(workbench);
            case PUZZLES -> new PuzzlesPage(workbench);
            case TABLES -> new TablesPage(workbench);
            case RULES -> new RulesPage(workbench);
        };
    }
}
